// Drawing a character as lines. A mover is drawn upright, so it is given the hero's own frame.
#include "base/exact.h"

#include "controller/moves.h"
#include "surefoot/debug.h"

typedef struct TurnedPen {
    SureLineFn *line;
    void *context;
    SureGravity frame;
} TurnedPen;

static void draw_line_from_frame(SureVec2 from, SureVec2 to, uint32_t color, void *context)
{
    const TurnedPen *pen = context;
    pen->line(vec_from_frame(from, pen->frame), vec_from_frame(to, pen->frame), color,
              pen->context);
}

void sure_debug_draw_character(const SureCharacter *hero, const SureRules *rules,
                               const SureMoveResult *result, SureLineFn *line, void *context)
{
    SureCharacter upright = *hero;
    TurnedPen pen = {line, context, sure_frame_enter(&upright)};
    SureMoveResult turned = {.contact_count = result ? result->contact_count : 0};
    for (int i = 0; result && i < result->contact_count; i++) {
        turned.contacts[i] = result->contacts[i];
        turned.contacts[i].position = vec_to_frame(result->contacts[i].position, pen.frame);
        turned.contacts[i].normal = vec_to_frame(result->contacts[i].normal, pen.frame);
    }
    sure_debug_draw_mover(&upright.mover, hero_body(hero, rules), &turned, draw_line_from_frame,
                          &pen);
}
