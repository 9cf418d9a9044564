#include "reach/obstacle.h"

#include "draw/rects.h"

#include <math.h>

// A hero counts as standing at a place when its head is within this share of its height of where
// it would be there. The whole body would also be met from a floor further down.
static const double HEAD_SHARE = 0.2;

void obstacle_search_begin(ObstacleSearch *search, Course *course, const Runs *runs, int goal,
                           const SureRules *other, uint64_t budget)
{
    *search = (ObstacleSearch){
        .course = course, .runs = runs, .goal = goal, .other = *other, .budget = budget};
    SureGameDef def = runs_game(runs);
    sure_game_init(&search->game, &def);
    search->leg_start = search->game;
    search->last_floor = search->game.hero.mover.position;
}

static SureTarget standing_as(const SureCharacter *hero, const SureRules *rules)
{
    SureRect head = sure_character_bounds(hero, rules);
    if (hero->gravity == SURE_GRAVITY_UP) {
        head.y += head.height * (1 - HEAD_SHARE);
    } else if (hero->gravity == SURE_GRAVITY_LEFT) {
        head.x += head.width * (1 - HEAD_SHARE);
    }
    if (hero->gravity == SURE_GRAVITY_DOWN || hero->gravity == SURE_GRAVITY_UP) {
        head.height *= HEAD_SHARE;
    } else {
        head.width *= HEAD_SHARE;
    }
    return (SureTarget){head, SURE_TARGET_STAND};
}

// Whether a step took a pickup or a key, or flipped a switch. If so, that ends the leg.
static bool ends_at_thing(ObstacleSearch *search, const SureStepResult *result, SureTarget *target)
{
    const SureWorld *world = search->runs->game.world;
    for (int i = 0; i < result->things.count; i++) {
        SureId id = result->things.list[i].thing;
        SureThingEvent event = result->things.list[i].event;
        SureItem item;
        if ((event == SURE_THING_EVENT_PICKUP || event == SURE_THING_EVENT_SWITCH) &&
            sure_world_item(world, id, &item, NULL)) {
            SureRect area = item.bounds;
            search->obstacle = (Obstacle){OBSTACLE_THING, search->last_floor, rect_middle(area),
                                          sure_world_thing(world, id)->kind};
            *target = (SureTarget){area, SURE_TARGET_TOUCH};
            return true;
        }
    }
    return false;
}

// The same for a step that landed, or that left the floor.
static bool ends_at_floor(ObstacleSearch *search, const SureGame *before, SureTarget *target)
{
    const SureGame *game = &search->game;
    if (is_on_floor(before) == is_on_floor(game)) {
        return false;
    }
    Obstacle *leg = &search->obstacle;
    if (is_on_floor(before)) {
        *leg = (Obstacle){.kind = OBSTACLE_PASSAGE,
                          .from = search->leg_start.hero.mover.position,
                          .to = before->hero.mover.position};
        *target = standing_as(&before->hero, &search->other);
        return true;
    }
    *leg = (Obstacle){
        .kind = OBSTACLE_JUMP, .from = search->last_floor, .to = game->hero.mover.position};
    double rise = leg->from.y - leg->to.y;
    if (game->hero.gravity == SURE_GRAVITY_DOWN && rise > search->other.tuning.body.width / 2) {
        leg->kind = OBSTACLE_LEDGE;
    }
    *target = standing_as(&game->hero, &search->other);
    return true;
}

// Plays the route to the end of its next leg, and gives the target there.
static SureTarget play_leg(ObstacleSearch *search)
{
    const Inputs *inputs = &search->runs->inputs[search->goal];
    SureGameDef def = runs_game(search->runs);
    SureGame *game = &search->game;
    while ((int)game->tick < inputs->count) {
        if (search->has_landed) {
            search->leg_start = *game;
        }
        if (is_on_floor(game)) {
            search->last_floor = game->hero.mover.position;
        }
        SureGame before = *game;
        SureStepResult result;
        sure_game_step(game, &def, inputs->buttons[game->tick], &result);
        search->course->steps++;
        bool respawned = result.events & SURE_EVENT_RESPAWN;
        search->has_landed = respawned || (is_on_floor(game) && !is_on_floor(&before));
        SureTarget target;
        if (!respawned && (int)game->tick < inputs->count &&
            (ends_at_thing(search, &result, &target) || ends_at_floor(search, &before, &target))) {
            return target;
        }
    }
    search->obstacle = (Obstacle){
        .kind = OBSTACLE_GOAL, .from = search->last_floor, .to = game->hero.mover.position};
    return search->course->targets[search->goal];
}

static void begin_leg(ObstacleSearch *search)
{
    SureTarget target = play_leg(search);
    SureGameDef def = search->runs->game;
    def.rules = &search->other;
    probe_begin(&search->probe, search->course,
                &(ProbeDef){&def, &search->leg_start, &target, 1, search->budget});
    search->is_searching = true;
}

bool obstacle_search_work(ObstacleSearch *search)
{
    if (!search->is_searching) {
        begin_leg(search);
    }
    Answer answer = probe_work(&search->probe);
    if (answer == ANSWER_PENDING) {
        return true;
    }
    Obstacle *leg = &search->obstacle;
    bool gives_out = answer == ANSWER_NOT_FOUND || answer == ANSWER_OVER_BUDGET;
    if (gives_out && leg->kind == OBSTACLE_PASSAGE) {
        SureRoute nearest = probe_route(&search->probe, 0);
        if (isfinite(nearest.distance)) {
            leg->to = nearest.position;
        }
    }
    probe_end(&search->probe);
    search->is_searching = false;
    if (gives_out) {
        return false;
    }
    bool goes_on = answer == ANSWER_FOUND && leg->kind != OBSTACLE_GOAL;
    *leg = (Obstacle){0};
    return goes_on;
}

void obstacle_search_end(ObstacleSearch *search)
{
    probe_end(&search->probe);
}

const char *obstacle_name(const Obstacle *obstacle)
{
    static const char *const names[] = {[OBSTACLE_LEDGE] = "ledge",
                                        [OBSTACLE_JUMP] = "jump",
                                        [OBSTACLE_PASSAGE] = "passage",
                                        [OBSTACLE_GOAL] = "goal"};
    if (obstacle->kind == OBSTACLE_THING) {
        return sure_thing_kind_name((int)obstacle->thing);
    }
    return names[obstacle->kind];
}
