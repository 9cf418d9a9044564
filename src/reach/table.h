// A hash table from keys to indices.
#ifndef SURE_REACH_TABLE_H
#define SURE_REACH_TABLE_H

#include "reach/store.h"

// No index.
#define NONE UINT32_MAX

// A hash of what makes a state distinct. Two of 100 million keys match by chance in one search out
// of some thousands, and that would only merge two states.
typedef uint64_t Key;

static inline Key key_add(Key key, uint64_t value)
{
    key = (key ^ value) * 0x9E3779B97F4A7C15U;
    key ^= key >> 32;
    key *= 0xD6E8FEB86659FD93U;
    return key ^ (key >> 29);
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
    uint32_t successor; // the index plus one; 0 in an empty slot
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    size_t capacity, count; // the capacity is 0 or a power of two
} Table;

static inline TableSlot *table_slot(const Table *table, Key key)
{
    size_t mask = table->capacity - 1;
    for (size_t at = (size_t)key & mask;; at = (at + 1) & mask) {
        TableSlot *slot = &table->slots[at];
        if (!slot->successor || (slot->low == (uint32_t)key && slot->high == key >> 32)) {
            return slot;
        }
    }
}

// The index stored under `key`, or NONE.
static inline uint32_t table_find(const Table *table, Key key)
{
    return table->capacity ? table_slot(table, key)->successor - 1 : NONE;
}

// Asks for the memory that a look-up will need.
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
bool sure_keytable_add(Table *table, Store *store, Key key, uint32_t index);

void sure_keytable_free(Table *table, Store *store);

#endif
