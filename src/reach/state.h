// The states of a search, and how they are stored.
//
// Most of a SureGame is room for things that a given level does not have. So a search copies,
// compares and stores only the spans of bytes that can change in its game.
#ifndef SURE_REACH_STATE_H
#define SURE_REACH_STATE_H

#include "surefoot/play.h"

#include <string.h>

// All that changes in a game. Only play_state_size bytes of one are ever used, so it is passed by
// pointer to its SureGame.
typedef struct State {
    SureGame game;
    uint64_t extra[SURE_MAX_EXTRA_SIZE / sizeof(uint64_t) + 1]; // with room for via.h's count
} State;

// The bytes that change in every game: the hero, the tick and the place to respawn.
#define HEAD_SIZE offsetof(SureGame, own)

enum {
    MAX_SPANS = 6
};

typedef struct Span {
    size_t offset, size;
} Span;

// The bytes of a State that can change, after its head.
typedef struct Layout {
    Span spans[MAX_SPANS];
    int span_count;
    size_t packed_size; // of the head and the spans, in whole words
} Layout;

// A state's head and then its spans, with nothing between them. The hero comes first.
typedef struct Packed Packed;

Layout sure_state_layout(const SurePlayDef *play);

// Adds a word of the search's own, at the end of a state.
void sure_layout_add_word(Layout *layout, size_t offset);

// Puts a game and its extra bytes, which may be NULL for zeros, together.
void sure_state_load(const SurePlayDef *play, State *state, const SureGame *game,
                     const void *extra);

// A game and its extra bytes, which are padded to whole words.
static inline size_t play_state_size(const SurePlayDef *play)
{
    const size_t word = sizeof(uint64_t);
    return sizeof(SureGame) + (play->extra_size + word - 1) / word * word;
}

// This and state_unpack leave the bytes that cannot change as they are.
static inline void state_copy(const Layout *layout, SureGame *to, const SureGame *from)
{
    memcpy(to, from, HEAD_SIZE);
    for (int i = 0; i < layout->span_count; i++) {
        Span span = layout->spans[i];
        memcpy((char *)to + span.offset, (const char *)from + span.offset, span.size);
    }
}

static inline void state_pack(const Layout *layout, Packed *packed, const SureGame *state)
{
    char *next = (char *)packed + HEAD_SIZE;
    memcpy(packed, state, HEAD_SIZE);
    for (int i = 0; i < layout->span_count; i++) {
        Span span = layout->spans[i];
        memcpy(next, (const char *)state + span.offset, span.size);
        next += span.size;
    }
}

static inline void state_unpack(const Layout *layout, SureGame *state, const Packed *packed)
{
    const char *next = (const char *)packed + HEAD_SIZE;
    memcpy(state, packed, HEAD_SIZE);
    for (int i = 0; i < layout->span_count; i++) {
        Span span = layout->spans[i];
        memcpy((char *)state + span.offset, next, span.size);
        next += span.size;
    }
}

static inline const SureCharacter *packed_hero(const Packed *packed)
{
    return (const SureCharacter *)packed;
}

static inline bool same_hero(const SureCharacter *a, const SureCharacter *b)
{
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it has no padding, and bits do count
    return memcmp(a, b, sizeof *a) == 0;
}

// Whether two states are the same to the bit after their heads.
static inline bool same_spans(const Layout *layout, const SureGame *a, const SureGame *b)
{
    for (int i = 0; i < layout->span_count; i++) {
        Span span = layout->spans[i];
        if (memcmp((const char *)a + span.offset, (const char *)b + span.offset, span.size) != 0) {
            return false;
        }
    }
    return true;
}

// The same, and so are their heroes. The tick and the place to respawn may differ.
static inline bool same_but_for_time(const Layout *layout, const SureGame *a, const SureGame *b)
{
    return same_hero(&a->hero, &b->hero) && same_spans(layout, a, b);
}

#endif
