// Finds hazards and solid tiles that are much larger than their pictures show.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"

#include <math.h>
#include <string.h>

// Of its box. A picture whose outline fills more than this needs no box of its own.
#define LEAST_FILL 0.72

enum {
    MOST_IMAGES = 8 // times that one is decoded for solid tiles
};

static const SureSprite *sprite_of_entity(const Loader *loader, const SureEntity *entity)
{
    int index = (int)(entity - loader->entities.items);
    for (size_t i = 0; entity->drawn && i < loader->art.count; i++) {
        const LayerArt *art = &loader->art.items[i];
        for (size_t j = 0; j < art->sprite_count; j++) {
            if (art->sprites[j].entity == index) {
                return &art->sprites[j];
            }
        }
    }
    return NULL;
}

// The size of what hurts, for the first of an entity's kind.
static double area_of_shape(const Loader *loader, const SureEntity *entity)
{
    SureItem item;
    bool is_still =
        sure_world_item(loader->level.world, entity->shape, &item, NULL) && item.period == 0;
    return is_still ? item.bounds.width * item.bounds.height : 0;
}

// What a sprite shows, from its own corner. False unless that is much less than `area`.
static bool find_box(const Loader *loader, const SureSprite *sprite, double area, SureRect *box)
{
    const SureLevelOptions *options = loader->options;
    SureRect source = sprite->source;
    if (sprite->image < 0 || loader->images.items[sprite->image].missing || source.width <= 0 ||
        source.height <= 0 || area <= 0) {
        return false;
    }
    SureRect seen = options->measure_picture(&loader->images.items[sprite->image], source,
                                             options->picture_context);
    SureVec2 scale = {sprite->destination.width / source.width,
                      sprite->destination.height / source.height};
    *box = (SureRect){(seen.x - source.x) * scale.x, (seen.y - source.y) * scale.y,
                      seen.width * scale.x, seen.height * scale.y};
    return box->width >= 1 && box->height >= 1 && box->width * box->height < LEAST_FILL * area;
}

// Decoding an image takes longer than a load. So this is only for a level that marks neither goal
// nor hazard, whose game most likely tells them by their tiles.
void sure_find_sparse_tiles(Inquiry *inquiry, Suspect *tiles)
{
    if (!inquiry->loader->options->measure_picture) {
        return;
    }
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *other = &inquiry->suspects.items[i];
        if (!other->is_settled &&
            (other->meaning == SURE_MEANS_GOAL || other->meaning == SURE_MEANS_HAZARD)) {
            return;
        }
    }
    int image = -1;
    for (Kind *kind = tiles->first; kind; kind = kind->next_alike) {
        if (!kind->picture) {
            continue;
        }
        if (kind->picture->image != image && ++inquiry->images_read > MOST_IMAGES) {
            return;
        }
        image = kind->picture->image;
        SureRect box;
        kind->is_sparse = find_box(inquiry->loader, kind->picture, kind->area, &box);
    }
}

static void doubt_box(Inquiry *inquiry, Suspect *suspect, const char *what, SureRect box)
{
    sure_raise_about(inquiry, suspect, "all of its box hurts, but its picture fills little of it");
    inquiry->doubt->is_crucial = false; // a route that misses the whole box misses any part of it
    sure_offer(inquiry, SURE_MEANS_HAZARD,
               sure_say(inquiry, "%s with box=%.0f,%.0f,%.0f,%.0f", what, box.x, box.y, box.width,
                        box.height),
               "only what is drawn hurts");
    sure_offer_unchanged(inquiry, suspect);
    sure_offer_for(inquiry, suspect, SURE_MEANS_NOTHING);
}

static void look_at_entity(Inquiry *inquiry, Suspect *suspect)
{
    Loader *loader = inquiry->loader;
    const SureEntity *entity = suspect->entity;
    const SureSprite *sprite = sprite_of_entity(loader, entity);
    SureRect box;
    // A picture that is repeated or cropped to fit is not what a box is measured on.
    bool is_whole = sprite && fabs(sprite->destination.width * sprite->destination.height -
                                   entity->bounds.width * entity->bounds.height) < 1;
    if (is_whole && find_box(loader, sprite, area_of_shape(loader, entity), &box)) {
        doubt_box(inquiry, suspect, sure_suspect_what(loader, suspect), box);
    }
}

// The commonest tile stands for the rest.
static void look_at_tiles(Inquiry *inquiry, Suspect *suspect)
{
    const Kind *commonest = suspect->first;
    for (const Kind *kind = commonest->next_alike; kind; kind = kind->next_alike) {
        commonest = kind->count > commonest->count ? kind : commonest;
    }
    const SureSprite *sprite = commonest->picture;
    SureRect box;
    if (sprite && find_box(inquiry->loader, sprite, commonest->area, &box)) {
        doubt_box(inquiry, suspect, commonest->part.what, box);
    }
}

void sure_doubt_hazard_box(Inquiry *inquiry)
{
    if (!inquiry->loader->options->measure_picture) {
        return;
    }
    int tried = 0;
    for (Suspect *suspect = NULL; tried < MOST_LISTED && sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning != SURE_MEANS_HAZARD) {
            continue;
        }
        tried++;
        if (suspect->entity) {
            look_at_entity(inquiry, suspect);
        } else {
            look_at_tiles(inquiry, suspect);
        }
    }
}

// Whether all of a square hurts, with no picture to show how much of it should.
static bool is_unseen_square(const Loader *loader, const Suspect *suspect)
{
    SureRect box = suspect->samples[0];
    const SureEntity *entity = suspect->entity;
    double area = entity ? area_of_shape(loader, entity) : suspect->first->area;
    if (box.width != box.height || box.width < 2 || area != box.width * box.height) {
        return false;
    }
    const SureSprite *sprite = entity ? sprite_of_entity(loader, entity) : suspect->first->picture;
    if (sprite) {
        return sprite->image < 0 || loader->images.items[sprite->image].missing;
    }
    // A rectangle in Tiled was drawn to size, but an entity in LDtk has the size of its class.
    return entity && *entity->name && strcmp(entity->name, entity->type) == 0;
}

// Spikes seldom fill their square. One doubt is enough to say so.
void sure_doubt_unseen_spikes(Inquiry *inquiry)
{
    Loader *loader = inquiry->loader;
    int tried = 0;
    for (Suspect *suspect = NULL; loader->options->measure_picture && tried < MOST_LISTED &&
                                  sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning != SURE_MEANS_HAZARD || !sure_name_has(suspect->name, "spike thorn")) {
            continue;
        }
        tried++;
        if (!is_unseen_square(loader, suspect)) {
            continue;
        }
        sure_raise_about(inquiry, suspect,
                         "all of its square hurts, and there is no picture to measure");
        inquiry->doubt->is_crucial = false;
        double side = suspect->samples[0].width;
        sure_offer_unchanged(inquiry, suspect);
        sure_offer(inquiry, SURE_MEANS_HAZARD,
                   sure_say(inquiry, "%s with box=0,%.0f,%.0f,%.0f",
                            sure_suspect_what(loader, suspect), ceil(side / 2), side,
                            floor(side / 2)),
                   "only its lower half hurts; put in the game's own box");
        return;
    }
}
