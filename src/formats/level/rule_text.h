// Reads a rule: MEANING = WHAT [where FIELD=VALUE]... [with SETTING=VALUE...]
#ifndef SURE_FORMATS_RULE_TEXT_H
#define SURE_FORMATS_RULE_TEXT_H

#include "base/arena.h"
#include "surefoot/level.h"

// One FIELD=VALUE or SETTING=VALUE.
typedef struct Clause {
    const char *name, *value; // without quotes
    const char *field;        // for a setting whose value is @field; else NULL
    const struct Clause *next;
} Clause;

typedef struct RuleText {
    SureMeaning meaning;
    const char *whole; // all that follows MEANING =; NULL when the rule is not read that far
    const char *what;
    bool is_quoted;
    const Clause *where, *with; // lists, the last one given first
} RuleText;

// The key that a rule has for a meaning, such as "one_way" or "ignore". NULL past the last.
const char *sure_rule_key(int meaning);

// Whether a meaning takes any text as a name, even one that looks like a faulty rule. Those from
// `ignore` to `hazard` do, so only a level can tell whether such a rule is a mistake.
static inline bool sure_takes_any_name(SureMeaning meaning)
{
    return meaning <= SURE_MEANS_HAZARD;
}

// Parses a rule into `arena`, and checks its settings. Returns NULL, or what is wrong with it.
const char *sure_parse_rule(SureArena *arena, const char *text, RuleText *rule);

// Whether a WHAT that names nothing is likely to be a `where` or a `with` that went wrong.
bool sure_looks_like_clauses(const char *what);

#endif
