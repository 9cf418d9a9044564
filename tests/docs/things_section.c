#include "things_section.h"

#include "surefoot/surefoot.h"

#include <string.h>

static const char introduction[] =
    "\n## Things\n\n"
    "These are the kinds of [thing](things.md) and their settings. Default lengths and speeds\n"
    "scale with the hero, but a value that you give does not. Times are rounded to the nearest "
    "tick.\n\n";

static bool is_of_anything(const SureThingSetting *setting)
{
    return setting->kinds >> SURE_THING_PLAIN & 1;
}

// A kind's own settings, and any of the others for which it has a default of its own.
static void print_defaults(FILE *page, SureThingKind kind)
{
    SureThing thing = sure_thing_default(kind, 1);
    SureThing plain = sure_thing_default(SURE_THING_PLAIN, 1);
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const char *key = sure_thing_setting_at(i)->key;
        char text[SURE_SETTING_TEXT_SIZE];
        char plain_text[SURE_SETTING_TEXT_SIZE];
        if (strcmp(sure_thing_get_text(&thing, key, text),
                   sure_thing_get_text(&plain, key, plain_text)) != 0) {
            fprintf(page, " `%s=%s`", key, text);
        }
    }
}

static void print_kinds(FILE *page)
{
    fputs("### Kinds\n\n| Kind | Does | Settings and defaults |\n|---|---|---|\n", page);
    for (int kind = 0; sure_thing_kind_name(kind); kind++) {
        fprintf(page, "| `%s` | %s |", sure_thing_kind_name(kind), sure_thing_kind_help(kind));
        print_defaults(page, (SureThingKind)kind);
        fputs(" |\n", page);
    }
}

static void print_allowed(FILE *page, const SureThingSetting *setting)
{
    static const char *const words[] = {
        [SURE_SETTING_SWITCH] = "`true`, `false`",
        [SURE_SETTING_FLAG] = "A flag, `none`",
        [SURE_SETTING_DIRECTION] =
            "`up`, `down`, `left`, `right`, degrees clockwise from up, `none`",
        [SURE_SETTING_BREAK_BY] = "A list with commas",
        [SURE_SETTING_PLACE] = "`X,Y`"};
    if (setting->type != SURE_SETTING_NUMBER) {
        fputs(words[setting->type], page);
        return;
    }
    fprintf(page, "%.0f to %.0f%s%s", setting->min, setting->max, setting->unit[0] ? " " : "",
            setting->unit);
}

static void print_settings(FILE *page, const char *heading, bool of_anything)
{
    SureThing plain = sure_thing_default(SURE_THING_PLAIN, 1);
    fprintf(page, "\n### %s\n\n| Setting | %s | Allowed | Meaning |\n|---|---|---|---|\n", heading,
            of_anything ? "Default" : "Of");
    for (int i = 0; sure_thing_setting_at(i); i++) {
        const SureThingSetting *setting = sure_thing_setting_at(i);
        if (is_of_anything(setting) != of_anything) {
            continue;
        }
        char text[SURE_SETTING_TEXT_SIZE];
        fprintf(page, "| `%s` |", setting->key);
        if (of_anything) {
            fprintf(page, " `%s`", sure_thing_get_text(&plain, setting->key, text));
        }
        for (int kind = 0; !of_anything && sure_thing_kind_name(kind); kind++) {
            if (setting->kinds >> kind & 1) {
                fprintf(page, " `%s`", sure_thing_kind_name(kind));
            }
        }
        fputs(" | ", page);
        print_allowed(page, setting);
        fprintf(page, " | %s |\n", setting->help);
    }
}

void print_things_section(FILE *page)
{
    fputs(introduction, page);
    print_kinds(page);
    print_settings(page, "Settings of anything", true);
    print_settings(page, "Settings of some kinds", false);
}
