#include "reach/overlays.h"
#include "inspector/inspector.h"
#include "play/play.h"

const Overlay *const OVERLAYS[MAX_OVERLAYS + 1] = {
    &COMPANION_OVERLAY,
    &REACH_OVERLAY,
    &INSPECTOR_OVERLAY,
    NULL,
};
