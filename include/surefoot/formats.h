/// Everything in the surefoot_formats library: the readers of levels, sheets and character files.
#ifndef SURE_FORMATS_H
#define SURE_FORMATS_H

#include "surefoot/files.h"
#include "surefoot/level.h"

#endif
