// The key below the map: the totals, then a colour and a label for each tester.
#include "playtests/map.h"

#include "draw/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const Color BACKING = 0xff1a1c2cU;

enum {
    MOST_ROWS = 12, // Every outcome is also printed, so the key may stop short.
    TOTALS_SIZE = 128,
    MARGIN = 6, // in pixels of the font, as is the next
    SWATCH_WIDTH = 14
};

// The length of the folder that every label starts with, which tells no tester from another.
static size_t shared_folder_length(const Tester *testers, int count)
{
    const char *first = testers[0].label;
    size_t length = strlen(first);
    for (int i = 1; i < count; i++) {
        while (strncmp(first, testers[i].label, length) != 0) {
            length--;
        }
    }
    while (length > 0 && !strchr("/\\", first[length - 1])) {
        length--;
    }
    return length;
}

static void write_totals(char text[TOTALS_SIZE], const Tester *testers, int count)
{
    int finished = 0;
    long long deaths = 0;
    for (int i = 0; i < count; i++) {
        finished += testers[i].has_finished;
        for (size_t j = 0; j < testers[i].track.count; j++) {
            deaths += testers[i].track.legs[j].kind == LEG_DEATH;
        }
    }
    snprintf(text, TOTALS_SIZE, "%d of %d finished, %lld death%s marked", finished, count, deaths,
             deaths == 1 ? "" : "s");
}

// Keeps the picture at the top left, and fills the rest with the backing.
static bool enlarge(Canvas *canvas, int width, int height, SureError *error)
{
    Canvas larger = {0};
    if (!canvas_resize(&larger, width, height, error)) {
        return false;
    }
    canvas_fill(&larger, canvas_bounds(&larger), BACKING);
    for (size_t y = 0; y < (size_t)canvas->height; y++) {
        memcpy(larger.pixels + y * (size_t)width, canvas->pixels + y * (size_t)canvas->width,
               (size_t)canvas->width * sizeof *canvas->pixels);
    }
    canvas_free(canvas);
    *canvas = larger;
    return true;
}

bool playtests_add_key(Canvas *canvas, const Tester *testers, int count, int most_width,
                       int most_height, SureError *error)
{
    int size = still_text_size(canvas);
    int margin = MARGIN * size;
    int line = TEXT_LINE * size;
    int swatch = SWATCH_WIDTH * size;
    int lines_that_fit = (most_height - canvas->height - 2 * margin) / line;
    if (lines_that_fit < 1) {
        return true;
    }

    char totals[TOTALS_SIZE];
    write_totals(totals, testers, count);
    size_t skipped = shared_folder_length(testers, count);
    int widest = text_width(totals, size);
    for (int i = 0; i < count; i++) {
        widest = (int)fmax(widest, text_width(testers[i].label + skipped, size));
    }
    int column_width = swatch + widest + 3 * margin;
    int width = held_within(column_width, canvas->width, most_width);
    int columns = held_within(width / column_width, 1, count);
    int most_rows = held_within(lines_that_fit - 1, 0, MOST_ROWS);
    int rows = held_within((count + columns - 1) / columns, 0, most_rows);
    int top = canvas->height + margin;
    if (!enlarge(canvas, width, top + (1 + rows) * line + margin, error)) {
        return false;
    }

    text_draw(canvas, margin, top, size, TEXT_ACCENT, totals);
    int slots = rows * columns;
    for (int i = 0; i < count && i < slots; i++) {
        int x = margin + i / rows * column_width;
        int y = top + (1 + i % rows) * line;
        if (i == slots - 1 && count > slots) {
            char rest[sizeof "and 2147483647 more"];
            snprintf(rest, sizeof rest, "and %u more", (unsigned)(count - i));
            text_draw(canvas, x, y, size, TEXT_DIM, rest);
        } else {
            canvas_fill(canvas, (Box){x, y, swatch, TEXT_CAP_HEIGHT * size}, testers[i].color);
            text_draw(canvas, x + swatch + margin, y, size, TEXT_BRIGHT,
                      testers[i].label + skipped);
        }
    }
    return true;
}
