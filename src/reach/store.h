// Memory for a search: an allocator with a ceiling, and arrays that grow without being copied.
#ifndef SURE_REACH_STORE_H
#define SURE_REACH_STORE_H

#include "surefoot/base.h"

// Only the thread that leads a search uses its store, so the caller's allocator needs no lock.
typedef struct Store {
    SureAllocator allocator;
    size_t limit, used, peak; // bytes; a limit of 0 is none
} Store;

// Returns `count` zeroed items, or NULL past the limit or when the allocator fails.
void *sure_store_take(Store *store, size_t count, size_t size);

// Gives back what sure_store_take returned for the same count and size. NULL is allowed.
void sure_store_give(Store *store, void *block, size_t count, size_t size);

// A small array in one block.
typedef struct List {
    void *items;
    size_t count, capacity;
} List;

// Makes room for `count` items in all; the new ones are zero.
bool sure_list_reserve(List *list, Store *store, size_t count, size_t size);

// Adds an item at the end and returns it, or NULL.
void *sure_list_add(List *list, Store *store, size_t size);

void sure_list_free(List *list, Store *store, size_t size);

enum {
    PILE_PAGE_BITS = 10,
    PILE_PAGE = 1 << PILE_PAGE_BITS
};

// A large array in pages. Items never move, and growing never holds two copies of them.
typedef struct Pile {
    List pages;
    size_t size; // of an item
    uint32_t count;
} Pile;

// Adds an item at the end and returns it, or NULL.
void *sure_pile_add(Pile *pile, Store *store);

void sure_pile_free(Pile *pile, Store *store);

static inline void *pile_at(const Pile *pile, uint32_t index)
{
    char *page = ((char **)pile->pages.items)[index >> PILE_PAGE_BITS];
    return page + (index & (PILE_PAGE - 1)) * pile->size;
}

#endif
