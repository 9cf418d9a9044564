// Puts a rule into effect and into the character file, or takes it back. Each says on screen how it
// went.
#ifndef APP_POINTER_ANSWER_H
#define APP_POINTER_ANSWER_H

#include "play/play.h"
#include "pointer/journal.h"

// `rule` must not point into the level, which is replaced. A failure changes nothing.
bool answer_give(Journal *journal, Play *play, const char *rule);

void answer_undo(Journal *journal, Play *play);

#endif
