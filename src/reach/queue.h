// A bucket queue of indices, for small whole priorities: the least first, and the oldest of equals.
#ifndef SURE_REACH_QUEUE_H
#define SURE_REACH_QUEUE_H

#include "reach/table.h"

typedef struct Queue {
    List buckets;  // the first and last index of each priority
    List next;     // for each index, the one behind it
    size_t lowest; // no bucket below this has anything
    size_t count;
} Queue;

// Adds an index that is not in the queue. Fails only for lack of memory.
bool sure_queue_push(Queue *queue, Memory *memory, uint32_t index, size_t priority);

// The least priority in a queue that is not empty.
size_t sure_queue_least(Queue *queue);

// Takes the next index from a queue that is not empty.
uint32_t sure_queue_pop(Queue *queue);

void sure_queue_free(Queue *queue, Memory *memory);

#endif
