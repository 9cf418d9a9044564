// Reads the frames' names, and puts the frames in order.
#include "formats/sheet/timeline.h"

#include "formats/common/names.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SEPARATORS " _-:#./"

bool sure_is_name_separator(char c)
{
    return c && strchr(SEPARATORS, c);
}

static size_t without_trailing(const char *text, size_t length, const char *characters)
{
    while (length > 0 && strchr(characters, text[length - 1])) {
        length--;
    }
    return length;
}

bool sure_ends_in_word(const char *text, size_t length, const char *word)
{
    size_t size = strlen(word);
    if (size == 0 || size > length || memcmp(text + length - size, word, size) != 0) {
        return false;
    }
    return size == length || sure_is_name_separator(text[length - size - 1]);
}

// Where the two characters of `mark` first stand in a text, or else `length`.
static size_t find_mark(const char *text, size_t length, const char *mark)
{
    const char *found = strstr(text, mark);
    if (found && (size_t)(found - text) < length) {
        return (size_t)(found - text);
    }
    return length;
}

// A tag of one frame gets no number, so the digits of "hero #jump1" are the tag's own.
static bool ends_in_lone_tag(const SureTimeline *timeline, const char *name, size_t length)
{
    for (int i = 0; i < timeline->tag_count; i++) {
        const SureClip *tag = &timeline->tags[i];
        if (tag->count == 1 && sure_ends_in_word(name, length, tag->name)) {
            size_t start = length - strlen(tag->name);
            bool is_marked = start > 0 && name[start - 1] == '#';
            if (is_marked || tag->name[strspn(tag->name, DIGITS)] != '\0') {
                return true;
            }
        }
    }
    return false;
}

static void split_name(const SureTimeline *timeline, SureCell *cell)
{
    const char *name = cell->name;
    const char *dot = strrchr(name, '.');
    size_t end = strlen(name);
    if (dot && sure_name_is(dot, "ase aseprite png gif")) {
        end = (size_t)(dot - name);
    }
    size_t digits = without_trailing(name, end, DIGITS);
    cell->number = -1;
    if (digits < end && ends_in_lone_tag(timeline, name, end)) {
        digits = end;
    } else if (digits < end) {
        cell->number = strtol(name + digits, NULL, 10);
    }
    cell->has_usual_name = dot && sure_name_is(dot, "ase aseprite") &&
                           (digits == end || (digits > 0 && name[digits - 1] == ' '));
    cell->stem_length = without_trailing(name, digits, SEPARATORS);
    cell->tag_start = find_mark(name, cell->stem_length, " #");
    cell->title_length = cell->tag_start;
    if (timeline->may_have_layers && cell->tag_start > 0 && name[cell->tag_start - 1] == ')') {
        cell->title_length = find_mark(name, cell->tag_start, " (");
    }
}

static int compare_numbers(long a, long b)
{
    return (a > b) - (a < b);
}

static int compare_texts(const char *a, size_t a_length, const char *b, size_t b_length)
{
    if (a_length != b_length) {
        return compare_numbers((long)a_length, (long)b_length);
    }
    return memcmp(a, b, a_length);
}

static int compare_titles(const SureCell *a, const SureCell *b)
{
    return compare_texts(a->name, a->title_length, b->name, b->title_length);
}

static int compare_tags(const SureCell *a, const SureCell *b)
{
    return compare_texts(a->name + a->tag_start, a->stem_length - a->tag_start,
                         b->name + b->tag_start, b->stem_length - b->tag_start);
}

static bool have_one_stem(const SureCell *a, const SureCell *b)
{
    return compare_texts(a->name, a->stem_length, b->name, b->stem_length) == 0;
}

// Whether two cells are of one sprite and one tag, in any layers.
static bool are_one_series(const SureCell *a, const SureCell *b)
{
    return compare_titles(a, b) == 0 && compare_tags(a, b) == 0;
}

// Brings the layers of each moment together, from the bottom up.
static int by_moment(const void *first, const void *second)
{
    const SureCell *a = first;
    const SureCell *b = second;
    int order = compare_titles(a, b);
    if (order == 0) {
        order = compare_tags(a, b);
    }
    if (order == 0) {
        order = compare_numbers(a->number, b->number);
    }
    if (order == 0) {
        order = a->position - b->position;
    }
    return order;
}

// The timeline, and after it the upper layers as the file has them.
static int by_time(const void *first, const void *second)
{
    const SureCell *a = first;
    const SureCell *b = second;
    int order = (a->under >= 0) - (b->under >= 0);
    if (order == 0 && a->under < 0) {
        order = a->run - b->run;
    }
    if (order == 0 && a->under < 0) {
        order = compare_numbers(a->number, b->number);
    }
    if (order == 0) {
        order = a->position - b->position;
    }
    return order;
}

static int by_position(const void *first, const void *second)
{
    return ((const SureCell *)first)->position - ((const SureCell *)second)->position;
}

// Finds the cells that are further layers of a moment, and returns how many there are. If there
// are any, the layers of each series become one run.
static int stack_layers(SureCell *cells, int count)
{
    qsort(cells, (size_t)count, sizeof *cells, by_moment);
    int stacked = 0;
    for (int i = 1; i < count; i++) {
        const SureCell *last = &cells[i - 1];
        if (are_one_series(last, &cells[i]) && last->number == cells[i].number &&
            !have_one_stem(last, &cells[i])) {
            cells[i].under = last->position;
            stacked++;
        }
    }
    for (int start = 0, end = 0; stacked > 0 && start < count; start = end) {
        int run = cells[start].run;
        for (; end < count && are_one_series(&cells[start], &cells[end]); end++) {
            if (cells[end].run < run) {
                run = cells[end].run;
            }
        }
        for (int i = start; i < end; i++) {
            cells[i].run = run;
        }
    }
    qsort(cells, (size_t)count, sizeof *cells, by_position);
    return stacked;
}

// A tool that sorts a hash's keys puts "hero 10" before "hero 2". The numbers are the order where
// Aseprite made the names, or where they count one sprite's frames from 0.
static bool goes_by_numbers(const SureTimeline *timeline)
{
    bool are_usual = true;
    bool count_from_zero = true;
    for (int i = 0; i < timeline->cell_count; i++) {
        const SureCell *cell = &timeline->cells[i];
        are_usual = are_usual && cell->has_usual_name;
        count_from_zero = count_from_zero && cell->run == 0 && cell->number >= 0 &&
                          cell->number < timeline->cell_count;
    }
    return timeline->keys_may_be_sorted && (are_usual || count_from_zero);
}

// Whether the first name has "#" and a tag. A title may have a "#" of its own.
static bool starts_with_tag(const SureTimeline *timeline)
{
    const SureCell *cell = &timeline->cells[0];
    for (int i = 0; i < timeline->tag_count; i++) {
        if (sure_ends_in_word(cell->name + cell->tag_start, cell->stem_length - cell->tag_start,
                              timeline->tags[i].name)) {
            return true;
        }
    }
    return false;
}

static bool has_source_numbers(const SureTimeline *timeline, const SureSeries *series)
{
    const SureCell *cells = &timeline->cells[series->first];
    for (int i = 0; i < series->count; i++) {
        if (cells[i].number < 0 || (i > 0 && cells[i].number <= cells[i - 1].number)) {
            return false;
        }
    }
    if (cells[0].number == 0) {
        return true;
    }
    // Either frame 0 was empty, or the names count from 1. Then a tag is likely to start at 0.
    bool may_count_from_one =
        cells[0].number == 1 && cells[series->count - 1].number == series->count;
    bool starts_at_zero = false;
    bool all_fit = true;
    for (int i = 0; i < timeline->tag_count; i++) {
        const SureClip *tag = &timeline->tags[i];
        starts_at_zero = starts_at_zero || tag->first == 0;
        all_fit = all_fit && tag->first + tag->count <= timeline->length;
    }
    return cells[0].has_usual_name && !(may_count_from_one && starts_at_zero && all_fit);
}

static void find_series(SureTimeline *timeline)
{
    timeline->is_split_by_tag = starts_with_tag(timeline);
    for (int i = 0; i < timeline->length; i++) {
        const SureCell *cell = &timeline->cells[i];
        if (i == 0 || cell->run != cell[-1].run) {
            timeline->series[timeline->series_count++] =
                (SureSeries){cell->name, cell->stem_length, i, 0, false};
        }
        SureSeries *series = &timeline->series[timeline->series_count - 1];
        series->count++;
        if (cell->tag_start == cell->stem_length) {
            timeline->is_split_by_tag = false;
            if (timeline->length < timeline->cell_count) {
                series->length = timeline->cells[series->first].title_length;
            }
        }
    }
}

static const int *link_layers(const SureTimeline *timeline, SureArena *arena)
{
    int *above = sure_arena_allocate(arena, (size_t)timeline->cell_count, sizeof *above);
    int *index_of = sure_arena_allocate(arena, (size_t)timeline->cell_count, sizeof *index_of);
    if (!above || !index_of) {
        return NULL;
    }
    // A cell comes after the one that it is drawn over.
    for (int i = 0; i < timeline->cell_count; i++) {
        const SureCell *cell = &timeline->cells[i];
        index_of[cell->position] = i;
        if (cell->under >= 0) {
            above[index_of[cell->under]] = i;
        }
    }
    return above;
}

bool sure_timeline_arrange(SureTimeline *timeline, SureLoadedSheet *loaded, SureArena *arena)
{
    SureCell *cells = timeline->cells;
    int count = timeline->cell_count;
    SureFrame *frames = sure_arena_allocate(arena, (size_t)count, sizeof *frames);
    timeline->series = sure_arena_allocate(arena, (size_t)count, sizeof *timeline->series);
    if (!frames || !timeline->series) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        split_name(timeline, &cells[i]);
        cells[i].position = i;
        cells[i].under = -1;
        if (i > 0) {
            cells[i].run = cells[i - 1].run + !have_one_stem(&cells[i - 1], &cells[i]);
        }
    }
    timeline->length = count - stack_layers(cells, count);
    if (timeline->length < count || goes_by_numbers(timeline)) {
        qsort(cells, (size_t)count, sizeof *cells, by_time);
    }
    find_series(timeline);
    for (int i = 0; i < timeline->series_count; i++) {
        timeline->series[i].has_source_numbers = has_source_numbers(timeline, &timeline->series[i]);
    }
    for (int i = 0; i < count; i++) {
        frames[i] = cells[i].frame;
    }
    loaded->sheet.frames = frames;
    loaded->sheet.frame_count = count;
    if (timeline->length < count) {
        loaded->above = link_layers(timeline, arena);
    }
    return !arena->failed;
}
