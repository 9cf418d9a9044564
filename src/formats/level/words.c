#include "formats/level/words.h"

#include "base/ascii.h"
#include "formats/common/names.h"

#include <stdio.h>
#include <string.h>

#define SOLID MEANING_BIT(SURE_MEANS_SOLID)
#define ONE_WAY MEANING_BIT(SURE_MEANS_ONE_WAY)
#define LADDER MEANING_BIT(SURE_MEANS_LADDER)
#define HAZARD MEANING_BIT(SURE_MEANS_HAZARD)
#define GOAL MEANING_BIT(SURE_MEANS_GOAL)
#define CHECKPOINT MEANING_BIT(SURE_MEANS_CHECKPOINT)
#define SPAWN MEANING_BIT(SURE_MEANS_SPAWN)
#define BLOCKING (SOLID | ONE_WAY | SAYS_PLATFORM | SAYS_COLLISION | SAYS_FIRM)
#define EVERY_CLAIM (BLOCKING | LADDER | HAZARD | GOAL | CHECKPOINT | SPAWN | SAYS_PLAYER)

#define PLAYER_WORDS                                                                               \
    "player hero mainplayer playerstart playerspawn playerentity playerpos herostart herospawn"
#define SPAWN_WORDS                                                                                \
    "spawn start spawnpoint startpoint startpos startposition startingpoint startingposition "     \
    "levelstart"

// Only this much of a name is read.
enum {
    STEM_SIZE = 128
};

typedef struct Words {
    unsigned says;
    unsigned cancels; // what other words of the same name then no longer say
    const char *choices;
} Words;

static const Words name_words[] = {
    {SOLID | SAYS_COLLISION, 0, "collision collide collider collidable colliding collisionlayer"},
    {SOLID | SAYS_FIRM, 0, "solid"},
    {SOLID, 0,
     "ground wall floor terrain block blocked blocking blocker obstacle impassable ceiling slope "
     "ramp slopeup slopedown"},
    {SAYS_PLATFORM, 0, "platform movingplatform elevator lift"},
    {ONE_WAY, SAYS_FIRM,
     "oneway onewayplatform 1way onesided jumpthrough jumpthru passthrough passthru dropthrough "
     "fallthrough semisolid"},
    {LADDER, 0, "ladder climbable"},
    {HAZARD, 0,
     "hazard hazardous spike lava acid lethal deadly death deathzone kill killer killzone killbox "
     "danger dangerous harmful damage hurt trap"},
    {GOAL, 0, "goal exit finish finishline levelexit levelend endlevel"},
    {CHECKPOINT, 0, "checkpoint savepoint respawn respawnpoint"},
    {SPAWN | SAYS_PLAYER, 0, PLAYER_WORDS},
    {SPAWN, 0, SPAWN_WORDS},

    {SAYS_BACKGROUND, EVERY_CLAIM & ~SAYS_COLLISION,
     "background bg back backdrop behind belowplayer decoration decorative decor deco decal detail "
     "scenery shadow shading parallax cosmetic"},
    {SAYS_FOREGROUND, SPAWN | SAYS_PLAYER, "foreground fg front overlay aboveplayer"},
    {SAYS_OPEN, SOLID | SAYS_COLLISION, "water waterfall liquid air empty none"},
    {SAYS_OPEN, BLOCKING,
     "nonsolid notsolid nosolid nocollision nocollide noncollision noncolliding noncollidable "
     "passable"},
    {SAYS_ENEMY, EVERY_CLAIM & ~HAZARD, "enemy enemies monster mob boss npc foe baddie"},
    {SAYS_FIXTURE, EVERY_CLAIM,
     "torch lamp switch button lever sign text label message coin gem key item pickup powerup "
     "collectible bouncepad camera sound music particle bullet"},
    {SAYS_HELPER, BLOCKING | LADDER, "trigger sensor path waypoint location marker spawner"},
    {0, HAZARD, "trapdoor"},
    {0, GOAL | CHECKPOINT, "platform floor ground wall ladder"},
    {0, GOAL | CHECKPOINT | SPAWN, "ledge"},
};

static const Words property_words[] = {
    {SOLID | SAYS_FIRM, 0, "solid"},
    {SOLID, 0,
     "collide collides collision collisions collider collidable colliding ground wall walls floor "
     "block blocks blocked blocking obstacle impassable platforms"},
    {ONE_WAY, 0,
     "oneway onewayplatform onewaycollision onesided jumpthrough jumpthru passthrough dropthrough "
     "semisolid platform"},
    {LADDER, 0, "ladder ladders climbable climb"},
    {HAZARD, 0,
     "hazard hazards hazardous spike spikes lava lethal deadly death kill kills killer danger "
     "dangerous harmful hurt hurts trap"},
    {GOAL, 0, "goal exit finish"},
    {CHECKPOINT, 0, "checkpoint"},
    {SPAWN, 0, "spawn spawnpoint playerspawn playerstart"},
    {SAYS_KIND, 0, "type kind class role tiletype collisiontype collidertype"},
    {SAYS_BODY_TYPE, 0, "bodytype"},
    {SAYS_FLOATING, 0, "floating"},
    {SAYS_SENSOR, 0, "sensor"},
};

// "Goblin spawn" is a goblin's, while "level spawn" and "spawn left" can be the hero's.
static unsigned whose_spawn(const char *name)
{
    if (sure_name_is(name, PLAYER_WORDS " " SPAWN_WORDS)) {
        return SAYS_ONLY_THAT;
    }
    bool is_the_heros =
        sure_name_has(name, PLAYER_WORDS " start levelstart") ||
        sure_name_after(name, SPAWN_WORDS " level game main default initial first the my p obj "
                                          "character char team left right top bottom") != NULL;
    return is_the_heros ? 0 : SAYS_OTHERS_SPAWN;
}

// "groundlayer" and "exitdoor" have two words each, though nothing in them shows it.
static const char *part_last_word(const char *name, char spaced[STEM_SIZE + 1])
{
    static const char endings[] = "layer tile map object zone area box point door flag post";
    size_t length = strlen(name);
    for (size_t at = length > 7 ? length - 7 : 1; at + 3 <= length; at++) {
        const char *rest = sure_name_after(name + at, endings);
        if (rest && !*rest) {
            memcpy(spaced, name, at);
            spaced[at] = ' ';
            memcpy(spaced + at + 1, name + at, length - at + 1);
            return spaced;
        }
    }
    return name;
}

// "foreGround" has one word, though it shows two, and it is not the ground.
static const char *join_first_words(const char *name, char joined[STEM_SIZE + 1])
{
    const char *rest = sure_name_after(name, "foreground");
    if (!rest) {
        return name;
    }
    (void)snprintf(joined, STEM_SIZE + 1, "foreground %s", rest);
    return joined;
}

static unsigned read_name(const char *name)
{
    char joined[STEM_SIZE + 1];
    char spaced[STEM_SIZE + 1];
    name = part_last_word(join_first_words(name, joined), spaced);
    unsigned says = 0;
    unsigned cancelled = 0;
    for (size_t i = 0; i < sizeof name_words / sizeof *name_words; i++) {
        if (sure_name_has(name, name_words[i].choices)) {
            says |= name_words[i].says;
            cancelled |= name_words[i].cancels;
        }
    }
    bool mentions_spawn = says & SPAWN;
    says &= ~cancelled;
    // "Background collision" is collision all the same.
    says = says & SAYS_COLLISION ? (says | SOLID) & ~SAYS_BACKGROUND : says;
    if (mentions_spawn) {
        says |= says & SPAWN ? whose_spawn(name) : SAYS_OTHERS_SPAWN;
    }
    return says & SAYS_OTHERS_SPAWN ? says & ~SPAWN : says;
}

// Whether a name has one of `words`, and no others but `fillers` and numbers. So "end_zone" is an
// end, while "rope end" and "mine cart" are neither ends nor mines.
static bool is_only(const char *name, const char *words, const char *fillers)
{
    bool has_word = false;
    while (*name) {
        const char *rest = name + 1;
        if (ascii_is_word_part(*name) && !ascii_is_digit(*name)) {
            rest = sure_name_after(name, words);
            has_word |= rest != NULL;
            rest = rest ? rest : sure_name_after(name, fillers);
        }
        if (!rest) {
            return false;
        }
        name = rest;
    }
    return has_word;
}

#define NEUTRAL_WORDS "the zone area point object obj entity layer tile trigger"

bool sure_is_everyday_goal(const char *name)
{
    return is_only(name, "end flag flagpole endpoint endzone endflag lvlend endgame victory win",
                   NEUTRAL_WORDS " level lvl stage game map of pole");
}

// The words that count only in a level with mechanics.
static unsigned read_everyday_name(const char *name)
{
    unsigned says = read_name(name);
    if (sure_is_everyday_goal(name)) {
        return says | GOAL;
    }
    bool hurts = is_only(name, "saw sawblade buzzsaw mine landmine laser thorn spikeball magma",
                         NEUTRAL_WORDS " blade beam moving rotating spinning circular big small "
                                       "up down left right horizontal vertical");
    return hurts ? says | HAZARD : says;
}

static unsigned read_property_name(const char *name)
{
    const char *bare = sure_name_after(name, "is has can");
    for (size_t i = 0; i < sizeof property_words / sizeof *property_words; i++) {
        if (sure_name_is(name, property_words[i].choices) ||
            (bare && sure_name_is(bare, property_words[i].choices))) {
            return property_words[i].says;
        }
    }
    return 0;
}

// A file uses few names many times over, often with a number on the end.
static unsigned remember(Loader *loader, SureTable *table, const char *name,
                         unsigned (*read)(const char *))
{
    char stem[STEM_SIZE];
    size_t length = 0;
    for (; name[length] && length + 1 < sizeof stem; length++) {
        stem[length] = name[length];
    }
    while (length > 0 && ascii_is_digit(stem[length - 1])) {
        length--;
    }
    if (length == 0) {
        return 0;
    }
    stem[length] = '\0';
    unsigned *known = sure_table_get(table, stem, length);
    if (!known) {
        known = sure_table_add(table, &loader->scratch, stem, length, sizeof *known);
        if (!known) {
            return 0;
        }
        *known = read(stem);
    }
    return *known;
}

unsigned sure_name_says(Loader *loader, const char *name)
{
    if (!*name) {
        return 0;
    }
    return remember(loader, &loader->word_index, name,
                    loader->options->mechanics ? read_everyday_name : read_name);
}

unsigned sure_property_name_says(Loader *loader, const char *name)
{
    return remember(loader, &loader->property_index, name, read_property_name);
}
