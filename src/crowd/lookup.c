#include "base/exact.h"

#include "crowd/lookup.h"

// Past any cell of a place that is in range.
#define LOOKUP_LAST_CELL 1e12

static int64_t lookup_cell(const Lookup *lookup, double coordinate)
{
    double cell = real_clamp(coordinate / lookup->size, -LOOKUP_LAST_CELL, LOOKUP_LAST_CELL);
    return (int64_t)(cell + LOOKUP_LAST_CELL); // not negative, so this rounds down
}

static int *lookup_bucket(const Lookup *lookup, int64_t x, int64_t y)
{
    uint64_t mixed = (uint64_t)x + ((uint64_t)y * 0x9E3779B97F4A7C15U >> 32);
    return &lookup->buckets[mixed & (uint64_t)(lookup->bucket_count - 1)];
}

void sure_lookup_begin(Lookup *lookup, double size)
{
    lookup->size = size;
    lookup->count = 0;
    for (int i = 0; i < lookup->bucket_count; i++) {
        lookup->buckets[i] = NOBODY;
    }
}

static void link_entry(Lookup *lookup, int body, int64_t x, int64_t y)
{
    int *bucket = lookup_bucket(lookup, x, y);
    lookup->entries[body] = (LookupEntry){x, y, *bucket};
    *bucket = body;
}

void sure_lookup_add(Lookup *lookup, SureVec2 middle)
{
    int body = lookup->count++;
    if (lookup->bucket_count > 0) {
        link_entry(lookup, body, lookup_cell(lookup, middle.x), lookup_cell(lookup, middle.y));
    }
}

void sure_lookup_move(Lookup *lookup, int body, SureVec2 middle)
{
    if (lookup->bucket_count == 0) {
        return;
    }
    const LookupEntry *entry = &lookup->entries[body];
    int64_t x = lookup_cell(lookup, middle.x);
    int64_t y = lookup_cell(lookup, middle.y);
    if (x == entry->x && y == entry->y) {
        return;
    }
    int *link = lookup_bucket(lookup, entry->x, entry->y);
    while (*link != body) {
        link = &lookup->entries[*link].next;
    }
    *link = entry->next;
    link_entry(lookup, body, x, y);
}

// False, with nothing done, when there are fewer bodies than cells to look at.
static bool find_in_lookup_cells(const Lookup *lookup, Bounds area, FoundFn *found, void *context)
{
    area = bounds_grow(area, vec_make(lookup->size / 2, lookup->size / 2));
    int64_t left = lookup_cell(lookup, area.min.x);
    int64_t right = lookup_cell(lookup, area.max.x);
    int64_t top = lookup_cell(lookup, area.min.y);
    int64_t bottom = lookup_cell(lookup, area.max.y);
    if ((double)(right - left + 1) * (double)(bottom - top + 1) > lookup->count) {
        return false;
    }
    for (int64_t y = top; y <= bottom; y++) {
        for (int64_t x = left; x <= right; x++) {
            for (int i = *lookup_bucket(lookup, x, y); i != NOBODY; i = lookup->entries[i].next) {
                if (lookup->entries[i].x == x && lookup->entries[i].y == y) {
                    found(i, context);
                }
            }
        }
    }
    return true;
}

void sure_lookup_each(const Lookup *lookup, Bounds area, FoundFn *found, void *context)
{
    if (lookup->bucket_count == 0 || !find_in_lookup_cells(lookup, area, found, context)) {
        for (int i = 0; i < lookup->count; i++) {
            found(i, context);
        }
    }
}
