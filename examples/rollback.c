// Rollback between two peers over a link with 150 ms of delay that loses a packet in five.
//
// Each peer runs both players, who stand on each other and push crates, guessing that the other
// still holds what they held. When the truth arrives and differs, it restores the tick before and
// runs forward again.
#include <surefoot/surefoot.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 900,
    DELAY = 9,   // 150 ms
    HISTORY = 64 // how far a peer can roll back, and how many ticks of input a packet repeats
};

typedef struct Saved {
    SureGame games[2];         // with the crates
    unsigned char world[1024]; // only what has changed: here, the broken tiles
    size_t world_size;
} Saved;

typedef struct Peer {
    SureWorld *world;
    SureRules rules;
    SureCrowd *crowd;
    SureGameDef defs[2];
    SureGame games[2];
    SureButtons input[2][TICKS + 1];
    int tick;
    int known[2]; // each player's input is certain up to this tick, and a guess after it
    Saved history[HISTORY];
    int rollbacks, ticks_on_a_head;
} Peer;

typedef struct Packet {
    int first, count; // none when it was lost
    SureButtons input[HISTORY];
} Packet;

static uint32_t roll(uint32_t *seed, uint32_t sides)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 16) % sides;
}

static void save(Peer *peer)
{
    Saved *saved = &peer->history[peer->tick % HISTORY];
    memcpy(saved->games, peer->games, sizeof saved->games);
    saved->world_size = sure_world_save(peer->world, saved->world, sizeof saved->world);
}

static void restore(Peer *peer, int tick)
{
    const Saved *saved = &peer->history[tick % HISTORY];
    if (saved->world_size > sizeof saved->world ||
        !sure_world_restore(peer->world, saved->world, saved->world_size, NULL)) {
        exit(1);
    }
    memcpy(peer->games, saved->games, sizeof peer->games);
    peer->tick = tick;
}

static void start(Peer *peer)
{
    SureVec2 spawn;
    peer->world = sure_world_create(NULL, NULL);
    sure_world_add_picture(peer->world,
                           "#..............#\n"
                           "#..##########..#\n"
                           "#..............#\n"
                           "#..............#\n"
                           "#.@.c./\\...c...#\n"
                           "################\n",
                           &spawn, NULL);
    sure_world_seal(peer->world);
    SureTuning tuning = sure_tuning_default();
    tuning.body.push_speed = 60;
    sure_rules_prepare(&peer->rules, &tuning, 60, NULL);
    for (int i = 0; i < 2; i++) {
        peer->defs[i] =
            sure_game_def_default(&peer->rules, peer->world, (SureVec2){spawn.x - 16 * i, spawn.y});
    }
    peer->crowd = sure_crowd_create(2, NULL, NULL);
    if (!peer->crowd || !sure_crowd_init(peer->crowd, peer->games, peer->defs, NULL)) {
        exit(1);
    }
    save(peer);
}

static void stop(Peer *peer)
{
    sure_crowd_destroy(peer->crowd);
    sure_world_destroy(peer->world);
}

// A tile that a head hits breaks, so a wrong guess changes the world as well as the games.
static void break_tiles(Peer *peer, const SureMoveResult *move)
{
    for (int i = 0; i < move->contact_count; i++) {
        SurePiece piece = move->contacts[i].piece;
        if (move->contacts[i].side == SURE_SIDE_CEILING && piece.column >= 0) {
            sure_world_set_tile(peer->world, piece.id, piece.column, piece.row, SURE_TILE_EMPTY,
                                NULL);
        }
    }
}

static SureButtons known_or_guessed(Peer *peer, int player)
{
    SureButtons *input = peer->input[player];
    if (peer->tick > peer->known[player]) {
        input[peer->tick] = input[peer->known[player]];
    }
    return input[peer->tick];
}

static void run_to(Peer *peer, int tick)
{
    while (peer->tick < tick) {
        peer->tick++;
        SureButtons buttons[] = {known_or_guessed(peer, 0), known_or_guessed(peer, 1)};
        const SureStepResult *results =
            sure_crowd_step(peer->crowd, peer->games, peer->defs, buttons);
        for (int i = 0; i < 2; i++) {
            break_tiles(peer, &results[i].move);
            peer->ticks_on_a_head += sure_crowd_player(peer->games[i].hero.mover.floor) >= 0;
        }
        save(peer);
    }
}

// A packet repeats recent input, so a lost one needs no resending.
static Packet make_packet(const Peer *peer, int player)
{
    int last = peer->known[player];
    Packet packet = {.count = last < HISTORY ? last : HISTORY};
    packet.first = last - packet.count + 1;
    memcpy(packet.input, &peer->input[player][packet.first],
           (size_t)packet.count * sizeof(SureButtons));
    return packet;
}

static void receive(Peer *peer, int player, const Packet *packet)
{
    int next = peer->known[player] + 1;
    for (int tick = next; tick >= packet->first && tick < packet->first + packet->count; tick++) {
        SureButtons truth = packet->input[tick - packet->first];
        SureButtons guess = peer->input[player][tick];
        if (tick <= peer->tick && (truth.held != guess.held || truth.axis != guess.axis)) {
            restore(peer, tick - 1);
            peer->rollbacks++;
        }
        peer->input[player][tick] = truth;
        peer->known[player] = tick;
    }
}

static unsigned long long hash_of(const Peer *peer)
{
    return sure_world_hash(peer->world) ^ sure_crowd_hash(peer->games, 2);
}

int main(void)
{
    static Peer peers[2];
    static Peer reference;        // knows all the input in time
    static Packet link[2][DELAY]; // on their way from each player
    start(&peers[0]);
    start(&peers[1]);
    start(&reference);

    uint32_t seed = 7;
    for (int frame = 1; peers[0].known[1] < TICKS || peers[1].known[0] < TICKS; frame++) {
        int tick = frame < TICKS ? frame : TICKS;
        for (int me = 0; me < 2; me++) {
            receive(&peers[me], !me, &link[!me][frame % DELAY]);
        }
        for (int me = 0; me < 2; me++) {
            SureButtons *mine = peers[me].input[me];
            if (frame <= TICKS) {
                unsigned keys = roll(&seed, 3) | roll(&seed, 2) * SURE_BUTTON_JUMP;
                mine[tick] = roll(&seed, 15) ? mine[tick - 1] : sure_buttons(keys, 0);
                reference.input[me][tick] = mine[tick];
                peers[me].known[me] = reference.known[me] = tick;
            }
            run_to(&peers[me], tick);
            link[me][frame % DELAY] = roll(&seed, 5) ? make_packet(&peers[me], me) : (Packet){0};
        }
        run_to(&reference, tick);
    }

    bool same =
        hash_of(&peers[0]) == hash_of(&reference) && hash_of(&peers[1]) == hash_of(&reference);
    printf("%d and %d rollbacks, and %d ticks on a head\n", peers[0].rollbacks, peers[1].rollbacks,
           reference.ticks_on_a_head);
    const char *outcome = same ? "both peers and the reference end with" : "a peer differs from";
    printf("%s %016llx\n", outcome, hash_of(&reference));
    stop(&peers[0]);
    stop(&peers[1]);
    stop(&reference);
    return same ? 0 : 1;
}
