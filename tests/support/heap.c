#include "support/heap.h"

#include <stdlib.h>

static void *heap_allocate(size_t size, void *context)
{
    Heap *heap = context;
    if (++heap->calls == heap->fail_at) {
        return NULL;
    }
    heap->blocks++;
    heap->bytes += size;
    heap->peak = heap->bytes > heap->peak ? heap->bytes : heap->peak;
    return malloc(size);
}

static void heap_release(void *block, size_t size, void *context)
{
    Heap *heap = context;
    heap->blocks--;
    heap->bytes -= size;
    free(block);
}

SureAllocator heap_allocator(Heap *heap)
{
    return (SureAllocator){heap_allocate, heap_release, heap};
}
