#include "pointer/journal.h"

#include "base/assert.h"
#include "cli/report.h"
#include "platform/new_file.h"
#include "surefoot/character_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Lines {
    const char *start;
    size_t size;
} Lines;

static void free_entry(Entry *entry)
{
    sure_files_release(NULL, &entry->before);
    sure_files_release(NULL, &entry->after);
}

void journal_free(Journal *journal)
{
    while (journal->count > 0) {
        free_entry(&journal->entries[--journal->count]);
    }
}

static bool same_data(SureFileData a, SureFileData b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

bool journal_save(Journal *journal, const char *path, const char *rule, SureError *error)
{
    Entry entry = {0};
    snprintf(entry.path, sizeof entry.path, "%s", path);
    snprintf(entry.rule, sizeof entry.rule, "%s", rule);
    bool ok =
        (!sure_files_exist(NULL, path) || sure_files_read(NULL, path, &entry.before, error)) &&
        sure_character_file_save_rule(path, rule, error) &&
        sure_files_read(NULL, path, &entry.after, error);
    if (!ok || same_data(entry.before, entry.after)) {
        free_entry(&entry);
        return ok;
    }
    if (journal->count == JOURNAL_DEPTH) {
        free_entry(&journal->entries[0]);
        memmove(journal->entries, journal->entries + 1, (size_t)--journal->count * sizeof entry);
    }
    journal->entries[journal->count++] = entry;
    return true;
}

static bool is_break(char c)
{
    return c == '\n' || c == '\r';
}

// The whole lines that the entry took out of the file, and those that it put in.
static void find_change(const Entry *entry, Lines *removed, Lines *added)
{
    const char *before = entry->before.bytes ? entry->before.bytes : "";
    const char *after = entry->after.bytes;
    size_t shorter =
        entry->before.size < entry->after.size ? entry->before.size : entry->after.size;
    size_t head = 0;
    for (size_t i = 0; i < shorter && before[i] == after[i]; i++) {
        head = is_break(after[i]) ? i + 1 : head;
    }
    *removed = (Lines){before + head, entry->before.size - head};
    *added = (Lines){after + head, entry->after.size - head};
    size_t tail = 0;
    for (size_t i = 1;
         i <= shorter - head && removed->start[removed->size - i] == added->start[added->size - i];
         i++) {
        bool starts_lines =
            (i == removed->size || is_break(removed->start[removed->size - i - 1])) &&
            (i == added->size || is_break(added->start[added->size - i - 1]));
        tail = starts_lines ? i : tail;
    }
    removed->size -= tail;
    added->size -= tail;

    // A heading that came with the rule stays, since other rules may stand under it by now.
    const char *heading = strstr(added->start, "[level]");
    if (heading && tail == 0 && !strstr(removed->start, "[level]")) {
        const char *rule = heading + strlen("[level]");
        rule += strspn(rule, "\r\n");
        *added = (Lines){rule, strlen(rule)};
        removed->size = 0;
    }
}

static const char *find_lines(SureFileData data, Lines lines)
{
    const char *text = data.bytes;
    for (size_t i = 0; lines.size > 0 && i + lines.size <= data.size; i++) {
        size_t end = i + lines.size;
        if ((i == 0 || is_break(text[i - 1])) && memcmp(text + i, lines.start, lines.size) == 0 &&
            (end == data.size || is_break(text[end - 1]) || is_break(text[end]))) {
            return text + i;
        }
    }
    return NULL;
}

static bool swap_back(const Entry *entry, SureFileData now, Lines removed, const Lines *found,
                      SureError *error)
{
    size_t head = (size_t)(found->start - (const char *)now.bytes);
    size_t tail = now.size - head - found->size;
    char *text = malloc(head + removed.size + tail + 1);
    if (!text) {
        return app_fail(error, "out of memory");
    }
    memcpy(text, now.bytes, head);
    memcpy(text + head, removed.start, removed.size);
    memcpy(text + head + removed.size, found->start + found->size, tail);
    bool ok = sure_file_write(entry->path, text, head + removed.size + tail, error);
    free(text);
    return ok;
}

static bool restore(const Entry *entry, SureError *error)
{
    if (entry->before.bytes) {
        return sure_file_write(entry->path, entry->before.bytes, entry->before.size, error);
    }
    return file_remove(entry->path) || app_fail(error, "cannot remove %s", entry->path);
}

bool journal_undo(Journal *journal, SureError *error)
{
    SURE_ASSERT(journal->count > 0);
    Entry *entry = &journal->entries[journal->count - 1];
    SureFileData now;
    if (!sure_files_read(NULL, entry->path, &now, error)) {
        return false;
    }
    Lines removed;
    Lines added;
    find_change(entry, &removed, &added);
    Lines found = {find_lines(now, added), added.size};
    bool ok = false;
    bool is_lost = false;
    if (same_data(now, entry->after)) {
        ok = restore(entry, error);
    } else if (found.start) {
        ok = swap_back(entry, now, removed, &found, error);
    } else {
        is_lost = true;
        app_set_error(error, "that line of %s has been edited since", entry->path);
    }
    sure_files_release(NULL, &now);
    if (ok || is_lost) {
        free_entry(entry);
        journal->count--;
    }
    return ok;
}
