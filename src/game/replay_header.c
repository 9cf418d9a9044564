// Reading the header of a replay. docs/replays.md describes the format.
#include "base/exact.h"

#include "base/ascii.h"
#include "game/lines.h"

static int hex_digit_value(char c)
{
    if (ascii_is_digit(c)) {
        return c - '0';
    }
    int letter = ascii_to_lower(c) - 'a';
    return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

static bool read_hex(TextSpan digits, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        int digit = hex_digit_value(digits.at[i]);
        if (digit < 0) {
            return false;
        }
        *value = *value << 4 | (unsigned)digit;
    }
    return true;
}

static bool read_hash(ScriptReader *reader, uint64_t *hash)
{
    TextSpan word = sure_script_word(reader);
    return (word.length == 16 && read_hex(word, hash)) ||
           script_fail(reader, "expected a hash of 16 hex digits, but found '%s'",
                       sure_span_shown(word).text);
}

static TextSpan take_rest_of_line(ScriptReader *reader)
{
    TextSpan rest = reader->line;
    reader->line.length = 0;
    return rest;
}

static bool read_quoted(ScriptReader *reader, ReplayString *string)
{
    TextSpan text = take_rest_of_line(reader);
    if (text.length >= 2 && text.at[0] == '"' && text.at[text.length - 1] == '"') {
        text = (TextSpan){text.at + 1, text.length - 2};
    }
    for (size_t i = 0; i < text.length; i++) {
        char byte = text.at[i];
        uint64_t code = 0;
        if (byte == '%' && i + 2 < text.length && read_hex((TextSpan){text.at + i + 1, 2}, &code)) {
            byte = (char)code;
            i += 2;
        }
        if (!sure_recording_add_text(reader->replay, string, &byte, 1, &reader->fault)) {
            return false;
        }
    }
    return true;
}

static bool read_level_line(ScriptReader *reader)
{
    return read_quoted(reader, &reader->replay->level);
}

static bool read_option_line(ScriptReader *reader)
{
    SureReplay *replay = reader->replay;
    return read_quoted(reader, &replay->options) &&
           sure_recording_add_text(replay, &replay->options, "\n", 1, &reader->fault);
}

static bool read_level_hash_line(ScriptReader *reader)
{
    return read_hash(reader, &reader->replay->header.level_hash);
}

static bool read_coordinate(ScriptReader *reader, double *value)
{
    TextSpan word = sure_script_word(reader);
    return (!sure_span_number(word, value) && fabs(*value) <= SURE_MAX_COORDINATE) ||
           script_fail(reader, "expected the spawn's x and y, but found '%s'",
                       sure_span_shown(word).text);
}

static bool read_spawn(ScriptReader *reader, SureVec2 *spawn)
{
    return read_coordinate(reader, &spawn->x) && read_coordinate(reader, &spawn->y);
}

static bool read_spawn_line(ScriptReader *reader)
{
    return read_spawn(reader, &reader->replay->header.spawn);
}

static bool read_rate_line(ScriptReader *reader)
{
    SureTick rate = 0;
    if (!sure_script_count(reader, "a tick rate", SURE_MAX_TICK_RATE, &rate)) {
        return false;
    }
    reader->replay->header.tick_rate = (int)rate;
    return rate > 0 || script_fail(reader, "the tick rate cannot be 0");
}

static bool read_tunable(ScriptReader *reader, SureTuning *tuning)
{
    ShownText key = sure_span_shown(sure_script_word(reader));
    if (!sure_span_is(sure_script_word(reader), "=")) {
        return script_fail(reader, "a tunable is written like: set jump.speed=420");
    }
    ShownText value = sure_span_shown(take_rest_of_line(reader));
    return sure_tuning_set_text(tuning, key.text, value.text, &reader->fault);
}

static bool read_set_line(ScriptReader *reader)
{
    return read_tunable(reader, &reader->replay->header.tuning);
}

static bool read_layers(ScriptReader *reader, uint32_t *layers)
{
    SureTick bits = 0;
    if (!sure_script_count(reader, "the bits of the layers", UINT32_MAX, &bits)) {
        return false;
    }
    *layers = (uint32_t)bits;
    return true;
}

static bool read_layers_line(ScriptReader *reader)
{
    return read_layers(reader, &reader->replay->header.layers);
}

// `player N spawn X Y` brings in the next player, as a copy of the first so far. `player N set` and
// `player N layers` then say how it differs.
static bool read_player_line(ScriptReader *reader)
{
    SureReplay *replay = reader->replay;
    SureTick number = 0;
    if (replay->version == REPLAY_VERSION_WITHOUT_THINGS) {
        return script_fail(reader, "a version 1 replay has only one player");
    }
    if (!sure_script_count(reader, "a player's number", SURE_MAX_REPLAY_PLAYERS, &number)) {
        return false;
    }
    TextSpan key = sure_script_word(reader);
    if (sure_span_is(key, "spawn") && number == replay->players + 1) {
        SureReplayPlayer *player = &replay->cast[replay->players++];
        *player = header_player(&replay->header);
        return read_spawn(reader, &player->spawn);
    }
    bool is_known = number >= 2 && number <= replay->players;
    if (is_known && sure_span_is(key, "set")) {
        return read_tunable(reader, &replay->cast[number - 1].tuning);
    }
    if (is_known && sure_span_is(key, "layers")) {
        return read_layers(reader, &replay->cast[number - 1].layers);
    }
    return script_fail(reader,
                       "expected 'player %d spawn X Y', or 'set' or 'layers' for a player from 2 "
                       "on who has a spawn",
                       replay->players + 1);
}

static bool read_hashed_tick(ScriptReader *reader, ReplayEntry *entry)
{
    return sure_script_count(reader, "a tick", SURE_MAX_REPLAY_TICKS, &entry->tick) &&
           read_hash(reader, &entry->hash);
}

static bool read_hash_line(ScriptReader *reader)
{
    ReplayTrack *hashes = &reader->replay->hashes;
    ReplayEntry entry = {0};
    if (!read_hashed_tick(reader, &entry)) {
        return false;
    }
    if (hashes->count > 0 && entry.tick <= hashes->entries[hashes->count - 1].tick) {
        return script_fail(reader, "the hashes must be in order of tick");
    }
    return sure_recording_push(reader->replay, hashes, entry, &reader->fault);
}

static bool read_end_line(ScriptReader *reader)
{
    return read_hashed_tick(reader, &reader->replay->end);
}

static const struct {
    const char *key;
    bool (*read)(ScriptReader *reader);
    bool once; // exactly once; the others any number of times
} header_lines[] = {
    {"level", read_level_line, true},
    {"level_hash", read_level_hash_line, true},
    {"spawn", read_spawn_line, true},
    {"hz", read_rate_line, true},
    {"option", read_option_line, false},
    {"set", read_set_line, false},
    {"layers", read_layers_line, false},
    {"player", read_player_line, false},
    {"hash", read_hash_line, false},
    {"end", read_end_line, true},
    {NULL, NULL, false},
};

static bool expect_end_of_line(ScriptReader *reader)
{
    return reader->line.length == 0 ||
           script_fail(reader, "'%s' is left over at the end of the line",
                       sure_span_shown(reader->line).text);
}

static bool read_header_line(ScriptReader *reader, TextSpan key, unsigned *seen)
{
    for (unsigned i = 0; header_lines[i].key; i++) {
        if (sure_span_is(key, header_lines[i].key)) {
            if (header_lines[i].once && (*seen & 1U << i)) {
                return script_fail(reader, "the header has a second '%s' line",
                                   header_lines[i].key);
            }
            *seen |= 1U << i;
            return header_lines[i].read(reader) && expect_end_of_line(reader);
        }
    }
    return script_fail(reader, "unknown header line '%s'; a header ends with the line 'input'",
                       sure_span_shown(key).text);
}

static bool check_whole_header(ScriptReader *reader, unsigned seen)
{
    for (unsigned i = 0; header_lines[i].key; i++) {
        if (header_lines[i].once && !(seen & 1U << i)) {
            return script_fail(reader, "the header has no '%s' line", header_lines[i].key);
        }
    }
    SureReplay *replay = reader->replay;
    replay->cast[0] = header_player(&replay->header);
    bool good = expect_end_of_line(reader);
    for (int i = 0; good && i < replay->players; i++) {
        SureRules rules;
        good = sure_rules_prepare(&rules, &replay->cast[i].tuning, replay->header.tick_rate,
                                  &reader->fault);
        if (!good && i > 0) {
            SureError cause = reader->fault;
            return script_fail(reader, "player %d: %.200s", i + 1, cause.message);
        }
    }
    return good;
}

static bool read_version(ScriptReader *reader)
{
    SureTick version = 0;
    if (!sure_span_is(sure_script_word(reader), "replay") ||
        !sure_script_count(reader, "a version", INT32_MAX, &version) || version < 1) {
        return script_fail(reader, "a replay starts with the line 'surefoot replay %d'",
                           REPLAY_VERSION);
    }
    if (version > REPLAY_VERSION) {
        return script_fail(reader,
                           "this replay has version %d of the format, which needs a later Surefoot "
                           "than " SURE_VERSION,
                           (int)version);
    }
    reader->replay->version = (int)version;
    return expect_end_of_line(reader);
}

bool sure_script_read_header(ScriptReader *reader)
{
    if (!sure_recording_add_header(reader->replay, &reader->fault)) {
        return false;
    }
    reader->replay->header = (SureReplayHeader){
        .level = "", .options = "", .tuning = sure_tuning_default(), .layers = 1};
    if (!read_version(reader)) {
        return false;
    }
    unsigned seen = 0;
    while (sure_script_next_line(reader)) {
        TextSpan key = sure_script_word(reader);
        if (sure_span_is(key, "input")) {
            return check_whole_header(reader, seen);
        }
        if (!read_header_line(reader, key, &seen)) {
            return false;
        }
    }
    return script_fail(reader, "the replay is cut off before the line 'input'");
}
