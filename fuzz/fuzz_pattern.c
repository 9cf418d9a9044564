// libFuzzer target: the regexp of a Tiled world's pattern, a form feed, and a name to match.
#include "formats/common/pattern.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = calloc(size + 1, 1);
    if (!text) {
        return 0;
    }
    memcpy(text, bytes, size);
    char *feed = strchr(text, '\f');
    const char *name = feed ? feed + 1 : "";
    if (feed) {
        *feed = '\0';
    }
    Pattern pattern;
    PatternMarks marks;
    if (!sure_pattern_compile(&pattern, text) && sure_pattern_find(&pattern, name, &marks)) {
        for (int i = 0; i < 2 * PATTERN_GROUPS; i += 2) {
            if (marks.at[i] > marks.at[i + 1] || marks.at[i + 1] > strlen(name)) {
                abort();
            }
        }
    }
    free(text);
    return 0;
}
