// The doubts of all the stages of a game, once each. They outlast the levels that they came from.
#ifndef APP_INIT_QUESTIONS_H
#define APP_INIT_QUESTIONS_H

#include "cli/texts.h"
#include "surefoot/level.h"

typedef struct Answer {
    char *rule, *note;
    struct Answer *next;
} Answer;

typedef struct Question {
    char *kind, *subject, *layer, *why;
    char *stage;     // the first that raised it
    int stage_count; // of all that did
    Answer *answers; // those of every stage, the likeliest first
    char *unknowns;  // of the list of unknown things: `A | B`, which may all be ignored; or NULL
    struct Question *next;
} Question;

// A zeroed one is empty.
typedef struct Questions {
    Question *first;
    Texts with_role; // the WHAT of each kind of entity that has a role in some stage
    Texts spared;    // those of them that another stage does not know, and that were asked about
} Questions;

// Give every stage to the first of these before any doubt to the second. They fail only for lack of
// memory.
bool questions_note_roles(Questions *questions, const SureLevel *level, SureError *error);
bool questions_add(Questions *questions, const SureDoubt *doubt, const char *stage,
                   SureError *error);

// Whether it is the one list of all that has no role, whose things are answered one by one.
bool question_lists_unknowns(const Question *question);

int questions_count(const Questions *questions);
void questions_free(Questions *questions);

#endif
