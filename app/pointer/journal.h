// Saves rules, and remembers what each did to its file, so that it can be taken back.
#ifndef APP_POINTER_JOURNAL_H
#define APP_POINTER_JOURNAL_H

#include "surefoot/files.h"

enum {
    JOURNAL_DEPTH = 32,
    RULE_SIZE = 4200 // the longest WHAT that a rule may have, and a meaning
};

typedef struct Entry {
    char path[SURE_MAX_PATH], rule[RULE_SIZE];
    SureFileData before, after; // `before` has no bytes when there was no file
} Entry;

// Start from zero.
typedef struct Journal {
    Entry entries[JOURNAL_DEPTH];
    int count;
} Journal;

void journal_free(Journal *journal);

// A rule that the file already had makes no entry.
bool journal_save(Journal *journal, const char *path, const char *rule, SureError *error);

// Takes back the last entry, and keeps any other edit that the file has had since. An entry whose
// own lines were edited fails, and is dropped.
bool journal_undo(Journal *journal, SureError *error);

#endif
