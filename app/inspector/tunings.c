#include "inspector/tunings.h"

#include <string.h>

bool tunings_differ_in(const SureTuning *a, const SureTuning *b, const SureTunable *tunable)
{
    char texts[2][SURE_TUNING_TEXT_SIZE];
    return strcmp(sure_tuning_get_text(a, tunable->key, texts[0]),
                  sure_tuning_get_text(b, tunable->key, texts[1])) != 0;
}

int tunings_count_differences(const SureTuning *a, const SureTuning *b)
{
    int count = 0;
    for (int i = 0; i < sure_tunable_count(); i++) {
        count += tunings_differ_in(a, b, sure_tunable_at(i));
    }
    return count;
}

bool tuning_from_preset(SureTuning *tuning, const char *preset, const SureBodyDef *body,
                        SureError *error)
{
    if (!sure_tuning_preset(tuning, preset, error)) {
        return false;
    }
    tuning->crouch.height *= body->height / tuning->body.height;
    tuning->body.shape = body->shape;
    tuning->body.width = body->width;
    tuning->body.height = body->height;
    tuning->body.mask = body->mask;
    return true;
}
