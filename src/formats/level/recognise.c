// A name is a kind when its last word that counts is one. So "GoldCoin", "coin_item_2" and
// "SpringLeft" are kinds, while "CoinSpawner" and "enemy wall" are not.
#include "formats/level/recognise.h"

#include "base/ascii.h"
#include "formats/common/names.h"
#include "formats/level/marks.h"

#include <string.h>

// Words that may follow any kind.
#define FILLERS                                                                                    \
    "entity object obj item tile layer sprite zone area up down left right top bottom middle "     \
    "horizontal vertical red green blue yellow gold silver bronze small big large a b c"
#define BLOCK_WORDS "block platform wall floor ground brick"

typedef struct KindWords {
    SureMeaning meaning;
    const char *choices;
    const char *followers; // besides the fillers; or NULL
} KindWords;

static const KindWords kind_words[] = {
    {SURE_MEANS_PICKUP, "pickup coin gem fruit collectible collectable", NULL},
    {SURE_MEANS_KEY, "key keycard", "pickup"},
    {SURE_MEANS_DOOR, "door gate", "locked"},
    {SURE_MEANS_SWITCH, "switch switches lever button pressureplate", NULL},
    {SURE_MEANS_SPRING, "spring springboard trampoline bouncepad jumppad", "pad platform"},
    {SURE_MEANS_CRUMBLE, "crumble crumbling crumbly", BLOCK_WORDS},
    {SURE_MEANS_BREAKABLE, "breakable destructible", BLOCK_WORDS},
    {SURE_MEANS_REFILL, "refill", "pickup gem crystal"},
    {SURE_MEANS_WATER, "water", NULL},
    {SURE_MEANS_WIND, "wind", NULL},
    {SURE_MEANS_GRAVITY, "gravity", "field"},
    {SURE_MEANS_PORTAL, "portal teleport teleporter warp", "pad"},
    {SURE_MEANS_ENEMY, "enemy enemies monster mob foe baddie", NULL},
    {SURE_MEANS_CRATE, "crate pushable pushblock pushbox", "block box crate"},
};

// Only this much of a name is read; a longer one is no kind.
enum {
    NAME_SIZE = 128
};

static bool has_only_fillers(const char *rest, const char *followers)
{
    while (*rest) {
        const char *next = rest + 1;
        if (ascii_is_word_part(*rest) && !ascii_is_digit(*rest)) {
            next = sure_name_after(rest, FILLERS);
            next = next || !followers ? next : sure_name_after(rest, followers);
        }
        if (!next) {
            return false;
        }
        rest = next;
    }
    return true;
}

static SureMeaning read_kind(const char *name)
{
    for (const char *word = name; word; word = sure_name_next_word(word)) {
        for (size_t i = 0; i < sizeof kind_words / sizeof *kind_words; i++) {
            const char *rest = sure_name_after(word, kind_words[i].choices);
            if (rest && has_only_fillers(rest, kind_words[i].followers)) {
                return kind_words[i].meaning;
            }
        }
    }
    return SURE_MEANS_NOTHING;
}

SureMeaning sure_kind_named(Loader *loader, const char *name)
{
    size_t length = strlen(name);
    if (length == 0 || length > NAME_SIZE) {
        return SURE_MEANS_NOTHING;
    }
    SureMeaning *known = sure_table_get(&loader->kind_index, name, length);
    if (known) {
        return *known;
    }
    // "Background water" is scenery, and "spawn enemy" is a place.
    const unsigned others = SAYS_BACKGROUND | SAYS_OTHERS_SPAWN;
    SureMeaning kind = sure_name_says(loader, name) & others ? SURE_MEANS_NOTHING : read_kind(name);
    known = sure_table_add(&loader->kind_index, &loader->scratch, name, length, sizeof *known);
    if (known) {
        *known = kind;
    }
    return kind;
}

static Verdict own_kind(Loader *loader, const Thing *thing)
{
    // A "type" tells one pickup from another, as in an Item of the type Key.
    const SureProperty *type = sure_property_among(thing->properties, "type kind class role");
    Verdict claims[] = {
        verdict(sure_kind_named(loader, thing->type), (Reason){"its class is", thing->type, NULL}),
        verdict(sure_kind_named(loader, thing->name), (Reason){"it is called", thing->name, NULL}),
        verdict(type ? sure_kind_named(loader, type->text) : SURE_MEANS_NOTHING,
                (Reason){"its property", type ? type->name : NULL, "says so"})};
    Verdict found = nothing(NULL);
    for (size_t i = 0; i < sizeof claims / sizeof *claims; i++) {
        bool narrows = found.meaning == SURE_MEANS_PICKUP && claims[i].meaning == SURE_MEANS_KEY;
        found = !found.meaning || narrows ? claims[i] : found;
    }
    // A Chest of the type Coin is a chest.
    bool is_vague = has_only_fillers(thing->name, NULL) && has_only_fillers(thing->type, NULL);
    if (!claims[0].meaning && !claims[1].meaning && !is_vague) {
        found = nothing(NULL);
    }
    for (int i = 0; i < thing->tag_count && !found.meaning; i++) {
        found = verdict(sure_kind_named(loader, thing->tags[i]),
                        (Reason){"it has the tag", thing->tags[i], NULL});
    }
    return found;
}

// Whether a kind's name gives way to the role that the thing has without mechanics.
static bool keeps_its_role(Loader *loader, const Thing *thing, SureMeaning kind, SureMeaning role)
{
    if (role == SURE_MEANS_NOTHING) {
        return false;
    }
    Marks marks;
    sure_read_marks(loader, thing, &(Voice){0}, &marks);
    bool is_its_own = sure_own_verdict(loader, &marks, SURE_MEANS_ONE_WAY).meaning == role;
    if (role == SURE_MEANS_HAZARD) {
        return is_its_own; // a "spike enemy" hurts, but a coin among hazards is a coin
    }
    if (role > SURE_MEANS_ONE_WAY) {
        return true; // an "exit door", or anything in a layer of goals
    }
    // A block called "coin" and water that collides are ground. A trampoline that collides is
    // still a spring, and a "wall switch" a switch.
    return is_its_own &&
           (kind == SURE_MEANS_PICKUP || kind == SURE_MEANS_KEY || kind == SURE_MEANS_WATER);
}

SureMeaning sure_kind_of_layer(Loader *loader, const Thing *layer)
{
    const char *name = sure_kind_named(loader, layer->type) ? layer->type : layer->name;
    SureMeaning kind = sure_kind_named(loader, name);
    // "Ground spring" is a season's ground, and "Collision enemies" is what turns them round.
    bool is_ground = (sure_name_says(loader, name) & MEANING_BIT(SURE_MEANS_SOLID)) ||
                     sure_name_has(name, "collision collider");
    return is_ground && !sure_is_solid_kind(kind) ? SURE_MEANS_NOTHING : kind;
}

Verdict sure_recognise(Loader *loader, const LayerRule *layer, const Thing *thing, Verdict plain)
{
    if (!loader->options->mechanics || layer->scrolls || (layer->says & SAYS_BACKGROUND) ||
        plain.meaning == SURE_MEANS_SPAWN) {
        return plain;
    }
    Verdict kind = own_kind(loader, thing);
    bool is_special = plain.meaning > SURE_MEANS_ONE_WAY;
    if (!kind.meaning && !*thing->name && !*thing->type && !is_special) {
        kind = verdict(layer->kind, (Reason){"it is in a layer called", layer->name, NULL});
    }
    if (!kind.meaning || keeps_its_role(loader, thing, kind.meaning, plain.meaning)) {
        return plain;
    }
    kind.plain = plain.meaning;
    kind.plain_reason = plain.reason;
    kind.is_plain_inherited = plain.is_inherited;
    return kind;
}
