// Rollback between two peers over a link with 150 ms of delay that loses a packet in five.
//
// Each peer runs both heroes at once, guessing that the other player still holds what they held.
// When the truth arrives and differs, it restores the tick before and runs forward again.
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
    SureCharacter heroes[2];
    unsigned char world[1024]; // only what has changed: here, the broken tiles
    size_t world_size;
} Saved;

typedef struct Peer {
    SureWorld *world;
    SureRules rules;
    SureCharacter heroes[2];
    SureButtons input[2][TICKS + 1];
    int tick;
    int known[2]; // each player's input is certain up to this tick, and a guess after it
    Saved history[HISTORY];
    int rollbacks;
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
    memcpy(saved->heroes, peer->heroes, sizeof saved->heroes);
    saved->world_size = sure_world_save(peer->world, saved->world, sizeof saved->world);
}

static void restore(Peer *peer, int tick)
{
    const Saved *saved = &peer->history[tick % HISTORY];
    if (saved->world_size > sizeof saved->world ||
        !sure_world_restore(peer->world, saved->world, saved->world_size, NULL)) {
        exit(1);
    }
    memcpy(peer->heroes, saved->heroes, sizeof peer->heroes);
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
                           "#.@.../\\.......#\n"
                           "################\n",
                           &spawn, NULL);
    sure_world_seal(peer->world);
    SureTuning tuning = sure_tuning_default();
    sure_rules_prepare(&peer->rules, &tuning, 60, NULL);
    sure_character_init(&peer->heroes[0], &peer->rules, peer->world, 0, spawn);
    peer->heroes[1] = peer->heroes[0];
    save(peer);
}

// A tile that a head hits breaks, so a wrong guess changes the world as well as the hero.
static void step_hero(Peer *peer, int player)
{
    SureButtons *input = peer->input[player];
    if (peer->tick > peer->known[player]) {
        input[peer->tick] = input[peer->known[player]];
    }
    SureStepResult result;
    sure_character_step(&peer->heroes[player], &peer->rules, peer->world, peer->tick,
                        input[peer->tick], &result);
    for (int i = 0; i < result.move.contact_count; i++) {
        SurePiece piece = result.move.contacts[i].piece;
        if (result.move.contacts[i].side == SURE_SIDE_CEILING) {
            sure_world_set_tile(peer->world, piece.id, piece.column, piece.row, SURE_TILE_EMPTY,
                                NULL);
        }
    }
}

static void run_to(Peer *peer, int tick)
{
    while (peer->tick < tick) {
        peer->tick++;
        step_hero(peer, 0);
        step_hero(peer, 1);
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
    return sure_world_hash(peer->world) ^ sure_character_hash(&peer->heroes[0]) * 3 ^
           sure_character_hash(&peer->heroes[1]) * 5;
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
    printf("%d and %d rollbacks\n", peers[0].rollbacks, peers[1].rollbacks);
    const char *outcome = same ? "both peers and the reference end with" : "a peer differs from";
    printf("%s %016llx\n", outcome, hash_of(&reference));
    sure_world_destroy(peers[0].world);
    sure_world_destroy(peers[1].world);
    sure_world_destroy(reference.world);
    return same ? 0 : 1;
}
