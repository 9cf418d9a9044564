#include "inspector/inspector.h"
#include "play/play.h"

const Overlay *const OVERLAYS[MAX_OVERLAYS + 1] = {
    &INSPECTOR_OVERLAY,
    NULL,
};
