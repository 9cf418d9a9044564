#include "reach/overlays.h"
#include "inspector/inspector.h"
#include "play/play.h"
#include "pointer/pointer.h"

const Overlay *const OVERLAYS[MAX_OVERLAYS + 1] = {
    &COMPANION_OVERLAY, &REACH_OVERLAY, &INSPECTOR_OVERLAY, &POINTER_OVERLAY, NULL,
};

void *play_overlay(const Play *play, const Overlay *overlay)
{
    for (int i = 0; OVERLAYS[i]; i++) {
        if (OVERLAYS[i] == overlay) {
            return play->overlays[i];
        }
    }
    return NULL;
}
