// What this build of the library is, and whether its arithmetic can be trusted.
#include "base/exact.h"

#include "base/error.h"

const char *sure_version(void)
{
    return SURE_VERSION;
}

bool sure_check_arithmetic(SureError *error)
{
    // (1 + 2^-30)(1 - 2^-30) is 1 - 2^-60, which rounds to 1. The difference survives only in a
    // fused multiply-add or a wider register. Volatile keeps the compiler from working it out.
    volatile double above = 1 + 0x1p-30;
    volatile double below = 1 - 0x1p-30;
    volatile double one = 1;
    if (above * below - one != 0) {
        return sure_fail(error, SURE_ERROR_BUILD,
                         "this build of Surefoot fuses or widens floating-point operations, so its "
                         "runs would differ from other builds: compile it with -ffp-contract=off "
                         "(and -msse2 -mfpmath=sse on 32-bit x86)");
    }
    return true;
}
