// The room that a crate or a character takes up, and how far apart two such are.
#ifndef SURE_MECHANICS_CRATE_FIGURE_H
#define SURE_MECHANICS_CRATE_FIGURE_H

#include "geometry/frame.h"
#include "surefoot/character.h"

// Bodies touch when they are nearer than this, and overlap when they are further in, in px. It is
// well past the skin, by which the mover may let one into another.
#define FIGURE_TOUCH 0.01

// A box in the world, with its corners rounded.
typedef struct BodyFigure {
    Bounds box;
    double radius;
} BodyFigure;

static inline BodyFigure hero_figure(const SureCharacter *hero, const SureRules *rules)
{
    return (BodyFigure){bounds_of_rect(sure_character_bounds(hero, rules)),
                        sure_character_body(hero, rules)->internal.radius};
}

static inline SureVec2 box_middle(Bounds box)
{
    return vec_scale(vec_add(box.min, box.max), 0.5);
}

// How far apart two boxes are along each axis; negative where they overlap along it.
static inline SureVec2 box_gaps(Bounds a, Bounds b)
{
    return vec_make(real_max(a.min.x - b.max.x, b.min.x - a.max.x),
                    real_max(a.min.y - b.max.y, b.min.y - a.max.y));
}

// The unit vector along the axis on which `a` is furthest clear of `b`, from `b` to `a`.
static inline SureVec2 box_side(Bounds a, Bounds b)
{
    SureVec2 gaps = box_gaps(a, b);
    SureVec2 way = vec_sub(box_middle(a), box_middle(b));
    return gaps.x > gaps.y ? vec_make(way.x < 0 ? -1 : 1, 0) : vec_make(0, way.y < 0 ? -1 : 1);
}

// The gap between two bodies, or less than 0 by how deep they overlap. Their corners meet as one of
// the larger radius meets a square one. So heads are flat to one another, and the gap is the same
// whichever of the two is moving.
static inline double figure_gap(const BodyFigure *a, const BodyFigure *b)
{
    double radius = real_max(a->radius, b->radius);
    SureVec2 gaps = box_gaps(a->box, b->box);
    SureVec2 cores = {gaps.x + radius, gaps.y + radius};
    return cores.x > 0 && cores.y > 0 ? vec_length(cores) - radius : real_max(gaps.x, gaps.y);
}

static inline bool figures_touch(const BodyFigure *a, const BodyFigure *b)
{
    return figure_gap(a, b) <= FIGURE_TOUCH;
}

static inline bool figures_overlap(const BodyFigure *a, const BodyFigure *b)
{
    return figure_gap(a, b) < -FIGURE_TOUCH;
}

#endif
