#include "init/questions.h"

#include "cli/report.h"

#include <stdlib.h>
#include <string.h>

static bool copy_text(char **copy, const char *text)
{
    size_t size = strlen(text) + 1;
    *copy = malloc(size);
    return *copy && memcpy(*copy, text, size);
}

static bool add_answer(Question *question, const SureChoice *choice)
{
    Answer **end = &question->answers;
    for (; *end; end = &(*end)->next) {
        if (strcmp((*end)->rule, choice->rule) == 0) {
            return true;
        }
    }
    *end = calloc(1, sizeof **end);
    return *end && copy_text(&(*end)->rule, choice->rule) && copy_text(&(*end)->note, choice->note);
}

// A place to start serves one stage only, so each stage that lacks one is a question of its own.
static bool asks_the_same(const Question *question, const SureDoubt *doubt)
{
    return strcmp(question->kind, doubt->kind) == 0 &&
           strcmp(question->subject, doubt->subject) == 0 &&
           strcmp(question->layer, doubt->layer) == 0 &&
           (!strstr(doubt->rule, " where level=") ||
            strcmp(question->answers->rule, doubt->rule) == 0);
}

static bool start_question(Question **question, const SureDoubt *doubt, const char *stage)
{
    Question *new = *question = calloc(1, sizeof *new);
    return new &&copy_text(&new->kind, doubt->kind) && copy_text(&new->subject, doubt->subject) &&
           copy_text(&new->layer, doubt->layer) && copy_text(&new->why, doubt->why) &&
           copy_text(&new->stage, stage);
}

bool questions_add(Question **list, const SureDoubt *doubt, const char *stage, SureError *error)
{
    while (*list && !asks_the_same(*list, doubt)) {
        list = &(*list)->next;
    }
    bool ok = *list || start_question(list, doubt, stage);
    for (int i = 0; ok && i < doubt->choice_count; i++) {
        ok = add_answer(*list, &doubt->choices[i]);
    }
    if (!ok) {
        return app_fail(error, "out of memory");
    }
    (*list)->stage_count++;
    return true;
}

int questions_count(const Question *list)
{
    int count = 0;
    for (; list; list = list->next) {
        count++;
    }
    return count;
}

static void free_answers(Answer *list)
{
    while (list) {
        Answer *next = list->next;
        free(list->rule);
        free(list->note);
        free(list);
        list = next;
    }
}

void questions_free(Question *list)
{
    while (list) {
        Question *next = list->next;
        free_answers(list->answers);
        free(list->kind);
        free(list->subject);
        free(list->layer);
        free(list->why);
        free(list->stage);
        free(list);
        list = next;
    }
}
