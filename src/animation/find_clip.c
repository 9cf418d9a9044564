// Choosing a clip by name, for sheets whose artists never heard of our states.
#include "base/exact.h"

#include "base/ascii.h"
#include "base/assert.h"
#include "surefoot/animation.h"

#include <string.h>

#define CLIP_LETTERS 96
#define CLIP_WORDS 16
#define CLIP_NO_MATCH 1000000

// A name in lower case with its separators taken out, and where each word of it starts.
typedef struct ClipName {
    char letters[CLIP_LETTERS];
    int starts[CLIP_WORDS + 1]; // the last is the end
    int words;
} ClipName;

// What artists call a state, best first, and the states to show when a sheet has none of those.
typedef struct ClipKind {
    const char *names[9];
    const char *fallbacks[5];
} ClipKind;

static const ClipKind clip_kinds[] = {
    {{"idle", "stand", "standing", "default", "still"}, {0}},
    {{"run", "running", "walk", "walking", "sprint", "move", "moving"}, {0}},
    {{"jump", "jumping", "rise", "rising", "air", "airborne", "midair"}, {"fall"}},
    {{"fall", "falling", "jumpdown", "air", "airborne", "midair"}, {"jump"}},
    {{"airjump", "doublejump"}, {"jump", "fall"}},
    {{"dive", "diving", "groundpound", "pound", "slam"}, {"fastfall", "fall", "jump"}},
    {{"fastfall", "dive"}, {"fall", "jump"}},
    {{"glide", "gliding", "float", "hover", "parachute"}, {"fall", "jump"}},
    {{"swim", "swimming", "underwater", "paddle"}, {"fall", "jump"}},
    {{"hang", "hanging", "ledgegrab", "edgegrab", "ledgehold", "ledge"},
     {"wallslide", "climb", "fall", "jump"}},
    {{"push", "pushing", "shove"}, {"run"}},
    {{"wallslide", "wallsliding", "wallcling", "wallgrab", "cling", "onwall"}, {"fall", "jump"}},
    {{"walljump", "wallkick"}, {"jump", "fall"}},
    {{"dash", "dashing", "dodge", "roll"}, {"run"}},
    {{"climb", "climbing", "ladder"}, {"run"}},
    {{"crouch", "crouching", "duck", "ducking", "squat"}, {"crawl"}},
    {{"crawl", "crawling", "crouchwalk", "crouchrun", "sneak"}, {"crouch", "run"}},
};

static ClipName clip_split(const char *text)
{
    ClipName name = {.words = 0};
    int length = 0;
    char before = ' ';
    for (; text && *text && length < CLIP_LETTERS - 1; before = *text++) {
        if (!ascii_is_word_part(*text)) {
            continue;
        }
        bool starts = !ascii_is_word_part(before) ||
                      (ascii_is_upper(*text) && !ascii_is_upper(before)) ||
                      ascii_is_digit(*text) != ascii_is_digit(before);
        if (starts && name.words < CLIP_WORDS) {
            name.starts[name.words++] = length;
        }
        name.letters[length++] = ascii_to_lower(*text);
    }
    SURE_ASSERT(name.words <= CLIP_WORDS && length < CLIP_LETTERS);
    name.starts[name.words] = length;
    return name;
}

// How many of the name's words, in a row, spell `wanted`; 0 when none do.
static int clip_words_spelling(const ClipName *name, const char *wanted)
{
    int length = (int)strlen(wanted);
    for (int first = 0; first < name->words; first++) {
        for (int end = first + 1; end <= name->words; end++) {
            if (name->starts[end] - name->starts[first] == length &&
                memcmp(name->letters + name->starts[first], wanted, (size_t)length) == 0) {
                return end - first;
            }
        }
    }
    return 0;
}

static bool clip_is_the_heros(const ClipName *name)
{
    return clip_words_spelling(name, "player") || clip_words_spelling(name, "hero");
}

// The cost of a clip's name as a match. Each extra word adds to it, except words that mean the hero
// or a side view. Words that name another view or another move add more.
static int clip_misfit(const ClipName *name, const char *wanted)
{
    static const struct {
        const char *word;
        int cost;
    } hints[] = {{"player", -19}, {"hero", -19}, {"right", -15}, {"side", -15}, {"loop", -15},
                 {"left", 10},    {"back", 10},  {"down", 5},    {"wall", 40},  {"crouch", 40},
                 {"attack", 40},  {"shoot", 40}, {"double", 40}, {"climb", 40}};
    int spelled = clip_words_spelling(name, wanted);
    if (spelled == 0) {
        return CLIP_NO_MATCH;
    }
    int misfit = 20 * (name->words - spelled);
    for (size_t i = 0; i < sizeof hints / sizeof *hints && spelled < name->words; i++) {
        if (clip_words_spelling(name, hints[i].word) && !strstr(wanted, hints[i].word)) {
            misfit += hints[i].cost;
        }
    }
    return misfit;
}

// The first clip that says it is the hero's, as in an atlas of many sprites; -1 when none does.
static int clip_first_of_hero(const SureSheet *sheet)
{
    for (int i = 0; i < sheet->clip_count; i++) {
        ClipName name = clip_split(sheet->clips[i].name);
        if (clip_is_the_heros(&name)) {
            return i;
        }
    }
    return -1;
}

// The clip that best fits any of a NULL-ended list of names, or -1.
static int clip_best(const SureSheet *sheet, const char *const *names, bool heros_only)
{
    int best = -1;
    int least = CLIP_NO_MATCH;
    for (int i = 0; i < sheet->clip_count && least > 0; i++) {
        ClipName name = clip_split(sheet->clips[i].name);
        bool is_anothers = heros_only && !clip_is_the_heros(&name);
        for (int rank = 0; names[rank]; rank++) {
            int misfit = clip_misfit(&name, names[rank]);
            if (misfit + rank < least && (misfit == 0 || !is_anothers)) {
                least = misfit + rank;
                best = i;
            }
        }
    }
    return best;
}

static const ClipKind *clip_kind(const char *letters)
{
    for (size_t i = 0; i < sizeof clip_kinds / sizeof *clip_kinds; i++) {
        for (const char *const *name = clip_kinds[i].names; *name; name++) {
            if (strcmp(*name, letters) == 0) {
                return &clip_kinds[i];
            }
        }
    }
    return NULL;
}

int sure_sheet_find_clip(const SureSheet *sheet, const char *name)
{
    if (sheet->clip_count <= 0) {
        return -1;
    }
    for (int i = 0; name && i < sheet->clip_count; i++) {
        if (sheet->clips[i].name && strcmp(sheet->clips[i].name, name) == 0) {
            return i;
        }
    }
    int first = clip_first_of_hero(sheet);
    bool heros_only = first >= 0;
    ClipName wanted = clip_split(name);
    const ClipKind *kind = clip_kind(wanted.letters);
    bool is_state = kind && strcmp(kind->names[0], wanted.letters) == 0;

    const char *itself[] = {wanted.letters, NULL};
    int found = is_state ? -1 : clip_best(sheet, itself, heros_only && kind);
    if (found < 0 && kind) {
        found = clip_best(sheet, kind->names, heros_only);
    }
    for (int i = 0; found < 0 && kind && kind->fallbacks[i]; i++) {
        found = clip_best(sheet, clip_kind(kind->fallbacks[i])->names, heros_only);
    }
    if (found < 0) {
        found = clip_best(sheet, clip_kinds[0].names, heros_only);
    }
    if (found >= 0) {
        return found;
    }
    if (heros_only) {
        return first;
    }
    return 0;
}
