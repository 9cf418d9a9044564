#include "output/info.h"

#include "cli/print.h"

#include <stdio.h>
#include <string.h>

const char *info_spawn_reason(const Setup *setup)
{
    if (arguments_has(setup->request.arguments, "spawn")) {
        return "--spawn says so";
    }
    return setup->level->spawn_reason;
}

void info_print_area(SureRect area)
{
    print_text("%.10g x %.10g px at %.10g,%.10g", area.width, area.height, area.x, area.y);
}

static void print_doubts(const SureLevel *level)
{
    enum {
        MOST_SHOWN = 7 // choices of one doubt
    };
    if (level->doubt_count == 0) {
        return;
    }
    print_text("Doubts. Settle each with one of its rules, in surefoot.ini or with --rule:\n");
    for (int i = 0; i < level->doubt_count; i++) {
        const SureDoubt *doubt = &level->doubts[i];
        int hidden = 0;
        print_text("  %s: %s\n", doubt->subject, doubt->why);
        for (int j = 0; j < doubt->choice_count; j++) {
            if (j < MOST_SHOWN || j == doubt->as_read) {
                print_text("      %-30s  # %s\n", doubt->choices[j].rule, doubt->choices[j].note);
            } else {
                hidden++;
            }
        }
        if (hidden > 0) {
            print_text("      and %d more, which `surefoot init` writes out\n", hidden);
        }
    }
    print_text("\n");
}

static void print_overview(const Setup *setup)
{
    const SureLevel *level = setup->level;
    print_text("File    %s", setup->request.level);
    print_text(" (%s", level->format);
    print_text("%s%s", *level->version ? " " : "", level->version);
    if (level->is_packed) {
        print_text(", packed from %s", level->name);
    }
    print_text(")\n");
    print_text("Size    ");
    info_print_area(level->bounds);
    print_text(", in tiles of %g x %g px\n", level->tile_size.x, level->tile_size.y);
    if (setup_suggested_scale(setup) > 0) {
        print_text("        the hero suits these tiles with --scale %g\n",
                   setup_suggested_scale(setup));
    }
    print_text("Spawn   %.10g,%.10g", setup->game.spawn.x, setup->game.spawn.y);
    print_text(": %s", info_spawn_reason(setup));
    print_text("\n");
    if (level->goal_is_all) {
        print_text("Goal    every pickup, of which there are %d\n",
                   sure_world_pickup_count(level->world));
    } else if (level->goal_count == 0) {
        print_text("Goal    none\n");
    }
    for (int i = 0; i < level->goal_count; i++) {
        print_text("Goal    ");
        info_print_area(level->goals[i]);
        print_text("\n");
    }
}

static void print_rooms(const SureLevel *level)
{
    print_text("\nLevels\n");
    for (int i = 0; i < level->room_count; i++) {
        const SureRoom *room = &level->rooms[i];
        print_text("  %s", room->name);
        print_text(": ");
        info_print_area(room->bounds);
        print_text("%s%s", *room->world ? ", in world " : "", room->world);
        if (room->depth != 0) {
            print_text(", at depth %d", room->depth);
        }
        if (!room->loaded) {
            print_text("; left out%s", level->is_packed ? "" : ", and opens with --level");
        }
        print_text("\n");
    }
}

static void print_stages(const SureProject *project)
{
    if (!project) {
        return;
    }
    print_text("\nStages, which open with --stage\n");
    for (int i = 0; i < project->stage_count; i++) {
        print_text("  %s", project->stages[i].name);
        print_text("%s\n", project->stages[i].is_stray ? ": no spawn" : "");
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
            print_text("\n%s\n", title);
        }
        if (!layer || strcmp(layer, decision->layer) != 0) {
            layer = decision->layer;
            print_text("  in layer \"%s", layer);
            print_text("\"\n");
        }
        print_text("  %7d x", decision->count);
        print_text(" %s", decision->subject);
        print_text(": %s", decision->reason);
        print_text("\n");
    }
}

void info_print_text(const Setup *setup)
{
    const SureLevel *level = setup->level;
    print_doubts(level);
    print_overview(setup);
    print_rooms(level);
    print_stages(setup->stages);
    print_meaning(level, SURE_MEANS_SOLID, "Solid");
    print_meaning(level, SURE_MEANS_ONE_WAY, "One-way (solid from above)");
    print_meaning(level, SURE_MEANS_LADDER, "Ladders");
    print_meaning(level, SURE_MEANS_HAZARD, "Hazards");
    print_meaning(level, SURE_MEANS_GOAL, "Goals");
    print_meaning(level, SURE_MEANS_CHECKPOINT, "Checkpoints");
    print_meaning(level, SURE_MEANS_SPAWN, "Marked as a spawn");
    for (int kind = SURE_THING_PICKUP; sure_thing_kind_name(kind); kind++) {
        char title[64];
        snprintf(title, sizeof title, "Read as %s", sure_thing_kind_name(kind));
        print_meaning(level, (SureMeaning)(SURE_MEANS_PICKUP + kind - SURE_THING_PICKUP), title);
    }
    print_meaning(level, SURE_MEANS_NOTHING, "Ignored (the hero passes through)");
    info_print_things(level);
    char hint[SETUP_HINT_SIZE];
    for (int i = 0; setup_missing_move(setup, i, hint); i++) {
        print_text("%s%s\n", i == 0 ? "\n" : "", hint);
    }
    if (level->is_packed) {
        print_text("\nTo change any of this, pack %s again.\n", level->name);
        return;
    }
    print_text("\nTo change any of this, give --solid, --one-way, --ladder, --hazard or --ignore a "
               "name\n");
    print_text("from above, or a layer with some of its values or tiles, as in --solid "
               "\"Tiles:3,7-9\".\n");
    print_text("--rule gives any other meaning, as in --rule 'spring = Jumper with height=80'.\n");
}
