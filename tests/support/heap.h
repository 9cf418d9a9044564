// An allocator that counts, and fails on request.
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include "surefoot/base.h"

typedef struct Heap {
    long calls;   // allocations asked for so far
    long fail_at; // the call that fails, counted from 1; 0 for none
    long blocks;  // live blocks
    size_t bytes; // live bytes
    size_t peak;  // the most bytes that were live at once
} Heap;

SureAllocator heap_allocator(Heap *heap);

#endif
