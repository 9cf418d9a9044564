// What a survey found, copied out for drawing. The map and the overlay in `play` both show one.
#ifndef APP_REACH_CHART_H
#define APP_REACH_CHART_H

#include "draw/view.h"
#include "reach/survey.h"

// Behind every mark, and behind the legend of a saved map.
#define CHART_SHADOW 0xff10121cU

// The things that a chart shows, in the order of its legend. The first three are SurePlaceStatus.
typedef enum Ink {
    INK_NOT_REACHED = SURE_PLACE_NOT_REACHED,
    INK_REACHED = SURE_PLACE_REACHED,
    INK_TRAP = SURE_PLACE_TRAP,
    INK_GAINED,
    INK_LOST,
    INK_ROUTE,
    INK_OLD_ROUTE,
    INK_APPROACH,
    INK_START,
    INK_VIA,
    INK_MISSED_VIA,
    INK_GOAL,
    INK_MISSED_GOAL,
    INK_JUMP,
    INK_PERFECT_JUMP,
    INK_THING,
    INK_LEFT_PICKUP,
    INK_DOUBT,
    INK_COUNT
} Ink;

#define PLACE_INKS (1U << INK_NOT_REACHED | 1U << INK_REACHED | 1U << INK_TRAP)

// A place or a dot at `from`, a line, or a frame between two corners, as its ink has it.
typedef struct Mark {
    Ink ink;
    SureVec2 from, to;
    SureId platform; // this and the next are a place's
    SureGravity gravity;
    int number; // written beside a frame, unless it is 0
} Mark;

enum {
    MARKS_A_GROUP = 256
};

// Where so many marks in a row lie, so that a view of a huge level passes over most of them.
typedef struct MarkGroup {
    SureRect bounds;
    bool moves; // one is on a platform, and may be anywhere
} MarkGroup;

// A zeroed one is empty.
typedef struct Chart {
    Mark *marks;
    MarkGroup *groups;
    int count, capacity;
    unsigned inks; // a bit for each that is shown
    bool is_old;   // its places are drawn faded
    double place_width;
    char summary[128];
} Chart;

// No further route is begun past either limit.
typedef struct RouteBudget {
    double deadline; // in terminal_seconds
    int most_marks;
    int left_out; // counts the routes that were not
} RouteBudget;

// These add to a chart, and fail only for lack of memory.

// One in every `stride` places. `other`, the survey to compare with, may be NULL.
bool chart_add_floor(Chart *chart, const Survey *survey, const Survey *other, int stride);

// The start, the goals, the places on the way, and the routes that `budget` allows. That may be
// NULL, for all.
bool chart_add_routes(Chart *chart, const Survey *survey, RouteBudget *budget);

void chart_free(Chart *chart);

// For a chart of a tuning or a level that has since changed. Its places fade, its routes are
// dashed, and all else that the search claimed goes.
void chart_make_old(Chart *chart);

// Says in `summary` how many goals and how much of the floor were reached.
void chart_summarise(Chart *chart, const SureReachResult *result);

// The parts of that: a share rounded down, and what follows it, such as " so far".
int chart_percent(int part, int whole);
const char *chart_state_words(SureReachStatus status);

void chart_draw(const Chart *chart, const SureWorld *world, const View *view);

// Lays the summary and the legend out in the width of `box`, from its top, and returns their
// height. With a NULL canvas it only measures.
int chart_draw_legend(const Chart *chart, Canvas *canvas, Box box, int text_size);

// Writes the whole level with a survey's chart over it, as a PNG. `other` may be NULL. To keep to
// the surveys' deadline and to `memory_limit` (bytes, or 0 for none) it makes a smaller or plainer
// picture, and says so under the legend and on standard error.
bool chart_save_map(const Survey *survey, const Survey *other, size_t memory_limit,
                    const char *path, SureError *error);

#endif
