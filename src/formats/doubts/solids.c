// Doubts about what was taken for solid only because of where it is.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"

#define MATERIALS                                                                                  \
    "dirt earth soil mud stone rock brick grass sand snow ice wood metal steel concrete cliff"

// How plainly the name of a layer says that it is the ground.
enum {
    RANK_GROUND = 1,
    RANK_COLLISION = 2
};

static int layer_rank(const NamedLayer *layer)
{
    if (layer->says & SAYS_COLLISION) {
        return RANK_COLLISION;
    }
    return layer->meaning == SURE_MEANS_SOLID ? RANK_GROUND : 0;
}

// The solid that is most plainly the ground; or NULL.
static Suspect *main_ground(const Inquiry *inquiry)
{
    Suspect *best = NULL;
    int best_rank = -1;
    for (int i = 0; i < inquiry->suspects.count; i++) {
        Suspect *suspect = &inquiry->suspects.items[i];
        int rank = layer_rank(suspect->layer);
        if (suspect->meaning == SURE_MEANS_SOLID && (!suspect->is_named || !suspect->entity) &&
            (rank > best_rank || (rank == best_rank && suspect->count > best->count))) {
            best = suspect;
            best_rank = rank;
        }
    }
    return best;
}

static void doubt_layer(Inquiry *inquiry, Suspect *solid, const Suspect *ground)
{
    const NamedLayer *layer = solid->layer;
    const char *what =
        solid->has_namesake ? sure_suspect_what(inquiry->loader, solid) : layer->what;
    sure_raise(inquiry, sure_say(inquiry, "layer \"%s\"", layer->name), layer->name,
               sure_say(inquiry, "it is read as solid, but \"%s\" is plainly the collision",
                        ground->layer->name));
    for (Suspect *other = NULL; sure_next_open(inquiry, &other);) {
        if (other->layer == layer) {
            sure_include(inquiry, other);
        }
    }
    if ((layer->says & SAYS_PLATFORM) && !ground->entity) {
        sure_offer(inquiry, SURE_MEANS_ONE_WAY, what, NULL);
    }
    sure_offer(inquiry, SURE_MEANS_NOTHING, what, NULL);
    sure_offer_unchanged(inquiry, solid);
    sure_offer(inquiry, SURE_MEANS_ONE_WAY, what, NULL);
    sure_offer(inquiry, SURE_MEANS_HAZARD, what, NULL);
    sure_offer(inquiry, SURE_MEANS_LADDER, what, NULL);
}

void sure_doubt_second_layer(Inquiry *inquiry)
{
    const Suspect *ground = main_ground(inquiry);
    for (Suspect *suspect = NULL; ground && sure_next_open(inquiry, &suspect);) {
        const NamedLayer *layer = suspect->layer;
        if (suspect->meaning != SURE_MEANS_SOLID || suspect->entity || layer == ground->layer ||
            layer->is_settled || !suspect->first->is_inherited || !*layer->what) {
            continue;
        }
        int rank = layer_rank(layer);
        // A game whose ground is shapes seldom collides with tiles as well.
        bool is_art_of_shapes = ground->entity && rank < RANK_COLLISION;
        bool is_platforms = suspect->form == FORM_VALUE && (layer->says & SAYS_PLATFORM);
        if (rank == 0 || is_platforms || rank < layer_rank(ground->layer) || is_art_of_shapes) {
            doubt_layer(inquiry, suspect, ground);
        }
    }
}

typedef struct Search {
    const NamedLayer *layer;
    bool is_found;
} Search;

static void find_layer(const Kind *kind, SureRect bounds, int entity, void *context)
{
    (void)bounds;
    (void)entity;
    Search *search = context;
    search->is_found |= kind->layer == search->layer;
}

static bool lies_on_layer(const Loader *loader, const Suspect *suspect, const NamedLayer *layer)
{
    Search search = {layer, false};
    for (int i = 0; i < suspect->sample_count && !search.is_found; i++) {
        sure_visit_loaded(loader, rect_around(sure_rect_center(suspect->samples[i]), 0), find_layer,
                          &search);
    }
    return search.is_found;
}

// Real collision lies over the ground that is drawn. Tiles that are far fewer, and lie apart from
// it, may be what the hero must not run into.
void sure_doubt_stray_collision(Inquiry *inquiry)
{
    Suspect *collision = main_ground(inquiry);
    if (!collision || collision->form != FORM_TILE || collision->is_settled ||
        collision->is_doubted || layer_rank(collision->layer) != RANK_COLLISION) {
        return;
    }
    for (int i = 0; i < inquiry->suspects.count; i++) {
        const Suspect *ground = &inquiry->suspects.items[i];
        if (ground->meaning == SURE_MEANS_SOLID && layer_rank(ground->layer) == RANK_GROUND &&
            ground->count > 2 * collision->count &&
            !lies_on_layer(inquiry->loader, collision, ground->layer)) {
            sure_raise_about(inquiry, collision,
                             sure_say(inquiry,
                                      "it is read as solid, but lies apart from \"%s\", "
                                      "which is much larger",
                                      ground->layer->name));
            sure_offer_for(inquiry, collision, SURE_MEANS_HAZARD);
            sure_offer_unchanged(inquiry, collision);
            sure_offer_likely(inquiry, collision, MOST_MEANINGS);
            return;
        }
    }
}

static void find_solid_shape(const Kind *kind, SureRect bounds, int entity, void *context)
{
    (void)bounds;
    if (entity >= 0 && kind->suspect && kind->suspect->meaning == SURE_MEANS_SOLID) {
        *(const Suspect **)context = kind->suspect;
    }
}

// One of the solid objects that lie over most of a suspect's cells; or NULL.
static const Suspect *shape_over(const Inquiry *inquiry, const Suspect *cells)
{
    const Suspect *shape = NULL;
    int covered = 0;
    for (int i = 0; i < cells->sample_count; i++) {
        const Suspect *found = NULL;
        sure_visit_loaded(inquiry->loader, rect_around(sure_rect_center(cells->samples[i]), 0),
                          find_solid_shape, (void *)&found);
        covered += found != NULL;
        shape = found ? found : shape;
    }
    return 2 * covered > cells->sample_count ? shape : NULL;
}

// Nobody draws solid shapes over cells that the game already collides with.
void sure_doubt_tiles_under_shapes(Inquiry *inquiry)
{
    Suspect *ground = main_ground(inquiry);
    if (!ground || ground->entity || ground->is_doubted || ground->is_settled ||
        ground->layer->is_settled) {
        return;
    }
    const Suspect *shape = shape_over(inquiry, ground);
    if (shape) {
        doubt_layer(inquiry, ground, shape);
    }
}

static bool is_odd_value(Inquiry *inquiry, const Suspect *suspect, const Suspect *ground)
{
    if (suspect->form != FORM_VALUE || suspect->meaning != SURE_MEANS_SOLID ||
        suspect->layer != ground->layer || suspect == ground) {
        return false;
    }
    const Thing *value = &suspect->first->thing;
    unsigned says =
        sure_name_says(inquiry->loader, value->name) | sure_name_says(inquiry->loader, value->type);
    bool hints_at_more = suspect->is_named && suspect->guess > SURE_MEANS_SOLID;
    if (sure_name_has(value->name, "left right") && !sure_name_has(value->name, "slope ramp") &&
        suspect->first->tops == suspect->count) {
        return true; // it faces one way, and has nothing on it, as a slope does
    }
    return !(says & MEANING_BIT(SURE_MEANS_SOLID)) &&
           (hints_at_more || !sure_name_has(value->name, MATERIALS));
}

// An IntGrid's commonest value is the ground. The others could be anything that the game likes.
void sure_doubt_values(Inquiry *inquiry)
{
    const Suspect *ground = main_ground(inquiry);
    Suspect *odd[MOST_LISTED];
    int count = 0;
    const char *ids = "";
    const char *subject = "";
    for (Suspect *suspect = NULL;
         ground && count < MOST_LISTED && sure_next_open(inquiry, &suspect);) {
        if (is_odd_value(inquiry, suspect, ground)) {
            ids =
                sure_say(inquiry, "%s%s%lld", ids, count ? "," : "", (long long)suspect->first->id);
            subject = sure_say(inquiry, "%s%s%s", subject, count ? ", " : "",
                               suspect->first->part.subject);
            odd[count++] = suspect;
        }
    }
    if (count == 0) {
        return;
    }
    sure_raise(inquiry, subject, ground->layer->name,
               "read as solid, only because an IntGrid value is unless its name says otherwise");
    for (int i = 0; i < count; i++) {
        sure_include(inquiry, odd[i]);
        if (odd[i]->is_named && odd[i]->guess > SURE_MEANS_SOLID) {
            sure_offer_for(inquiry, odd[i], odd[i]->guess);
        }
    }
    sure_offer_as_read(inquiry, SURE_MEANS_SOLID,
                       sure_write_ids(inquiry->loader, ground->layer, ids), NULL);
    for (int i = 0; i < count; i++) {
        sure_offer_for(inquiry, odd[i], SURE_MEANS_NOTHING);
        sure_offer_likely(inquiry, odd[i], sure_share_of_choices(count));
    }
    sure_offer(inquiry, SURE_MEANS_NOTHING, ground->layer->what, "none of this layer is solid");
}
