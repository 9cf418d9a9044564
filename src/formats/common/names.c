#include "formats/common/names.h"

#include <string.h>

// These stand in for <ctype.h>, whose answers depend on the locale.
static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_gap(char c)
{
    return c && !is_upper(c) && !is_lower(c) && !is_digit(c) && (unsigned char)c < 0x80;
}

static int to_lower(char c)
{
    return is_upper(c) ? c - 'A' + 'a' : c;
}

static const char *skip_gaps(const char *name)
{
    while (is_gap(*name)) {
        name++;
    }
    return name;
}

bool sure_name_equals(const char *a, const char *b)
{
    for (;; a++, b++) {
        a = skip_gaps(a);
        b = skip_gaps(b);
        if (to_lower(*a) != to_lower(*b)) {
            return false;
        }
        if (!*a) {
            return true;
        }
    }
}

// Where `name` goes on after it has spelled the choice at `choice`, or NULL if it does not.
static const char *after_choice(const char *name, const char *choice)
{
    for (; *choice && *choice != ' '; choice++, name++) {
        name = skip_gaps(name);
        if (to_lower(*name) != *choice) {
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
        if (rest && !*skip_gaps(rest)) {
            return true;
        }
    }
    return false;
}

// Whether a word ends just before `at`, which is not the start of the name.
static bool is_boundary(const char *at)
{
    return !*at || is_gap(*at) || is_gap(at[-1]) || is_digit(*at) != is_digit(at[-1]) ||
           (is_upper(*at) && (!is_upper(at[-1]) || is_lower(at[1])));
}

const char *sure_name_after(const char *name, const char *choices)
{
    name = skip_gaps(name);
    // Jumping from one first letter to the next passes most of the choices unread.
    int first = to_lower(*name);
    const char *choice = first ? strchr(choices, first) : NULL;
    for (; choice; choice = strchr(choice + 1, first)) {
        const char *rest =
            choice == choices || choice[-1] == ' ' ? after_choice(name, choice) : NULL;
        if (rest && is_boundary(rest)) {
            return rest;
        }
        if (rest && to_lower(*rest) == 's' && is_boundary(rest + 1)) {
            return rest + 1;
        }
    }
    return NULL;
}

bool sure_name_has(const char *name, const char *choices)
{
    for (const char *word = name; *word; word++) {
        if (!is_gap(*word) && (word == name || is_boundary(word)) &&
            sure_name_after(word, choices)) {
            return true;
        }
    }
    return false;
}
