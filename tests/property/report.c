// A failed trial as a Tiled map, an input script and a command that runs them.
#include "property/trial.h"
#include "surefoot/crowd.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Text that is written in one piece, so that the reports of two threads do not mix.
typedef struct Page {
    char text[1 << 16];
    size_t length;
} Page;

static void put(Page *page, const char *format, ...)
{
    size_t room = sizeof page->text - page->length;
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(page->text + page->length, room, format, values);
    va_end(values);
    page->length += length < room ? length : room - 1;
}

static void save(Page *page, uint64_t seed, const char *extension)
{
    char name[64];
    (void)snprintf(name, sizeof name, "seed-%" PRIu64 ".%s", seed, extension);
    FILE *file = fopen(name, "w");
    bool written = file && fputs(page->text, file) >= 0;
    if (!file || fclose(file) != 0 || !written) {
        perror(name);
    }
    page->length = 0;
    page->text[0] = '\0';
}

static const char *class_of(SureRole role)
{
    if (role == SURE_ROLE_SOLID || role == SURE_ROLE_ONE_WAY || role == SURE_ROLE_LADDER) {
        return sure_role_name(role);
    }
    return "goal";
}

static void put_thing(Page *page, const SureThing *thing)
{
    SureThing usual = sure_thing_default(thing->kind, 1);
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const char *key = sure_thing_setting_at(i)->key;
        char text[SURE_SETTING_TEXT_SIZE];
        char usual_text[SURE_SETTING_TEXT_SIZE];
        if (strcmp(sure_thing_get_text(thing, key, text),
                   sure_thing_get_text(&usual, key, usual_text)) != 0) {
            put(page, ",{\"name\":\"%s\",\"type\":\"string\",\"value\":\"%s\"}", key, text);
        }
    }
}

static void put_object(Page *page, const PlanShape *shape, const SureThing *thing)
{
    const SureVec2 *points = shape->points;
    const char *box = "\"x\":%.17g,\"y\":%.17g,\"width\":%.17g,\"height\":%.17g";
    double radius = shape->radius;
    bool has_kind = thing && thing->kind != SURE_THING_PLAIN;
    put(page, "\n{\"type\":\"%s\",",
        has_kind ? sure_thing_kind_name((int)thing->kind) : class_of(shape->role));
    if (shape->type == SURE_GEOMETRY_BOX) {
        put(page, box, points[0].x, points[0].y, points[1].x - points[0].x,
            points[1].y - points[0].y);
    } else if (shape->type == SURE_GEOMETRY_CIRCLE) {
        put(page, "\"ellipse\":true,");
        put(page, box, points[0].x - radius, points[0].y - radius, 2 * radius, 2 * radius);
    } else {
        put(page, "\"x\":0,\"y\":0,\"%s\":[",
            shape->type == SURE_GEOMETRY_POLYGON ? "polygon" : "polyline");
        for (int i = 0; i < shape->point_count; i++) {
            put(page, "%s{\"x\":%.17g,\"y\":%.17g}", i ? "," : "", points[i].x, points[i].y);
        }
        put(page, "]");
    }
    const char *property = "%s{\"name\":\"%s\",\"type\":\"float\",\"value\":%.17g}";
    put(page, property, ",\"properties\":[", "friction", 1 - shape->slip);
    put(page, property, ",", "conveyor", shape->conveyor);
    if (shape->speed > 0) {
        put(page, property, ",", "move_x", shape->travel.x);
        put(page, property, ",", "move_y", shape->travel.y);
        put(page, property, ",", "speed", shape->speed);
    }
    if (shape->spin != 0) {
        put(page, property, ",", "spin", shape->spin);
    }
    if (shape->has_pivot) {
        SureVec2 corner = plan_bounds(shape).points[0];
        put(page, ",{\"name\":\"pivot\",\"type\":\"string\",\"value\":\"%.17g,%.17g\"}",
            shape->pivot.x - corner.x, shape->pivot.y - corner.y);
    }
    if (thing) {
        put_thing(page, thing);
    }
    put(page, "]}");
}

// Tiled has no cells of a fractional size, so the tiles become objects like the shapes.
static void put_map(Page *page, const Plan *plan)
{
    const char *comma = "";
    put(page, "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":64,\"height\":64,"
              "\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[],\n"
              "\"layers\":[{\"type\":\"objectgroup\",\"name\":\"collision\",\"objects\":[");
    for (int i = 0; i < plan->shape_count; i++) {
        put(page, "%s", comma);
        put_object(page, &plan->shapes[i], plan_thing(plan, &plan->shapes[i]));
        comma = ",";
    }
    for (int cell = 0; cell < plan->columns * plan->rows; cell++) {
        if (plan->cells[cell] != SURE_TILE_EMPTY) {
            PlanShape shape = plan_cell(plan, cell);
            if (plan->cells[cell] ==
                SURE_TILE_ONE_WAY) { // Its top follows gravity, as a box's does.
                SureVec2 corner = shape.points[0];
                shape = plan_one_way(
                    plan_box(corner.x, corner.y, plan->cell_size.x, plan->cell_size.y));
            }
            put(page, "%s", comma);
            put_object(page, &shape, NULL);
            comma = ",";
        }
    }
    put(page, "]}]}\n");
}

static void put_buttons(Page *page, SureButtons buttons)
{
    static const char *const names[] = {"left", "right",   "up",   "down",
                                        "jump", "up_jump", "dash", "sprint"};
    for (unsigned bit = 0; bit < sizeof names / sizeof *names; bit++) {
        put(page, buttons.held >> bit & 1 ? " %s" : "", names[bit]);
    }
    put(page, buttons.axis ? " x=%.4f" : "", (double)buttons.axis / SURE_AXIS_MAX);
}

static bool input_changes_after(const Trial *trial, int tick)
{
    bool changes = tick + 1 == trial->ticks;
    for (int i = 0; !changes && i <= trial->friend_count; i++) {
        const SureButtons *input = i ? trial->friends[i - 1].input : trial->input;
        changes = memcmp(&input[tick], &input[tick + 1], sizeof *input) != 0;
    }
    return changes;
}

static void put_script(Page *page, const Trial *trial)
{
    for (int tick = 0, start = 0; tick < trial->ticks; tick++) {
        if (input_changes_after(trial, tick)) {
            put(page, "%d", tick + 1 - start);
            put_buttons(page, trial->input[tick]);
            for (int i = 0; i < trial->friend_count; i++) {
                put(page, " |");
                put_buttons(page, trial->friends[i].input[tick]);
            }
            put(page, "\n");
            start = tick + 1;
        }
    }
}

static void put_settings(Page *page, const SureTuning *tuning)
{
    SureTuning plain = sure_tuning_default();
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char value[SURE_TUNING_TEXT_SIZE];
        char usual[SURE_TUNING_TEXT_SIZE];
        (void)sure_tuning_get_text(tuning, key, value);
        if (strcmp(value, sure_tuning_get_text(&plain, key, usual)) != 0 &&
            strcmp(value, "auto") != 0) {
            put(page, " --set %s=%s", key, value);
        }
    }
}

void trial_report(const Trial *trial, Verdict verdict)
{
    static _Thread_local Page page;
    uint64_t seed = trial->seed;
    page.length = 0;
    put_map(&page, &trial->plan);
    save(&page, seed, "json");
    put_script(&page, trial);
    save(&page, seed, "input");
    put(&page, "seed %" PRIu64 ", tick %d: %s\n", seed, verdict.tick, verdict.fault);
    put(&page, "  surefoot sim seed-%" PRIu64 ".json --input seed-%" PRIu64 ".input", seed, seed);
    put(&page, " --hz %d --spawn %.17g,%.17g", trial->tick_rate, trial->spawn.x, trial->spawn.y);
    put_settings(&page, &trial->tuning);
    put(&page, trial->driven ? " # the fault needs platforms that the caller drives" : "");
    for (int tick = 0; tick < trial->ticks; tick++) {
        if (trial->turns[tick]) {
            put(&page, " # sure_character_turn %s after tick %d",
                sure_gravity_name(trial->turns[tick] - 1), tick);
        }
    }
    for (const Friend *other = trial->friends; other < trial->friends + trial->friend_count;
         other++) {
        put(&page, " # next player: layers %u --spawn %.17g,%.17g", (unsigned)other->layers,
            other->spawn.x, other->spawn.y);
        put_settings(&page, &other->tuning);
    }
    (void)puts(page.text);
    (void)fflush(stdout);
}

void print_character(const SureCharacter *hero, const SureStepResult *result, int tick)
{
    const SureMover *mover = &hero->mover;
    printf("%3d at %.9f, %.9f  velocity %.4f, %.4f  flags %#x  gravity %s  %s\n", tick,
           mover->position.x, mover->position.y, mover->velocity.x, mover->velocity.y,
           (unsigned)mover->flags, sure_gravity_name(hero->gravity), sure_state_name(hero->state));
    for (int i = 0; result && i < result->move.contact_count; i++) {
        const SureContact *contact = &result->move.contacts[i];
        int player = sure_crowd_player(contact->piece.id);
        printf("      met %s %u cell %d,%d at %.6f, %.6f  normal %.6f, %.6f\n",
               player < 0 ? "item" : "player",
               player < 0 ? (unsigned)contact->piece.id.index : (unsigned)player,
               contact->piece.column, contact->piece.row, contact->position.x, contact->position.y,
               contact->normal.x, contact->normal.y);
    }
}

void print_crates(const SureGame *game)
{
    for (int i = 0; i < SURE_MAX_CRATES; i++) {
        SureVec2 offset = game->crates.offset[i];
        if (offset.x != 0 || offset.y != 0) {
            printf("    crate %d moved by %.9f, %.9f\n", i, offset.x, offset.y);
        }
    }
}
