// What a script or a replay holds.
#ifndef SURE_GAME_RECORDING_H
#define SURE_GAME_RECORDING_H

#include "surefoot/replay.h"

enum {
    REPLAY_VERSION = 2,
    REPLAY_VERSION_WITHOUT_THINGS = 1
};

// A tick and what goes with it: the buttons held up to it, or the game's hash after it.
typedef struct ReplayEntry {
    SureTick tick;
    union {
        SureButtons buttons;
        uint64_t hash;
    };
} ReplayEntry;

// Entries in order of tick.
typedef struct ReplayTrack {
    ReplayEntry *entries;
    size_t count, capacity;
} ReplayTrack;

typedef struct ReplayString {
    char *text; // terminated, or NULL while it is empty
    size_t length, capacity;
} ReplayString;

struct SureReplay {
    SureAllocator allocator;
    bool has_header;
    int version; // of the format; 0 for a script
    SureReplayHeader header;
    ReplayString level, options;
    int players;
    SureReplayPlayer *cast; // with a header, room for the most; the first is as in that
    ReplayTrack runs[SURE_MAX_REPLAY_PLAYERS]; // each ends at its tick; all are as long
    ReplayTrack hashes;                        // one a second
    ReplayEntry end;                           // where the recording stopped
    // While recording one player, the end is kept as a game and hashed only when that is needed.
    bool recording;
    SureGame last;
};

static inline SureReplayPlayer header_player(const SureReplayHeader *header)
{
    return (SureReplayPlayer){header->spawn, header->layers, header->tuning};
}

bool sure_recording_push(SureReplay *replay, ReplayTrack *track, ReplayEntry entry,
                         SureError *error);
// Takes one SureButtons for each player.
bool sure_recording_add_input(SureReplay *replay, const SureButtons *buttons, SureTick ticks,
                              SureError *error);
// Makes a script into a replay, with room for its players.
bool sure_recording_add_header(SureReplay *replay, SureError *error);
// Adds a player who has held nothing so far.
bool sure_recording_add_player(SureReplay *replay, SureError *error);
// Fails unless a replay has this many players.
bool sure_recording_has_players(const SureReplay *replay, int players, SureError *error);
// Appends to the level's name or to the options, and points the header at them again.
bool sure_recording_add_text(SureReplay *replay, ReplayString *string, const char *text,
                             size_t length, SureError *error);
ReplayEntry sure_recording_end(const SureReplay *replay);
// The index of the first entry at or after `tick`; the count when there is none.
size_t sure_recording_seek(const ReplayTrack *track, SureTick tick);

// The word for a bit of SureButtons.held, from 0 to 15.
const char *sure_recording_button_name(unsigned bit);

#endif
