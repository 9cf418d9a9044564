// The doubts of all the stages of a game, once each. They outlast the levels that they came from.
#ifndef APP_INIT_QUESTIONS_H
#define APP_INIT_QUESTIONS_H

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
    struct Question *next;
} Question;

// Adds a stage's doubt to a list, which starts as NULL. Fails only for lack of memory.
bool questions_add(Question **list, const SureDoubt *doubt, const char *stage, SureError *error);

int questions_count(const Question *list);
void questions_free(Question *list);

#endif
