#include "support/require.h"

void *require_memory(void *block)
{
    require(block != NULL, "out of memory");
    return block;
}

SureRules require_preset(const char *name)
{
    SureTuning tuning;
    SureRules rules;
    SureError error;
    require(sure_tuning_preset(&tuning, name, &error), error.message);
    require(sure_rules_prepare(&rules, &tuning, TICK_RATE, &error), error.message);
    return rules;
}
