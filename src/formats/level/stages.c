#include "formats/level/stages.h"

#include "base/assert.h"
#include "formats/level/outline.h"
#include "formats/level/overrides.h"
#include "formats/level/place.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_STAGE = -1
};

void sure_probe_room(Loader *loader, SurveyedRoom *room, RoomReader *read, void *context)
{
    if (sure_failed(loader) || !sure_start_world(loader)) {
        return;
    }
    loader->spawn = (SpawnClaim){0};
    SureError *callers = loader->error;
    SureError error = {0};
    loader->error = &error;
    read(context);
    bool failed = sure_failed(loader);
    loader->error = callers;
    loader->failed = false;
    room->spawn_rank = loader->spawn.rank;
    // The limits are on all the rooms together, so the next would fare no better.
    if (failed && (error.status == SURE_ERROR_MEMORY || loader->is_over_budget)) {
        sure_pass_on(loader, &error);
    } else if (failed) {
        room->fault = sure_arena_text(&loader->scratch, error.message);
    }
}

// Whether a rule `ignore = level:NAME` keeps a room out of every stage. That rule has then matched.
static bool is_ignored(Loader *loader, const char *name)
{
    static const char PREFIX[] = "level:";
    bool found = false;
    for (int i = 0; i < loader->override_count; i++) {
        Override *override = &loader->overrides[i];
        const RuleText *rule = &override->rule;
        if (rule->meaning == SURE_MEANS_NOTHING && rule->what && !rule->where &&
            strncmp(rule->what, PREFIX, strlen(PREFIX)) == 0 &&
            sure_same_name(rule->what + strlen(PREFIX), name)) {
            found = override->matched = true;
        }
    }
    return found;
}

void sure_match_ignored_rooms(Loader *loader)
{
    for (size_t i = 0; i < loader->rooms.count; i++) {
        is_ignored(loader, loader->rooms.items[i].name);
    }
}

// The rooms of one survey while they are being grouped.
typedef struct Grouping {
    SurveyedRoom *rooms;
    size_t count;
    int best_rank;
    size_t *group; // rooms with no spawn that join one another
    size_t group_size;
} Grouping;

// Only the surest kind of spawn counts: beside one Player, a Spawn in each room is a way in.
static bool has_own_spawn(const Grouping *grouping, const SurveyedRoom *room)
{
    return room->has_typed_spawn ||
           (room->spawn_rank > 0 && room->spawn_rank == grouping->best_rank);
}

static bool stands_alone(const Grouping *grouping, const SurveyedRoom *room)
{
    return room->fault || room->is_ignored || has_own_spawn(grouping, room);
}

// Whether a room lies before or behind one that is nearer to depth 0, which takes its place.
static bool is_stacked(const Grouping *grouping, const SurveyedRoom *room)
{
    for (size_t i = 0; room->depth != 0 && i < grouping->count; i++) {
        const SurveyedRoom *other = &grouping->rooms[i];
        if (other->world == room->world && abs(other->depth) < abs(room->depth) &&
            sure_rects_overlap(room->bounds, other->bounds)) {
            return true;
        }
    }
    return false;
}

// Rooms join along an edge, not at a corner.
static bool joins(const SurveyedRoom *one, const SurveyedRoom *other)
{
    SureRect a = one->bounds;
    SureRect b = other->bounds;
    if (one->world != other->world || a.x > b.x + b.width || b.x > a.x + a.width ||
        a.y > b.y + b.height || b.y > a.y + a.height) {
        return false;
    }
    bool share_columns = a.x < b.x + b.width && b.x < a.x + a.width;
    bool share_rows = a.y < b.y + b.height && b.y < a.y + a.height;
    if (one->depth == other->depth) {
        return share_columns || share_rows;
    }
    return share_columns != share_rows && !one->is_stacked && !other->is_stacked;
}

// Gathers the rooms with no spawn that can be walked to from `first`, and marks them as its own.
static void gather_group(Grouping *grouping, size_t first)
{
    grouping->group[0] = first;
    grouping->group_size = 1;
    grouping->rooms[first].stage = (int)first;
    for (size_t next = 0; next < grouping->group_size; next++) {
        const SurveyedRoom *from = &grouping->rooms[grouping->group[next]];
        for (size_t i = first + 1; i < grouping->count; i++) {
            SurveyedRoom *room = &grouping->rooms[i];
            if (room->stage == NO_STAGE && joins(from, room)) {
                SURE_ASSERT(grouping->group_size < grouping->count);
                room->stage = (int)first;
                grouping->group[grouping->group_size++] = i;
            }
        }
    }
}

static bool group_joins(const Grouping *grouping, const SurveyedRoom *room)
{
    for (size_t i = 0; i < grouping->group_size; i++) {
        if (joins(&grouping->rooms[grouping->group[i]], room)) {
            return true;
        }
    }
    return false;
}

// Rooms are mostly made in the order that they are played. So a group that joins several stages
// goes to the last that comes before it in the file, or else to the first.
static void attach_group(Grouping *grouping)
{
    SurveyedRoom *first = &grouping->rooms[grouping->group[0]];
    const SurveyedRoom *owner = NULL;
    for (size_t i = 0; i < grouping->count; i++) {
        const SurveyedRoom *room = &grouping->rooms[i];
        if (room->fault || !has_own_spawn(grouping, room) || !group_joins(grouping, room)) {
            continue;
        }
        if (!owner || room < first) {
            first->neighbour = owner;
            owner = room;
        } else {
            first->neighbour = room;
        }
    }
    for (size_t i = 0; owner && i < grouping->group_size; i++) {
        grouping->rooms[grouping->group[i]].stage = owner->stage;
    }
}

// In a list, a room with no spawn carries on from the stage before it.
static void attach_to_previous(Grouping *grouping, size_t index)
{
    SurveyedRoom *room = &grouping->rooms[index];
    room->stage = (int)index;
    if (index > 0 && room[-1].world == room->world &&
        has_own_spawn(grouping, &grouping->rooms[room[-1].stage])) {
        room->stage = room[-1].stage;
    }
}

// Sets each room's `stage` to the index of the room that starts it.
static void find_starts(Grouping *grouping)
{
    for (size_t i = 0; i < grouping->count; i++) {
        int rank = grouping->rooms[i].spawn_rank;
        grouping->best_rank = rank > grouping->best_rank ? rank : grouping->best_rank;
    }
    for (size_t i = 0; i < grouping->count; i++) {
        SurveyedRoom *room = &grouping->rooms[i];
        room->stage = stands_alone(grouping, room) ? (int)i : NO_STAGE;
    }
    for (size_t i = 0; i < grouping->count; i++) {
        if (grouping->rooms[i].stage != NO_STAGE) {
            continue;
        }
        if (grouping->rooms[i].is_listed) {
            attach_to_previous(grouping, i);
        } else {
            gather_group(grouping, i);
            attach_group(grouping);
        }
    }
}

// A replay holds the name on one line, with no space before it. The second of a name is "NAME#2".
static const char *unique_name(Loader *loader, SureTable *taken, const char *wanted)
{
    wanted += strspn(wanted, " \t\r\n");
    const char *base =
        sure_arena_format(&loader->scratch, "%.*s", (int)strcspn(wanted, "\r\n"), wanted);
    base = *base ? base : "stage";
    const char *name = base;
    int *uses = sure_table_get(taken, base, strlen(base));
    while (uses && !sure_failed(loader) && sure_table_get(taken, name, strlen(name))) {
        name = sure_arena_format(&loader->scratch, "%s#%d", base, ++*uses + 1);
    }
    sure_table_add(taken, &loader->scratch, name, strlen(name), sizeof(int));
    return name;
}

// Adds what the rules and the other rooms say of each, and says whether any has a spawn.
static bool judge_rooms(Loader *loader, Survey *survey, const Grouping *grouping)
{
    size_t count = survey->rooms.count;
    bool any_spawn = false;
    for (size_t i = 0; i < count; i++) {
        SurveyedRoom *room = &survey->rooms.items[i];
        if (count > 1 && is_ignored(loader, room->own_name)) {
            *room = (SurveyedRoom){room->name, room->own_name, .is_ignored = true};
            survey->ignores_rooms = true;
            continue;
        }
        room->has_typed_spawn = count > 1 && sure_has_typed_spawn(loader, room->own_name);
        room->is_stacked = is_stacked(grouping, room);
        any_spawn |= room->has_typed_spawn || room->spawn_rank > 0;
    }
    return any_spawn;
}

void sure_group_stages(Loader *loader, Survey *survey)
{
    SureArena *arena = &loader->scratch;
    size_t count = survey->rooms.count;
    Grouping grouping = {survey->rooms.items, count,
                         .group = sure_arena_allocate(arena, count, sizeof(size_t))};
    int *stage_of_start = sure_arena_allocate(arena, count, sizeof(int));
    if (sure_failed(loader)) {
        return;
    }
    bool any_spawn = judge_rooms(loader, survey, &grouping);
    find_starts(&grouping);
    SureTable taken = {0};
    for (size_t i = 0; i < count; i++) {
        const SurveyedRoom *room = &survey->rooms.items[i];
        stage_of_start[i] = NO_STAGE;
        if (room->stage == (int)i && !room->is_ignored) {
            SureProjectStage stage = {unique_name(loader, &taken, room->name),
                                      any_spawn && !stands_alone(&grouping, room)};
            stage_of_start[i] = (int)survey->stages.count;
            (void)(LIST_ADD(arena, survey->stages, stage) && LIST_ADD(arena, survey->starts, i));
        }
    }
    for (size_t i = 0; i < count; i++) {
        survey->rooms.items[i].stage = stage_of_start[survey->rooms.items[i].stage];
    }
    if (survey->stages.count == 0) {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "the rules ignore all of its levels");
    }
}

static bool is_called(const SurveyedRoom *room, const char *name)
{
    return sure_same_name(name, room->name) || sure_same_name(name, room->own_name);
}

static int find_stage(const Survey *survey, const char *name)
{
    int near = NO_STAGE;
    for (int i = 0; i < (int)survey->stages.count; i++) {
        if (strcmp(survey->stages.items[i].name, name) == 0) {
            return i;
        }
        if (near == NO_STAGE && sure_same_name(name, survey->stages.items[i].name)) {
            near = i;
        }
    }
    // An editor knows only which room is open.
    for (size_t i = 0; near == NO_STAGE && i < survey->rooms.count; i++) {
        if (is_called(&survey->rooms.items[i], name)) {
            near = survey->rooms.items[i].stage;
        }
    }
    return near;
}

static void refuse_stage(Loader *loader, const char *name)
{
    const Survey *survey = loader->survey;
    const char *names = "";
    for (size_t i = 0; i < survey->stages.count; i++) {
        names = sure_list_name(loader, names, survey->stages.items[i].name);
    }
    sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "there is no stage \"%.80s\". Its stages are %s",
                     name, names);
}

// Says where the edge of a stage was a choice, or may be wrong.
static void warn_of_neighbours(Loader *loader, int stage)
{
    const Survey *survey = loader->survey;
    for (size_t i = 0; i < survey->rooms.count; i++) {
        const SurveyedRoom *room = &survey->rooms.items[i];
        const SurveyedRoom *other = room->neighbour;
        if (other && (room->stage == stage || other->stage == stage)) {
            sure_warn(loader, "%s has no spawn and joins two stages; it is part of %s, not of %s",
                      room->name, survey->stages.items[room->stage].name, other->name);
        }
        if (room->fault && room->stage != stage) {
            sure_warn(loader, "%s is left out, since it cannot be read: %s", room->name,
                      room->fault);
        }
    }
}

int sure_wanted_stage(Loader *loader)
{
    const SureLevelOptions *options = loader->options;
    if (!options->stage || !*options->stage) {
        return NO_STAGE;
    }
    SURE_ASSERT(loader->survey);
    if (options->level && *options->level) {
        sure_set_refusal(loader, SURE_ERROR_ARGUMENT, "choose a level or a stage, not both");
        return NO_STAGE;
    }
    int stage = find_stage(loader->survey, options->stage);
    if (stage == NO_STAGE) {
        refuse_stage(loader, options->stage);
    } else if (loader->survey->stages.count > 1 || loader->survey->ignores_rooms) {
        warn_of_neighbours(loader, stage);
        return stage;
    }
    return NO_STAGE;
}

void sure_mark_stage(Loader *loader)
{
    const Survey *survey = loader->survey;
    SURE_ASSERT(loader->rooms.count == survey->rooms.count);
    SureRect start = loader->rooms.items[survey->starts.items[loader->stage]].bounds;
    for (size_t i = 0; i < loader->rooms.count; i++) {
        SureRoom *room = &loader->rooms.items[i];
        room->loaded = survey->rooms.items[i].stage == loader->stage;
        room->bounds.x -= start.x;
        room->bounds.y -= start.y;
    }
}
