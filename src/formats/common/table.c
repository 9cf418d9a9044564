#include "formats/common/table.h"

#include "base/assert.h"

#include <string.h>

typedef struct SureTableSlot {
    uint32_t hash, key_size;
    const char *key;
    void *value;
} SureTableSlot;

static uint32_t hash_bytes(const void *key, size_t size)
{
    const uint64_t mixer = 0x9E3779B97F4A7C15U;
    const unsigned char *bytes = key;
    uint64_t hash = size;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * mixer;
        hash ^= hash >> 32;
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | *bytes++;
    }
    return (uint32_t)((hash ^ word) * mixer >> 32);
}

void *sure_table_get(const SureTable *table, const void *key, size_t key_size)
{
    if (table->count == 0) {
        return NULL;
    }
    uint32_t hash = hash_bytes(key, key_size);
    for (size_t at = hash;; at++) {
        const SureTableSlot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->value || (slot->hash == hash && slot->key_size == key_size &&
                             memcmp(slot->key, key, key_size) == 0)) {
            return slot->value;
        }
    }
}

static void insert(SureTable *table, SureTableSlot slot)
{
    // Linear probing needs a free slot to stop at, and the mask needs a power of two.
    SURE_ASSERT(table->count < table->capacity);
    SURE_ASSERT((table->capacity & (table->capacity - 1)) == 0);
    size_t at = slot.hash;
    while (table->slots[at & (table->capacity - 1)].value) {
        at++;
    }
    table->slots[at & (table->capacity - 1)] = slot;
    table->count++;
}

static bool grow(SureTable *table, SureArena *arena)
{
    SureTable larger = {.capacity = table->capacity ? table->capacity * 2 : 16};
    larger.slots = sure_arena_allocate(arena, larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].value) {
            insert(&larger, table->slots[i]);
        }
    }
    *table = larger;
    return true;
}

void *sure_table_add(SureTable *table, SureArena *arena, const void *key, size_t key_size,
                     size_t value_size)
{
    SURE_ASSERT(!sure_table_get(table, key, key_size));
    if (table->count * 2 >= table->capacity && !grow(table, arena)) {
        return NULL;
    }
    char *value = sure_arena_allocate(arena, 1, value_size + key_size);
    if (value) {
        memcpy(value + value_size, key, key_size);
        insert(table, (SureTableSlot){hash_bytes(key, key_size), (uint32_t)key_size,
                                      value + value_size, value});
    }
    return value;
}
