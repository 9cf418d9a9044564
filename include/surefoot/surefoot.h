/// Surefoot, a 2D platformer character controller. This header includes the whole core.
#ifndef SURE_SUREFOOT_H
#define SURE_SUREFOOT_H

#include "surefoot/animation.h"
#include "surefoot/base.h"
#include "surefoot/body.h"
#include "surefoot/buttons.h"
#include "surefoot/camera.h"
#include "surefoot/character.h"
#include "surefoot/clock.h"
#include "surefoot/crowd.h"
#include "surefoot/debug.h"
#include "surefoot/game.h"
#include "surefoot/input.h"
#include "surefoot/level_data.h"
#include "surefoot/mover.h"
#include "surefoot/number.h"
#include "surefoot/pack.h"
#include "surefoot/query.h"
#include "surefoot/replay.h"
#include "surefoot/show.h"
#include "surefoot/snapshot.h"
#include "surefoot/stages.h"
#include "surefoot/things.h"
#include "surefoot/tuning.h"
#include "surefoot/world.h"

#endif
