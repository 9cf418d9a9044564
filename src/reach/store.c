#include "reach/store.h"

#include <stdlib.h>
#include <string.h>

void *sure_store_take(Store *store, size_t count, size_t size)
{
    if (count > (SIZE_MAX - store->used) / size) {
        return NULL;
    }
    size_t bytes = (count ? count : 1) * size;
    if (store->limit && store->used + bytes > store->limit) {
        return NULL;
    }
    const SureAllocator *allocator = &store->allocator;
    void *block =
        allocator->allocate ? allocator->allocate(bytes, allocator->context) : calloc(1, bytes);
    if (!block) {
        return NULL;
    }
    if (allocator->allocate) {
        memset(block, 0, bytes);
    }
    store->used += bytes;
    store->peak = store->used > store->peak ? store->used : store->peak;
    return block;
}

void sure_store_give(Store *store, void *block, size_t count, size_t size)
{
    if (!block) {
        return;
    }
    size_t bytes = (count ? count : 1) * size;
    store->used -= bytes;
    if (!store->allocator.allocate) {
        free(block);
    } else if (store->allocator.release) {
        store->allocator.release(block, bytes, store->allocator.context);
    }
}

bool sure_list_reserve(List *list, Store *store, size_t count, size_t size)
{
    if (count <= list->capacity) {
        return true;
    }
    size_t capacity = list->capacity * 2 > count ? list->capacity * 2 : count;
    void *items = sure_store_take(store, capacity, size);
    if (!items) {
        return false;
    }
    if (list->items) {
        memcpy(items, list->items, list->capacity * size);
    }
    sure_store_give(store, list->items, list->capacity, size);
    list->items = items;
    list->capacity = capacity;
    return true;
}

void *sure_list_add(List *list, Store *store, size_t size)
{
    if (!sure_list_reserve(list, store, list->count + 1, size)) {
        return NULL;
    }
    return (char *)list->items + list->count++ * size;
}

void sure_list_free(List *list, Store *store, size_t size)
{
    sure_store_give(store, list->items, list->capacity, size);
    *list = (List){0};
}

static bool add_page(Pile *pile, Store *store)
{
    List *pages = &pile->pages;
    if (!sure_list_reserve(pages, store, pages->count + 1, sizeof(char *))) {
        return false;
    }
    char *page = sure_store_take(store, PILE_PAGE, pile->size);
    if (page) {
        ((char **)pages->items)[pages->count++] = page;
    }
    return page != NULL;
}

void *sure_pile_add(Pile *pile, Store *store)
{
    // The highest indices are kept free for markers such as "none".
    if (pile->count >= UINT32_MAX - PILE_PAGE) {
        return NULL;
    }
    if (pile->count == pile->pages.count * PILE_PAGE && !add_page(pile, store)) {
        return NULL;
    }
    return pile_at(pile, pile->count++);
}

void sure_pile_free(Pile *pile, Store *store)
{
    for (size_t i = 0; i < pile->pages.count; i++) {
        sure_store_give(store, ((char **)pile->pages.items)[i], PILE_PAGE, pile->size);
    }
    sure_list_free(&pile->pages, store, sizeof(char *));
    pile->count = 0;
}
