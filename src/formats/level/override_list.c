// Making the list of overrides from the options, and saying which of them were no use.
#include "formats/level/overrides.h"

#include "formats/common/names.h"

#include <limits.h>
#include <string.h>

#define CLAUSE_HINT "write `where FIELD=VALUE` and `with SETTING=VALUE`"

// An override goes by the flag of its meaning.
static Reason quote_override(const SureOverride *given)
{
    static const char *const flags[] = {"--ignore", "--solid", "--one-way", "--ladder", "--hazard"};
    bool has_flag = given->meaning <= SURE_MEANS_HAZARD;
    return (Reason){has_flag ? flags[given->meaning] : sure_rule_key((int)given->meaning),
                    given->what, NULL};
}

// A rule is quoted as it was typed. A flag that is named after a meaning takes only what follows
// the =, which is `whole`.
static Reason quote_rule(const SureLevelRule *given, const RuleText *rule)
{
    const char *text = given->text ? given->text : "";
    if (!given->source || given->line > 0 || given->source[0] != '-') {
        return (Reason){"the rule", text, NULL};
    }
    bool is_short =
        rule->whole && sure_name_equals(given->source, sure_rule_key((int)rule->meaning));
    return (Reason){given->source, is_short ? rule->whole : text, NULL};
}

Verdict sure_override_verdict(const Override *override)
{
    SureMeaning meaning = override->rule.meaning;
    return (Verdict){.meaning = meaning,
                     .reason = {override->quoted.lead, override->quoted.name, "says so"},
                     .spawn_rank = meaning == SURE_MEANS_SPAWN ? INT_MAX : 0,
                     .overridden = override};
}

// A rule in a file is refused at its line, and any other in the name of the level.
static void refuse_at_source(Loader *loader, const Override *override, const char *cause)
{
    if (!override->source || override->line <= 0) {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "%s", cause);
        return;
    }
    SureError error;
    sure_set_error_at(&error, SURE_ERROR_ARGUMENT, override->source, override->line, 0, "%s",
                      cause);
    sure_pass_on(loader, &error);
}

void sure_refuse_rule(Loader *loader, const Override *override, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = sure_arena_vformat(&loader->scratch, format, arguments);
    va_end(arguments);
    refuse_at_source(loader, override,
                     sure_arena_format(&loader->scratch, "%s \"%.200s\": %s", override->quoted.lead,
                                       override->quoted.name, cause));
}

static bool read_id(const char **text, int64_t *id)
{
    const char *at = *text + strspn(*text, " ");
    size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > 10) {
        return false;
    }
    for (*id = 0; digits > 0; digits--) {
        *id = *id * 10 + (*at++ - '0');
    }
    *text = at + strspn(at, " ");
    return true;
}

static bool read_ids(Loader *loader, const char *text, Override *override)
{
    for (;; text++) {
        IdRange range;
        if (!read_id(&text, &range.first)) {
            return false;
        }
        range.last = range.first;
        if (*text == '-') {
            text++;
            if (!read_id(&text, &range.last) || range.last < range.first) {
                return false;
            }
        }
        if (!LIST_ADD(&loader->scratch, override->ids, range) || *text != ',') {
            return !*text;
        }
    }
}

// Parts LAYER:IDS. A name may hold a colon too, so only a number after it makes it a list.
static void read_name(Loader *loader, Override *override)
{
    const char *what = override->rule.what;
    const char *colon = strrchr(what, ':');
    override->name = what;
    if (!colon || !strchr("0123456789-,", colon[1 + strspn(colon + 1, " ")])) {
        return;
    }
    override->name = sure_arena_format(&loader->scratch, "%.*s", (int)(colon - what), what);
    if (!read_ids(loader, colon + 1, override)) {
        override->fault = "after the colon write numbers and rising ranges, as in Tiles:3,7-9";
    }
}

static Override by_name(Loader *loader, SureMeaning meaning, const char *what)
{
    Override override = {.rule = {.meaning = meaning, .whole = what, .what = what}};
    read_name(loader, &override);
    return override;
}

// Parts `A | B`.
static void read_alternatives(Loader *loader, Override *override)
{
    static const char bar[] = " | ";
    const char *rest = override->name;
    if (!loader->options->mechanics || override->rule.is_quoted || !strstr(rest, bar)) {
        return;
    }
    while (rest) {
        const char *end = strstr(rest, bar);
        int length = end ? (int)(end - rest) : INT_MAX;
        (void)LIST_ADD(&loader->scratch, override->names,
                       sure_arena_format(&loader->scratch, "%.*s", length, rest));
        rest = end ? end + strlen(bar) : NULL;
    }
}

static void read_subject(Loader *loader, Override *override)
{
    static const char *const sides[] = {"left", "right", "top", "bottom"};
    const RuleText *rule = &override->rule;
    const char *side = rule->is_quoted ? NULL : sure_name_after(rule->what, "edge");
    side = side ? side + strspn(side, " ") : "";
    if (*side == ':' && !strchr("0123456789", side[1 + strspn(side + 1, " ")])) {
        override->fault = "an edge is edge:left, edge:right, edge:top or edge:bottom";
        for (int i = 0; i < 4; i++) {
            if (sure_name_is(side, sides[i])) {
                override->subject = (Subject)(SUBJECT_EDGE_LEFT + i);
                override->fault = NULL;
            }
        }
        if (!sure_asks_only_for_level(rule) || rule->meaning == SURE_MEANS_NOTHING ||
            rule->meaning == SURE_MEANS_SPAWN) {
            override->fault =
                "an edge takes no `where` but `level`, and cannot be ignored or be the spawn";
        }
    } else if (rule->meaning == SURE_MEANS_GOAL && !rule->is_quoted &&
               sure_name_is(rule->what, "all")) {
        override->subject = SUBJECT_ALL_PICKUPS;
        if (!sure_asks_only_for_level(rule) || rule->with) {
            override->fault = "`goal = all` takes no `where` or `with`, but for `where level=NAME`";
        }
    } else {
        read_name(loader, override);
        read_alternatives(loader, override);
    }
}

static void add_override(Loader *loader, const SureOverride *given)
{
    if ((unsigned)given->meaning > SURE_MEANS_SPAWN || !given->what || !*given->what) {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "an override needs a meaning and a name");
        return;
    }
    Override *override = &loader->overrides[loader->override_count++];
    *override = by_name(loader, given->meaning, given->what);
    override->quoted = quote_override(given);
    if (override->fault) {
        sure_refuse_rule(loader, override, "%s", override->fault);
    }
}

static void add_rule(Loader *loader, const SureLevelRule *given)
{
    Override *override = &loader->overrides[loader->override_count];
    *override = (Override){.source = given->source, .line = given->line};
    const RuleText *rule = &override->rule;
    override->fault = sure_parse_rule(&loader->scratch, given->text, &override->rule);
    override->quoted = quote_rule(given, rule);
    if (!rule->whole) {
        sure_refuse_rule(loader, override, "%s", override->fault);
        return;
    }
    if (!override->fault) {
        read_subject(loader, override);
    }
    bool is_only_a_name = strcmp(rule->whole, rule->what) == 0 && override->name;
    if (sure_takes_any_name(rule->meaning) && !is_only_a_name) {
        override->as_name = override + 1;
        *override->as_name = by_name(loader, rule->meaning, rule->whole);
        override->as_name->is_second_reading = true;
        override->as_name->quoted = override->quoted;
        loader->override_count += 2;
    } else if (override->fault) {
        sure_refuse_rule(loader, override, "%s", override->fault);
    } else if (loader->options->mechanics ||
               (rule->meaning <= SURE_MEANS_SPAWN && override->subject != SUBJECT_ALL_PICKUPS)) {
        loader->override_count++;
    }
}

bool sure_prepare_overrides(Loader *loader)
{
    const SureLevelOptions *options = loader->options;
    if (options->override_count < 0 || (options->override_count > 0 && !options->overrides)) {
        return sure_refuse(loader, SURE_ERROR_ARGUMENT, "the list of overrides is missing");
    }
    if (options->rule_count < 0 || (options->rule_count > 0 && !options->rules)) {
        return sure_refuse(loader, SURE_ERROR_ARGUMENT, "the list of rules is missing");
    }
    size_t most = (size_t)options->override_count + 2 * (size_t)options->rule_count;
    loader->overrides = sure_arena_allocate(&loader->scratch, most, sizeof(Override));
    for (int i = 0; i < options->override_count && !sure_failed(loader); i++) {
        add_override(loader, &options->overrides[i]);
    }
    for (int i = 0; i < options->rule_count && !sure_failed(loader); i++) {
        add_rule(loader, &options->rules[i]);
    }
    return !sure_failed(loader);
}

static void warn_of_unused(Loader *loader, const Override *override)
{
    const char *place = "";
    if (override->source && override->line > 0) {
        place = sure_arena_format(&loader->scratch, " (%s:%d)", override->source, override->line);
    }
    bool needs_hint = !override->rule.is_quoted && override->rule.what != override->rule.whole &&
                      sure_looks_like_clauses(override->rule.what);
    if (needs_hint && !sure_takes_any_name(override->rule.meaning)) {
        sure_refuse_rule(loader, override, "nothing has that name; " CLAUSE_HINT);
        return;
    }
    const char *hint = needs_hint ? "; " CLAUSE_HINT : "";
    if (override->subject == SUBJECT_ALL_PICKUPS &&
        sure_is_for_this_level(loader, &override->rule)) {
        hint = ", which has no pickups";
    }
    bool names_it = sure_room_of_rule(loader, &override->rule) != NULL;
    sure_warn(loader, "%s \"%s\" matches nothing in %s%s%s", override->quoted.lead,
              override->quoted.name, names_it ? "the level that it names" : "this level", hint,
              place);
}

// A name that the file does not have may be a typing mistake, so that does not count.
static bool is_for_a_room_left_out(const Loader *loader, const RuleText *rule)
{
    for (size_t i = 0; rule->where && i < loader->rooms.count; i++) {
        if (sure_same_name(rule->where->value, loader->rooms.items[i].name)) {
            return !sure_is_for_this_level(loader, rule);
        }
    }
    return false;
}

static bool says_there_is_no_goal(const Loader *loader, const RuleText *rule)
{
    return rule->meaning == SURE_MEANS_GOAL && !rule->is_quoted &&
           sure_name_is(rule->what, "none") && sure_asks_only_for_level(rule) &&
           sure_is_for_this_level(loader, rule);
}

void sure_check_unused_overrides(Loader *loader)
{
    for (int i = 0; i < loader->override_count; i++) {
        Override *override = &loader->overrides[i];
        override->matched |= says_there_is_no_goal(loader, &override->rule);
        if (override->matched || override->is_second_reading ||
            (override->as_name && override->as_name->matched)) {
            continue;
        }
        if (override->fault) {
            sure_refuse_rule(loader, override, "%s", override->fault);
        } else if (!is_for_a_room_left_out(loader, &override->rule)) {
            warn_of_unused(loader, override);
        }
    }
}
