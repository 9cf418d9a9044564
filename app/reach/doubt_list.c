#include "reach/doubt_list.h"

#include <stdlib.h>

enum {
    MOST_CHOICES_TOLD = 3
};

void doubt_list_add(DoubtList *list, const SureDoubt *doubt)
{
    Texts *texts = &list->texts;
    SureDoubt *items = realloc(list->items, ((size_t)list->count + 1) * sizeof *items);
    if (items) {
        list->items = items;
    }
    SureDoubtChoice *choices = calloc((size_t)doubt->choice_count + 1, sizeof *choices);
    if (!items || !choices) {
        free(choices);
        texts->lacks_memory = true;
        return;
    }
    for (int i = 0; i < doubt->choice_count; i++) {
        choices[i].rule = texts_add(texts, doubt->choices[i].rule);
        choices[i].note = texts_add(texts, doubt->choices[i].note);
    }
    SureDoubt *copy = &items[list->count++];
    *copy = *doubt;
    copy->kind = texts_add(texts, doubt->kind);
    copy->subject = texts_add(texts, doubt->subject);
    copy->layer = texts_add(texts, doubt->layer);
    copy->why = texts_add(texts, doubt->why);
    copy->rule = texts_add(texts, doubt->rule);
    copy->choices = choices;
}

void doubt_list_free(DoubtList *list)
{
    for (int i = 0; i < list->count; i++) {
        free((void *)list->items[i].choices);
    }
    free(list->items);
    texts_free(&list->texts);
    *list = (DoubtList){0};
}

const char *doubt_words(Texts *texts, const SureDoubt *doubt)
{
    const char *words = texts_format(texts, "%s: %s.", doubt->subject, doubt->why);
    for (int i = 0; i < doubt->choice_count; i++) {
        // The choice that leaves the level as it is always gets a mention.
        if (i >= MOST_CHOICES_TOLD && i != doubt->as_read) {
            continue;
        }
        words =
            texts_format(texts, "%s %s '%s'", words, i == 0 ? "Say" : "or", doubt->choices[i].rule);
    }
    return doubt->choice_count > 0 ? texts_format(texts, "%s.", words) : words;
}
