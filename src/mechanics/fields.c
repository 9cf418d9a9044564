// Zones that act on the hero for as long as it is in them: wind and gravity. What the hero is in at
// the end of one tick acts on the next. A game keeps each scale of gravity less 1, so that 0 is
// none.
#include "base/exact.h"

#include "mechanics/kinds.h"

// Like winds do not add up, so that a zone made of several shapes is as strong at its seams.
void sure_touch_wind(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    SureVec2 drift = {item->thing->def.x, item->thing->def.y};
    if (!touch->left) {
        encounter->winds = bounds_union(encounter->winds, (Bounds){drift, drift});
    }
}

// Of two zones, the one with the lighter gravity counts.
static void choose_gravity(const Item **chosen, const Item *item)
{
    if (!*chosen || item->thing->def.scale < (*chosen)->thing->def.scale) {
        *chosen = item;
    }
}

void sure_touch_gravity(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    if (item->thing->def.keep) {
        choose_gravity(&encounter->kept_gravity, item);
    } else if (!touch->left) {
        choose_gravity(&encounter->gravity, item);
    }
}

void sure_apply_fields(Encounter *encounter)
{
    SureLevelState *level = encounter_level(encounter);
    level->internal.drift = vec_add(encounter->winds.min, encounter->winds.max);
    // An updraught that a fall would outrun could only make a standing hero hop.
    const SureCharacter *hero = &encounter->game->hero;
    if (hero_on_floor(hero) &&
        -level->internal.drift.y <= encounter->rules->tuning.fall.max_speed) {
        level->internal.drift.y = 0;
    }
    if (encounter->kept_gravity) {
        level->internal.kept_gravity = encounter->kept_gravity->thing->def.scale - 1;
    }
    level->internal.gravity = level->internal.kept_gravity;
    if (encounter->gravity) {
        level->internal.gravity = encounter->gravity->thing->def.scale - 1;
    }
}
