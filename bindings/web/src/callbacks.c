// Only C can take the address of a function. So for each type of callback this imports one from
// lib/bridge/callbacks.js, and exports a function of the same name that returns its address.
#include "import.h"

#include "surefoot/play.h"
#include "surefoot/surefoot.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses
#define CALLBACK(Type)                                                                             \
    FROM_JS(Type) Type js_##Type;                                                                  \
    TO_JS(Type) Type *address_of_##Type(void);                                                     \
    Type *address_of_##Type(void)                                                                  \
    {                                                                                              \
        return js_##Type;                                                                          \
    }
// NOLINTEND(bugprone-macro-parentheses)

CALLBACK(SureMoveFn)
CALLBACK(SureStepFn)
CALLBACK(SureGameRuleFn)
CALLBACK(SurePlayKeyFn)
CALLBACK(SureOutlineFn)
CALLBACK(SureLineFn)
CALLBACK(SureFillFn)
CALLBACK(SureHasArtFn)
CALLBACK(SureSpriteFn)
