#include "reach/story.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PHRASES = 32,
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
    [SURE_THING_WATER] = {"swim", NULL},
    [SURE_THING_GRAVITY] = {"gravity", NULL},
    [SURE_THING_CRATE] = {"push the crate", NULL},
};

// The moves that a story counts. Those with no event come first.
enum {
    MOVE_SPRINT,
    MOVE_DASH_UP,
    MOVE_DASH_DOWN
};

static const struct {
    const char *name, *words;
    uint32_t event;
} MOVES[STORY_MOVES] = {
    [MOVE_SPRINT] = {"sprint", "sprint", 0},
    [MOVE_DASH_UP] = {"dash_up", "dash up", 0},
    [MOVE_DASH_DOWN] = {"dash_down", "dash down", 0},
    {"hang", "hang", SURE_MOVE_EVENT_HANG},
    {"ledge_climb", "ledge climb", SURE_MOVE_EVENT_LEDGE_CLIMB},
    {"glide", "glide", SURE_MOVE_EVENT_GLIDE},
    {"dive", "dive", SURE_MOVE_EVENT_DIVE},
    {"stroke", "stroke", SURE_MOVE_EVENT_STROKE},
    {"flip", "flip", SURE_MOVE_EVENT_FLIP},
};

// A rectangle is inside a capsule when it is this share of the width in from the capsule's bounds.
static const double INSIDE_CAPSULE_SHARE = 0.15;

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

// Adds a deed of the tick that has just been played.
static bool add_deed(Story *story, SureThingKind kind, SureVec2 point, SureVec2 to)
{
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
    story->deeds[story->count++] = (Deed){kind, game->tick, point, to, game->hero.gravity};
    return true;
}

static bool add_thing(Story *story, const SureWorld *world, SureId id)
{
    const SureThing *thing = sure_world_thing(world, id);
    bool is_told = (int)thing->kind < COUNT_OF(WORDS) && WORDS[thing->kind].one;
    if (!is_told || (thing->kind == SURE_THING_PICKUP && !*thing->sets)) {
        return true;
    }
    const SureGame *game = &story->end;
    return add_deed(story, thing->kind, middle_of(world, id, game->tick),
                    game->hero.mover.position);
}

// The door that would be in the hero's way if it had not been opened, or the null id.
static SureId door_passed(const SureGameDef *def, const SureGame *game)
{
    SureFilter filter = {def->rules->body.def.mask, SURE_ROLE_BIT(SURE_ROLE_SOLID)};
    SureOverlap found[OVERLAPS_LOOKED_AT];
    SureRect body = sure_character_bounds(&game->hero, def->rules);
    double inset = fmin(body.width, body.height) * INSIDE_CAPSULE_SHARE;
    SureRect core = {body.x + inset, body.y + inset, body.width - 2 * inset,
                     body.height - 2 * inset};
    int count =
        sure_world_overlap_rect(def->world, game->tick, core, filter, found, OVERLAPS_LOOKED_AT);
    for (int i = 0; i < count && i < OVERLAPS_LOOKED_AT; i++) {
        const SureThing *thing = sure_world_thing(def->world, found[i].piece.id);
        if (thing && thing->kind == SURE_THING_DOOR) {
            return found[i].piece.id;
        }
    }
    return (SureId){0};
}

// The crate that a step has pushed, or the null id.
static SureId crate_pushed(const SureWorld *world, const SureGame *game,
                           const SureStepResult *result)
{
    for (int i = 0; (game->hero.doing & SURE_DOING_PUSH) && i < result->move.contact_count; i++) {
        const SureContact *contact = &result->move.contacts[i];
        const SureThing *thing = sure_world_thing(world, contact->piece.id);
        if (contact->side == SURE_SIDE_WALL && thing && thing->kind == SURE_THING_CRATE) {
            return contact->piece.id;
        }
    }
    return (SureId){0};
}

// The latest push. Pushes of one crate in a row are told as one.
typedef struct Push {
    SureId crate;
    int deed;
} Push;

static SureVec2 crate_middle(const SureGame *game, const SureGameDef *def, SureId crate)
{
    SureWorldView view;
    SureVec2 home = middle_of(def->world, crate, 0);
    SureVec2 offset = sure_world_offset(sure_game_view(game, def, &view), crate, game->tick);
    return (SureVec2){home.x + offset.x, home.y + offset.y};
}

// The deed follows its crate, as it falls too, until another push or a respawn.
static bool tell_push(Story *story, Push *push, const SureGameDef *def, const SureGame *before,
                      const SureStepResult *result)
{
    if (result->events & SURE_EVENT_RESPAWN) {
        *push = (Push){0};
        return true;
    }
    SureId crate = crate_pushed(def->world, &story->end, result);
    if (crate.generation && (!push->crate.generation || crate.index != push->crate.index)) {
        SureVec2 from = crate_middle(before, def, crate);
        if (from.x == crate_middle(&story->end, def, crate).x) {
            return true;
        }
        *push = (Push){crate, story->count};
        if (!add_deed(story, SURE_THING_CRATE, from, from)) {
            return false;
        }
    }
    if (push->crate.generation) {
        story->deeds[push->deed].to = crate_middle(&story->end, def, push->crate);
    }
    return true;
}

// Entering water, and a turn of gravity that no flip or respawn made.
static bool tell_zones(Story *story, const SureCharacter *before, const SureStepResult *result)
{
    const SureCharacter *hero = &story->end.hero;
    SureVec2 feet = hero->mover.position;
    bool swims_on = story->count > 0 && story->deeds[story->count - 1].kind == SURE_THING_WATER;
    bool turned = hero->gravity != before->gravity && !(result->events & SURE_EVENT_RESPAWN) &&
                  !(result->move_events & SURE_MOVE_EVENT_FLIP);
    return (!turned || add_deed(story, SURE_THING_GRAVITY, feet, feet)) &&
           (!(result->move_events & SURE_MOVE_EVENT_SWIM) || swims_on ||
            add_deed(story, SURE_THING_WATER, feet, feet));
}

static void count_moves(Story *story, const SureCharacter *before, const SureStepResult *result)
{
    const SureCharacter *hero = &story->end.hero;
    story->moves[MOVE_SPRINT] += (hero->held & ~before->held & SURE_BUTTON_SPRINT) != 0;
    if (result->events & SURE_EVENT_DASH) {
        story->moves[MOVE_DASH_UP] += hero->dash_y < 0;
        story->moves[MOVE_DASH_DOWN] += hero->dash_y > 0;
    }
    for (int i = 0; i < STORY_MOVES; i++) {
        story->moves[i] += (result->move_events & MOVES[i].event) != 0;
    }
}

bool story_tell(Story *story, const Survey *survey, const SureRoute *route)
{
    const SureGameDef *def = &survey->game;
    *story = (Story){0};
    sure_game_init(&story->end, def);
    Push push = {0};
    bool in_door = false;
    bool ok = true;
    for (int tick = 0; ok && tick < route->tick_count; tick++) {
        SureStepResult result;
        SureGame before = story->end;
        sure_game_step(&story->end, def, route->buttons[tick], &result);
        count_moves(story, &before.hero, &result);
        ok = tell_push(story, &push, def, &before, &result) &&
             tell_zones(story, &before.hero, &result);
        for (int i = 0; ok && i < result.things.count; i++) {
            ok = add_thing(story, def->world, result.things.list[i].thing);
        }
        SureId door = door_passed(def, &story->end);
        ok = ok && (!door.generation || in_door || add_thing(story, def->world, door));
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
    } else if (deed->kind == SURE_THING_PORTAL || deed->kind == SURE_THING_CRATE) {
        snprintf(phrase, PHRASE_SIZE, "%s%s at %ld,%ld to %ld,%ld", then, WORDS[deed->kind].one, x,
                 y, lround(deed->to.x), lround(deed->to.y));
    } else if (deed->kind == SURE_THING_GRAVITY) {
        snprintf(phrase, PHRASE_SIZE, "%sgravity %s at %ld,%ld", then,
                 sure_gravity_name((int)deed->gravity), x, y);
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

const char *story_move_name(int move)
{
    return MOVES[move].name;
}

void story_moves(const Story *story, char words[STORY_WORDS_SIZE])
{
    char *end = words;
    *end = '\0';
    for (int i = 0; i < STORY_MOVES; i++) {
        const char *comma = end > words ? ", " : "";
        if (story->moves[i] > 1) {
            snprintf(end, PHRASE_SIZE, "%s%s (%d)", comma, MOVES[i].words, story->moves[i]);
        } else if (story->moves[i] == 1) {
            snprintf(end, PHRASE_SIZE, "%s%s", comma, MOVES[i].words);
        }
        end += strlen(end);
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
