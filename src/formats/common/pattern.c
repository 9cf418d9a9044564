// Compiles a regular expression into steps, and follows all of its choices side by side, as in
// Pike's machine.
#include "formats/common/pattern.h"

#include "base/ascii.h"
#include "base/assert.h"

#include <limits.h>
#include <string.h>

enum {
    UNBOUNDED = -1,
    MAX_NESTING = 32
};

static const char TOO_LONG[] = "it is too long";

typedef struct Compiler {
    Pattern *pattern;
    const char *next;
    const char *fault; // the first
    bool ignores_case;
    int depth;
} Compiler;

static void fail(Compiler *compiler, const char *fault)
{
    compiler->fault = compiler->fault ? compiler->fault : fault;
}

static bool take(Compiler *compiler, const char *text)
{
    bool found = strncmp(compiler->next, text, strlen(text)) == 0;
    compiler->next += found ? strlen(text) : 0;
    return found;
}

static void insert(Compiler *compiler, int at, PatternStep step)
{
    Pattern *pattern = compiler->pattern;
    if (pattern->step_count == PATTERN_MAX_STEPS) {
        fail(compiler, TOO_LONG);
        return;
    }
    memmove(&pattern->steps[at + 1], &pattern->steps[at],
            (size_t)(pattern->step_count++ - at) * sizeof step);
    pattern->steps[at] = step;
}

static void append(Compiler *compiler, PatternStep step)
{
    insert(compiler, compiler->pattern->step_count, step);
}

static bool has_byte(const PatternStep *step, int byte)
{
    return step->bytes[byte / CHAR_BIT] >> byte % CHAR_BIT & 1;
}

static void add_range(PatternStep *step, int first, int last)
{
    for (int byte = first; byte <= last; byte++) {
        step->bytes[byte / CHAR_BIT] |= (uint8_t)(1U << byte % CHAR_BIT);
    }
}

static void invert(PatternStep *step)
{
    for (size_t i = 0; i < sizeof step->bytes; i++) {
        step->bytes[i] = (uint8_t)~step->bytes[i];
    }
}

static void add_other_case(PatternStep *step)
{
    for (int small = 'a', capital = 'A'; small <= 'z'; small++, capital++) {
        if (has_byte(step, small) || has_byte(step, capital)) {
            add_range(step, small, small);
            add_range(step, capital, capital);
        }
    }
}

// Adds the set that a letter after a backslash names, and says whether there is one.
static bool add_named_set(PatternStep *step, char letter)
{
    static const struct {
        char name, opposite;
        const char *ranges; // the first and the last of each
    } SETS[] = {{'d', 'D', "09"}, {'w', 'W', "09azAZ__"}, {'s', 'S', "\t\r  "}};
    for (size_t i = 0; i < sizeof SETS / sizeof *SETS; i++) {
        if (letter != SETS[i].name && letter != SETS[i].opposite) {
            continue;
        }
        PatternStep set = {0};
        for (const char *range = SETS[i].ranges; *range; range += 2) {
            add_range(&set, range[0], range[1]);
        }
        if (letter == SETS[i].opposite) {
            invert(&set);
        }
        for (size_t j = 0; j < sizeof set.bytes; j++) {
            step->bytes[j] |= set.bytes[j];
        }
        return true;
    }
    return false;
}

// Adds one character or escape. Returns the character, or -1 for a set.
static int add_item(Compiler *compiler, PatternStep *step)
{
    bool is_escaped = take(compiler, "\\");
    char letter = *compiler->next;
    if (!letter) {
        fail(compiler, is_escaped ? "it ends with a backslash" : "a [ is not closed");
        return -1;
    }
    compiler->next++;
    if (is_escaped && add_named_set(step, letter)) {
        return -1;
    }
    bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    if (is_escaped && (is_letter || ascii_is_digit(letter))) {
        fail(compiler, "of the escapes, only \\d, \\w, \\s and their capitals are supported");
    }
    add_range(step, (unsigned char)letter, (unsigned char)letter);
    return (unsigned char)letter;
}

// What lies between [ and ]. A ] that comes first is a member.
static void add_members(Compiler *compiler, PatternStep *step)
{
    do {
        if (take(compiler, "[:") || (unsigned char)*compiler->next > SCHAR_MAX) {
            fail(compiler, "only ASCII characters and ranges are supported between [ and ]");
        }
        int first = add_item(compiler, step);
        if (first >= 0 && compiler->next[0] == '-' && compiler->next[1] != ']') {
            compiler->next++;
            int last = add_item(compiler, step);
            add_range(step, first, last);
            if (last < first) {
                fail(compiler, "a range is out of order");
            }
        }
    } while (!compiler->fault && !take(compiler, "]"));
}

static void compile_byte(Compiler *compiler)
{
    PatternStep step = {.action = PATTERN_BYTE};
    bool is_inverted = take(compiler, "[^");
    if (is_inverted || take(compiler, "[")) {
        add_members(compiler, &step);
    } else if (take(compiler, ".")) {
        invert(&step);
    } else {
        add_item(compiler, &step);
    }
    if (compiler->ignores_case) {
        add_other_case(&step);
    }
    if (is_inverted) {
        invert(&step);
    }
    append(compiler, step);
}

static void compile_choices(Compiler *compiler);

// Reads what follows a "(", and says whether the group is one that captures.
static bool read_group_kind(Compiler *compiler)
{
    if (take(compiler, "?:")) {
        return false;
    }
    bool is_named = take(compiler, "?P<") || take(compiler, "?<");
    compiler->next += is_named ? strcspn(compiler->next, "=!>") : 0;
    if (is_named ? !take(compiler, ">") : take(compiler, "?")) {
        fail(compiler, "of the groups that start with (?, only (?: and (?<name> are supported");
    }
    return true;
}

static void compile_group(Compiler *compiler)
{
    int group = read_group_kind(compiler) ? compiler->pattern->group_count++ : PATTERN_GROUPS;
    if (group < PATTERN_GROUPS) {
        append(compiler, (PatternStep){PATTERN_MARK, .first = 2 * group});
    }
    if (++compiler->depth > MAX_NESTING) {
        fail(compiler, TOO_LONG);
    }
    compile_choices(compiler);
    compiler->depth--;
    if (group < PATTERN_GROUPS) {
        append(compiler, (PatternStep){PATTERN_MARK, .first = 2 * group + 1});
    }
    if (!take(compiler, ")")) {
        fail(compiler, "a ( is not closed");
    }
}

static int read_count(Compiler *compiler)
{
    int count = 0;
    for (; ascii_is_digit(*compiler->next); compiler->next++) {
        count = count > PATTERN_MAX_STEPS ? count : 10 * count + (*compiler->next - '0');
    }
    return count;
}

// Reads *, +, ? or {2,3}, and says whether there was one.
static bool read_repeat(Compiler *compiler, int *least, int *most)
{
    *least = *compiler->next == '+';
    *most = *compiler->next == '?' ? 1 : UNBOUNDED;
    if (take(compiler, "*") || take(compiler, "+") || take(compiler, "?")) {
        return true;
    }
    if (compiler->next[0] != '{' || !ascii_is_digit(compiler->next[1])) {
        return false;
    }
    compiler->next++;
    *least = *most = read_count(compiler);
    if (take(compiler, ",")) {
        *most = ascii_is_digit(*compiler->next) ? read_count(compiler) : UNBOUNDED;
    }
    if (!take(compiler, "}") || (*most != UNBOUNDED && *most < *least)) {
        fail(compiler, "a count has to be like {2}, {2,} or {2,3}");
    }
    return true;
}

static PatternStep fork_past(int skipped, bool is_lazy)
{
    return (PatternStep){PATTERN_FORK, .first = is_lazy ? skipped + 1 : 1,
                         .second = is_lazy ? 1 : skipped + 1};
}

// Replaces the steps from `start` on with copies of them: a{2,3} is aaa?, and a+ is aa*.
static void repeat(Compiler *compiler, int start, int least, int most, bool is_lazy)
{
    Pattern *pattern = compiler->pattern;
    PatternStep body[PATTERN_MAX_STEPS];
    int length = pattern->step_count - start;
    memcpy(body, &pattern->steps[start], (size_t)length * sizeof *body);
    pattern->step_count = start;
    int copies = most == UNBOUNDED ? least + 1 : most;
    for (int copy = 0; copy < copies && !compiler->fault; copy++) {
        bool loops = copy >= least && most == UNBOUNDED;
        if (copy >= least) {
            append(compiler, fork_past(length + loops, is_lazy));
        }
        for (int i = 0; i < length; i++) {
            append(compiler, body[i]);
        }
        if (loops) {
            append(compiler, (PatternStep){PATTERN_JUMP, .first = -length - 1});
        }
    }
}

static void compile_term(Compiler *compiler)
{
    int start = compiler->pattern->step_count;
    int least = 0;
    int most = 0;
    if (read_repeat(compiler, &least, &most)) {
        fail(compiler, "a *, + or ? has nothing to repeat");
    } else if (take(compiler, "(")) {
        compile_group(compiler);
    } else if (take(compiler, "^")) {
        append(compiler, (PatternStep){.action = PATTERN_START});
    } else if (take(compiler, "$")) {
        append(compiler, (PatternStep){.action = PATTERN_END});
    } else {
        compile_byte(compiler);
    }
    if (!compiler->fault && read_repeat(compiler, &least, &most)) {
        repeat(compiler, start, least, most, take(compiler, "?"));
    }
}

static void compile_choices(Compiler *compiler)
{
    Pattern *pattern = compiler->pattern;
    int start = pattern->step_count;
    while (!compiler->fault && *compiler->next && !strchr("|)", *compiler->next)) {
        compile_term(compiler);
    }
    if (!compiler->fault && take(compiler, "|")) {
        insert(compiler, start, fork_past(pattern->step_count - start + 1, false));
        int jump = pattern->step_count;
        append(compiler, (PatternStep){.action = PATTERN_JUMP});
        compile_choices(compiler);
        if (!compiler->fault) {
            pattern->steps[jump].first = pattern->step_count - jump;
        }
    }
}

const char *sure_pattern_compile(Pattern *pattern, const char *text)
{
    pattern->step_count = pattern->group_count = 0;
    Compiler compiler = {.pattern = pattern, .next = text};
    compiler.ignores_case = take(&compiler, "(?i)");
    compile_choices(&compiler);
    if (*compiler.next) {
        fail(&compiler, "a ) closes nothing");
    }
    append(&compiler, (PatternStep){.action = PATTERN_ACCEPT});
    return compiler.fault;
}

// The ways in which a match may go on from one place in the name, the preferred one first.
typedef struct Ways {
    size_t place;
    int count;
    int steps[PATTERN_MAX_STEPS];
    PatternMarks marks[PATTERN_MAX_STEPS];
    bool is_seen[PATTERN_MAX_STEPS];
} Ways;

// Follows the steps that take nothing from the name.
static void add_way(const Pattern *pattern, const char *name, Ways *ways, int at,
                    PatternMarks marks)
{
    SURE_ASSERT(at >= 0 && at < pattern->step_count);
    if (ways->is_seen[at]) {
        return;
    }
    ways->is_seen[at] = true;
    const PatternStep *step = &pattern->steps[at];
    switch (step->action) {
    case PATTERN_FORK:
        add_way(pattern, name, ways, at + step->first, marks);
        add_way(pattern, name, ways, at + step->second, marks);
        break;
    case PATTERN_JUMP:
        add_way(pattern, name, ways, at + step->first, marks);
        break;
    case PATTERN_MARK:
        marks.at[step->first] = ways->place;
        add_way(pattern, name, ways, at + 1, marks);
        break;
    case PATTERN_START:
    case PATTERN_END:
        if (step->action == PATTERN_START ? ways->place == 0 : !name[ways->place]) {
            add_way(pattern, name, ways, at + 1, marks);
        }
        break;
    default:
        ways->steps[ways->count] = at;
        ways->marks[ways->count++] = marks;
    }
}

bool sure_pattern_find(const Pattern *pattern, const char *name, PatternMarks *marks)
{
    Ways both[2] = {{0}};
    bool found = false;
    for (size_t place = 0, length = strlen(name); place <= length; place++) {
        Ways *now = &both[place % 2];
        Ways *next = &both[(place + 1) % 2];
        next->place = place + 1;
        next->count = 0;
        memset(next->is_seen, 0, sizeof next->is_seen);
        if (!found) {
            add_way(pattern, name, now, 0, (PatternMarks){{0}});
        }
        for (int i = 0; i < now->count; i++) {
            const PatternStep *step = &pattern->steps[now->steps[i]];
            if (step->action == PATTERN_ACCEPT) {
                *marks = now->marks[i];
                found = true;
                break; // the ways after it are less preferred
            }
            if (place < length && has_byte(step, (unsigned char)name[place])) {
                add_way(pattern, name, next, now->steps[i] + 1, now->marks[i]);
            }
        }
    }
    return found;
}
