// Doubts about things that stand still here, and seem to move in the game.
#include "formats/doubts/doubts.h"

#include "formats/common/names.h"
#include "formats/level/setting_keys.h"
#include "surefoot/number.h"

#include <math.h>

#define STILL_WORDS "damage dmg id type rotation angle"

enum {
    MOST_CARRIED = 32,  // cells in a layer that may move as one
    MOST_STOPS = 16,    // of a route that is written out
    MOST_LINES = 64,    // that are tried as routes
    PLATFORM_TILES = 3, // the length that is guessed for a platform on a track
    TRACK_RATIO = 6     // a rectangle this many times as long as it is thick may be a track
};

typedef struct Lines {
    const SureEntity *items[MOST_LINES];
    int count;
} Lines;

static Lines find_lines(const Loader *loader, unsigned meanings)
{
    Lines lines = {.count = 0};
    for (size_t i = 0; i < loader->entities.count && lines.count < MOST_LINES; i++) {
        const SureEntity *entity = &loader->entities.items[i];
        if ((meanings & MEANING_BIT(entity->meaning)) && entity->point_count > 1) {
            lines.items[lines.count++] = entity;
        }
    }
    return lines;
}

// The first line that starts in an area; or NULL.
static const SureEntity *line_from(const Lines *lines, SureRect area)
{
    for (int i = 0; i < lines->count; i++) {
        if (sure_rects_overlap(rect_around(lines->items[i]->points[0], 1), area)) {
            return lines->items[i];
        }
    }
    return NULL;
}

static const SureProperty *field_of_points(const SureEntity *entity)
{
    for (int i = 0; i < entity->property_count; i++) {
        const SureProperty *field = &entity->properties[i];
        if ((field->item_count > 0 ? field->items : field)->type == SURE_PROPERTY_POINT) {
            return field;
        }
    }
    return NULL;
}

static bool is_still(const Loader *loader, const SureEntity *entity)
{
    const SureThing *thing = sure_world_thing(loader->level.world, entity->thing);
    return !sure_moving_shape(loader, entity).generation && !(thing && thing->spin != 0);
}

static double speed_of(const SureEntity *entity)
{
    const SureProperty *field =
        sure_property_find(entity->properties, entity->property_count, "speed");
    double speed = field ? field->number : 0;
    if (field && field->type == SURE_PROPERTY_TEXT && !sure_parse_decimal(field->text, &speed)) {
        return 0;
    }
    return speed;
}

// Some of a kind may be meant to stand still. One with a speed and no route then stands for it.
static void prefer_those_with_speed(const Loader *loader)
{
    for (size_t i = 0; i < loader->entities.count; i++) {
        const SureEntity *entity = &loader->entities.items[i];
        Suspect *suspect = loader->catalogue->entities.items[i]->suspect;
        if (suspect && suspect->meaning && speed_of(entity) != 0 &&
            speed_of(suspect->entity) == 0 && is_still(loader, entity)) {
            suspect->entity = entity;
            suspect->is_partly_still = true;
        }
    }
}

// The rectangle is the track, and the thing itself is a short piece at one end of it.
static const char *settings_of_track(Inquiry *inquiry, const Suspect *suspect)
{
    SureRect box = suspect->entity->bounds;
    double tile = inquiry->level->tile_size.x;
    double length = suspect->meaning == SURE_MEANS_HAZARD ? tile : PLATFORM_TILES * tile;
    if (box.width > fmax(TRACK_RATIO * box.height, length)) {
        return sure_say(inquiry, "box=0,0,%.0f,%.0f move_x=%.0f", length, fmax(box.height, 1),
                        box.width - length);
    }
    if (box.height > fmax(TRACK_RATIO * box.width, tile)) {
        double thickness = suspect->meaning == SURE_MEANS_HAZARD ? tile : ceil(tile / 4);
        return sure_say(inquiry, "box=%.0f,0,%.0f,%.0f move_y=%.0f", (box.width - length) / 2,
                        length, thickness, box.height - thickness);
    }
    return NULL;
}

static void offer_route(Inquiry *inquiry, const Suspect *suspect, const SureEntity *line)
{
    const SureProperty *points = field_of_points(suspect->entity);
    const char *settings = settings_of_track(inquiry, suspect);
    const char *note = "the rectangle is its track";
    if (line) {
        settings = sure_say(inquiry, "path=%s", line->id);
        note = "it follows that line; add `where name=...` for a rule for each";
    } else if (points) {
        settings = sure_say(inquiry, "path=%s", sure_write_what(inquiry->loader, points->name));
        note = "it travels to the points of that field";
    } else if (!settings) {
        settings = sure_say(inquiry, "move_x=%.0f", PLATFORM_TILES * inquiry->level->tile_size.x);
        note = "it goes to and fro; change how far, or write move_y";
    }
    const char *what = sure_suspect_what(inquiry->loader, suspect);
    if (suspect->is_partly_still) {
        char speed[SURE_NUMBER_SIZE];
        what = sure_say(inquiry, "%s where speed=%s", what,
                        sure_number_format(speed_of(suspect->entity), speed));
    }
    what = sure_say(inquiry, "%s with %s", what, settings);
    sure_offer(inquiry, suspect->meaning, what, note);
    if (suspect->meaning != SURE_MEANS_HAZARD) {
        bool is_solid = suspect->meaning == SURE_MEANS_SOLID;
        sure_offer(inquiry, is_solid ? SURE_MEANS_ONE_WAY : SURE_MEANS_SOLID, what, note);
    }
}

// A hazard needs no number but its damage, unless it moves or comes and goes.
static const SureProperty *unread_number(Loader *loader, const SureEntity *hazard)
{
    for (int i = 0; i < hazard->property_count; i++) {
        const SureProperty *field = &hazard->properties[i];
        const char *name = field->name;
        if (field->type != SURE_PROPERTY_BOOL && field->number != 0 &&
            !sure_name_has(name, STILL_WORDS) &&
            sure_check_setting(&loader->scratch, SURE_MEANS_HAZARD, &name, NULL)) {
            return field;
        }
    }
    return NULL;
}

// The sign that it moves, or NULL.
static const char *sign_of_motion(Inquiry *inquiry, const Suspect *suspect, const SureEntity *line)
{
    const SureProperty *field =
        sure_field_with_word(suspect, "speed velocity amplitude distance range travel");
    field = field ? field : field_of_points(suspect->entity);
    if (!field && suspect->meaning == SURE_MEANS_HAZARD) {
        field = unread_number(inquiry->loader, suspect->entity);
    }
    if (field) {
        return sure_say(inquiry, "it has the field \"%s\"", field->name);
    }
    if (line) {
        return sure_say(inquiry, "a line of layer \"%s\" starts on it", line->layer);
    }
    bool is_called_so = sure_name_has(suspect->name, "moving mover elevator lift");
    return is_called_so ? "its name says that it moves" : NULL;
}

void sure_doubt_no_route(Inquiry *inquiry)
{
    Lines lines = find_lines(inquiry->loader, MEANING_BIT(SURE_MEANS_NOTHING));
    prefer_those_with_speed(inquiry->loader);
    for (Suspect *suspect = NULL; sure_next_open(inquiry, &suspect);) {
        SureMeaning meaning = suspect->meaning;
        bool is_floor = meaning == SURE_MEANS_SOLID || meaning == SURE_MEANS_ONE_WAY;
        if (!suspect->entity || !(is_floor || meaning == SURE_MEANS_HAZARD) ||
            !is_still(inquiry->loader, suspect->entity)) {
            continue;
        }
        // An enemy's beat starts on the ground, which does not move for that.
        bool may_follow = meaning != SURE_MEANS_SOLID || suspect->guess == SURE_MEANS_ONE_WAY;
        const SureEntity *line = may_follow ? line_from(&lines, suspect->entity->bounds) : NULL;
        const char *sign = sign_of_motion(inquiry, suspect, line);
        if (sign) {
            sure_raise_about(inquiry, suspect,
                             sure_say(inquiry, "it has no route and stands still, but %s", sign));
            offer_route(inquiry, suspect, line);
            sure_offer_unchanged(inquiry, suspect);
            sure_offer_for(inquiry, suspect, SURE_MEANS_NOTHING);
        }
    }
}

// The line that starts on a layer which is just one small clump of tiles; or NULL.
static const SureEntity *line_of_clump(const Lines *lines, const Suspect *suspect)
{
    if (suspect->form != FORM_TILE || !suspect->is_whole_layer || suspect->layer->is_scenery ||
        suspect->meaning > SURE_MEANS_ONE_WAY || suspect->count > MOST_CARRIED ||
        suspect->sample_count == 0) {
        return NULL;
    }
    double filled = (double)suspect->count * suspect->samples[0].width * suspect->samples[0].height;
    bool is_clump = 2 * filled > suspect->bounds.width * suspect->bounds.height;
    return is_clump ? line_from(lines, suspect->bounds) : NULL;
}

// A rule gives tiles their route as offsets.
static void offer_stops(Inquiry *inquiry, const Suspect *tiles, const SureEntity *line)
{
    const char *what =
        sure_say(inquiry, "%s with path=", sure_suspect_what(inquiry->loader, tiles));
    for (int i = 1; i < line->point_count && i <= MOST_STOPS; i++) {
        what =
            sure_say(inquiry, "%s%s%.0f,%.0f", what, i > 1 ? "," : "",
                     line->points[i].x - line->points[0].x, line->points[i].y - line->points[0].y);
    }
    sure_offer(inquiry, tiles->meaning ? tiles->meaning : SURE_MEANS_SOLID, what,
               "it follows that line");
}

void sure_doubt_moving_tiles(Inquiry *inquiry)
{
    // A track that is named for its platform has been read as one.
    Lines lines = find_lines(inquiry->loader,
                             MEANING_BIT(SURE_MEANS_NOTHING) | MEANING_BIT(SURE_MEANS_ONE_WAY));
    for (Suspect *first = NULL; sure_next_open(inquiry, &first);) {
        if (!line_of_clump(&lines, first)) {
            continue;
        }
        Group group = {.count = 0};
        sure_join_group(inquiry, &group, first);
        for (Suspect *other = first; sure_next_open(inquiry, &other);) {
            if (other->meaning == first->meaning && line_of_clump(&lines, other)) {
                sure_join_group(inquiry, &group, other);
            }
        }
        sure_raise_about_group(inquiry, &group,
                               "these tiles stand still, but a line starts on them");
        for (int i = 0; i < group.count; i++) {
            offer_stops(inquiry, group.items[i], line_of_clump(&lines, group.items[i]));
        }
        sure_offer_as_read(inquiry, first->meaning, group.what, NULL);
        sure_offer(inquiry, SURE_MEANS_SOLID, group.what, NULL);
    }
}
