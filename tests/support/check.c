#include "support/check.h"

#include <math.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, expected %.9g within %g\n", what, actual, expected, tolerance);
        _fail(file, line);
    }
}
