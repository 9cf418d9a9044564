#include "output/trace.h"

#include "cli/print.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// Half of the last of the four decimals that a trace prints.
static const double PRINTS_AS_ZERO = 0.00005;

// Keeps a value that rounds to nothing from being printed as -0.0000.
static double unsigned_zero(double value)
{
    return fabs(value) < PRINTS_AS_ZERO ? 0 : value;
}

static const char COLUMNS[] = "tick,x,y,vx,vy,on_floor,state,events";

void trace_print_header(int players)
{
    printf("%s%s\n", COLUMNS, players > 1 ? ",player" : "");
}

void trace_print_header_of_inputs(void)
{
    printf("%s,player,input\n", COLUMNS);
}

// In quotes, and after an apostrophe where a spreadsheet would take it for a formula.
static void print_text_cell(const char *text)
{
    fputs(strchr("=+-@\t\r", *text) ? "\"'" : "\"", stdout);
    while (*text) {
        int plain = (int)strcspn(text, "\"");
        print_text("%.*s", plain, text);
        text += plain;
        if (*text) {
            fputs("\"\"", stdout);
            text++;
        }
    }
    putchar('"');
}

static void print_columns(const SureGame *game, const SureStepResult *result)
{
    const SureMover *mover = &game->hero.mover;
    printf("%lld,%.4f,%.4f,%.4f,%.4f,%d,%s,", (long long)game->tick,
           unsigned_zero(mover->position.x), unsigned_zero(mover->position.y),
           unsigned_zero(mover->velocity.x), unsigned_zero(mover->velocity.y),
           (mover->flags & SURE_MOVER_ON_FLOOR) != 0, sure_state_name(game->hero.state));
    const char *separator = "";
    // Those two are spelled out below.
    uint32_t events = result->events & ~(uint32_t)(SURE_EVENT_MOVE | SURE_EVENT_THING);
    for (uint32_t bit = 1; bit != 0 && bit <= events; bit <<= 1) {
        const char *name = sure_event_name(events & bit);
        if (name) {
            printf("%s%s", separator, name);
            separator = " ";
        }
    }
    for (uint32_t bit = 1; sure_move_event_name(bit); bit <<= 1) {
        if (result->move_events & bit) {
            printf("%s%s", separator, sure_move_event_name(bit));
            separator = " ";
        }
    }
    for (int event = 0; sure_thing_event_name(event); event++) {
        if (result->things.events & 1U << event) {
            printf("%s%s", separator, sure_thing_event_name(event));
            separator = " ";
        }
    }
}

void trace_print_rows(const SureGame *games, const SureStepResult *results, int players)
{
    for (int i = 0; i < players; i++) {
        print_columns(&games[i], &results[i]);
        if (players > 1) {
            printf(",%d", i + 1);
        }
        putchar('\n');
    }
}

void trace_print_rows_of_input(const SureGame *games, const SureStepResult *results, int players,
                               const char *input)
{
    for (int i = 0; i < players; i++) {
        print_columns(&games[i], &results[i]);
        printf(",%d,", i + 1);
        print_text_cell(input);
        putchar('\n');
    }
}
