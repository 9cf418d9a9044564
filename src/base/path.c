#include "base/exact.h"

#include "base/path.h"

#include <string.h>

// The length of "/", "//" (a network share) or "C:/" at the start of an absolute path.
static size_t root_length(const char *path)
{
    if (path_is_slash(path[0])) {
        return path_is_slash(path[1]) ? 2 : 1;
    }
    return path[0] && path[1] == ':' && path_is_slash(path[2]) ? 3 : 0;
}

typedef struct PathBuilder {
    char *text;
    size_t length, capacity;
    size_t fixed; // the root and any leading "../", which a ".." cannot take back
} PathBuilder;

// Every part is followed by a slash while the path is being built.
static bool add_part(PathBuilder *path, const char *part, size_t length)
{
    bool is_parent = length == 2 && part[0] == '.' && part[1] == '.';
    if (length == 0 || (length == 1 && part[0] == '.')) {
        return true;
    }
    if (is_parent && path->length > path->fixed) {
        do {
            path->length--;
        } while (path->length > path->fixed && path->text[path->length - 1] != '/');
        return true;
    }
    if (length >= path->capacity - path->length) {
        return false;
    }
    memcpy(path->text + path->length, part, length);
    path->length += length;
    path->text[path->length++] = '/';
    path->fixed = is_parent ? path->length : path->fixed;
    return true;
}

static bool add_parts(PathBuilder *path, const char *parts, bool with_last)
{
    for (;;) {
        size_t length = strcspn(parts, "/\\");
        if (!parts[length]) {
            return !with_last || add_part(path, parts, length);
        }
        if (!add_part(path, parts, length)) {
            return false;
        }
        parts += length + 1;
    }
}

bool sure_join_path(const char *from, const char *path, char *resolved, size_t capacity)
{
    bool is_absolute = root_length(path) > 0;
    const char *start = is_absolute || !from ? path : from;
    size_t root = root_length(start);
    PathBuilder built = {resolved, root, capacity, root};
    if (capacity <= root || !add_parts(&built, start + root, start == path) ||
        (start != path && !add_parts(&built, path, true))) {
        return false;
    }
    memcpy(resolved, start, root);
    for (size_t i = 0; i < root; i++) {
        if (path_is_slash(resolved[i])) {
            resolved[i] = '/';
        }
    }
    resolved[built.length > root ? built.length - 1 : root] = '\0';
    return true;
}
