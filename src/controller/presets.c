// The presets. `snappy` is the table's defaults, and each other one is its differences from a base.
#include "base/exact.h"

#include "base/error.h"
#include "base/words.h"
#include "controller/fields.h"

typedef struct PresetValue {
    const char *key;
    double value;
} PresetValue;

static const PresetValue snappy_values[] = {{NULL, 0}};

static const PresetValue momentum_values[] = {
    {"run.speed", 250},
    {"run.acceleration", 1500},
    {"run.ground_friction", 8},
    {"run.air_friction", 0.5},
    {"run.idle_below", 10},
    {"jump.speed", 500},
    {"jump.cut", 0.5},
    {"jump.cut_mode", SURE_CUT_EVERY_TICK},
    {"jump.buffer", 0.1},
    {"jump.buffer_mode", SURE_BUFFER_HELD},
    {"fall.gravity", 980},
    {"fall.max_speed", SURE_UNLIMITED},
    {"fall.integration", SURE_GRAVITY_FIRST},
    {NULL, 0},
};

// The jump is 68 px high in 0.36 s. It is given as a speed and a gravity, so that turning gravity
// up makes it lower, as people expect.
static const PresetValue agile_values[] = {
    {"body.step_up", 4},
    {"body.corner_correction", 5},
    {"body.ledge_assist", 4},
    {"run.acceleration", 2000},
    {"run.turning", 3600},
    {"run.air_acceleration", 1600},
    {"run.air_turning", 2400},
    {"run.braking", 2600},
    {"run.air_braking", 1200},
    {"jump.speed", 410},
    {"jump.cut_mode", SURE_CUT_ONCE},
    {"jump.hang_speed", 40},
    {"jump.inherit", SURE_INHERIT_NOT_DOWNWARD},
    {"fall.gravity", 1250},
    {"fall.max_speed", 420},
    {"fall.multiplier", 1.3},
    {"fall.fast_speed", 620},
    {"fall.integration", SURE_GRAVITY_EXACT},
    {"wall.slide_speed", 70},
    {"wall.jump_speed", 380},
    {"dash.speed", 480},
    {"ladder.speed", 90},
    {"crouch.height", 14},
    {NULL, 0},
};

static const PresetValue acrobat_values[] = {
    {"body.push_speed", 60},
    {"run.sprint_speed", 260},
    {"run.overspeed_braking", 1200},
    {"jump.prefer_floor", 1},
    {"jump.coyote_boost", 1},
    {"dash.directions", 8},
    {"ledge.reach", 6},
    {"glide.speed", 60},
    {"dive.speed", 700},
    {"swim.speed", 100},
    {NULL, 0},
};

static const struct {
    const char *name;
    const PresetValue *base, *values;
} preset_table[] = {{"snappy", snappy_values, snappy_values},
                    {"momentum", snappy_values, momentum_values},
                    {"agile", snappy_values, agile_values},
                    {"acrobat", agile_values, acrobat_values}};

const char *sure_preset_name(int index)
{
    int count = (int)(sizeof preset_table / sizeof preset_table[0]);
    return index >= 0 && index < count ? preset_table[index].name : NULL;
}

SureTuning sure_tuning_default(void)
{
    SureTuning tuning = {0};
    for (int i = 0; i < sure_tunable_count(); i++) {
        sure_field_store(&tuning, sure_tunable_at(i), sure_tunable_at(i)->default_value);
    }
    return tuning;
}

static void store_preset_values(SureTuning *tuning, const PresetValue *values)
{
    for (const PresetValue *value = values; value->key; value++) {
        sure_field_store(tuning, sure_tunable_find(value->key, NULL), value->value);
    }
}

bool sure_tuning_preset(SureTuning *tuning, const char *name, SureError *error)
{
    TextSpan wanted = sure_span_unquote(sure_span(name));
    for (int i = 0; sure_preset_name(i); i++) {
        if (sure_span_is(wanted, sure_preset_name(i))) {
            *tuning = sure_tuning_default();
            store_preset_values(tuning, preset_table[i].base);
            store_preset_values(tuning, preset_table[i].values);
            return true;
        }
    }
    return sure_fail(error, SURE_ERROR_ARGUMENT,
                     "unknown preset '%s'; the presets are snappy, momentum, agile and acrobat",
                     sure_span_shown(wanted).text);
}
