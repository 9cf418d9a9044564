// Looking among a level's suspects.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"
#include "formats/level/marks.h"

bool sure_next_open(const Inquiry *inquiry, Suspect **suspect)
{
    const Suspect *end = inquiry->suspects.items + inquiry->suspects.count;
    Suspect *next = *suspect ? *suspect + 1 : inquiry->suspects.items;
    while (next < end && (next->is_settled || next->is_doubted)) {
        next++;
    }
    *suspect = next;
    return next < end;
}

int sure_rank(const Inquiry *inquiry, ScoreFn *score, Suspect **best, int most)
{
    int count = 0;
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        double worth = score(inquiry, suspect);
        int place = count;
        while (place > 0 && score(inquiry, best[place - 1]) < worth) {
            place--;
        }
        if (worth <= 0 || place == most) {
            continue;
        }
        count += count < most;
        for (int i = count - 1; i > place; i--) {
            best[i] = best[i - 1];
        }
        best[place] = suspect;
    }
    return count;
}

bool sure_has_ground(const Inquiry *inquiry)
{
    return inquiry->loader->meanings & BLOCKS;
}

bool sure_has_meaning(const Inquiry *inquiry, SureMeaning meaning)
{
    for (int i = 0; i < inquiry->suspects.count; i++) {
        if (inquiry->suspects.items[i].meaning == meaning) {
            return true;
        }
    }
    return false;
}

bool sure_has_namesake_with_role(const Inquiry *inquiry, const Suspect *suspect)
{
    const char *name = suspect->is_named ? suspect->name : suspect->first->name;
    for (int i = 0; suspect->entity && i < inquiry->suspects.count; i++) {
        const Suspect *other = &inquiry->suspects.items[i];
        bool is_in_reach = suspect->is_named ? other->is_named : other->layer == suspect->layer;
        if (other->meaning && other->meaning != suspect->meaning && is_in_reach &&
            sure_name_equals(other->first->name, name)) {
            return true;
        }
    }
    return false;
}

bool sure_is_stranger(const Inquiry *inquiry, const Suspect *suspect)
{
    if (suspect->meaning != SURE_MEANS_SOLID || !suspect->entity || !suspect->is_named ||
        !suspect->first->is_inherited) {
        return false;
    }
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *other = &inquiry->suspects.items[i];
        if (other->layer != suspect->layer) {
            continue;
        }
        bool is_trigger =
            other->meaning == SURE_MEANS_GOAL || other->meaning == SURE_MEANS_CHECKPOINT;
        bool is_usual = other->meaning == SURE_MEANS_SOLID && other->count >= suspect->count &&
                        (!other->is_named || !other->first->is_inherited);
        if (is_trigger || is_usual) {
            return true;
        }
    }
    return false;
}

static bool is_set(const SureProperty *field)
{
    if (field->type == SURE_PROPERTY_TEXT) {
        return *field->text && sure_property_truth(field) != TRUTH_NO;
    }
    return field->number != 0 || field->item_count > 0;
}

const SureProperty *sure_field_with_word(const Suspect *suspect, const char *words)
{
    const SureEntity *entity = suspect->entity;
    for (int i = 0; entity && i < entity->property_count; i++) {
        const SureProperty *field = &entity->properties[i];
        if (is_set(field) && sure_name_has(field->name, words)) {
            return field;
        }
    }
    return NULL;
}
