#include "formats/level/rule_text.h"

#include "base/spelling.h"
#include "formats/common/quotes.h"
#include "formats/level/setting_keys.h"

#include <limits.h>
#include <string.h>

enum {
    MAX_RULE_SIZE = 4096 // bytes
};

const char *sure_rule_key(int meaning)
{
    static const char *const keys[] = {"ignore", "solid", "one_way",    "ladder",
                                       "hazard", "goal",  "checkpoint", "spawn"};
    if ((unsigned)meaning <= SURE_MEANS_SPAWN) {
        return keys[meaning];
    }
    return meaning < 0 ? NULL : sure_thing_kind_name(meaning - SURE_MEANS_SPAWN);
}

static TextSpan skip(TextSpan text, size_t count)
{
    return (TextSpan){text.at + count, text.length - count};
}

static bool starts_with(TextSpan text, const char *start)
{
    return text.length >= strlen(start) && memcmp(text.at, start, strlen(start)) == 0;
}

static const char *keep(SureArena *arena, TextSpan text)
{
    return sure_arena_format(arena, "%.*s", (int)text.length, text.at);
}

static TextSpan unquoted(TextSpan text)
{
    TextSpan inside = text;
    return sure_quotation(text, &inside) == text.length ? inside : text;
}

// Takes a quotation, or else the text up to a space or an =, and the spaces after it.
static TextSpan take_word(TextSpan *text)
{
    TextSpan word;
    size_t length = sure_quotation(*text, &word);
    if (length == 0) {
        while (length < text->length && text->at[length] != '=' &&
               !sure_span_space_at(*text, length)) {
            length++;
        }
        word = (TextSpan){text->at, length};
    }
    *text = sure_span_trim(skip(*text, length));
    return word;
}

// The part of a rule that a clause is in.
typedef enum Section {
    IN_WHAT,
    IN_WHERE,
    IN_WITH
} Section;

// Takes `where NAME=` or `with NAME=`; after the first of those, `and NAME=` and `NAME=` too.
static bool take_clause_start(TextSpan *text, Section *section, TextSpan *name)
{
    TextSpan rest = *text;
    Section next = *section;
    *name = take_word(&rest);
    if (!starts_with(rest, "=")) {
        if (sure_span_is(*name, "where") || sure_span_is(*name, "with")) {
            next = sure_span_is(*name, "where") ? IN_WHERE : IN_WITH;
        } else if (!sure_span_is(*name, "and")) {
            return false;
        }
        *name = take_word(&rest);
    }
    if (next == IN_WHAT || name->length == 0 || !starts_with(rest, "=")) {
        return false;
    }
    *text = sure_span_trim(skip(rest, 1));
    *section = next;
    return true;
}

// Takes the text up to the next clause, so a name or a value may have spaces in it.
static TextSpan take_value(TextSpan *text, Section section)
{
    TextSpan name;
    size_t length = sure_quotation(*text, &name);
    for (; length < text->length; length++) {
        bool is_comma = section != IN_WHAT && text->at[length] == ',';
        if (is_comma || sure_span_space_at(*text, length)) {
            TextSpan rest = sure_span_trim(skip(*text, length + is_comma));
            TextSpan ahead = rest;
            Section next = section;
            if (take_clause_start(&ahead, &next, &name)) {
                TextSpan value = sure_span_trim((TextSpan){text->at, length});
                *text = rest;
                return value;
            }
        }
    }
    TextSpan value = *text;
    *text = skip(*text, text->length);
    return value;
}

static const char *read_meaning(SureArena *arena, TextSpan key, SureMeaning *meaning)
{
    int least = INT_MAX;
    for (int i = 0; sure_rule_key(i); i++) {
        int distance = sure_spelling_distance(key.at, key.length, sure_rule_key(i));
        if (distance < least) {
            least = distance;
            *meaning = (SureMeaning)i;
        }
    }
    if (least == 0) {
        return NULL;
    }
    return sure_arena_format(arena, "unknown meaning '%s'; did you mean '%s'?",
                             sure_span_shown(key).text, sure_rule_key((int)*meaning));
}

static const char *read_clause(SureArena *arena, RuleText *rule, Section section, TextSpan name,
                               TextSpan value)
{
    Clause *clause = sure_arena_allocate(arena, 1, sizeof *clause);
    if (!clause) {
        return "out of memory";
    }
    const Clause **list = section == IN_WHERE ? &rule->where : &rule->with;
    *clause = (Clause){keep(arena, name), keep(arena, unquoted(value)), NULL, *list};
    *list = clause;
    if (value.length == 0) {
        return sure_arena_format(arena, "'%s' needs a value after its =", clause->name);
    }
    if (section == IN_WHERE) {
        return NULL;
    }
    if (starts_with(value, "@")) {
        clause->field = keep(arena, unquoted(skip(value, 1)));
        if (!*clause->field) {
            return "@ needs the name of a field after it";
        }
    }
    return sure_check_setting(arena, rule->meaning, &clause->name,
                              clause->field ? NULL : clause->value);
}

const char *sure_parse_rule(SureArena *arena, const char *text, RuleText *rule)
{
    *rule = (RuleText){.what = ""};
    TextSpan rest = sure_span_trim(sure_span(text));
    const char *sign = rest.length > 0 ? memchr(rest.at, '=', rest.length) : NULL;
    if (!sign || sign == rest.at) {
        return "a rule is MEANING = WHAT, as in `spring = Jumper with height=80`";
    }
    size_t key_length = (size_t)(sign - rest.at);
    const char *fault =
        read_meaning(arena, sure_span_trim((TextSpan){rest.at, key_length}), &rule->meaning);
    rest = sure_span_trim(skip(rest, key_length + 1));
    if (fault || rest.length == 0) {
        return fault ? fault : "a rule needs a name after its =";
    }
    rule->whole = keep(arena, rest);
    if (rest.length > MAX_RULE_SIZE) {
        return sure_arena_format(arena, "a rule has at most %d bytes", MAX_RULE_SIZE);
    }

    Section section = IN_WHAT;
    TextSpan name;
    if (take_clause_start(&rest, &section, &name)) {
        return "a rule needs a name before its `where` or `with`";
    }
    TextSpan what = take_value(&rest, section);
    rule->what = keep(arena, unquoted(what));
    rule->is_quoted = unquoted(what).length != what.length;
    fault = *rule->what ? NULL : "a rule needs a name after its =";
    while (!fault && take_clause_start(&rest, &section, &name)) {
        fault = read_clause(arena, rule, section, name, take_value(&rest, section));
    }
    return fault;
}

bool sure_looks_like_clauses(const char *what)
{
    TextSpan rest = sure_span_trim(sure_span(what));
    take_word(&rest);
    while (rest.length > 0) {
        TextSpan word = take_word(&rest);
        if (starts_with(rest, "=") || word.length == 0) {
            return true;
        }
        if (sure_span_is(word, "where") ||
            (sure_span_is(word, "with") && (rest.length == 0 || sure_starts_as_setting(rest.at)))) {
            return true;
        }
    }
    return false;
}
