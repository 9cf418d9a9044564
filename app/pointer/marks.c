#include "pointer/marks.h"

#include "base/rect.h"
#include "inspector/style.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INK_DOUBT 0xffffa14aU

// In pixels of the font.
enum {
    ROW = 12,
    LIST_WIDTH = 200
};

// One side of a doubted part, on the screen.
typedef struct Side {
    int doubt;
    Box line; // with no width, or no height
} Side;

typedef struct Survey {
    Marks *marks;
    SureVec2 from; // distances are from here
    const View *view;
} Survey;

void marks_free(Marks *marks)
{
    free(marks->sides);
}

static double distance_to(SureRect rect, SureVec2 point)
{
    SureVec2 middle = rect_middle(rect);
    return hypot(middle.x - point.x, middle.y - point.y);
}

static void keep_nearest(const SureLevelPart *part, void *context)
{
    const Survey *survey = context;
    if (part->doubt < 0 || part->doubt >= survey->marks->count) {
        return;
    }
    DoubtMark *mark = &survey->marks->items[part->doubt];
    if (!mark->has_place ||
        distance_to(part->bounds, survey->from) < distance_to(mark->place, survey->from)) {
        *mark = (DoubtMark){.has_place = true, .place = part->bounds};
    }
}

static bool is_somewhere(const SureDoubt *doubt)
{
    return doubt->bounds.width > 0 || doubt->bounds.height > 0;
}

void marks_find(Marks *marks, const Play *play)
{
    const SureLevel *level = play->setup->level;
    marks->count = level->doubt_count < MAX_MARKS ? level->doubt_count : MAX_MARKS;
    SureRect area = rect_around(play->game.hero.mover.position, 0);
    for (int i = 0; i < marks->count; i++) {
        marks->items[i] = (DoubtMark){0};
        area = is_somewhere(&level->doubts[i]) ? rect_union(area, level->doubts[i].bounds) : area;
    }
    Survey survey = {.marks = marks, .from = play->game.hero.mover.position};
    sure_level_parts(level, area, keep_nearest, &survey);
    for (int i = 0; i < marks->count; i++) {
        if (!marks->items[i].has_place && is_somewhere(&level->doubts[i])) {
            marks->items[i] =
                (DoubtMark){.has_place = true, .is_bare = true, .place = level->doubts[i].bounds};
        }
    }
}

void marks_clear(Marks *marks)
{
    for (int i = 0; i < marks->count; i++) {
        marks->items[i].badge = marks->items[i].row = (Box){0};
    }
}

static void add_piece(const Survey *survey, int doubt, SureRect place)
{
    Marks *marks = survey->marks;
    if (marks->side_count + 4 > marks->side_capacity) {
        size_t capacity = 2 * marks->side_capacity + 256;
        Side *sides = realloc(marks->sides, capacity * sizeof *sides);
        if (!sides) {
            return;
        }
        marks->sides = sides;
        marks->side_capacity = capacity;
    }
    Box box = view_box(survey->view, place);
    Box lines[] = {{box.x, box.y, box.width, 0},
                   {box.x, box.y, 0, box.height},
                   {box.x, box.y + box.height, box.width, 0},
                   {box.x + box.width, box.y, 0, box.height}};
    // Something flat has two sides on one line, which must not cancel out.
    int count = box.width > 0 && box.height > 0 ? COUNT_OF(lines) : 2;
    for (int i = 0; i < count; i++) {
        marks->sides[marks->side_count++] = (Side){doubt, lines[i]};
    }
}

// The number follows its piece, and goes to another when that leaves the view.
static void take_piece(const ShownPart *shown, void *context)
{
    const Survey *survey = context;
    int doubt = shown->part.doubt;
    if (doubt < 0) {
        return;
    }
    add_piece(survey, doubt, shown->place);
    if (doubt < survey->marks->count) {
        DoubtMark *mark = &survey->marks->items[doubt];
        bool is_seen = rects_touch(mark->place, survey->view->area);
        if (!is_seen ||
            distance_to(shown->place, rect_middle(mark->place)) < shown->place.width / 2) {
            mark->place = shown->place;
        }
    }
}

static int compare_sides(const void *first, const void *second)
{
    const Side *a = first;
    const Side *b = second;
    int differences[] = {a->doubt - b->doubt, a->line.x - b->line.x, a->line.y - b->line.y,
                         a->line.width - b->line.width, a->line.height - b->line.height};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i];
        }
    }
    return 0;
}

// A side that two pieces share is inside the outline, and is left out.
static void draw_sides(const Marks *marks, const View *view, int lit, bool is_shadow)
{
    for (size_t i = 0; i < marks->side_count; i++) {
        const Side *side = &marks->sides[i];
        if (i + 1 < marks->side_count && compare_sides(side, side + 1) == 0) {
            i++;
            continue;
        }
        Box line = box_inset(side->line, -view->pen - is_shadow);
        Color color = side->doubt == lit ? TEXT_BRIGHT : INK_DOUBT;
        canvas_fill(view->canvas, line, is_shadow ? INK_PANEL : color);
    }
}

void marks_draw_outlines(Marks *marks, const Play *play, const View *view, int lit)
{
    if (marks->count == 0) {
        return;
    }
    Survey survey = {.marks = marks, .view = view};
    marks->side_count = 0;
    parts_visit(play, view->ticks, view->area, take_piece, &survey);
    for (int i = 0; i < marks->count; i++) {
        if (marks->items[i].is_bare) {
            add_piece(&survey, i, marks->items[i].place);
        }
    }
    if (marks->side_count > 0) {
        qsort(marks->sides, marks->side_count, sizeof *marks->sides, compare_sides);
    }
    draw_sides(marks, view, lit, true);
    draw_sides(marks, view, lit, false);
}

static void draw_number(Canvas *screen, Box box, int size, int doubt)
{
    char number[16];
    snprintf(number, sizeof number, "%d", doubt + 1);
    canvas_panel(screen, box, size, INK_DOUBT);
    text_in_box(screen, box, ALIGN_CENTER, size, INK_PANEL, number);
}

// A triangle beside a badge, which points to `target`.
static void draw_arrow(Canvas *screen, Box badge, SureVec2 target)
{
    SureVec2 from = {badge.x + badge.width / 2.0, badge.y + badge.height / 2.0};
    double angle = atan2(target.y - from.y, target.x - from.x);
    SureVec2 way = {cos(angle) * badge.height, sin(angle) * badge.height};
    SureVec2 corners[] = {{from.x + way.x * 1.2, from.y + way.y * 1.2},
                          {from.x - way.y / 2, from.y + way.x / 2},
                          {from.x + way.y / 2, from.y - way.x / 2}};
    canvas_polygon(screen, corners, COUNT_OF(corners), INK_DOUBT);
}

void marks_draw_badges(Marks *marks, const Play *play, const View *view, bool off_screen_too)
{
    int side = (ROW - 1) * play->text_size;
    Box room = box_inset(play->stage, 2 * side);
    for (int i = 0; i < marks->count; i++) {
        DoubtMark *mark = &marks->items[i];
        Box piece = view_box(view, mark->place);
        Box seen = box_intersect(box_inset(piece, -1), play->stage);
        bool is_seen = seen.width > 0 && seen.height > 0;
        if (!mark->has_place || !(is_seen || off_screen_too)) {
            continue;
        }
        Box badge = {held_within(piece.x, room.x, room.x + room.width - side),
                     held_within(piece.y - side, room.y, room.y + room.height - side), side, side};
        // Numbers that would cover each other stand in a row.
        int step = badge.x < room.x + room.width / 2 ? 2 * side : -2 * side;
        while (marks_at(marks, badge.x + side / 2, badge.y + side / 2) >= 0) {
            badge.x += step;
        }
        if (!is_seen) {
            draw_arrow(view->canvas, badge, view_point(view, rect_middle(mark->place)));
        }
        draw_number(view->canvas, badge, play->text_size, i);
        mark->badge = badge;
    }
}

static Box draw_row(Canvas *screen, Box row, int size, int indent, Color color, const char *text)
{
    int wanted = indent + text_width(text, size) + 6 * size;
    row.width = wanted < row.width ? wanted : row.width;
    canvas_fill(screen, row, TEXT_BACKING);
    Box words = {row.x + indent + 3 * size, row.y, row.width - indent - 6 * size, row.height};
    text_in_box(screen, words, ALIGN_LEFT, size, color, text);
    return row;
}

// A doubt with no place to click has its likeliest answer beside it.
static void write_row(const SureDoubt *doubt, bool has_place, char *text, size_t size)
{
    if (!has_place) {
        snprintf(text, size, "%.100s: %.100s?", doubt->subject, doubt->rule);
        return;
    }
    const char *second = strstr(doubt->subject, "\", ");
    int length = second ? (int)(second + 1 - doubt->subject) : (int)strlen(doubt->subject);
    snprintf(text, size, "%.*s%s", length, doubt->subject, second ? " and more" : "");
}

void marks_draw_list(Marks *marks, const Play *play, Canvas *screen, Box room, bool in_full,
                     int lit)
{
    const SureLevel *level = play->setup->level;
    if (marks->count == 0) {
        return;
    }
    int size = play->text_size;
    Box row = {room.x, room.y, held_within(room.width, 0, LIST_WIDTH * size), ROW * size};
    int rows = in_full ? held_within(room.height / 2 / row.height, 1, marks->count) : 0;
    char text[256];
    snprintf(text, sizeof text, "%d doubt%s%s", level->doubt_count,
             level->doubt_count == 1 ? "" : "s", in_full ? " (Q hides)" : "");
    draw_row(screen, row, size, 0, INK_DOUBT, text);
    for (int i = 0; i < rows; i++) {
        const SureDoubt *doubt = &level->doubts[i];
        row.y += row.height;
        write_row(doubt, marks->items[i].has_place, text, sizeof text);
        marks->items[i].row =
            draw_row(screen, row, size, row.height, i == lit ? TEXT_ACCENT : TEXT_BRIGHT, text);
        draw_number(screen, (Box){row.x, row.y, row.height - size, row.height - size}, size, i);
    }
}

int marks_at(const Marks *marks, int x, int y)
{
    for (int i = 0; i < marks->count; i++) {
        if (box_contains(marks->items[i].row, x, y) || box_contains(marks->items[i].badge, x, y)) {
            return i;
        }
    }
    return -1;
}
