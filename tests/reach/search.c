#include "search.h"

#include "reach/reach.h"

#include <string.h>

SureGameDef game_of(const Scene *scene)
{
    SureGameDef game = sure_game_def_default(&scene->rules, scene->world, scene->spawn);
    game.step = scene->step;
    return game;
}

SureReachDef def_for(const Scene *scene, const SureTarget *target)
{
    SureGameDef game = game_of(scene);
    SureReachDef def = sure_reach_def_default(&game);
    def.targets = target;
    def.target_count = target != NULL;
    def.threads = 1;
    return def;
}

SureTarget square_at(double x, double y)
{
    return (SureTarget){{x - 8, y - 8, 16, 16}, SURE_TARGET_TOUCH};
}

void check_route(const SureReachDef *def, const SureTarget *target, const SureRoute *route)
{
    const SurePlayDef *play = &def->play;
    SureGame game;
    uint64_t extra[8] = {0};
    assert_true(play->extra_size <= sizeof extra);
    if (def->start) {
        game = *def->start;
    } else {
        sure_game_init(&game, &play->game);
    }
    SureStepResult result = {0};
    for (int i = 0; i < route->tick_count; i++) {
        if (play->step) {
            play->step(&game, extra, &play->game, route->buttons[i], &result, play->context);
        } else {
            sure_game_step(&game, &play->game, route->buttons[i], &result);
        }
    }
    SureVec2 feet = game.hero.mover.position;
    assert_near(feet.x, route->position.x, 0);
    assert_near(feet.y, route->position.y, 0);
    if (route->reached &&
        (target->kind == SURE_TARGET_ZONE || target->kind == SURE_TARGET_FINISH)) {
        assert_true(result.events & SURE_EVENT_GOAL);
    } else if (route->reached) {
        SureRect body = sure_character_bounds(&game.hero, play->game.rules);
        SureRect area = target->area;
        assert_true(body.x + body.width > area.x && body.x < area.x + area.width);
        assert_true(body.y + body.height > area.y && body.y < area.y + area.height);
    }
}

static bool is_trying_harder(const SureReach *reach)
{
    return (is_refining(reach) || reach->stage == STAGE_LAST_TRY) &&
           sure_reach_result(reach).goals_reached == 0;
}

static SureReach *run_search(const SureReachDef *def, bool tries_harder)
{
    SureError error;
    SureReach *reach = sure_reach_create(def, &error);
    if (!reach) {
        fail_msg("%s", error.message);
        return NULL;
    }
    while (sure_reach_advance(reach, 1)) {
        if (!tries_harder && is_trying_harder(reach)) {
            sure_reach_stop(reach);
        }
    }
    SureReachResult result = sure_reach_result(reach);
    for (int i = 0; i < result.route_count; i++) {
        if (result.routes[i].tick_count > 0) {
            check_route(def, &def->targets[i], &result.routes[i]);
        }
    }
    return reach;
}

SureReach *searched(const SureReachDef *def)
{
    return run_search(def, true);
}

SureReach *searched_as_asked(const SureReachDef *def)
{
    SureReach *reach = run_search(def, false);
    assert_int_not_equal(sure_reach_result(reach).status, SURE_REACH_OUT_OF_MEMORY);
    return reach;
}

bool reaches(const Scene *scene, double x, double y)
{
    SureTarget target = square_at(x, y);
    SureReachDef def = def_for(scene, &target);
    SureReach *reach = searched_as_asked(&def);
    SureReachResult result = sure_reach_result(reach);
    sure_reach_destroy(reach);
    return result.goals_reached == 1;
}

SureRect cells(int column, int row, int columns, int rows)
{
    return (SureRect){16.0 * column, 16.0 * row, 16.0 * columns, 16.0 * rows};
}

SureTarget square_in(int column, int row)
{
    return (SureTarget){cells(column, row, 1, 1), SURE_TARGET_TOUCH};
}

bool gets_to(const Scene *scene, int column, int row)
{
    SureTarget target = square_in(column, row);
    SureReachDef def = def_for(scene, &target);
    SureReach *reach = searched_as_asked(&def);
    SureRoute route = sure_reach_result(reach).routes[0];
    sure_reach_destroy(reach);
    return route.reached && route.respawns == 0;
}

uint64_t steps_of(const Scene *scene, const SureTarget *target, bool map)
{
    SureReachDef def = def_for(scene, target);
    def.map = map;
    SureReach *reach = searched(&def);
    SureReachResult result = sure_reach_result(reach);
    assert_int_equal(result.goals_reached, target != NULL);
    sure_reach_destroy(reach);
    return result.steps;
}

bool follower_gets_to(const Scene *scene, int column, int row)
{
    const int ticks = 3000;
    SureGameDef game_def = game_of(scene);
    SureFollowerDef def = sure_follower_def_default(&game_def);
    SureFollower *follower = sure_follower_create(&def, NULL);
    assert_true(sure_follower_go(follower, cells(column, row, 1, 1), NULL));
    SureGame game;
    sure_game_init(&game, &game_def);
    SureFollowerStatus status;
    do {
        sure_game_step(&game, &game_def, sure_follower_buttons(follower, &game, NULL), NULL);
        status = sure_follower_status(follower);
    } while (game.tick < ticks && status != SURE_FOLLOWER_IDLE &&
             status != SURE_FOLLOWER_NOT_FOUND);
    sure_follower_destroy(follower);
    return status == SURE_FOLLOWER_IDLE;
}

int ticks_holding(const SureRoute *route, unsigned buttons)
{
    int ticks = 0;
    for (int i = 0; i < route->tick_count; i++) {
        ticks += (route->buttons[i].held & buttons) != 0;
    }
    return ticks;
}

SurePlaceStatus status_at(const SureReach *reach, double x, double y)
{
    const SurePlace *place = sure_reach_place_at(reach, (SureVec2){x, y}, (SureId){0});
    assert_non_null(place);
    return place ? place->status : SURE_PLACE_NOT_REACHED;
}

void add_block(Scene *scene, double x, double y, double width, double height)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(x, y, width, height));
    assert_true(sure_world_add_shape(scene->world, &shape, NULL).generation);
}

SureId add_ferry(Scene *scene, SureRect box, SureVec2 offset, double speed)
{
    SureShapeDef shape = sure_shape_def_default(sure_box(box.x, box.y, box.width, box.height));
    shape.path = (SurePath){.stops = &offset, .stop_count = 1, .speed = speed};
    SureId id = sure_world_add_shape(scene->world, &shape, NULL);
    assert_true(id.generation);
    return id;
}
