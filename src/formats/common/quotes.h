// Quotations as people type or paste them: straight or curly, single or double.
#ifndef SURE_FORMATS_QUOTES_H
#define SURE_FORMATS_QUOTES_H

#include "base/words.h"

// The length of the quotation that a text opens with, or 0. `inside` gets what is quoted.
size_t sure_quotation(TextSpan text, TextSpan *inside);

#endif
