// A hash table from bytes to values of one size, kept in an arena.
#ifndef SURE_FORMATS_TABLE_H
#define SURE_FORMATS_TABLE_H

#include "base/arena.h"

// Zero it to start.
typedef struct SureTable {
    struct SureTableSlot *slots;
    size_t count, capacity;
} SureTable;

// The value under a key, or NULL.
void *sure_table_get(const SureTable *table, const void *key, size_t key_size);

// Adds a key that is not there yet, and returns its zeroed value, which never moves. NULL when
// memory runs out.
void *sure_table_add(SureTable *table, SureArena *arena, const void *key, size_t key_size,
                     size_t value_size);

#endif
