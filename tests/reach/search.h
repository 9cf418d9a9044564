// Searches of scenes, with every route checked by playing it.
#ifndef TESTS_REACH_SEARCH_H
#define TESTS_REACH_SEARCH_H

#include "support/scene.h"
#include "surefoot/reach.h"

// The scene's game, in which a hero can fall out of the level.
SureGameDef game_of(const Scene *scene);

// A search of the scene for one target, or for none when that is NULL, on one thread.
SureReachDef def_for(const Scene *scene, const SureTarget *target);

// The 16 px square round a point.
SureTarget square_at(double x, double y);

// Plays a route, which must lead where it says.
void check_route(const SureReachDef *def, const SureTarget *target, const SureRoute *route);

// Runs a search to its end. Each route must lead where it says.
SureReach *searched(const SureReachDef *def);

// The same, but stopped if the passes that were asked for reach no goal. What would follow costs
// over a million steps, however small the scene. `reaches` and `gets_to` search like this.
SureReach *searched_as_asked(const SureReachDef *def);

// Whether a search of the scene reaches the 16 px square round a point.
bool reaches(const Scene *scene, double x, double y);

// The cells of a picture, from a column and a row.
SureRect cells(int column, int row, int columns, int rows);
SureTarget square_in(int column, int row);

// Whether a cell is reached, and with no death.
bool gets_to(const Scene *scene, int column, int row);

// Whether a follower comes to stand in a cell.
bool follower_gets_to(const Scene *scene, int column, int row);

// The steps of a search that must reach its target, if it has one.
uint64_t steps_of(const Scene *scene, const SureTarget *target, bool map);

// How many ticks of a route hold any of `buttons`.
int ticks_holding(const SureRoute *route, unsigned buttons);

// What a map says of the still floor at a point, where there must be a place.
SurePlaceStatus status_at(const SureReach *reach, double x, double y);

void add_block(Scene *scene, double x, double y, double width, double height);

// A box that goes to `offset` and back for ever.
SureId add_ferry(Scene *scene, SureRect box, SureVec2 offset, double speed);

#endif
