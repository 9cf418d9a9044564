// The path of something that moves.
#include "base/exact.h"

#include "formats/level/recipe.h"

#include "formats/level/overrides.h"
#include "formats/level/setting_keys.h"

// px/s, for a platform that has a route but no speed.
#define DEFAULT_SPEED 60

enum {
    MOST_TYPED_STOPS = 64
};

// A designer often puts the first point on the platform itself, or clicks one place twice.
static SurePath without_repeats(Loader *loader, Route route)
{
    SurePath path = {.loop = route.loop};
    SureVec2 *stops = sure_arena_allocate(&loader->scratch, (size_t)route.count, sizeof *stops);
    SureVec2 at = {0, 0};
    for (int i = 0; stops && i < route.count; i++) {
        if (route.stops[i].x != at.x || route.stops[i].y != at.y) {
            at = stops[path.stop_count++] = route.stops[i];
        }
    }
    // A route that ends where it starts is a loop.
    if (path.stop_count > 1 && at.x == 0 && at.y == 0) {
        path.stop_count--;
        path.loop = true;
    }
    path.stops = stops;
    return path;
}

// `path=X,Y,X,Y...` in a rule lists the stops.
static Route typed_route(Loader *loader, const Recipe *recipe)
{
    const SureProperty *path = sure_property_among(recipe->given, "path");
    double numbers[2 * MOST_TYPED_STOPS];
    int count = sure_parse_numbers(path->text, numbers, 2 * MOST_TYPED_STOPS);
    if (count == 0 || count % 2) {
        sure_refuse_rule(loader, recipe->verdict.overridden,
                         "for %s, the path is no other object, field of points or list of X,Y",
                         sure_recipe_label(loader, recipe));
    }
    size_t stop_count = (size_t)count / 2;
    SureVec2 *stops = sure_allocate_pieces(loader, &loader->scratch, stop_count, sizeof *stops);
    for (size_t i = 0; stops && i < stop_count; i++) {
        stops[i] = (SureVec2){numbers[2 * i], numbers[2 * i + 1]};
    }
    return (Route){stops, stops ? count / 2 : 0, false};
}

// An enemy goes at its own speed, and a spring's speed is that of its throw.
static double read_speed(Loader *loader, const Recipe *recipe, const SurePath *path, const char *id)
{
    SureMeaning meaning = recipe->verdict.meaning;
    if (meaning == SURE_MEANS_ENEMY && recipe->thing) {
        return sure_property_number(loader, recipe->settings, "movespeed", recipe->thing->speed);
    }
    const char *keys = meaning == SURE_MEANS_SPRING ? "movespeed" : "speed movespeed";
    if (path->stop_count > 0 && !sure_property_among(recipe->settings, keys)) {
        sure_warn(loader, "the moving object %s has no \"%s\", so it goes at %d px/s", id,
                  meaning == SURE_MEANS_SPRING ? "move_speed" : "speed", DEFAULT_SPEED);
    }
    return sure_property_number(loader, recipe->settings, keys, DEFAULT_SPEED);
}

SurePath sure_read_path(Loader *loader, const Recipe *recipe, Route route)
{
    // Without mechanics, only a rule makes a cell move. A rule's path outranks a property's move.
    bool has_given_path = sure_is_given(recipe, "path");
    bool heeds_properties = (recipe->id || loader->options->mechanics) && !has_given_path;
    Properties moves = heeds_properties ? recipe->settings : recipe->given;
    SureVec2 move;
    move.x = sure_property_number(loader, moves, "movex", 0);
    move.y = sure_property_number(loader, moves, "movey", 0);
    if (move.x != 0 || move.y != 0) {
        route = (Route){&move, 1, false};
    } else if (has_given_path && route.count == 0) {
        route = typed_route(loader, recipe);
    }
    if (route.count == 0 || !sure_spend_pieces(loader, (size_t)route.count)) {
        return (SurePath){0};
    }
    const char *id = recipe->id ? recipe->id : sure_recipe_label(loader, recipe);
    SurePath path = without_repeats(loader, route);
    path.speed = read_speed(loader, recipe, &path, id);
    path.pause = sure_property_number(loader, recipe->settings, "pause", 0);
    path.loop |= sure_property_truth(sure_property_among(recipe->settings, "loop")) == TRUTH_YES;
    if (path.speed < 0 || path.pause < 0) {
        sure_warn(loader, "the object %s stays still: its speed or pause is below 0", id);
    }
    if (path.stop_count > 0 && path.speed > 0 && path.pause >= 0) {
        return path;
    }
    return (SurePath){0};
}
