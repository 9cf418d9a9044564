#include "bridge.h"

#include <stdlib.h>

// An id is a whole number below 2^53: the generation, then 26 bits of index.
#define ID_INDEX_BITS 26

SureError failure;

bool check(bool ok)
{
    if (!ok) {
        fail(failure.message, failure.status, failure.line);
    }
    return ok;
}

void *allocate(size_t size)
{
    void *block = malloc(size > 0 ? size : 1);
    if (!block) {
        fail("out of memory", SURE_ERROR_MEMORY, 0);
    }
    return block;
}

void *TO_JS(malloc)(size_t size)
{
    return malloc(size);
}

void TO_JS(free)(void *block)
{
    free(block);
}

void TO_JS(version)(void)
{
    give_text(NULL, sure_version());
}

void give_point(const char *key, SureVec2 point)
{
    open_object(key);
    give_number("x", point.x);
    give_number("y", point.y);
    close_value();
}

void give_rect(const char *key, SureRect rect)
{
    open_object(key);
    give_number("x", rect.x);
    give_number("y", rect.y);
    give_number("width", rect.width);
    give_number("height", rect.height);
    close_value();
}

double id_to_number(SureId id)
{
    return (double)((uint64_t)id.generation << ID_INDEX_BITS | id.index);
}

SureId id_from_number(double number)
{
    uint64_t bits = number > 0 && number < 0x1p53 ? (uint64_t)number : 0;
    return (SureId){bits & ((1U << ID_INDEX_BITS) - 1), (uint32_t)(bits >> ID_INDEX_BITS)};
}
