// Doubts that outlast their level.
#ifndef APP_REACH_DOUBT_LIST_H
#define APP_REACH_DOUBT_LIST_H

#include "cli/texts.h"
#include "surefoot/level.h"

// A zeroed one is empty.
typedef struct DoubtList {
    SureDoubt *items;
    int count;
    Texts texts; // behind them. Its `lacks_memory` is for the whole list.
} DoubtList;

// Adds a copy, with copies of its texts and choices.
void doubt_list_add(DoubtList *list, const SureDoubt *doubt);
void doubt_list_free(DoubtList *list);

// A doubt and the likeliest rules that would settle it, added to `texts`.
const char *doubt_words(Texts *texts, const SureDoubt *doubt);

#endif
