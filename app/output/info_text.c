#include "output/info.h"

#include <stdio.h>
#include <string.h>

const char *info_spawn_reason(const Setup *setup)
{
    if (arguments_has(setup->request.arguments, "spawn")) {
        return "--spawn says so";
    }
    return setup->level->spawn_reason;
}

// A name comes from the file, and must not break a line or steer the terminal.
static void print_name(const char *before, const char *name)
{
    fputs(before, stdout);
    for (; *name; name++) {
        putchar((unsigned char)*name < ' ' ? ' ' : *name);
    }
}

static void print_area(SureRect area)
{
    printf("%.10g x %.10g px at %.10g,%.10g", area.width, area.height, area.x, area.y);
}

static void print_overview(const Setup *setup)
{
    const SureLevel *level = setup->level;
    print_name("File    ", setup->request.level);
    printf(" (%s", level->format);
    print_name(*level->version ? " " : "", level->version);
    fputs(")\nSize    ", stdout);
    print_area(level->bounds);
    printf(", in tiles of %g x %g px\n", level->tile_size.x, level->tile_size.y);
    if (setup_suggested_scale(setup) > 0) {
        printf("        the hero suits these tiles with --scale %g\n",
               setup_suggested_scale(setup));
    }
    printf("Spawn   %.10g,%.10g", setup->game.spawn.x, setup->game.spawn.y);
    print_name(": ", info_spawn_reason(setup));
    puts(level->goal_count > 0 ? "" : "\nGoal    none");
    for (int i = 0; i < level->goal_count; i++) {
        fputs("Goal    ", stdout);
        print_area(level->goals[i]);
        putchar('\n');
    }
}

static void print_rooms(const SureLevel *level)
{
    puts("\nLevels");
    for (int i = 0; i < level->room_count; i++) {
        const SureRoom *room = &level->rooms[i];
        print_name("  ", room->name);
        fputs(": ", stdout);
        print_area(room->bounds);
        print_name(*room->world ? ", in world " : "", room->world);
        if (room->depth != 0) {
            printf(", at depth %d", room->depth);
        }
        puts(room->loaded ? "" : "; left out, and opens with --level");
    }
}

static void print_meaning(const SureLevel *level, SureMeaning meaning, const char *title)
{
    const char *layer = NULL;
    for (int i = 0; i < level->decision_count; i++) {
        const SureDecision *decision = &level->decisions[i];
        if (decision->meaning != meaning) {
            continue;
        }
        if (!layer) {
            printf("\n%s\n", title);
        }
        if (!layer || strcmp(layer, decision->layer) != 0) {
            layer = decision->layer;
            print_name("  in layer \"", layer);
            puts("\"");
        }
        printf("  %7d x", decision->count);
        print_name(" ", decision->subject);
        print_name(": ", decision->reason);
        putchar('\n');
    }
}

void info_print_text(const Setup *setup)
{
    const SureLevel *level = setup->level;
    print_overview(setup);
    print_rooms(level);
    print_meaning(level, SURE_MEANS_SOLID, "Solid");
    print_meaning(level, SURE_MEANS_ONE_WAY, "One-way (solid from above)");
    print_meaning(level, SURE_MEANS_LADDER, "Ladders");
    print_meaning(level, SURE_MEANS_HAZARD, "Hazards");
    print_meaning(level, SURE_MEANS_GOAL, "Goals");
    print_meaning(level, SURE_MEANS_CHECKPOINT, "Checkpoints");
    print_meaning(level, SURE_MEANS_SPAWN, "Marked as a spawn");
    print_meaning(level, SURE_MEANS_NOTHING, "Ignored (the hero passes through)");
    puts("\nTo change any of this, give --solid, --one-way, --ladder, --hazard or --ignore a name\n"
         "from above, or a layer with some of its values or tiles, as in --solid \"Tiles:3,7-9\".");
}
