#include "formats/common/names.h"

#include "base/ascii.h"

#include <string.h>

// Where `name` goes on after it has spelled the choice at `choice`, or NULL if it does not.
static const char *after_choice(const char *name, const char *choice)
{
    for (; *choice && *choice != ' '; choice++, name++) {
        name = name_skip_gaps(name);
        if (ascii_to_lower(*name) != *choice) {
            return NULL;
        }
    }
    return name;
}

static const char *next_choice(const char *choice)
{
    const char *space = strchr(choice, ' ');
    return space ? space + 1 : NULL;
}

bool sure_name_is(const char *name, const char *choices)
{
    for (const char *choice = choices; choice; choice = next_choice(choice)) {
        const char *rest = after_choice(name, choice);
        if (rest && !*name_skip_gaps(rest)) {
            return true;
        }
    }
    return false;
}

// Whether a word ends just before `at`, which is not the start of the name.
static bool is_boundary(const char *at)
{
    return !*at || name_is_gap(*at) || name_is_gap(at[-1]) ||
           ascii_is_digit(*at) != ascii_is_digit(at[-1]) ||
           (ascii_is_upper(*at) && (!ascii_is_upper(at[-1]) || ascii_is_lower(at[1])));
}

const char *sure_name_after(const char *name, const char *choices)
{
    name = name_skip_gaps(name);
    // Jumping from one first letter to the next passes most of the choices unread.
    char first = ascii_to_lower(*name);
    const char *choice = first ? strchr(choices, first) : NULL;
    for (; choice; choice = strchr(choice + 1, first)) {
        const char *rest =
            choice == choices || choice[-1] == ' ' ? after_choice(name, choice) : NULL;
        if (rest && is_boundary(rest)) {
            return rest;
        }
        if (rest && ascii_to_lower(*rest) == 's' && is_boundary(rest + 1)) {
            return rest + 1;
        }
    }
    return NULL;
}

const char *sure_name_next_word(const char *word)
{
    while (*word && *++word) {
        if (!name_is_gap(*word) && is_boundary(word)) {
            return word;
        }
    }
    return NULL;
}

bool sure_name_has(const char *name, const char *choices)
{
    for (const char *word = name; word; word = sure_name_next_word(word)) {
        if (sure_name_after(word, choices)) {
            return true;
        }
    }
    return false;
}
