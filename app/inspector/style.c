#include "inspector/style.h"

#include "cli/report.h"
#include "surefoot/character.h"

const HelpMark *help_mark(unsigned helped)
{
    static const HelpMark marks[] = {{"coyote", SURE_HELPED_COYOTE, 0xffffa14aU},
                                     {"buffer", SURE_HELPED_BUFFER, 0xffff8ad8U},
                                     {"corner", SURE_HELPED_CORNER, 0xff8fe3ffU},
                                     {"ledge", SURE_HELPED_LEDGE, 0xffc3a6ffU}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (helped & marks[i].bit) {
            return &marks[i];
        }
    }
    return NULL;
}

int text_in_box(Canvas *canvas, Box box, Align align, int unit, Color color, const char *text)
{
    int spare = box.width - text_width(text, unit);
    int x = box.x + (spare > 0 ? spare * (int)align / 2 : 0);
    int y = box.y + (box.height / unit - TEXT_CAP_HEIGHT) / 2 * unit;
    Box clip = canvas_clip(canvas, box_intersect(box, canvas->clip));
    int width = text_draw(canvas, x, y, unit, color, text);
    canvas_clip(canvas, clip);
    return width;
}
