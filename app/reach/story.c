#include "reach/story.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PHRASES = 16,
    PHRASE_SIZE = STORY_WORDS_SIZE / (MOST_PHRASES + 1),
    OVERLAPS_LOOKED_AT = 8
};

// What a route does with one thing of a kind, and with several in a row.
static const struct {
    const char *one, *several;
} WORDS[] = {
    [SURE_THING_PICKUP] = {"pickup", "pickups"},
    [SURE_THING_KEY] = {"key", NULL},
    [SURE_THING_DOOR] = {"the door", "doors"},
    [SURE_THING_SWITCH] = {"switch", NULL},
    [SURE_THING_SPRING] = {"spring", "springs"},
    [SURE_THING_BREAKABLE] = {"break the block", "blocks broken"},
    [SURE_THING_REFILL] = {"refill", "refills"},
    [SURE_THING_PORTAL] = {"portal", NULL},
    [SURE_THING_ENEMY] = {"stomp", "stomps"},
};

static SureVec2 middle_of(const SureWorld *world, SureId id, SureTick tick)
{
    SureItem item;
    sure_world_item(world, id, &item, NULL);
    // The bounds hold the whole of its path, so the path is taken out of them.
    SureVec2 least = {0, 0};
    SureVec2 most = {0, 0};
    for (int i = 0; i < item.shape.path.stop_count; i++) {
        SureVec2 stop = item.shape.path.stops[i];
        least = (SureVec2){fmin(least.x, stop.x), fmin(least.y, stop.y)};
        most = (SureVec2){fmax(most.x, stop.x), fmax(most.y, stop.y)};
    }
    SureVec2 offset = sure_world_offset(world, id, tick);
    return (SureVec2){item.bounds.x + (item.bounds.width - least.x - most.x) / 2 + offset.x,
                      item.bounds.y + (item.bounds.height - least.y - most.y) / 2 + offset.y};
}

static bool add_deed(Story *story, const SureWorld *world, SureId id)
{
    const SureThing *thing = sure_world_thing(world, id);
    bool is_told = (int)thing->kind < COUNT_OF(WORDS) && WORDS[thing->kind].one;
    if (!is_told || (thing->kind == SURE_THING_PICKUP && !*thing->sets)) {
        return true;
    }
    if (story->count == story->capacity) {
        int capacity = 2 * story->capacity + MOST_PHRASES;
        Deed *deeds = realloc(story->deeds, (size_t)capacity * sizeof *deeds);
        if (!deeds) {
            return false;
        }
        story->deeds = deeds;
        story->capacity = capacity;
    }
    const SureGame *game = &story->end;
    story->deeds[story->count++] = (Deed){thing->kind, game->tick, middle_of(world, id, game->tick),
                                          game->hero.mover.position};
    return true;
}

// The door that would be in the hero's way if it had not been opened, or the null id.
static SureId door_passed(const SureGameDef *def, const SureGame *game)
{
    SureFilter filter = {def->rules->body.def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    SureOverlap found[OVERLAPS_LOOKED_AT];
    int count = sure_world_overlap_body(
        def->world, game->tick, sure_character_body(&game->hero, def->rules),
        game->hero.mover.position, filter, found, OVERLAPS_LOOKED_AT);
    for (int i = 0; i < count && i < OVERLAPS_LOOKED_AT; i++) {
        const SureThing *thing = sure_world_thing(def->world, found[i].piece.id);
        if (thing && thing->kind == SURE_THING_DOOR) {
            return found[i].piece.id;
        }
    }
    return (SureId){0};
}

bool story_tell(Story *story, const Survey *survey, const SureRoute *route)
{
    const SureGameDef *def = &survey->game;
    *story = (Story){0};
    sure_game_init(&story->end, def);
    bool in_door = false;
    bool ok = true;
    for (int tick = 0; ok && tick < route->tick_count; tick++) {
        SureStepResult result;
        sure_game_step(&story->end, def, route->buttons[tick], &result);
        for (int i = 0; ok && i < result.things.count; i++) {
            ok = add_deed(story, def->world, result.things.list[i].thing);
        }
        SureId door = door_passed(def, &story->end);
        ok = ok && (!door.generation || in_door || add_deed(story, def->world, door));
        in_door = door.generation != 0;
    }
    return ok;
}

void story_free(Story *story)
{
    free(story->deeds);
    story->deeds = NULL;
}

// Puts the deeds from `first` on into a phrase, and returns how many it tells of.
static int write_phrase(const Story *story, int first, char phrase[PHRASE_SIZE])
{
    const Deed *deed = &story->deeds[first];
    const char *several = WORDS[deed->kind].several;
    int count = 1;
    while (several && first + count < story->count && deed[count].kind == deed->kind) {
        count++;
    }
    const char *then = first > 0 ? ", then " : "";
    long x = lround(deed->point.x);
    long y = lround(deed->point.y);
    if (count > 1) {
        snprintf(phrase, PHRASE_SIZE, "%s%d %s from %ld,%ld", then, count, several, x, y);
    } else if (deed->kind == SURE_THING_PORTAL) {
        snprintf(phrase, PHRASE_SIZE, "%sportal at %ld,%ld to %ld,%ld", then, x, y,
                 lround(deed->feet.x), lround(deed->feet.y));
    } else {
        snprintf(phrase, PHRASE_SIZE, "%s%s at %ld,%ld", then, WORDS[deed->kind].one, x, y);
    }
    return count;
}

void story_words(const Story *story, char words[STORY_WORDS_SIZE])
{
    int told = 0;
    char *end = words;
    *end = '\0';
    for (int i = 0; i < MOST_PHRASES && told < story->count; i++) {
        told += write_phrase(story, told, end);
        end += strlen(end);
    }
    if (told < story->count) {
        snprintf(end, PHRASE_SIZE, ", and %d more", story->count - told);
    }
}

SureId story_next_left(const Story *story, const Survey *survey, SureId after, SureVec2 *point)
{
    const SureWorld *world = survey->game.world;
    SureId id = sure_world_next(world, after);
    for (; id.generation; id = sure_world_next(world, id)) {
        const SureThing *thing = sure_world_thing(world, id);
        if (thing && thing->kind == SURE_THING_PICKUP &&
            sure_game_thing(&story->end, &survey->game, id).present) {
            *point = middle_of(world, id, 0);
            break;
        }
    }
    return id;
}

bool lacks_pickups(const SureRoute *route)
{
    return !route->reached && !isfinite(route->distance) && route->tick_count > 0;
}
