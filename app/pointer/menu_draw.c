// Lays the menu out beside the click, and draws it.
#include "inspector/style.h"
#include "pointer/menu.h"

#include <stdio.h>
#include <string.h>

// In pixels of the font.
enum {
    MENU_WIDTH = 250,
    MARGIN = 4,  // round the items
    PADDING = 2, // inside one
    GAP = 1      // between two
};

// Meanings run on like words, and any other item has lines of its own. Returns the height.
static int flow(Menu *menu, int width)
{
    int size = menu->size;
    int padding = PADDING * size;
    Box last = {0};
    for (int i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        Box words = text_measure(item->text, size, width - 2 * padding);
        item->box =
            (Box){0, last.y + last.height + GAP * size, width, words.height + padding + size};
        if (item->kind == ITEM_MEANING) {
            item->box.width = words.width + 2 * padding;
            int x = last.x + last.width + GAP * size;
            if (x + item->box.width <= width) {
                item->box.x = x;
                item->box.y = last.y;
            }
        } else if (i > 0 && menu->items[i - 1].kind == ITEM_MEANING) {
            item->box.y += MARGIN * size;
        }
        last = item->box;
    }
    return last.y + last.height;
}

void menu_arrange(Menu *menu, Box room, int size)
{
    Box box = {0};
    for (menu->size = size;; menu->size--) {
        int margins = 2 * MARGIN * menu->size;
        box.width = held_within(room.width, margins + 1, MENU_WIDTH * menu->size);
        box.height = flow(menu, box.width - margins) + margins;
        if (box.height <= room.height || menu->size == 1) {
            break;
        }
    }
    int hidden = box.height > room.height ? box.height - room.height : 0;
    menu->scroll = held_within(menu->scroll, 0, hidden);
    box.height -= hidden;
    int margin = MARGIN * menu->size;
    bool fits_right = menu->x + margin + box.width <= room.x + room.width;
    box.x = fits_right ? menu->x + margin : menu->x - margin - box.width;
    box.x =
        held_within(menu->stands_aside ? room.x : box.x, room.x, room.x + room.width - box.width);
    box.y = held_within(menu->y, room.y, room.y + room.height - box.height);
    menu->box = box;
    for (int i = 0; i < menu->count; i++) {
        menu->items[i].box.x += box.x + margin;
        menu->items[i].box.y += box.y + margin - menu->scroll;
    }
}

const MenuItem *menu_item_at(const Menu *menu, int x, int y)
{
    for (int i = 0; i < menu->count && box_contains(menu->box, x, y); i++) {
        if (menu->items[i].kind != ITEM_WORDS && box_contains(menu->items[i].box, x, y)) {
            return &menu->items[i];
        }
    }
    return NULL;
}

// What follows a line break in an item is a note, and is fainter.
static void draw_words(const MenuItem *item, Canvas *screen, int size)
{
    Color color = TEXT_BRIGHT;
    if (item->kind == ITEM_WORDS) {
        color = item->is_current ? TEXT_ACCENT : TEXT_DIM;
    }
    Box box = box_inset(item->box, PADDING * size);
    char first[sizeof item->text];
    int length = (int)strcspn(item->text, "\n");
    snprintf(first, sizeof first, "%.*s", length, item->text);
    box.y += text_draw_wrapped(screen, box, size, color, false, first);
    if (item->text[length]) {
        text_draw_wrapped(screen, box, size, TEXT_DIM, false, item->text + length + 1);
    }
}

void menu_draw(const Menu *menu, Canvas *screen, int mouse_x, int mouse_y)
{
    const MenuItem *pointed = menu_item_at(menu, mouse_x, mouse_y);
    Box clip = canvas_clip(screen, menu->box);
    canvas_panel(screen, menu->box, menu->size, INK_PANEL);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->kind != ITEM_WORDS) {
            Color fill = item == pointed ? INK_HOVER : INK_CONTROL;
            canvas_panel(screen, item->box, menu->size, item->is_current ? INK_FILL_FOCUSED : fill);
        }
        draw_words(item, screen, menu->size);
    }
    canvas_clip(screen, clip);
}
