// Weak signs of what something is. They only order a doubt's choices, or spare a decoration its
// doubt: a level is never read by them.
#include "formats/doubts/suspects.h"

#include "formats/common/names.h"
#include "formats/level/recognise.h"

#include <string.h>

// The first row with a word of the name counts.
static const struct {
    SureMeaning meaning;
    const char *words;
} hints[] = {
    {SURE_MEANS_SPRING, "spring jumper bounce bouncer bouncy launcher launchpad trampoline booster "
                        "boost superjump jumppad bumper"},
    {SURE_MEANS_HAZARD,
     "hazard spike saw blade laser mine fire flame thorn poison toxic magma bomb crusher cactus "
     "pit dead die electric shock turret cannon barrier pico pincho espinho stachel"},
    {SURE_MEANS_GOAL, "goal exit end final fin win victory flag next nextlevel lvlend complete "
                      "portal teleport trophy meta salida saida sortie ziel"},
    {SURE_MEANS_DOOR, "door gate lock locked puerta porta porte"},
    {SURE_MEANS_LADDER, "ladder vine climb escalera escada echelle leiter"},
    {SURE_MEANS_CRUMBLE, "falling fragile collapsing vanishing disappearing"},
    {SURE_MEANS_ONE_WAY, "platform plank bridge ledge stand shelf scaffold raft mover plataforma "
                         "plateforme plattform"},
    {SURE_MEANS_SOLID, "ground wall floor terrain block pipe brick box boxes barrel stone dirt ice "
                       "girder main land suelo piso pared chao sol mur boden"},
    {SURE_MEANS_ENEMY, "enemy enemies monster mob boss slime goblin zombie skeleton bat spider "
                       "enemigo inimigo ennemi gegner"},
    {SURE_MEANS_SPAWN, "player hero spawn start begin entrance entry character jugador jogador "
                       "joueur spieler inicio"},
    {SURE_MEANS_PICKUP, "item pickup powerup collectible collectable loot coin gem gold diamond "
                        "silver heart health potion ammo star chest treasure moneda moeda gema"},
};

#define HELPER_WORDS                                                                               \
    "sign text label message dialog dialogue tutorial hint camera cam sound music audio particle " \
    "light lighting lamp torch torches candle path pathway waypoint patrol room npc"
#define ART_WORDS                                                                                  \
    "mountain hill tree bush bushes grass flower foliage leaves "                                  \
    "vegetation prop art visual fondo fundo fond decoracion hintergrund"

#define DISTANT_WORDS "sky cave glow mist fog"
#define PLANT_WORDS "plant mushroom" // as entities these bite, or bounce

// Shares of a layer of tiles.
#define NEARLY_ALL 0.85
#define BACKDROP_SHARE 0.75

static SureMeaning hint_of_name(const char *name)
{
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        if (sure_name_has(name, hints[i].words)) {
            return hints[i].meaning;
        }
    }
    return SURE_MEANS_NOTHING;
}

static SureMeaning guess_of(Loader *loader, const Suspect *suspect)
{
    const NamedLayer *layer = suspect->layer;
    if (!suspect->is_named && !suspect->meaning && layer->meaning) {
        return layer->meaning; // as for LDtk's tiles, which are art whatever their layer is called
    }
    SureMeaning guess = hint_of_name(suspect->name);
    if (!guess) {
        guess = sure_kind_named(loader, suspect->name);
    }
    if (!guess && suspect->is_named && !suspect->meaning) {
        // An object takes no kind from its layer, but a "goblin" among "Enemies" is likely one.
        guess = hint_of_name(layer->name);
    }
    return guess;
}

// A "wall torch" is a torch, but a "light bridge" is a bridge.
static bool ends_with_helper(const char *name)
{
    for (const char *word = name; word; word = sure_name_next_word(word)) {
        const char *rest = sure_name_after(word, HELPER_WORDS);
        if (rest && !rest[strspn(rest, "0123456789 _-")]) {
            return true;
        }
    }
    return false;
}

static bool is_scenery_entity(const Suspect *suspect)
{
    const SureEntity *entity = suspect->entity;
    bool is_point = entity->bounds.width == 0 && entity->bounds.height == 0;
    if (is_point && suspect->layer->meaning && !suspect->is_named) {
        return true; // a stray click among shapes
    }
    if (suspect->guess == SURE_MEANS_ENEMY && suspect->is_named && !is_point &&
        entity->point_count == 0) {
        return false; // an "enemy patrol" with a body may be the enemy, and not its beat
    }
    if (suspect->guess) {
        return ends_with_helper(suspect->name);
    }
    return sure_property_find(entity->properties, entity->property_count, "text") ||
           sure_name_has(suspect->name, HELPER_WORDS " " ART_WORDS) ||
           sure_name_has(suspect->layer->name, HELPER_WORDS " " ART_WORDS);
}

// Where some of a layer's tiles are marked as ground, the rest were left unmarked on purpose.
static bool is_beside_marked_tiles(const Suspect *suspect)
{
    for (const Kind *kind = suspect->layer->kinds; kind; kind = kind->next) {
        if (kind->form == FORM_TILE && kind->part.meaning == SURE_MEANS_SOLID) {
            return true;
        }
    }
    return false;
}

// Tiles that are laid out like ground are no scenery, even if they are called "Grass".
static bool is_scenery_layer(const Loader *loader, const Suspect *suspect)
{
    if (is_beside_marked_tiles(suspect) || sure_share_of_level(loader, suspect) > BACKDROP_SHARE ||
        sure_share_covered(loader, suspect) > NEARLY_ALL) {
        return true;
    }
    if (suspect->guess) {
        return ends_with_helper(suspect->name);
    }
    return sure_name_has(suspect->name, HELPER_WORDS " " ART_WORDS " " PLANT_WORDS) &&
           ((suspect->layer->says & SAYS_FOREGROUND) || !sure_looks_like_ground(loader, suspect));
}

static bool is_scenery(Loader *loader, const Suspect *suspect)
{
    if (suspect->layer->is_scenery || suspect->layer->is_automatic) {
        return true;
    }
    unsigned says = sure_name_says(loader, suspect->name);
    bool is_airy = (says & SAYS_OPEN) || sure_name_has(suspect->name, DISTANT_WORDS);
    if ((says & SAYS_BACKGROUND) || (!suspect->guess && is_airy)) {
        return true;
    }
    return suspect->entity ? is_scenery_entity(suspect) : is_scenery_layer(loader, suspect);
}

void sure_size_up(Loader *loader, Suspect *suspect)
{
    if (suspect->meaning || !suspect->layer->is_scenery) {
        suspect->guess = guess_of(loader, suspect);
    }
    suspect->is_scenery = !suspect->meaning && is_scenery(loader, suspect);
}
