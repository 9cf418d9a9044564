// Writes the reference page of tunables and things from the library's tables, to the file named.
#include "surefoot/surefoot.h"
#include "things_section.h"

#include <stdio.h>
#include <string.h>

static const char introduction[] =
    "# Tunables and things\n\n"
    "<!-- Generated from the tables in src/controller and src/mechanics by the target "
    "write_tunables_page. -->\n\n"
    "Set a tunable with `--set jump.speed=450`, in a character file, in the inspector, or with\n"
    "`sure_tuning_set`. The fields of `SureTuning` have the same names. [Moves](moves.md) says how "
    "they\n"
    "work together. The [settings of things](#things) are at the end.\n\n"
    "- An empty cell under a preset means the value of `snappy`.\n"
    "- `--scale` multiplies every tunable whose unit starts with `px`.\n"
    "- A window of T seconds lasts floor(T x tick rate) ticks.\n"
    "- Where one tunable is given in place of another, the last one set wins, and the other reads "
    "`auto`.\n";

static void print_values(FILE *page, const SureTunable *row)
{
    char first[SURE_TUNING_TEXT_SIZE] = "";
    for (int i = 0; sure_preset_name(i); i++) {
        SureTuning tuning;
        sure_tuning_preset(&tuning, sure_preset_name(i), NULL);
        char other[SURE_TUNING_TEXT_SIZE];
        const char *text = sure_tuning_get_text(&tuning, row->key, i == 0 ? first : other);
        fprintf(page, " %s |", i > 0 && strcmp(text, first) == 0 ? "" : text);
    }
}

static void print_allowed(FILE *page, const SureTunable *row)
{
    const char *joint = "";
    if (row->type == SURE_TUNABLE_NUMBER || row->type == SURE_TUNABLE_INTEGER) {
        char min[SURE_NUMBER_SIZE];
        char max[SURE_NUMBER_SIZE];
        fprintf(page, " %s to %s%s%s", sure_number_format(row->min, min),
                sure_number_format(row->max, max), row->unit[0] ? " " : "", row->unit);
        joint = ",";
    }
    for (const SureTunableWord *word = row->words; word->text; word++, joint = ",") {
        fprintf(page, "%s `%s`", joint, word->text);
    }
}

static void print_heading(FILE *page, const char *section)
{
    fprintf(page, "\n## %s\n\n| Key |", section);
    int presets = 0;
    for (; sure_preset_name(presets); presets++) {
        fprintf(page, " `%s` |", sure_preset_name(presets));
    }
    fprintf(page, " Allowed | Meaning |\n|");
    for (int i = 0; i < presets + 3; i++) {
        fprintf(page, "---|");
    }
    fprintf(page, "\n");
}

int main(int argc, char **argv)
{
    FILE *page = argc == 2 ? fopen(argv[1], "wb") : NULL;
    if (!page) {
        fprintf(stderr, "usage: tunables_page FILE_TO_WRITE\n");
        return 2;
    }
    fputs(introduction, page);
    for (int i = 0; i < sure_tunable_count(); i++) {
        const SureTunable *row = sure_tunable_at(i);
        if (i == 0 || strcmp(row->section, sure_tunable_at(i - 1)->section) != 0) {
            print_heading(page, row->section);
        }
        fprintf(page, "| `%s` |", row->key);
        print_values(page, row);
        print_allowed(page, row);
        fprintf(page, " | %s", row->help);
        if (row->needs) {
            fprintf(page, " Needs `%s`.", row->needs);
        }
        fprintf(page, " |\n");
    }
    print_things_section(page);
    return fclose(page) == 0 ? 0 : 2;
}
