// The menu of meanings: what it offers, where each item lies, and how it looks.
#ifndef APP_POINTER_MENU_H
#define APP_POINTER_MENU_H

#include "pointer/journal.h"
#include "pointer/parts.h"

typedef enum ItemKind {
    ITEM_WORDS,   // only to read
    ITEM_PART,    // chooses the picked part `number` as the subject
    ITEM_LAYER,   // chooses the whole layer of the present part
    ITEM_CHOICE,  // the doubt's choice `number`
    ITEM_MORE,    // offers every meaning in place of those choices
    ITEM_MEANING, // the SureMeaning `number`
    ITEM_SPAWN,   // puts the spawn where the menu was opened
    ITEM_UNDO
} ItemKind;

typedef struct MenuItem {
    ItemKind kind;
    int number;
    bool is_current; // the subject in hand, or the meaning that it has
    char text[400];
    Box box;
} MenuItem;

enum {
    MAX_MENU_ITEMS = 64,
    NO_DOUBT = -1
};

// It points into the level, so it closes when that is loaded again.
typedef struct Menu {
    bool is_open;
    int x, y;       // of the click, on the screen
    SureVec2 point; // the same in the level
    Picked picked;
    int part; // the index in `picked` of the subject, if there is any
    bool is_for_layer;
    int doubt;           // whose choices it offers, or NO_DOUBT
    bool is_from_list;   // it is about a doubt, and not about a place
    bool stands_aside;   // at the left, while the view shows `point`, which is then the doubt's
    const char *to_undo; // the last rule that was saved, or NULL

    MenuItem items[MAX_MENU_ITEMS];
    int count;
    Box box;
    int size;   // of its text
    int scroll; // in pixels, when even the smallest text does not fit
} Menu;

// menu.c. The first makes the items from the fields above them.
void menu_fill(Menu *menu, const Play *play);
void menu_write_rule(const Menu *menu, const Play *play, const MenuItem *item,
                     char rule[RULE_SIZE]);

// menu_draw.c
void menu_arrange(Menu *menu, Box room, int size);
const MenuItem *menu_item_at(const Menu *menu, int x, int y);
void menu_draw(const Menu *menu, Canvas *screen, int mouse_x, int mouse_y);

#endif
