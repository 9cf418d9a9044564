// What the menu offers, and the rule that each offer stands for.
#include "pointer/menu.h"

#include "base/assert.h"
#include "base/rect.h"
#include "setup/reading.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FEW_CHOICES = 7, // a doubt with no more than these has them all offered
    MAX_CHOICES = 32
};

static void add(Menu *menu, ItemKind kind, int number, bool is_current, const char *format, ...)
    APP_PRINTF(5, 6);

static void add(Menu *menu, ItemKind kind, int number, bool is_current, const char *format, ...)
{
    SURE_ASSERT(menu->count < MAX_MENU_ITEMS);
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.kind = kind, .number = number, .is_current = is_current};
    va_list values;
    va_start(values, format);
    vsnprintf(item->text, sizeof item->text, format, values);
    va_end(values);
}

static const char *key_of(SureMeaning meaning)
{
    if (meaning == SURE_MEANS_NOTHING) {
        return "ignore";
    }
    return meaning == SURE_MEANS_ONE_WAY ? "one_way" : sure_meaning_name(meaning);
}

static const char *subject_what(const Menu *menu)
{
    const SureLevelPart *part = &menu->picked.items[menu->part].part;
    return menu->is_for_layer ? part->layer_what : part->what;
}

static void add_subjects(Menu *menu)
{
    for (int i = 0; i < menu->picked.count; i++) {
        const SureLevelPart *part = &menu->picked.items[i].part;
        char text[sizeof menu->items[0].text];
        part_describe(part, text, sizeof text);
        add(menu, ITEM_PART, i, i == menu->part && !menu->is_for_layer, "%s", text);
    }
    const SureLevelPart *part = &menu->picked.items[menu->part].part;
    if (*part->layer_what && strcmp(part->layer_what, part->what) != 0) {
        add(menu, ITEM_LAYER, 0, menu->is_for_layer, "all of the layer \"%s\"", part->layer);
    }
}

static bool is_first_for_its_what(const SureDoubt *doubt, int choice)
{
    for (int i = 0; i < choice; i++) {
        if (strcmp(rule_after_meaning(doubt->choices[i].rule),
                   rule_after_meaning(doubt->choices[choice].rule)) == 0) {
            return false;
        }
    }
    return true;
}

static bool is_about(const SureDoubtChoice *choice, const char *what)
{
    return strcmp(rule_after_meaning(choice->rule), what) == 0;
}

// A doubt about several kinds of thing has choices for each. The menu gives those for the thing
// that was clicked, or else the likeliest for each kind.
static bool is_offered(const Menu *menu, const SureDoubt *doubt, int choice)
{
    if (doubt->choice_count <= FEW_CHOICES) {
        return true;
    }
    for (int i = 0; menu->picked.count > 0 && i < doubt->choice_count; i++) {
        if (is_about(&doubt->choices[i], subject_what(menu))) {
            return is_about(&doubt->choices[choice], subject_what(menu));
        }
    }
    return is_first_for_its_what(doubt, choice);
}

static void add_choices(Menu *menu, const SureDoubt *doubt)
{
    add(menu, ITEM_WORDS, 0, true, "Doubt %d: %s", menu->doubt + 1, doubt->why);
    int offered = 0;
    for (int i = 0; i < doubt->choice_count; i++) {
        const SureDoubtChoice *choice = &doubt->choices[i];
        if (i == doubt->as_read) {
            add(menu, ITEM_CHOICE, i, false, "As it is: %s", choice->rule);
        } else if (is_offered(menu, doubt, i) && offered++ < MAX_CHOICES) {
            add(menu, ITEM_CHOICE, i, false, "%.160s\n%s", choice->rule, choice->note);
        }
    }
}

static void add_meanings(Menu *menu, const Play *play)
{
    add(menu, ITEM_WORDS, 0, false, "Why: %s", menu->picked.items[menu->part].part.reason);
    if (!*subject_what(menu)) {
        add(menu, ITEM_WORDS, 0, false, "It has no name for a rule to use.");
        return;
    }
    add(menu, ITEM_WORDS, 0, false, "Make %s:", subject_what(menu));
    bool is_plain = arguments_has(play->setup->request.arguments, "plain");
    int last = is_plain ? SURE_MEANS_SPAWN : SURE_MEANS_CRATE;
    int now = (int)menu->picked.items[menu->part].part.meaning;
    for (int i = 0; i <= last; i++) {
        add(menu, ITEM_MEANING, i, i == now && !menu->is_for_layer, "%s",
            sure_meaning_name((SureMeaning)i));
    }
}

static void add_spawn(Menu *menu, const SureLevel *level)
{
    if (rects_touch(level->bounds, rect_around(menu->point, 0))) {
        add(menu, ITEM_SPAWN, 0, false, "Start the hero here");
    } else {
        add(menu, ITEM_WORDS, 0, false, "This is outside the level.");
    }
}

void menu_fill(Menu *menu, const Play *play)
{
    menu->count = 0;
    if (menu->picked.count > 0) {
        add_subjects(menu);
    }
    if (menu->doubt != NO_DOUBT) {
        add_choices(menu, &play->setup->level->doubts[menu->doubt]);
    }
    if (menu->picked.count > 0 && menu->doubt != NO_DOUBT) {
        add(menu, ITEM_MORE, 0, false, "Another meaning...");
    } else if (menu->picked.count > 0) {
        add_meanings(menu, play);
    }
    if (!menu->is_from_list) {
        add_spawn(menu, play->setup->level);
    } else if (strcmp(play->setup->level->doubts[menu->doubt].kind, "no_spawn") == 0) {
        add(menu, ITEM_WORDS, 0, false, "Or click the place in the level where the hero starts.");
    }
    if (menu->to_undo) {
        add(menu, ITEM_UNDO, 0, false, "Undo %.100s", menu->to_undo);
    }
}

// The loaded room that holds a point, or else the first.
static const SureRoom *room_at(const SureLevel *level, SureVec2 point)
{
    const SureRoom *found = NULL;
    for (const SureRoom *room = level->rooms; room < level->rooms + level->room_count; room++) {
        if (room->loaded && (!found || rects_touch(room->bounds, rect_around(point, 0)))) {
            found = room;
        }
    }
    SURE_ASSERT(found);
    return found;
}

// One file serves many levels, so the rule names the room, and counts from its corner.
static void write_spawn(const SureLevel *level, SureVec2 feet, char rule[RULE_SIZE])
{
    const SureRoom *room = room_at(level, feet);
    int length =
        snprintf(rule, RULE_SIZE, "spawn = %.0f,%.0f where level=", floor(feet.x - room->bounds.x),
                 floor(feet.y - room->bounds.y));
    snprintf(rule + length, (size_t)(RULE_SIZE - length), "%s", room->name);
    // Names match whatever their punctuation, so what would need quotes can go.
    for (char *at = rule + length; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr("\"'=,;#", *at)) {
            *at = '_';
        }
    }
}

void menu_write_rule(const Menu *menu, const Play *play, const MenuItem *item, char rule[RULE_SIZE])
{
    if (item->kind == ITEM_CHOICE) {
        snprintf(rule, RULE_SIZE, "%s",
                 play->setup->level->doubts[menu->doubt].choices[item->number].rule);
    } else if (item->kind == ITEM_MEANING) {
        snprintf(rule, RULE_SIZE, "%s = %s", key_of((SureMeaning)item->number), subject_what(menu));
    } else {
        SURE_ASSERT(item->kind == ITEM_SPAWN);
        write_spawn(play->setup->level, menu->point, rule);
    }
}
