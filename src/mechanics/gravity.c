// Zones that scale gravity. What the hero is in at the end of one tick acts on the next. A game
// keeps each scale less 1, so that 0 is none. turning.c has their direction.
#include "base/exact.h"

#include "mechanics/kinds.h"

static const Item *lighter(const Item *chosen, const Item *item)
{
    return chosen && chosen->thing->def.scale <= item->thing->def.scale ? chosen : item;
}

// Of two zones that the hero is in, the lighter counts. One with `keep` also counts when the hero
// has gone right through it, unless another came after.
void sure_touch_gravity(Encounter *encounter, const Item *item, const SureZoneTouch *touch)
{
    sure_touch_pull(encounter, item, touch);
    if (!item->thing->def.keep) {
        encounter->gravity = touch->left ? encounter->gravity : lighter(encounter->gravity, item);
    } else if (!encounter->in_kept_gravity) {
        encounter->kept_gravity = item;
        encounter->in_kept_gravity = !touch->left;
    } else if (!touch->left) {
        encounter->kept_gravity = lighter(encounter->kept_gravity, item);
    }
}

void sure_apply_gravity(Encounter *encounter)
{
    SureLevelState *level = encounter_level(encounter);
    if (encounter->kept_gravity) {
        level->internal.kept_gravity = encounter->kept_gravity->thing->def.scale - 1;
    }
    level->internal.gravity = level->internal.kept_gravity;
    if (encounter->gravity) {
        level->internal.gravity = encounter->gravity->thing->def.scale - 1;
    }
}
