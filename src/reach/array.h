// Arrays that grow.
#ifndef SURE_REACH_ARRAY_H
#define SURE_REACH_ARRAY_H

#include "base/assert.h"
#include "reach/memory.h"

// A small array in one block.
typedef struct List {
    void *items;
    size_t count, capacity;
} List;

// Makes room for `count` items in all; the new ones are zero.
bool sure_list_reserve(List *list, Memory *memory, size_t count, size_t size);

// Adds an item at the end and returns it, or NULL.
void *sure_list_add(List *list, Memory *memory, size_t size);

// Makes one list hold the items of another. On failure it is as it was.
bool sure_list_copy(List *to, const List *from, Memory *memory, size_t size);

void sure_list_free(List *list, Memory *memory, size_t size);

enum {
    PAGE_ITEM_BITS = 10,
    PAGE_ITEMS = 1 << PAGE_ITEM_BITS
};

// A large array in pages. Items never move, and growing never holds two copies of them.
typedef struct PagedArray {
    List pages;
    size_t size; // of an item
    uint32_t count;
} PagedArray;

// Adds an item at the end and returns it, or NULL.
void *sure_paged_add(PagedArray *array, Memory *memory);

void sure_paged_free(PagedArray *array, Memory *memory);

static inline void *paged_at(const PagedArray *array, uint32_t index)
{
    SURE_ASSERT(index < array->count);
    char *page = ((char **)array->pages.items)[index >> PAGE_ITEM_BITS];
    return page + (index & (PAGE_ITEMS - 1)) * array->size;
}

#endif
