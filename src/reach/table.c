#include "reach/table.h"

#define FIRST_CAPACITY 1024

static bool grow(Table *table, Memory *memory)
{
    Table larger = {.capacity = table->capacity * 2, .count = table->count};
    if (table->capacity == 0) {
        larger.capacity = FIRST_CAPACITY;
    }
    larger.slots = sure_memory_allocate(memory, larger.capacity, sizeof(TableSlot));
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        TableSlot slot = table->slots[i];
        if (slot.index_plus_one) {
            *table_slot(&larger, (Key)slot.high << 32 | slot.low) = slot;
        }
    }
    sure_keytable_free(table, memory);
    *table = larger;
    return true;
}

bool sure_keytable_add(Table *table, Memory *memory, Key key, uint32_t index)
{
    bool is_crowded = table->count >= table->capacity / 3 * 2; // Probes get long past two thirds.
    if (is_crowded && !grow(table, memory)) {
        return false;
    }
    TableSlot *slot = table_slot(table, key);
    SURE_ASSERT(index != NONE && slot->index_plus_one == 0);
    *slot = (TableSlot){(uint32_t)key, (uint32_t)(key >> 32), index + 1};
    table->count++;
    return true;
}

void sure_keytable_free(Table *table, Memory *memory)
{
    sure_memory_release(memory, table->slots, table->capacity, sizeof(TableSlot));
    *table = (Table){0};
}
