// Reading a script, and the input of a replay.
#include "base/exact.h"

#include "base/ascii.h"
#include "game/lines.h"

#include <limits.h>
#include <string.h>

static TextSpan take_front(TextSpan *span, size_t length)
{
    TextSpan front = {span->at, length};
    span->at += length;
    span->length -= length;
    return front;
}

static size_t length_before(TextSpan span, const char *stops)
{
    size_t length = 0;
    while (length < span.length && (!span.at[length] || !strchr(stops, span.at[length]))) {
        length++;
    }
    return length;
}

static bool skip_prefix(TextSpan *span, const char *prefix)
{
    size_t length = strlen(prefix);
    bool there = span->length >= length && memcmp(span->at, prefix, length) == 0;
    take_front(span, there ? length : 0);
    return there;
}

bool sure_script_next_line(ScriptReader *reader)
{
    while (reader->rest.length > 0) {
        TextSpan line = take_front(&reader->rest, length_before(reader->rest, "\r\n"));
        skip_prefix(&reader->rest, "\r");
        skip_prefix(&reader->rest, "\n");
        skip_prefix(&line, "\xEF\xBB\xBF"); // on any line, since scripts get joined together
        reader->number += reader->number < INT_MAX;
        reader->line = sure_span_trim(take_front(&line, length_before(line, "#")));
        if (reader->line.length > 0) {
            return true;
        }
    }
    return false;
}

TextSpan sure_script_word(ScriptReader *reader)
{
    TextSpan *line = &reader->line;
    size_t length = 0;
    while (length < line->length && line->at[length] != '=' && !sure_span_space_at(*line, length)) {
        length++;
    }
    TextSpan word = take_front(line, length == 0 && line->length > 0 ? 1 : length);
    *line = sure_span_trim(*line);
    if (word.length > 1 && word.at[word.length - 1] == ',') {
        word.length--;
    }
    return sure_span_unquote(word);
}

bool sure_script_count(ScriptReader *reader, const char *what, SureTick max, SureTick *count)
{
    TextSpan word = sure_script_word(reader);
    // Digits alone, since "1.000" is a thousand to some people and one to others.
    bool whole = word.length > 0;
    SureTick value = 0;
    for (size_t i = 0; whole && i < word.length; i++) {
        value = value * 10 + (word.at[i] - '0');
        whole = ascii_is_digit(word.at[i]) && value <= max;
    }
    if (!whole) {
        return script_fail(reader, "expected %s, a whole number up to %lld, but found '%s'", what,
                           (long long)max, sure_span_shown(word).text);
    }
    *count = value;
    return true;
}

static bool read_stick(ScriptReader *reader, SureButtons *buttons)
{
    if (!sure_span_is(sure_script_word(reader), "=")) {
        return script_fail(reader, "a stick is written like x=0.5");
    }
    TextSpan word = sure_script_word(reader);
    double stick = 0;
    const char *fault = sure_span_number(word, &stick);
    if (fault || fabs(stick) > 1) {
        return script_fail(reader, "x: '%s' %s; it takes a number from -1 to 1",
                           sure_span_shown(word).text, fault ? fault : "is out of range");
    }
    *buttons = sure_buttons(buttons->held, stick);
    return true;
}

static bool read_button(ScriptReader *reader, TextSpan word, SureButtons *buttons)
{
    unsigned nearest = 0;
    for (unsigned bit = 0; bit < SURE_BUTTON_BITS; bit++) {
        if (sure_span_is(word, sure_recording_button_name(bit))) {
            buttons->held |= (uint16_t)(1U << bit);
            return true;
        }
    }
    for (unsigned bit = 1; bit < SURE_BUTTON_BITS; bit++) {
        if (sure_span_distance(word, sure_recording_button_name(bit)) <
            sure_span_distance(word, sure_recording_button_name(nearest))) {
            nearest = bit;
        }
    }
    return script_fail(reader,
                       "unknown button '%s'; did you mean '%s'? A line can hold left, right, up, "
                       "down, jump, up_jump, dash, sprint, user1 to user8 and x=NUMBER",
                       sure_span_shown(word).text, sure_recording_button_name(nearest));
}

// Reads what is left of the line as one player's buttons.
static bool read_buttons(ScriptReader *reader, SureButtons *buttons)
{
    bool good = true;
    while (good && reader->line.length > 0) {
        TextSpan word = sure_script_word(reader);
        good = sure_span_is(word, "x") ? read_stick(reader, buttons)
                                       : read_button(reader, word, buttons);
    }
    return good;
}

// A script has as many players as its longest line. A replay's header has said how many.
static bool admit_player(ScriptReader *reader, int player)
{
    SureReplay *replay = reader->replay;
    if (player < replay->players) {
        return true;
    }
    if (replay->has_header) {
        return script_fail(reader, "the line has input for player %d, who is not in the header",
                           player + 1);
    }
    return sure_recording_add_player(replay, &reader->fault);
}

static bool read_input_line(ScriptReader *reader)
{
    TextSpan others = reader->line;
    reader->line = sure_span_trim(take_front(&others, length_before(others, "|")));
    SureTick ticks = 0;
    SureButtons buttons[SURE_MAX_REPLAY_PLAYERS] = {{0}};
    bool good = sure_script_count(reader, "a number of ticks", SURE_MAX_REPLAY_TICKS, &ticks) &&
                read_buttons(reader, &buttons[0]);
    for (int player = 1; good && skip_prefix(&others, "|"); player++) {
        reader->line = sure_span_trim(take_front(&others, length_before(others, "|")));
        good = admit_player(reader, player) && read_buttons(reader, &buttons[player]);
    }
    return good && sure_recording_add_input(reader->replay, buttons, ticks, &reader->fault);
}

static bool read_script(ScriptReader *reader)
{
    if (skip_prefix(&reader->rest, "\xFF\xFE") || skip_prefix(&reader->rest, "\xFE\xFF")) {
        return script_fail(reader, "the text is UTF-16; save it as UTF-8");
    }
    if (memchr(reader->rest.at, '\0', reader->rest.length)) {
        return script_fail(reader, "this is not text, so it is not an input script or a replay");
    }
    if (!sure_script_next_line(reader)) {
        return script_fail(reader, "the script is empty; it needs a line such as '30 right'");
    }
    TextSpan first = reader->line;
    bool is_replay = sure_span_is(sure_script_word(reader), "surefoot");
    reader->line = is_replay ? reader->line : first;
    bool good = is_replay ? sure_script_read_header(reader) : read_input_line(reader);
    while (good && sure_script_next_line(reader)) {
        good = read_input_line(reader);
    }
    return good;
}

SureReplay *sure_replay_parse(const char *text, size_t size, const char *name,
                              const SureAllocator *allocator, SureError *error)
{
    ScriptReader reader = {.rest = text ? (TextSpan){text, size} : sure_span(NULL)};
    reader.replay = sure_replay_create(NULL, allocator, error);
    if (!reader.replay || read_script(&reader)) {
        return reader.replay;
    }
    sure_replay_destroy(reader.replay);
    int line = reader.number > 0 ? reader.number : 1;
    SureStatus status =
        reader.fault.status == SURE_ERROR_ARGUMENT ? SURE_ERROR_FORMAT : reader.fault.status;
    sure_set_error(error, status, "%s:%d: %s", name ? name : "script", line, reader.fault.message);
    if (error) {
        error->line = line;
    }
    return NULL;
}
