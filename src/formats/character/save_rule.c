// Writes one rule into the [level] section of a character file.
#include "formats/character/editor.h"

#include "formats/common/names.h"
#include "formats/level/overrides.h"

#include <string.h>

// The first byte, in UTF-8, of the first character that Latin-1 lacks.
#define BEYOND_LATIN_1 0xC4

typedef struct RuleSaver {
    Editor editor;
    SureArena arena; // outlasts the edits
    RuleText rule;
    const char *value; // what follows the =, quoted so that the file gives it back
} RuleSaver;

static bool has_clause(const Clause *list, const Clause *clause)
{
    for (; list; list = list->next) {
        if (sure_name_equals(list->name, clause->name) && strcmp(list->value, clause->value) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_clauses(const Clause *list, const Clause *wanted)
{
    for (; wanted; wanted = wanted->next) {
        if (!has_clause(list, wanted)) {
            return false;
        }
    }
    return true;
}

static bool same_clauses(const Clause *first, const Clause *second)
{
    return has_clauses(first, second) && has_clauses(second, first);
}

// The ids of LAYER:IDS from the colon on, or the empty end of a plain name.
static const char *ids_of(const char *what)
{
    const char *colon = strrchr(what, ':');
    bool has_ids = colon && !colon[1 + strspn(colon + 1, "0123456789,- ")];
    return has_ids ? colon : what + strlen(what);
}

// Names match whatever their punctuation, but Tiles:3,7 is not Tiles:37.
static bool same_what(const char *a, const char *b)
{
    return sure_same_name(a, b) && strcmp(ids_of(a), ids_of(b)) == 0;
}

static bool is_spawn_point(const RuleText *rule)
{
    return rule->meaning == SURE_MEANS_SPAWN && strchr(rule->what, ',') &&
           !rule->what[strspn(rule->what, "0123456789.,- ")];
}

// A level has one spawn, so any two points for it are about the same thing.
static bool same_subject(const RuleText *a, const RuleText *b)
{
    return (same_what(a->what, b->what) || (is_spawn_point(a) && is_spawn_point(b))) &&
           same_clauses(a->where, b->where);
}

// Whether `a` says all that `b` does, and perhaps more settings.
static bool includes(const RuleText *a, const RuleText *b)
{
    bool same_point = !is_spawn_point(a) || strcmp(a->what, b->what) == 0;
    return a->meaning == b->meaning && same_subject(a, b) && same_point &&
           has_clauses(a->with, b->with);
}

static bool same_rule(const RuleText *a, const RuleText *b)
{
    return includes(a, b) && includes(b, a);
}

static bool parse_setting(SureArena *arena, const SureSetting *setting, RuleText *rule)
{
    return setting->key &&
           !sure_parse_rule(
               arena, sure_arena_format(arena, "%s = %s", setting->key, setting->value), rule);
}

// Reads a line as a character file would.
static bool parse_line(SureArena *arena, const char *line, RuleText *rule)
{
    SureSource source = {.path = "", .text = line, .length = strlen(line)};
    SureSettings settings;
    return sure_settings_read(&settings, &source, arena, NULL) && settings.count == 1 &&
           parse_setting(arena, &settings.items[0], rule);
}

// A file takes # and ; for comments, and strips the quotes from round a whole value.
static bool choose_quotes(RuleSaver *saver)
{
    static const char *const quotes[][2] = {{"", ""},
                                            {"\"", "\""},
                                            {"'", "'"},
                                            {"\xE2\x80\x9C", "\xE2\x80\x9D"},
                                            {"\xE2\x80\x98", "\xE2\x80\x99"}};
    const RuleText *rule = &saver->rule;
    bool is_like_keyword = sure_name_is(rule->what, "all none") || strpbrk(rule->what, ":|,");
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
        SureArena *arena = &saver->arena;
        saver->value = sure_arena_format(arena, "%s%s%s", quotes[i][0], rule->whole, quotes[i][1]);
        const char *line =
            sure_arena_format(arena, "%s = %s", sure_rule_key((int)rule->meaning), saver->value);
        RuleText read;
        if (parse_line(arena, line, &read) && strcmp(read.what, rule->what) == 0 &&
            same_rule(&read, rule) && (read.is_quoted == rule->is_quoted || !is_like_keyword)) {
            return true;
        }
    }
    return sure_settings_fail(&saver->editor.settings, NULL,
                              "this rule cannot be written on one line of the file");
}

static bool fits_encoding(const RuleSaver *saver)
{
    for (const char *at = saver->value; *at && sure_editor_is_latin_1(&saver->editor); at++) {
        if ((unsigned char)*at >= BEYOND_LATIN_1) {
            return sure_settings_fail(&saver->editor.settings, NULL,
                                      "the rule has letters that this file's encoding lacks; save "
                                      "the file as UTF-8");
        }
    }
    return true;
}

static bool is_under_level(const SureSettings *settings, size_t offset)
{
    const char *heading = "";
    for (int i = 0; i < settings->count && settings->items[i].line_start < offset; i++) {
        heading = settings->items[i].heading;
    }
    return sure_name_is(heading, "level");
}

// Finds the mark and the spaces that make a comment of the rule, if the file has it as one.
static bool find_commented(RuleSaver *saver, size_t *start, size_t *end)
{
    const char *text = saver->editor.text.text;
    for (const char *line = text; *line; line += strcspn(line, "\r\n")) {
        line += strspn(line, " \t\r\n");
        const char *words = line + strspn(line, "#; \t");
        if (words == line) {
            continue;
        }
        const char *copy =
            sure_arena_format(&saver->arena, "%.*s", (int)strcspn(words, "\r\n"), words);
        RuleText rule;
        *start = (size_t)(line - text);
        *end = (size_t)(words - text);
        if (parse_line(&saver->arena, copy, &rule) && same_rule(&rule, &saver->rule) &&
            is_under_level(&saver->editor.settings, *start)) {
            return true;
        }
    }
    return false;
}

// The last rule on the same subject before the setting `before`: its index, or -1.
static int find_earlier(RuleSaver *saver, int before, RuleText *rule)
{
    for (int i = before - 1; i >= 0; i--) {
        const SureSetting *setting = &saver->editor.settings.items[i];
        if (sure_setting_is_in(setting, "level") && parse_setting(&saver->arena, setting, rule) &&
            same_subject(rule, &saver->rule)) {
            return i;
        }
    }
    return -1;
}

static size_t key_start(const Editor *editor, const SureSetting *setting)
{
    return setting->line_start + strspn(editor->text.text + setting->line_start, " \t");
}

static bool comment_out_earlier(RuleSaver *saver, int before)
{
    Editor *editor = &saver->editor;
    RuleText rule;
    for (int i = find_earlier(saver, before, &rule); i >= 0; i = find_earlier(saver, i, &rule)) {
        size_t at = key_start(editor, &editor->settings.items[i]);
        if (!sure_editor_splice(editor, at, at, "# ")) {
            return false;
        }
    }
    return true;
}

static bool replace_rule(RuleSaver *saver, int index)
{
    Editor *editor = &saver->editor;
    const SureSetting *setting = &editor->settings.items[index];
    const char *section = sure_name_is(setting->heading, "level") ? "" : "level.";
    // A comment that touched the old value would be read as part of the new one.
    bool touches = !strchr(" \t\r\n", editor->text.text[setting->value_end]);
    const char *line = sure_arena_format(&saver->arena, "%s%s = %s%s", section,
                                         sure_rule_key((int)saver->rule.meaning), saver->value,
                                         touches ? " " : "");
    return sure_editor_splice(editor, key_start(editor, setting), setting->value_end, line) &&
           comment_out_earlier(saver, index);
}

static bool place_rule(RuleSaver *saver)
{
    Editor *editor = &saver->editor;
    RuleText old;
    int earlier = find_earlier(saver, editor->settings.count, &old);
    if (earlier >= 0 && includes(&old, &saver->rule)) {
        return true;
    }
    size_t start = 0;
    size_t end = 0;
    if (find_commented(saver, &start, &end)) {
        // Commenting out moves the text, so the line has to be found again.
        return comment_out_earlier(saver, editor->settings.count) &&
               find_commented(saver, &start, &end) && sure_editor_splice(editor, start, end, "");
    }
    if (earlier >= 0) {
        return replace_rule(saver, earlier);
    }
    return sure_editor_add(editor, "level", sure_rule_key((int)saver->rule.meaning), saver->value);
}

bool sure_character_file_save_rule(const char *path, const char *rule, SureError *error)
{
    RuleSaver saver = {0};
    const char *fault = sure_parse_rule(&saver.arena, rule, &saver.rule);
    bool done = sure_editor_open(&saver.editor, path, error);
    if (done && fault) {
        done = sure_settings_fail(&saver.editor.settings, NULL, "%s", fault);
    }
    done = done && choose_quotes(&saver) && fits_encoding(&saver) && place_rule(&saver);
    if (saver.arena.failed) {
        saver.editor.arena.failed = true;
        done = sure_settings_have_memory(&saver.editor.settings);
    }
    done = done && sure_editor_write(&saver.editor);
    sure_editor_close(&saver.editor);
    sure_arena_release(&saver.arena);
    return done;
}
