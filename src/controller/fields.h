// A tuning's fields, reached through the table.
#ifndef SURE_CONTROLLER_FIELDS_H
#define SURE_CONTROLLER_FIELDS_H

#include "surefoot/tuning.h"

// A field as it is stored, with nothing worked out from the others.
double sure_field_value(const SureTuning *tuning, const SureTunable *tunable);

// Stores a value that is already known to be allowed.
void sure_field_store(SureTuning *tuning, const SureTunable *tunable, double value);

// Checks every field against its hard limits.
bool sure_fields_check(const SureTuning *tuning, SureError *error);

// Works out `jump.speed` and `fall.gravity` where a height or a time to apex is given.
void sure_fields_solve_jump(SureTuning *tuning);

#endif
