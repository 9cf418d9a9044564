// Windows' console. On other systems there is nothing to do.
#ifndef APP_PLATFORM_CONSOLE_H
#define APP_PLATFORM_CONSOLE_H

#include <stdbool.h>

// Makes the standard streams pass bytes unchanged, and the console show them as UTF-8.
void console_prepare(void);

// Whether the console was opened for this program alone, as by a double click, and so will vanish
// with it.
bool console_is_own(void);

#endif
