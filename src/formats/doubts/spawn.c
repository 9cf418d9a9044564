// Doubts about where the hero starts.
#include "formats/doubts/doubts.h"

#include "surefoot/number.h"

#include <limits.h>
#include <math.h>

enum {
    MOST_CANDIDATES = 3
};

// There is only one of a spawn.
static double spawn_score(const Inquiry *inquiry, const Suspect *suspect)
{
    if (suspect->count != 1 || (suspect->meaning && !sure_is_stranger(inquiry, suspect))) {
        return 0;
    }
    if (suspect->guess == SURE_MEANS_SPAWN) {
        return 2;
    }
    return !suspect->guess && !suspect->is_scenery;
}

// The loaded room that holds a point, or else the first; NULL when there is none.
static const SureRoom *room_at(const Loader *loader, SureVec2 point)
{
    const SureRoom *first = NULL;
    for (size_t i = 0; i < loader->rooms.count; i++) {
        const SureRoom *room = &loader->rooms.items[i];
        if (room->loaded && sure_rects_overlap(room->bounds, rect_around(point, 1))) {
            return room;
        }
        first = !first && room->loaded ? room : first;
    }
    return first;
}

// The rule names its level, since one file serves all the levels of a game.
static void offer_the_point(Inquiry *inquiry)
{
    SureVec2 at = inquiry->spawn;
    const SureRoom *room = room_at(inquiry->loader, at);
    const char *name = room ? sure_write_what(inquiry->loader, room->name) : "";
    if (room && *name) {
        at = (SureVec2){at.x - room->bounds.x, at.y - room->bounds.y};
    }
    char x[SURE_NUMBER_SIZE];
    char y[SURE_NUMBER_SIZE];
    const char *what = sure_say(inquiry, "%s,%s%s%s", sure_number_format(at.x, x),
                                sure_number_format(at.y, y), *name ? " where level=" : "", name);
    sure_offer_as_read(inquiry, SURE_MEANS_SPAWN, what,
                       "the feet start there; put in the place that the game's code gives");
}

void sure_doubt_no_spawn(Inquiry *inquiry)
{
    if (inquiry->has_spawn) {
        return;
    }
    Suspect *best[MOST_CANDIDATES];
    int count = sure_rank(inquiry, spawn_score, best, MOST_CANDIDATES);
    sure_raise(inquiry, "the spawn", "", "the level marks none, so the hero starts at a guess");
    SureBodyDef body = inquiry->loader->options->body;
    SureVec2 feet = inquiry->spawn;
    inquiry->doubt->bounds =
        (SureRect){feet.x - body.width / 2, feet.y - body.height, body.width, body.height};
    if (count > 0 && best[0]->guess == SURE_MEANS_SPAWN) {
        sure_include(inquiry, best[0]);
    } else {
        offer_the_point(inquiry);
    }
    for (int i = 0; i < count; i++) {
        sure_offer_for(inquiry, best[i], SURE_MEANS_SPAWN);
    }
    offer_the_point(inquiry);
}

static Suspect *marked_spawn(const Inquiry *inquiry)
{
    const Loader *loader = inquiry->loader;
    if (loader->options->given_spawn || loader->spawn.rank == INT_MAX) {
        return NULL; // the caller or a rule has said where
    }
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        if (suspect->meaning == SURE_MEANS_SPAWN) {
            return suspect;
        }
    }
    return NULL;
}

static void find_solid(const Kind *kind, SureRect bounds, int entity, void *context)
{
    (void)bounds, (void)entity;
    if (kind->suspect && kind->suspect->meaning == SURE_MEANS_SOLID && !kind->suspect->is_settled) {
        *(Suspect **)context = kind->suspect;
    }
}

void sure_doubt_buried_spawn(Inquiry *inquiry)
{
    Suspect *spawn = marked_spawn(inquiry);
    if (!spawn || !inquiry->level->spawn_guessed) {
        return;
    }
    SureVec2 middle = inquiry->loader->spawn.feet;
    middle.y -= inquiry->level->tile_size.y / 2;
    Suspect *solid = NULL;
    sure_visit_loaded(inquiry->loader, rect_around(middle, 0), find_solid, (void *)&solid);
    if (solid && !solid->is_doubted) {
        sure_raise_about(inquiry, solid, "it is read as solid, but the spawn is inside it");
        sure_offer_for(inquiry, solid, SURE_MEANS_NOTHING);
        sure_offer_for(inquiry, solid, SURE_MEANS_ONE_WAY);
    } else {
        sure_raise_about(inquiry, spawn, "the hero does not fit there; it may need another size");
    }
    offer_the_point(inquiry);
}

void sure_doubt_void(Inquiry *inquiry)
{
    const Loader *loader = inquiry->loader;
    Suspect *spawn = marked_spawn(inquiry);
    if (!spawn || inquiry->level->spawn_guessed || !sure_has_ground(inquiry) ||
        !isinf(sure_drop_from(loader, inquiry->spawn, loader->options->body.width))) {
        return;
    }
    if (sure_suspect_under(loader, inquiry->spawn, inquiry->level->bounds.height)) {
        return; // that has a doubt of its own
    }
    sure_raise_about(inquiry, spawn, "there is nothing under the spawn, so the hero falls out");
    sure_offer_as_read(inquiry, SURE_MEANS_SPAWN, sure_suspect_what(inquiry->loader, spawn),
                       "the hero does start in the air");
    sure_offer(inquiry, SURE_MEANS_SOLID, "edge:bottom", "the game's code has a floor there");
}
