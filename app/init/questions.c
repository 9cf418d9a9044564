#include "init/questions.h"

#include <stdlib.h>
#include <string.h>

#define IGNORE "ignore = "
#define FOR_LEVEL " where level="
#define NAME_SEPARATOR " | "

static bool copy_text(char **copy, const char *text)
{
    *copy = text_copy(text);
    return *copy != NULL;
}

static bool add_answer(Question *question, const SureDoubtChoice *choice)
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

// The length of the first name in `A | B | C`.
static size_t name_length(const char *names)
{
    const char *bar = strstr(names, NAME_SEPARATOR);
    return bar ? (size_t)(bar - names) : strlen(names);
}

static const char *next_name(const char *names)
{
    const char *end = names + name_length(names);
    return *end ? end + strlen(NAME_SEPARATOR) : end;
}

static bool lists_name(const char *names, const char *name, size_t length)
{
    for (; *names; names = next_name(names)) {
        if (name_length(names) == length && memcmp(names, name, length) == 0) {
            return true;
        }
    }
    return false;
}

// Only plain names can be listed.
static bool is_ignore_list(const char *rule)
{
    return strncmp(rule, IGNORE, strlen(IGNORE)) == 0 && !strpbrk(rule + strlen(IGNORE), "=\"':");
}

static bool has_text(const Texts *texts, const char *text, size_t length)
{
    for (int i = 0; i < texts->count; i++) {
        if (strncmp(texts->items[i], text, length) == 0 && !texts->items[i][length]) {
            return true;
        }
    }
    return false;
}

static void note_role(const SureLevelPart *part, void *context)
{
    Texts *with_role = context;
    if (part->entity >= 0 && part->meaning &&
        !has_text(with_role, part->what, strlen(part->what))) {
        texts_add(with_role, part->what);
    }
}

bool questions_note_roles(Questions *questions, const SureLevel *level, SureError *error)
{
    sure_level_parts(level, level->bounds, note_role, &questions->with_role);
    return !questions->with_role.lacks_memory || app_fail(error, "out of memory");
}

static bool add_unknown(Question *question, const char *name, size_t length)
{
    const char *old = question->unknowns ? question->unknowns : "";
    if (lists_name(old, name, length)) {
        return true;
    }
    char *longer = text_format("%s%s%.*s", old, *old ? NAME_SEPARATOR : "", (int)length, name);
    free(question->unknowns);
    question->unknowns = longer;
    return longer != NULL;
}

// `ignore = Door`, for one stage's open doors, would take away the lock of another. A rule for one
// level settles the name in all of them, and changes no other.
static bool add_spared(Questions *questions, Question *question, const char *name, size_t length,
                       const char *stage)
{
    if (has_text(&questions->spared, name, length)) {
        return true;
    }
    texts_format(&questions->spared, "%.*s", (int)length, name);
    char *rule = text_format(IGNORE "%.*s" FOR_LEVEL "%s", (int)length, name, stage);
    SureDoubtChoice choice = {rule, "right as read everywhere; in other levels some have a role"};
    bool ok = rule && !questions->spared.lacks_memory && add_answer(question, &choice);
    free(rule);
    return ok;
}

static bool add_unknowns(Questions *questions, Question *question, const char *names,
                         const char *stage)
{
    bool ok = true;
    for (const char *name = names; ok && *name; name = next_name(name)) {
        size_t length = name_length(name);
        if (has_text(&questions->with_role, name, length)) {
            ok = add_spared(questions, question, name, length, stage);
        } else {
            ok = add_unknown(question, name, length);
        }
    }
    return ok;
}

bool question_lists_unknowns(const Question *question)
{
    return strcmp(question->kind, "no_role") == 0;
}

// Each stage lists its own unknown things and its own likely goals, but one answer serves all. A
// place to start serves one stage only.
static bool asks_the_same(const Question *question, const SureDoubt *doubt)
{
    bool is_same_kind = strcmp(question->kind, doubt->kind) == 0;
    if (strstr(doubt->rule, FOR_LEVEL)) {
        return is_same_kind && question->answers &&
               strcmp(question->answers->rule, doubt->rule) == 0;
    }
    if (question_lists_unknowns(question) || strcmp(question->kind, "no_goal") == 0) {
        return is_same_kind;
    }
    return is_same_kind && strcmp(question->subject, doubt->subject) == 0 &&
           strcmp(question->layer, doubt->layer) == 0;
}

static bool start_question(Question **place, const SureDoubt *doubt, const char *stage)
{
    Question *question = *place = calloc(1, sizeof *question);
    return question && copy_text(&question->kind, doubt->kind) &&
           copy_text(&question->subject, doubt->subject) &&
           copy_text(&question->layer, doubt->layer) && copy_text(&question->why, doubt->why) &&
           copy_text(&question->stage, stage);
}

bool questions_add(Questions *questions, const SureDoubt *doubt, const char *stage,
                   SureError *error)
{
    Question **list = &questions->first;
    while (*list && !asks_the_same(*list, doubt)) {
        list = &(*list)->next;
    }
    bool ok = *list || start_question(list, doubt, stage);
    for (int i = 0; ok && i < doubt->choice_count; i++) {
        const char *rule = doubt->choices[i].rule;
        if (question_lists_unknowns(*list) && is_ignore_list(rule)) {
            ok = add_unknowns(questions, *list, rule + strlen(IGNORE), stage);
        } else {
            ok = add_answer(*list, &doubt->choices[i]);
        }
    }
    if (!ok) {
        return app_fail(error, "out of memory");
    }
    (*list)->stage_count++;
    return true;
}

int questions_count(const Questions *questions)
{
    int count = 0;
    for (const Question *list = questions->first; list; list = list->next) {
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

void questions_free(Questions *questions)
{
    texts_free(&questions->with_role);
    texts_free(&questions->spared);
    Question *list = questions->first;
    while (list) {
        Question *next = list->next;
        free_answers(list->answers);
        free(list->kind);
        free(list->subject);
        free(list->layer);
        free(list->why);
        free(list->stage);
        free(list->unknowns);
        free(list);
        list = next;
    }
}
