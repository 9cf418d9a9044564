#include "reach/array.h"

#include <string.h>

bool sure_list_reserve(List *list, Memory *memory, size_t count, size_t size)
{
    if (count <= list->capacity) {
        return true;
    }
    size_t capacity = list->capacity * 2;
    if (capacity < count) {
        capacity = count;
    }
    void *items = sure_memory_allocate(memory, capacity, size);
    if (!items) {
        return false;
    }
    if (list->items) {
        memcpy(items, list->items, list->capacity * size);
    }
    sure_memory_release(memory, list->items, list->capacity, size);
    list->items = items;
    list->capacity = capacity;
    return true;
}

void *sure_list_add(List *list, Memory *memory, size_t size)
{
    if (!sure_list_reserve(list, memory, list->count + 1, size)) {
        return NULL;
    }
    return (char *)list->items + list->count++ * size;
}

bool sure_list_copy(List *to, const List *from, Memory *memory, size_t size)
{
    if (!sure_list_reserve(to, memory, from->count, size)) {
        return false;
    }
    if (from->count > 0) {
        memmove(to->items, from->items, from->count * size);
    }
    to->count = from->count;
    return true;
}

void sure_list_free(List *list, Memory *memory, size_t size)
{
    sure_memory_release(memory, list->items, list->capacity, size);
    *list = (List){0};
}

static bool add_page(PagedArray *array, Memory *memory)
{
    List *pages = &array->pages;
    if (!sure_list_reserve(pages, memory, pages->count + 1, sizeof(char *))) {
        return false;
    }
    char *page = sure_memory_allocate(memory, PAGE_ITEMS, array->size);
    if (page) {
        ((char **)pages->items)[pages->count++] = page;
    }
    return page != NULL;
}

void *sure_paged_add(PagedArray *array, Memory *memory)
{
    // The highest indices are kept free for the markers NONE and WAY_OUT.
    if (array->count >= UINT32_MAX - PAGE_ITEMS) {
        return NULL;
    }
    if (array->count == array->pages.count * PAGE_ITEMS && !add_page(array, memory)) {
        return NULL;
    }
    return paged_at(array, array->count++);
}

void sure_paged_free(PagedArray *array, Memory *memory)
{
    for (size_t i = 0; i < array->pages.count; i++) {
        sure_memory_release(memory, ((char **)array->pages.items)[i], PAGE_ITEMS, array->size);
    }
    sure_list_free(&array->pages, memory, sizeof(char *));
    array->count = 0;
}
