// Finding the bodies near an area, by a hash of the square cells that their middles are in.
#ifndef SURE_CROWD_LOOKUP_H
#define SURE_CROWD_LOOKUP_H

#include "geometry/vec.h"

enum {
    NOBODY = -1
};

typedef struct LookupEntry {
    int64_t x, y; // the cell
    int next;     // in the same bucket
} LookupEntry;

// With no buckets it finds every body, which is quicker for a few.
typedef struct Lookup {
    int *buckets;
    int bucket_count; // a power of two, or 0
    LookupEntry *entries;
    int count;
    double size; // of a cell, in px; no body is larger
} Lookup;

typedef void FoundFn(int body, void *context);

// Empties a lookup, for bodies that are no larger than `size` px.
void sure_lookup_begin(Lookup *lookup, double size);

// Enters the next body, counted from 0.
void sure_lookup_add(Lookup *lookup, SureVec2 middle);

void sure_lookup_move(Lookup *lookup, int body, SureVec2 middle);

// Calls `found` once for each body that meets an area, and for some more.
void sure_lookup_each(const Lookup *lookup, Bounds area, FoundFn *found, void *context);

#endif
