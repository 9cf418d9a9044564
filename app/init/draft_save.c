// The text of a new surefoot.ini. Prose starts with ##, and a line to be switched on with one #.
#include "init/draft.h"

#include "cli/print.h"
#include "platform/new_file.h"

#include <string.h>

// What differs most from game to game, and so most often makes a verdict untrue of one.
static const char *const FIGURES[] = {
    "run.speed",    "jump.speed",     "jump.cut",        "jump.coyote",     "jump.air_jumps",
    "fall.gravity", "fall.max_speed", "fall.multiplier", "wall.jump_speed", "ladder.speed",
};

enum {
    VALUE_WIDTH = 24, // of a setting, before its comment
    RULE_WIDTH = 36,
    SETTING_SIZE = 96
};

// A name from a level cannot end its line, since this filters text as the terminal's is filtered.
static void put(FILE *file, const char *format, ...) APP_PRINTF(2, 3);
static void put(FILE *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_text_to(file, format, values);
    va_end(values);
}

// `value` is in the level's own px. The scale multiplies what the file gives, so that divides it.
static void put_setting(FILE *file, const Draft *draft, const char *lead, const char *key,
                        double value)
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    char divisor[SETTING_SIZE] = "";
    if (tunable->scales && draft->scale != 1) {
        snprintf(divisor, sizeof divisor, " / %.10g", draft->scale);
    }
    char setting[2 * SETTING_SIZE];
    snprintf(setting, sizeof setting, "%s%s = %.10g%s", lead, tunable->name, value, divisor);
    const char *gap = *tunable->unit ? ". " : "";
    put(file, "%-*s  # %s%s%s\n", VALUE_WIDTH, setting, tunable->unit, gap, tunable->help);
}

// The usual hero's, or for a move that it lacks, that of a hero who has it.
static double usual_value(const Draft *draft, const SureTunable *tunable)
{
    if (!tunable->scales) {
        return tunable->default_value;
    }
    bool is_off = tunable->default_value == 0;
    return draft->scale * (is_off ? setup_able_value(tunable->key) : tunable->default_value);
}

static const NeededMove *need_for(const Draft *draft, const char *key)
{
    for (int i = 0; i < draft->move_count; i++) {
        if (strcmp(draft->moves[i].key, key) == 0) {
            return &draft->moves[i];
        }
    }
    return NULL;
}

static bool is_figure(const char *key)
{
    for (int i = 0; i < COUNT_OF(FIGURES); i++) {
        if (strcmp(FIGURES[i], key) == 0) {
            return true;
        }
    }
    return false;
}

// In the order of the table of tunables, which starts with the section `body`.
static void put_moves(FILE *file, const Draft *draft)
{
    const char *section = "body";
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *tunable = sure_tunable_at(i);
        const NeededMove *need = need_for(draft, tunable->key);
        if (!need && !is_figure(tunable->key)) {
            continue;
        }
        if (strcmp(section, tunable->section) != 0) {
            section = tunable->section;
            put(file, "\n[%s]\n", section);
        }
        if (need) {
            put(file, "## On for the level's %s. Remove it if your hero has no such move.\n",
                need->thing);
        }
        put_setting(file, draft, need ? "" : "# ", tunable->key, usual_value(draft, tunable));
    }
}

static void put_hero(FILE *file, const Draft *draft)
{
    put(file, "## A verdict is true only of this hero. Put in the figures of your own game, and\n");
    put(file, "## remove the # before each. Until then they are Surefoot's.\n");
    if (draft->scale != 1) {
        put(file, "## Type them before the \"/ %.10g\", which cancels the scale.\n", draft->scale);
    }
    put(file, "\nscale = %.10g\n", draft->scale);
    put(file, "\n[body]\n");
    put(file, "shape = box\n");
    put_setting(file, draft, "", "body.width", draft->body.x);
    put_setting(file, draft, "", "body.height", draft->body.y);
    put_moves(file, draft);
}

// Quotes go round a value that a comment could start in.
static void put_rule(FILE *file, const char *lead, const char *rule, const char *note)
{
    const char *value = rule_after_meaning(rule);
    const char *open = "";
    const char *close = "";
    if (strpbrk(value, "#;") || strstr(value, "// ")) {
        open = "\xE2\x80\x9C"; // curly, since the rule may have straight ones of its own
        close = "\xE2\x80\x9D";
    }
    put(file, "%s%.*s%s%s%s", lead, (int)(value - rule), rule, open, value, close);
    if (*note) {
        int padding = strlen(rule) < RULE_WIDTH ? RULE_WIDTH - (int)strlen(rule) : 0;
        put(file, "%*s  # %s", padding, "", note);
    }
    put(file, "\n");
}

static void put_question(FILE *file, const Draft *draft, const Question *question)
{
    put(file, "\n## %s", question->subject);
    if (question->stage_count > 1) {
        put(file, " (in %s and %d more)", question->stage, question->stage_count - 1);
    } else if (draft->stage_count > 1) {
        put(file, " (in %s)", question->stage);
    }
    put(file, ": %s\n", question->why);
    for (const Answer *answer = question->answers; answer; answer = answer->next) {
        put_rule(file, "# ", answer->rule, answer->note);
    }
}

// One answer is for all of them. The others stand in a paragraph for each thing.
static void put_unknowns(FILE *file, const Question *question)
{
    put(file, "\n## These have no role, so the hero passes through them. Give one to any that\n");
    put(file, "## matters, and answer for the rest with the lines that say \"ignore\".\n");
    if (question->unknowns) {
        put(file, "# ignore = %s  # right as read, for any that no other rule names\n",
            question->unknowns);
    }
    const char *last = "";
    for (const Answer *answer = question->answers; answer; answer = answer->next) {
        if (strcmp(last, rule_after_meaning(answer->rule)) != 0) {
            put(file, "\n");
        }
        last = rule_after_meaning(answer->rule);
        put_rule(file, "# ", answer->rule, answer->note);
    }
}

static void put_level(FILE *file, const Draft *draft)
{
    put(file, "\n[level]\n");
    for (int i = 0; i < draft->given.options.rule_count; i++) {
        put_rule(file, "", draft->given.rules[i].text, "");
    }
    if (draft->questions.first) {
        put(file, "## Answer each doubt by removing the # before the line that is true.\n");
    }
    for (const Question *question = draft->questions.first; question; question = question->next) {
        if (!question_lists_unknowns(question)) {
            put_question(file, draft, question);
        }
    }
    for (const Question *question = draft->questions.first; question; question = question->next) {
        if (question_lists_unknowns(question)) {
            put_unknowns(file, question);
        }
    }
}

bool draft_save(const Draft *draft, const char *path, SureError *error)
{
    NewFile file;
    if (!new_file_begin(&file, path, error)) {
        return false;
    }
    put_hero(file.stream, draft);
    put_level(file.stream, draft);
    return new_file_finish(&file, error);
}
