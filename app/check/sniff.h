// Whether a file in a game's folder is meant to be a level. The loader cannot say: it refuses a
// level that is cut off and a README alike, and only the first is a fault.
#ifndef APP_CHECK_SNIFF_H
#define APP_CHECK_SNIFF_H

typedef enum Content {
    CONTENT_OTHER,
    CONTENT_UNCLEAR, // it is empty, unreadable or too damaged to tell
    CONTENT_LEVEL    // whether or not it loads
} Content;

Content sniff_file(const char *path);

#endif
