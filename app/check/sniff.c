#include "check/sniff.h"

#include "cli/command.h"
#include "surefoot/files.h"
#include "surefoot/pack.h"

#include <string.h>

static const char SPACES[] = " \t\r\n";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

// Of a text level's characters, this share must be tiles. The rest may be typing mistakes.
static const double LEAST_TILE_SHARE = 0.9;

// The keys at the top of a JSON file that tell what it is.
enum {
    KEY_LDTK = 1 << 0,       // only an LDtk project has it
    KEY_LDTK_START = 1 << 1, // the first in any file from LDtk
    KEY_LAYERS = 1 << 2,
    KEY_MAP = 1 << 3, // beside layers, only a Tiled map has it
    KEY_HEIGHT = 1 << 4
};

static const struct {
    const char *name;
    unsigned bit;
} KEYS[] = {
    {"jsonVersion", KEY_LDTK},      {"defaultGridSize", KEY_LDTK}, {"worldLayout", KEY_LDTK},
    {"__header__", KEY_LDTK_START}, {"layers", KEY_LAYERS},        {"compressionlevel", KEY_MAP},
    {"infinite", KEY_MAP},          {"orientation", KEY_MAP},      {"tilewidth", KEY_MAP},
    {"tilesets", KEY_MAP},          {"height", KEY_HEIGHT}};

static unsigned key_bit(const char *name, size_t length)
{
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (strlen(KEYS[i].name) == length && memcmp(KEYS[i].name, name, length) == 0) {
            return KEYS[i].bit;
        }
    }
    return 0;
}

// The closing quote of the string that `text` is in, or the end of the text.
static const char *end_of_string(const char *text)
{
    while (*text && *text != '"') {
        text += text[0] == '\\' && text[1] ? 2 : 1;
    }
    return text;
}

static bool has_all(unsigned keys, unsigned wanted)
{
    return (keys & wanted) == wanted;
}

// It reads only as far as it must, and needs no more of the syntax than quotes and brackets.
static Content sniff_json(const char *text)
{
    unsigned keys = 0;
    int depth = 0;
    for (; *text; text++) {
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        if (*text != '"') {
            continue;
        }
        const char *name = text + 1;
        text = end_of_string(name);
        if (!*text) {
            break;
        }
        if (depth == 1 && text[1 + strspn(text + 1, SPACES)] == ':') {
            keys |= key_bit(name, (size_t)(text - name));
        }
        if ((keys & KEY_LDTK) || has_all(keys, KEY_LAYERS | KEY_MAP)) {
            return CONTENT_LEVEL;
        }
    }
    bool is_cut_off = depth > 0;
    if (!is_cut_off) {
        return CONTENT_OTHER;
    }
    // Editors sort the keys, so one that is cut off has only the first few.
    bool is_level = (keys & KEY_LDTK_START) || has_all(keys, KEY_HEIGHT | KEY_LAYERS) ||
                    has_all(keys, KEY_HEIGHT | KEY_MAP);
    return is_level ? CONTENT_LEVEL : CONTENT_UNCLEAR;
}

// What a merge that failed leaves in a file.
static bool is_conflict_marker(const char *text)
{
    static const char START[] = "<<<<<<< ";
    return strncmp(text, START, strlen(START)) == 0;
}

// The root element is the first that is not a declaration or a comment.
static Content sniff_xml(const char *text)
{
    text = strchr(text, '<');
    while (text && (text[1] == '?' || text[1] == '!')) {
        text = strchr(text + 1, '<');
    }
    if (!text || !strchr(text, '>') || is_conflict_marker(text)) {
        return CONTENT_UNCLEAR;
    }
    bool is_map = strncmp(text, "<map ", strlen("<map ")) == 0 && strstr(text, "tilewidth");
    return is_map ? CONTENT_LEVEL : CONTENT_OTHER;
}

// A rule under a heading is all tiles too, so it takes a spawn, a goal or empty cells as well.
static Content sniff_tiles(const char *text)
{
    size_t characters = 0;
    size_t tiles = 0;
    bool has_ground = false;
    bool has_more = false;
    for (; *text; text++) {
        if (is_conflict_marker(text)) {
            return CONTENT_UNCLEAR;
        }
        if (*text == ';') {
            text += strcspn(text, "\r\n") - 1;
        } else if (!strchr(SPACES, *text)) {
            characters++;
            tiles += strchr(".#=/\\Hh^*@okDs%br~ec", *text) != NULL;
            has_ground |= *text == '#' || *text == '=';
            has_more |= *text == '@' || *text == '*' || *text == '.';
        }
    }
    if (!has_more || (double)tiles < LEAST_TILE_SHARE * (double)characters) {
        return CONTENT_OTHER;
    }
    return has_ground ? CONTENT_LEVEL : CONTENT_UNCLEAR;
}

// Its signature has no zero in it.
static Content sniff_pack(const char *text)
{
    return sure_is_pack(text, strlen(text)) ? CONTENT_LEVEL : CONTENT_OTHER;
}

static Content sniff_text(const char *path, Content (*sniff)(const char *text))
{
    SureFileData data;
    if (!sure_files_read(NULL, path, &data, NULL)) {
        return CONTENT_UNCLEAR;
    }
    const char *text = data.bytes;
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        text += strlen(BYTE_ORDER_MARK);
    }
    Content content = text[strspn(text, SPACES)] == '\0' ? CONTENT_UNCLEAR : sniff(text);
    sure_files_release(NULL, &data);
    return content;
}

Content sniff_file(const char *path)
{
    static const struct {
        const char *ending;
        Content (*sniff)(const char *text); // NULL when only levels have the ending
    } KINDS[] = {{".ldtk", NULL},       {".tmx", NULL},        {".tmj", NULL},
                 {".world", NULL},      {".json", sniff_json}, {".xml", sniff_xml},
                 {".txt", sniff_tiles}, {".pack", sniff_pack}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (!path_has_ending(path, KINDS[i].ending)) {
            continue;
        }
        // A pipe would never end.
        if (strstr(path, ".backup.ldtk") || sure_file_identity(path).is_stream) {
            return CONTENT_OTHER;
        }
        return KINDS[i].sniff ? sniff_text(path, KINDS[i].sniff) : CONTENT_LEVEL;
    }
    return CONTENT_OTHER;
}
