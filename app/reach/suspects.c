#include "reach/suspects.h"

#include "base/assert.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Changes up to this factor are tried before larger ones.
static const double MODEST_FACTOR = 2;
static const double SWITCH_ON_FACTOR = 2;

enum {
    MOST_CLASSES = 6,
    TRAIL_POINTS = 64,
    HINTS = 8
};

// The ways in which a tunable lets a hero go further. One that is off is switched on.
static const struct {
    const char *key;
    int direction;
} HELPS[] = {
    {"jump.speed", 1},      {"run.speed", 1},       {"fall.gravity", -1},    {"jump.air_jumps", 1},
    {"wall.jump_speed", 1}, {"dash.speed", 1},      {"body.height", -1},     {"body.width", -1},
    {"body.max_slope", 1},  {"dash.directions", 1}, {"dash.count", 1},       {"dash.time", 1},
    {"ledge.reach", 1},     {"glide.speed", -1},    {"run.sprint_speed", 1}, {"crouch.height", -1},
    {"jump.coyote", 1},     {"jump.speed", -1},
};

// The meanings to try for an entity, and parts of a name that hint at each.
static const struct {
    SureMeaning meaning;
    const char *in_a_rule;
    const char *hints[HINTS];
} MEANINGS[] = {
    {SURE_MEANS_SPRING, "spring", {"jump", "bounc", "spring", "mushroom", "launch", "boost"}},
    {SURE_MEANS_ONE_WAY, "one_way", {"plat", "bridge", "cloud", "plank", "stand", "lift", "log"}},
    {SURE_MEANS_LADDER, "ladder", {"vine", "rope", "chain", "climb", "stair", "pole"}},
};

// Parts of the names of scenery and treasure. Nearly anything would give a route as a spring, and
// of these nobody needs to be told so.
static const char *const NOT_FOOTHOLDS[] = {
    "sign",  "text",   "label", "camera", "sound", "music",  "light",   "candle", "torch", "window",
    "decor", "backgr", "_bg",   "bg_",    "gold",  "silver", "diamond", "potion", "heart", NULL};

static Suspect *add_suspect(Suspects *suspects, Suspect suspect)
{
    SURE_ASSERT(suspects->count < MOST_SUSPECTS);
    suspects->items[suspects->count] = suspect;
    return &suspects->items[suspects->count++];
}

double suspect_factor(const Suspect *suspect, int notch)
{
    const Notches *notches = &suspect->notches;
    double value = notches_value(notches, notch);
    if (notches->direction == 0) {
        return SWITCH_ON_FACTOR;
    }
    if (notches->start == 0) {
        return SWITCH_ON_FACTOR * value; // a count
    }
    if (value == 0) {
        return HUGE_VAL;
    }
    return fmax(value / notches->start, notches->start / value);
}

static Notches switched_on(const SureTunable *tunable, double start)
{
    Notches notches = notches_only(tunable, start, setup_able_value(tunable->key));
    notches.count = notches.only != start;
    return notches;
}

// Where the hero is given by a height or a time to apex, it is those that are changed.
static Notches helpful_notches(const SureTuning *tuning, const char *key, int direction)
{
    const SureTunable *tunable = sure_tunable_find(key, NULL);
    if (tunable->rival && sure_tuning_get(tuning, tunable->rival) > 0) {
        if (strcmp(key, "fall.gravity") == 0) {
            direction = -direction;
        }
        tunable = sure_tunable_find(tunable->rival, NULL);
    }
    double start;
    if (!notches_start(tuning, tunable, &start, NULL)) {
        return (Notches){0};
    }
    bool is_off = tunable->type == SURE_TUNABLE_NUMBER && (start == 0 || isinf(start));
    if (is_off || !dial_is_slider(tunable)) {
        return switched_on(tunable, start);
    }
    return notches_along(tunable, start, direction);
}

// Adds the modest notches of one of HELPS, or the rest.
static void add_tunable(Suspects *suspects, const SureTuning *tuning, int help, bool modest)
{
    Suspect suspect = {.kind = SUSPECT_TUNABLE,
                       .notches = helpful_notches(tuning, HELPS[help].key, HELPS[help].direction)};
    int last_modest = 0;
    while (last_modest < suspect.notches.count &&
           suspect_factor(&suspect, last_modest + 1) <= MODEST_FACTOR) {
        last_modest++;
    }
    suspect.first = modest ? 1 : last_modest + 1;
    suspect.last = modest ? last_modest : suspect.notches.count;
    if (suspect.last > 0 && isinf(suspect_factor(&suspect, suspect.last))) {
        suspect.last--; // with no gravity at all, the hero would never land
    }
    if (suspect.first <= suspect.last) {
        add_suspect(suspects, suspect);
    }
}

// A higher jump is so often the answer that all of its notches come first.
static void add_tunables(Suspects *suspects, const SureTuning *tuning)
{
    add_tunable(suspects, tuning, 0, true);
    add_tunable(suspects, tuning, 0, false);
    for (int i = 1; i < COUNT_OF(HELPS); i++) {
        add_tunable(suspects, tuning, i, true);
    }
    for (int i = 1; i < COUNT_OF(HELPS); i++) {
        add_tunable(suspects, tuning, i, false);
    }
}

static void add_unused(Suspects *suspects, const char *name, const char *key)
{
    add_suspect(suspects, (Suspect){.kind = SUSPECT_UNUSED,
                                    .notches = switched_on(sure_tunable_find(key, NULL), 0),
                                    .name = name,
                                    .is_likely = true});
}

static void add_switched_off(Suspects *suspects, const Survey *survey)
{
    if (setup_has_unusable_ladders(survey->setup)) {
        add_unused(suspects, sure_meaning_name(SURE_MEANS_LADDER), "ladder.speed");
    }
    for (int i = 0;; i++) {
        SureThingKind kind;
        const char *key = setup_missing_key(survey->setup, i, &kind);
        if (!key) {
            break;
        }
        add_unused(suspects, sure_thing_kind_name((int)kind), key);
    }
    if (arguments_has(survey->setup->request.arguments, "plain")) {
        add_suspect(suspects, (Suspect){.kind = SUSPECT_MECHANICS, .is_likely = true});
    }
}

// Points spread along a run, from the spawn to its end.
typedef struct Trail {
    SureVec2 points[TRAIL_POINTS + 1];
    int count;
} Trail;

static Trail trail_of(const Runs *runs)
{
    const Inputs *inputs = &runs->inputs[0];
    SureGameDef def = runs_game(runs);
    SureGame game;
    sure_game_init(&game, &def);
    Trail trail = {0};
    int stride = 1 + inputs->count / TRAIL_POINTS;
    for (int tick = 0; tick < inputs->count; tick++) {
        if (tick % stride == 0) {
            trail.points[trail.count++] = game.hero.mover.position;
        }
        sure_game_step(&game, &def, inputs->buttons[tick], NULL);
    }
    SURE_ASSERT(trail.count <= TRAIL_POINTS);
    trail.points[trail.count++] = game.hero.mover.position;
    return trail;
}

static double distance_to(SureRect area, SureVec2 point)
{
    double x = fmax(0, fmax(area.x - point.x, point.x - area.x - area.width));
    double y = fmax(0, fmax(area.y - point.y, point.y - area.y - area.height));
    return sqrt(x * x + y * y);
}

// An entity matters more the nearer it is to the trail, and to its end.
static double remoteness(SureRect area, const Trail *trail)
{
    double least = HUGE_VAL;
    for (int i = 0; i < trail->count; i++) {
        least = fmin(least, distance_to(area, trail->points[i]));
    }
    return least + distance_to(area, trail->points[trail->count - 1]);
}

static bool holds_word(const char *name, const char *word)
{
    for (; *name; name++) {
        size_t same = 0;
        while (word[same] && tolower((unsigned char)name[same]) == word[same]) {
            same++;
        }
        if (!word[same]) {
            return true;
        }
    }
    return false;
}

static bool holds_any(const char *name, const char *const *words)
{
    for (; *words; words++) {
        if (holds_word(name, *words)) {
            return true;
        }
    }
    return false;
}

static bool hints_at(const char *name, int meaning)
{
    return holds_any(name, MEANINGS[meaning].hints);
}

// Ignored entities with one name.
typedef struct Class {
    const char *name;
    bool has_hint;
    double remoteness; // of the least remote
} Class;

static bool comes_before(const Class *a, const Class *b)
{
    if (a->has_hint != b->has_hint) {
        return a->has_hint;
    }
    return a->remoteness < b->remoteness;
}

// Keeps the best classes in order. There is room for one more, which falls off the end.
static int rank_class(Class ranked[MOST_CLASSES + 1], int count, Class class)
{
    int at = 0;
    while (at < count && strcmp(ranked[at].name, class.name) != 0) {
        at++;
    }
    if (at < count && !comes_before(&class, &ranked[at])) {
        return count;
    }
    count += at == count && count < MOST_CLASSES;
    for (; at > 0 && comes_before(&class, &ranked[at - 1]); at--) {
        ranked[at] = ranked[at - 1];
    }
    ranked[at] = class;
    return count;
}

// The name goes in a rule, in quotes, on a line of a replay and into a command to paste.
static bool can_be_quoted(const char *name)
{
    return *name && strlen(name) < SUSPECT_RULE_SIZE / 2 && !strpbrk(name, "\"'\r\n");
}

static int rank_classes(const Survey *survey, const Runs *approach, Class ranked[MOST_CLASSES + 1])
{
    Trail trail = trail_of(approach);
    int count = 0;
    for (int i = survey_first_ignored(survey); i < survey->target_count; i++) {
        const SureEntity *entity = survey->entities[i];
        Class class = {*entity->type ? entity->type : entity->name, false,
                       remoteness(entity->bounds, &trail)};
        for (int meaning = 0; meaning < COUNT_OF(MEANINGS); meaning++) {
            class.has_hint = class.has_hint || hints_at(class.name, meaning);
        }
        if (can_be_quoted(class.name) &&
            (class.has_hint || !holds_any(class.name, NOT_FOOTHOLDS))) {
            count = rank_class(ranked, count, class);
        }
    }
    return count;
}

static void add_meanings(Suspects *suspects, const Survey *survey, const char *name, bool is_likely)
{
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        SureMeaning meaning = MEANINGS[i].meaning;
        bool is_usable = meaning != SURE_MEANS_LADDER || survey->unscaled.ladder.speed > 0;
        if (is_usable && hints_at(name, i) == is_likely) {
            Suspect *suspect = add_suspect(suspects, (Suspect){.kind = SUSPECT_ENTITY,
                                                               .name = name,
                                                               .meaning = meaning,
                                                               .is_likely = is_likely});
            const char *quote = strpbrk(name, " :=") ? "\"" : "";
            snprintf(suspect->rule, sizeof suspect->rule, "%s = %s%s%s", MEANINGS[i].in_a_rule,
                     quote, name, quote);
        }
    }
}

void suspects_list(Suspects *suspects, const Survey *survey, const Runs *approach)
{
    suspects->count = 0;
    add_switched_off(suspects, survey);
    Class classes[MOST_CLASSES + 1];
    // A pack takes no rules.
    int count = survey->setup->level->is_packed ? 0 : rank_classes(survey, approach, classes);
    for (int i = 0; i < count; i++) {
        add_meanings(suspects, survey, classes[i].name, true);
    }
    for (int i = 0; i < count; i++) {
        add_meanings(suspects, survey, classes[i].name, false);
    }
    add_tunables(suspects, &survey->unscaled);
}
