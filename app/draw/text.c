#include "draw/text.h"

#include "draw/font.h"

#include <string.h>

// Reads one character and steps past it. A byte that is not UTF-8 reads as U+FFFD.
static uint32_t next_character(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4) {
        return 0xfffd;
    }
    int length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++, (*text)++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0xfffd;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    return character;
}

static void draw_glyph(Canvas *canvas, int x, int y, int size, Color color, const Glyph *glyph)
{
    for (int row = 0; row < TEXT_HEIGHT; row++) {
        for (int column = 0; column < glyph->width; column++) {
            if (glyph->rows[row][column] == '#') {
                canvas_fill(canvas, (Box){x + column * size, y + row * size, size, size}, color);
            }
        }
    }
}

typedef struct Line {
    const char *start, *end;
} Line;

// Returns the line's width. With no canvas it only measures.
static int draw_line(Canvas *canvas, int x, int y, int size, Color color, Line line)
{
    int width = 0;
    while (line.start < line.end) {
        Glyph glyph = font_glyph(next_character(&line.start));
        if (canvas) {
            draw_glyph(canvas, x + width, y, size, color, &glyph);
        }
        width += (glyph.width + 1) * size;
    }
    return width > 0 ? width - size : 0;
}

int text_draw(Canvas *canvas, int x, int y, int size, Color color, const char *text)
{
    return draw_line(canvas, x, y, size, color, (Line){text, text + strlen(text)});
}

int text_width(const char *text, int size)
{
    return text_draw(NULL, 0, 0, size, 0, text);
}

// Takes as much of the text as fits, and never less than one character.
static Line next_line(const char **text, int size, int width)
{
    Line line = {*text, *text};
    const char *space = NULL;
    for (int used = -size; *line.end && *line.end != '\n';) {
        const char *after = line.end;
        space = *after == ' ' ? after : space;
        used += (font_glyph(next_character(&after)).width + 1) * size;
        if (used > width && line.end > line.start) {
            line.end = space ? space : line.end;
            break;
        }
        line.end = after;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

Box text_measure(const char *text, int size, int width)
{
    Box room = {0};
    for (int y = 0; *text; y += TEXT_LINE * size) {
        int used = draw_line(NULL, 0, 0, size, 0, next_line(&text, size, width));
        room.width = used > room.width ? used : room.width;
        room.height = y + TEXT_HEIGHT * size;
    }
    return room;
}

int text_draw_wrapped(Canvas *canvas, Box box, int size, Color color, bool centered,
                      const char *text)
{
    int y = 0;
    for (; *text; y += TEXT_LINE * size) {
        Line line = next_line(&text, size, box.width);
        int indent = centered ? (box.width - draw_line(NULL, 0, 0, size, 0, line)) / 2 : 0;
        draw_line(canvas, box.x + indent, box.y + y, size, color, line);
    }
    return y;
}

Box text_draw_bubble(Canvas *canvas, Box room, int x, int y, int width, int size, Color color,
                     const char *text)
{
    int margin = 4 * size;
    Box words = text_measure(text, size, held_within(width, 0, room.width - 4 * margin));
    Box box = {0, 0, words.width + 2 * margin, words.height + 2 * margin - size};
    room = box_inset(room, margin);
    box.x = held_within(x - box.width / 2, room.x, room.x + room.width - box.width);
    box.y = held_within(y - box.height, room.y, room.y + room.height - box.height);
    canvas_panel(canvas, box, size, color_fade(TEXT_BACKING, (color >> 24) / 255.0));
    text_draw_wrapped(canvas, box_inset(box, margin), size, color, true, text);
    return box;
}
