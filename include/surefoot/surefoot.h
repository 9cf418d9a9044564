/// Surefoot, a 2D platformer character controller. This header includes the whole core.
#ifndef SURE_SUREFOOT_H
#define SURE_SUREFOOT_H

#include "surefoot/animation.h"
#include "surefoot/base.h"
#include "surefoot/body.h"
#include "surefoot/camera.h"
#include "surefoot/clock.h"
#include "surefoot/debug.h"
#include "surefoot/mover.h"
#include "surefoot/query.h"
#include "surefoot/snapshot.h"
#include "surefoot/world.h"

#endif
