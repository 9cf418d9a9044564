#include "reach/table.h"

static bool grow(Table *table, Store *store)
{
    Table larger = {.capacity = table->capacity ? table->capacity * 2 : 1024,
                    .count = table->count};
    larger.slots = sure_store_take(store, larger.capacity, sizeof(TableSlot));
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        TableSlot slot = table->slots[i];
        if (slot.successor) {
            *table_slot(&larger, (Key)slot.high << 32 | slot.low) = slot;
        }
    }
    sure_keytable_free(table, store);
    *table = larger;
    return true;
}

bool sure_keytable_add(Table *table, Store *store, Key key, uint32_t index)
{
    if (table->count >= table->capacity / 3 * 2 && !grow(table, store)) {
        return false;
    }
    *table_slot(table, key) = (TableSlot){(uint32_t)key, (uint32_t)(key >> 32), index + 1};
    table->count++;
    return true;
}

void sure_keytable_free(Table *table, Store *store)
{
    sure_store_give(store, table->slots, table->capacity, sizeof(TableSlot));
    *table = (Table){0};
}
