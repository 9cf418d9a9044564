#include "reach/queue.h"

// Indices are stored plus one, so that zeroed memory is empty.
typedef struct Bucket {
    uint32_t first, last;
} Bucket;

bool sure_queue_push(Queue *queue, Memory *memory, uint32_t index, size_t priority)
{
    if (!sure_list_reserve(&queue->buckets, memory, priority + 1, sizeof(Bucket)) ||
        !sure_list_reserve(&queue->next, memory, (size_t)index + 1, sizeof(uint32_t))) {
        return false;
    }
    Bucket *bucket = (Bucket *)queue->buckets.items + priority;
    uint32_t *next = queue->next.items;
    next[index] = 0;
    if (bucket->first) {
        next[bucket->last - 1] = index + 1;
    } else {
        bucket->first = index + 1;
    }
    bucket->last = index + 1;
    if (queue->count++ == 0 || priority < queue->lowest) {
        queue->lowest = priority;
    }
    return true;
}

size_t sure_queue_least(Queue *queue)
{
    SURE_ASSERT(queue->count > 0);
    const Bucket *buckets = queue->buckets.items;
    while (!buckets[queue->lowest].first) {
        queue->lowest++;
    }
    return queue->lowest;
}

uint32_t sure_queue_pop(Queue *queue)
{
    Bucket *bucket = (Bucket *)queue->buckets.items + sure_queue_least(queue);
    uint32_t index = bucket->first - 1;
    bucket->first = ((const uint32_t *)queue->next.items)[index];
    queue->count--;
    return index;
}

void sure_queue_free(Queue *queue, Memory *memory)
{
    sure_list_free(&queue->buckets, memory, sizeof(Bucket));
    sure_list_free(&queue->next, memory, sizeof(uint32_t));
    *queue = (Queue){0};
}
