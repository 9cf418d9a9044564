// Shows the level's doubts: an outline round each, a number on it or at the edge of the view on its
// side, and a list.
#ifndef APP_POINTER_MARKS_H
#define APP_POINTER_MARKS_H

#include "pointer/parts.h"

enum {
    MAX_MARKS = 32 // any later doubt is outlined, and gets its number as earlier ones are settled
};

typedef struct DoubtMark {
    bool has_place;
    bool is_bare;   // no part of the level is its subject, so its bounds are outlined
    SureRect place; // the piece that has the number
    Box badge, row; // on the screen, as last drawn; empty when they were not
} DoubtMark;

// Start from zero, and call marks_find for each level.
typedef struct Marks {
    DoubtMark items[MAX_MARKS];
    int count;
    struct Side *sides; // room for drawing outlines
    size_t side_count, side_capacity;
} Marks;

void marks_free(Marks *marks);
void marks_find(Marks *marks, const Play *play);

// Notes that nothing is on the screen, until it is drawn again.
void marks_clear(Marks *marks);

// The doubt `lit`, if any, stands out.
void marks_draw_outlines(Marks *marks, const Play *play, const View *view, int lit);
void marks_draw_badges(Marks *marks, const Play *play, const View *view, bool off_screen_too);

// In the top left corner of `room`. With `in_full` false, it only counts them.
void marks_draw_list(Marks *marks, const Play *play, Canvas *screen, Box room, bool in_full,
                     int lit);

// The doubt whose number or row is at a point of the screen, or -1.
int marks_at(const Marks *marks, int x, int y);

#endif
