// A script or a replay as text. docs/replays.md describes the format.
#include "base/exact.h"

#include "game/recording.h"
#include "surefoot/number.h"

#include <stdio.h>
#include <string.h>

// Measures all that it is given, and stores it when it has somewhere to.
typedef struct ReplayPrinter {
    char *text;
    size_t length;
} ReplayPrinter;

static void print_text(ReplayPrinter *printer, const char *text)
{
    size_t length = strlen(text);
    if (printer->text) {
        memcpy(printer->text + printer->length, text, length + 1);
    }
    printer->length += length;
}

static void print_number(ReplayPrinter *printer, const char *before, double value)
{
    char text[SURE_NUMBER_SIZE];
    print_text(printer, before);
    print_text(printer, sure_number_format(value, text));
}

static void print_hash(ReplayPrinter *printer, const char *before, uint64_t hash)
{
    char text[24];
    snprintf(text, sizeof text, "%016llx", (unsigned long long)hash);
    print_text(printer, before);
    print_text(printer, text);
}

// A line with a quoted text, in which a byte that would mean something else is % and two hex
// digits.
static void print_quoted(ReplayPrinter *printer, const char *key, const char *text, size_t length)
{
    print_text(printer, key);
    print_text(printer, " \"");
    for (size_t i = 0; i < length; i++) {
        unsigned byte = (unsigned char)text[i];
        bool special = byte < ' ' || byte == '"' || byte == '%' || byte == '#';
        char piece[4] = {text[i]};
        if (special) {
            snprintf(piece, sizeof piece, "%%%02x", byte);
        }
        print_text(printer, piece);
    }
    print_text(printer, "\"\n");
}

// All of them, or those that differ from `base`.
static void print_tunables(ReplayPrinter *printer, const char *before, const SureTuning *tuning,
                           const SureTuning *base)
{
    for (int i = 0; i < sure_tunable_count(); i++) {
        const char *key = sure_tunable_at(i)->key;
        char value[SURE_TUNING_TEXT_SIZE];
        char base_value[SURE_TUNING_TEXT_SIZE];
        sure_tuning_get_text(tuning, key, value);
        if (base && strcmp(value, sure_tuning_get_text(base, key, base_value)) == 0) {
            continue;
        }
        print_text(printer, before);
        print_text(printer, "set ");
        print_text(printer, key);
        print_text(printer, "=");
        print_text(printer, value);
        print_text(printer, "\n");
    }
}

static void print_setup(ReplayPrinter *printer, const SureReplayHeader *header)
{
    print_quoted(printer, "\nlevel", header->level, strlen(header->level));
    print_hash(printer, "level_hash ", header->level_hash);
    print_number(printer, "\nspawn ", header->spawn.x);
    print_number(printer, " ", header->spawn.y);
    print_number(printer, "\nhz ", header->tick_rate);
    print_text(printer, "\n");
    for (const char *line = header->options; *line;) {
        size_t length = strcspn(line, "\n");
        print_quoted(printer, "option", line, length);
        line += length + (line[length] == '\n');
    }
    print_tunables(printer, "", &header->tuning, NULL);
    if (header->layers != 1) {
        print_number(printer, "layers ", header->layers);
        print_text(printer, "\n");
    }
}

// A later player is written by how it differs from the first.
static void print_player(ReplayPrinter *printer, const SureReplay *replay, int index)
{
    const SureReplayPlayer *player = &replay->cast[index];
    char name[24];
    snprintf(name, sizeof name, "player %d ", index + 1);
    print_text(printer, name);
    print_number(printer, "spawn ", player->spawn.x);
    print_number(printer, " ", player->spawn.y);
    print_text(printer, "\n");
    print_tunables(printer, name, &player->tuning, &replay->header.tuning);
    if (player->layers != replay->header.layers) {
        print_text(printer, name);
        print_number(printer, "layers ", player->layers);
        print_text(printer, "\n");
    }
}

static void print_entry(ReplayPrinter *printer, const char *key, ReplayEntry entry)
{
    print_number(printer, key, (double)entry.tick);
    print_hash(printer, " ", entry.hash);
    print_text(printer, "\n");
}

static void print_buttons(ReplayPrinter *printer, SureButtons buttons)
{
    for (unsigned bit = 0; bit < SURE_BUTTON_BITS; bit++) {
        if (buttons.held & (1U << bit)) {
            print_text(printer, " ");
            print_text(printer, sure_recording_button_name(bit));
        }
    }
    if (buttons.axis != 0) {
        print_number(printer, " x=", (double)buttons.axis / SURE_AXIS_MAX);
    }
}

// The last tick on which every player still holds what they hold on `tick`.
static SureTick end_of_input_line(const SureReplay *replay, SureTick tick)
{
    SureTick end = sure_replay_length(replay);
    for (const ReplayTrack *runs = replay->runs; runs < replay->runs + replay->players; runs++) {
        SureTick own = runs->entries[sure_recording_seek(runs, tick)].tick;
        end = own < end ? own : end;
    }
    return end;
}

static void print_input_line(ReplayPrinter *printer, const SureReplay *replay, SureTick after,
                             SureTick end)
{
    print_number(printer, "", (double)(end - after));
    for (int i = 0; i < replay->players; i++) {
        print_text(printer, i > 0 ? " |" : "");
        print_buttons(printer, sure_replay_player_buttons(replay, i, end));
    }
    print_text(printer, "\n");
}

static void print_input(ReplayPrinter *printer, const SureReplay *replay)
{
    for (SureTick done = 0; done < sure_replay_length(replay);) {
        SureTick end = end_of_input_line(replay, done + 1);
        print_input_line(printer, replay, done, end);
        done = end;
    }
}

static size_t print_replay(ReplayPrinter printer, const SureReplay *replay)
{
    if (replay->has_header) {
        print_number(&printer, "surefoot replay ", replay->version);
        print_setup(&printer, &replay->header);
        for (int i = 1; i < replay->players; i++) {
            print_player(&printer, replay, i);
        }
        for (size_t i = 0; i < replay->hashes.count; i++) {
            print_entry(&printer, "hash ", replay->hashes.entries[i]);
        }
        print_entry(&printer, "end ", sure_recording_end(replay));
        print_text(&printer, "input\n");
    } else if (sure_replay_length(replay) == 0) {
        print_input_line(&printer, replay, 0, 0); // an empty text would not be read back
    }
    print_input(&printer, replay);
    return printer.length;
}

size_t sure_replay_write(const SureReplay *replay, char *text, size_t capacity)
{
    size_t length = print_replay((ReplayPrinter){NULL, 0}, replay);
    if (capacity > length) {
        print_replay((ReplayPrinter){text, 0}, replay);
    }
    return length;
}
