// Writes a name so that a rule, in a file or on a command line, reads it back as that name.
#include "formats/doubts/catalogue.h"

#include "base/ascii.h"
#include "formats/common/names.h"
#include "formats/level/rule_text.h"

#include <string.h>

enum {
    LONGEST_NAME = 1000 // bytes; it leaves room in a rule for the rest
};

static bool is_harmless(char c)
{
    return ascii_is_word_part(c) || strchr(" _-.()/+&!?", c);
}

// Such a name has to match exactly, so quotes are the only way to keep it whole.
static const char *quote_punctuation(SureArena *arena, const char *name)
{
    for (const char *c = name; *c; c++) {
        if ((unsigned char)*c < ' ' || *c == ':') {
            return "";
        }
    }
    char quote = strchr(name, '"') ? '\'' : '"';
    return strchr(name, quote) ? "" : sure_arena_format(arena, "%c%s%c", quote, name, quote);
}

// Whether a rule would take the bare text for something other than a name.
static bool needs_quotes(const char *text)
{
    bool may_open_a_curly_quote = (unsigned char)*text == 0xE2;
    return may_open_a_curly_quote || sure_name_is(text, "all none edge") ||
           (strchr(text, ' ') && sure_looks_like_clauses(text));
}

const char *sure_write_what(Loader *loader, const char *name)
{
    size_t length = strlen(name);
    if (length == 0 || length > LONGEST_NAME) {
        return "";
    }
    if (sure_name_equals(name, "")) {
        return quote_punctuation(&loader->kept, name);
    }
    // Names match by their letters and digits, so any other character can give way to a safe one.
    char text[LONGEST_NAME + 1];
    for (size_t i = 0; i < length; i++) {
        bool is_outer_space = name[i] == ' ' && (i == 0 || i + 1 == length);
        text[i] = name[i];
        if (is_outer_space || !is_harmless(name[i])) {
            text[i] = '_';
        }
    }
    text[length] = '\0';
    if (needs_quotes(text)) {
        return sure_arena_format(&loader->kept, "\"%s\"", text);
    }
    return sure_arena_text(&loader->kept, text);
}

const char *sure_write_ids(Loader *loader, const NamedLayer *layer, const char *ids)
{
    // The ids go inside any quotes.
    const char *what = layer->what;
    int length = (int)strlen(what) - (*what == '"' || *what == '\'');
    return sure_arena_format(&loader->kept, "%.*s:%s%s", length, what, ids, what + length);
}
