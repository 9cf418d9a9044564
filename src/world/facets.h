// Facets: the edges that can stop a body, in world coordinates, each knowing its piece.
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

// The roles of the pieces that have facets under a filter: one-ways bring the tops of ladders.
static inline unsigned facet_roles(unsigned roles)
{
    return roles & SURE_ROLE_BIT(SURE_ROLE_ONE_WAY) ? roles | SURE_ROLE_BIT(SURE_ROLE_LADDER)
                                                    : roles;
}

// Calls `visit` for each facet of one piece that meets the search's area.
void sure_piece_facets(const Piece *piece, const PieceSearch *search, FacetFn *visit,
                       void *context);

// The same for every piece, in no defined order.
void sure_find_facets(const PieceSearch *search, FacetFn *visit, void *context);

#endif
