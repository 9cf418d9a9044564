/// Everything in the surefoot_formats library: the readers of levels, sheets and character files.
#ifndef SURE_FORMATS_H
#define SURE_FORMATS_H

#include "surefoot/character_file.h"
#include "surefoot/files.h"
#include "surefoot/level.h"
#include "surefoot/project.h"
#include "surefoot/sheet.h"
#include "surefoot/watch.h"

#endif
