// A hash table from keys to indices, with linear probing.
#ifndef SURE_REACH_TABLE_H
#define SURE_REACH_TABLE_H

#include "reach/array.h"

// No index.
#define NONE UINT32_MAX

// A hash of what makes a state distinct. Two of 100 million keys match by chance in one search out
// of some thousands, and that would only merge two states.
typedef uint64_t Key;

// Mixes a value into a key, by two rounds of multiplying by a large odd number and folding the high
// bits down.
static inline Key key_add(Key key, uint64_t value)
{
    key = (key ^ value) * 0x9E3779B97F4A7C15U;
    key ^= key >> 32;
    key *= 0xD6E8FEB86659FD93U;
    return key ^ (key >> 29);
}

// A key of two small numbers. key_add alone would give many such pairs the same key, and some 0.
static inline Key key_of_two(uint64_t a, uint64_t b)
{
    return key_add(key_add(0x2545F4914F6CDD1DU, a), b);
}

// Rounds down, without a call into libm. Values are far inside the range of the result.
static inline int64_t cell_of(double value)
{
    int64_t whole = (int64_t)value;
    return whole - (value < (double)whole);
}

// The key is in halves to keep a slot at 12 bytes.
typedef struct TableSlot {
    uint32_t low, high;
    uint32_t index_plus_one; // 0 in an empty slot
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    size_t capacity, count; // the capacity is 0 or a power of two
} Table;

// The slot that holds `key`, or the empty one where it would go.
static inline TableSlot *table_slot(const Table *table, Key key)
{
    SURE_ASSERT(table->count < table->capacity);
    size_t mask = table->capacity - 1;
    for (size_t at = (size_t)key & mask;; at = (at + 1) & mask) {
        TableSlot *slot = &table->slots[at];
        if (!slot->index_plus_one || (slot->low == (uint32_t)key && slot->high == key >> 32)) {
            return slot;
        }
    }
}

// The index stored under `key`, or NONE.
static inline uint32_t table_find(const Table *table, Key key)
{
    if (table->capacity == 0) {
        return NONE;
    }
    return table_slot(table, key)->index_plus_one - 1; // An empty slot wraps round to NONE.
}

// Starts to bring the slot of a key into the cache.
static inline void table_prefetch(const Table *table, Key key)
{
#ifdef __GNUC__
    __builtin_prefetch(&table->slots[(size_t)key & (table->capacity - 1)]);
#else
    (void)table;
    (void)key;
#endif
}

// Stores an index under a key that is not there yet. Fails only for lack of memory.
bool sure_keytable_add(Table *table, Memory *memory, Key key, uint32_t index);

void sure_keytable_free(Table *table, Memory *memory);

#endif
