// A facet is an edge that can stop a body, in the view's frame, with the piece that it belongs to.
#ifndef SURE_WORLD_FACETS_H
#define SURE_WORLD_FACETS_H

#include "world/pieces.h"

typedef struct Facet {
    Bounds bounds; // of all that it covers during the step
    Edge edge;     // at the end of the step
    PieceSource source;
    bool one_way;
} Facet;

typedef void FacetFn(const Facet *facet, void *context);

enum {
    FACET_CAPACITY = 48
};

// The facets of an area, and what else was noticed there.
typedef struct FacetList {
    int count;
    bool overflowed;     // there were more, and the list is of no use
    bool moving;         // one of them moves
    bool near_zone;      // a zone may meet the area
    bool solid_at_focus; // a solid may hold the focus
    bool near_turning;   // a shape that turns, and can stop a body, may meet the area
    Facet facets[FACET_CAPACITY];
} FacetList;

// Lists the facets that meet the search's area, and perhaps a few more, in no defined order. A
// filter that takes one-ways also takes the tops of ladders. `focus` is a point in the area.
void sure_list_facets(const PieceSearch *search, SureVec2 focus, FacetList *list);

// Calls `visit` for the same facets, however many there are.
void sure_find_facets(const PieceSearch *search, FacetFn *visit, void *context);

#endif
