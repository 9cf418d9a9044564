/// Numbers as text, with a decimal point whatever the locale.
#ifndef SURE_NUMBER_H
#define SURE_NUMBER_H

#include "surefoot/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Room for any text from sure_number_format, with its terminator.
#define SURE_NUMBER_SIZE 32

/// Reads all `length` bytes as one decimal number, such as `-12`, `.5` or `1e3`, and rounds it
/// correctly. Returns false for anything else, spaces included, and for a number past a double.
SURE_API bool sure_number_parse(const char *text, size_t length, double *value);

/// Writes a number with as few digits as read back to the same bits, and returns `text`. Values
/// that are not finite give `inf`, `-inf` or `nan`, and -0 gives `0`.
SURE_API const char *sure_number_format(double value, char text[SURE_NUMBER_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
