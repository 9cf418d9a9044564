#include "scene/prompts.h"

#include "base/ascii.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDEWAYS = SURE_BUTTON_LEFT | SURE_BUTTON_RIGHT,
    UP_AND_JUMP = SURE_BUTTON_UP | SURE_BUTTON_JUMP,
    BUTTON_MOVES = SURE_BUTTON_JUMP | SURE_BUTTON_DASH | SURE_BUTTON_SPRINT,
    PHRASE_SIZE = 48
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// Of several controls for an action, these are the ones to name.
static bool is_favourite(const char *control)
{
    static const char *const FAVOURITES[] = {"Left", "Right", "Space", "X", "right_trigger"};
    for (int i = 0; i < COUNT_OF(FAVOURITES); i++) {
        if (strcmp(control, FAVOURITES[i]) == 0) {
            return true;
        }
    }
    return false;
}

// "" when the action has no control on the device.
static const char *control_for(const SureBindings *bindings, Device device, const char *action)
{
    if (device == DEVICE_TOUCH) {
        return action;
    }
    const char *found = "";
    const char *name = NULL;
    for (int i = 0; (name = sure_bindings_get(bindings, action, i)) != NULL; i++) {
        bool on_pad = ascii_is_lower(*name); // keys have capitals
        if (on_pad == (device == DEVICE_GAMEPAD) && (!*found || is_favourite(name))) {
            found = name;
        }
    }
    return starts_with(found, "pad_") ? found + strlen("pad_") : found;
}

// Whether a word of a text is `name`, in any case.
static bool is_word(const char *word, size_t length, const char *name)
{
    size_t same = 0;
    while (same < length && ascii_to_lower(word[same]) == ascii_to_lower(name[same])) {
        same++;
    }
    return same == length && name[length] == '\0';
}

static Prompt prompt_to_move(const SureBindings *bindings, Device device)
{
    const char *left = control_for(bindings, device, "left");
    const char *right = control_for(bindings, device, "right");
    if (is_word(left, strlen(left), "left") && is_word(right, strlen(right), "right")) {
        left = "\xe2\x86\x90";
        right = "\xe2\x86\x92";
    }
    Prompt prompt = {.action = "move"};
    snprintf(prompt.control, sizeof prompt.control, "%s %s", left, right);
    return prompt;
}

int prompts_for_moves(const Setup *setup, Device device, Prompt prompts[MOST_MOVE_PROMPTS])
{
    const SureTuning *tuning = &setup->rules.tuning;
    const struct {
        const char *action;
        bool works;
    } moves[] = {
        {"jump", true}, {"dash", tuning->dash.speed > 0}, {"sprint", tuning->run.sprint_speed > 0}};
    int count = 0;
    prompts[count++] = prompt_to_move(&setup->look.bindings, device);
    for (int i = 0; i < COUNT_OF(moves); i++) {
        const char *control = control_for(&setup->look.bindings, device, moves[i].action);
        if (moves[i].works && *control) {
            prompts[count].action = moves[i].action;
            snprintf(prompts[count++].control, sizeof prompts->control, "%s", control);
        }
    }
    return count;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (ascii_is_letter(text[length]) || (unsigned char)text[length] >= 0x80) {
        length++;
    }
    return length;
}

// The SURE_BUTTON_ bits of the actions that a key is bound to.
static unsigned bound_actions(const SureBindings *bindings, const char *key, size_t length)
{
    unsigned actions = 0;
    for (unsigned button = 1; button < SURE_BUTTON_USER; button <<= 1) {
        const char *name = NULL;
        for (int i = 0; (name = sure_bindings_get(bindings, sure_button_name(button), i)); i++) {
            actions |= is_word(key, length, name) ? button : 0;
        }
    }
    return actions;
}

// A level may have been written for the usual keys, whatever this hero's are.
static unsigned actions_of_key(const SureBindings *bindings, const char *word, size_t length)
{
    if (length == 0 || (ascii_is_lower(*word) && !is_word(word, length, "space"))) {
        return 0;
    }
    if (is_word(word, length, "arrows") || is_word(word, length, "wasd")) {
        return SIDEWAYS;
    }
    unsigned actions = bound_actions(bindings, word, length);
    if (actions) {
        return actions;
    }
    SureBindings usual = sure_bindings_default();
    return bound_actions(&usual, word, length);
}

static size_t joint_length(const char *text)
{
    static const char *const JOINTS[] = {" or ", " and ", ", ", " / ", "/"};
    for (int i = 0; i < COUNT_OF(JOINTS); i++) {
        if (starts_with(text, JOINTS[i])) {
            return strlen(JOINTS[i]);
        }
    }
    return 0;
}

// Reads a list of keys for one purpose, such as "Arrows or A and D". Returns their actions, and
// where it ends.
static unsigned read_keys(const SureBindings *bindings, const char *text, const char **end)
{
    unsigned actions = 0;
    for (*end = text;; text = *end + joint_length(*end)) {
        size_t length = word_length(text);
        unsigned more = actions_of_key(bindings, text, length);
        bool is_alike = (actions & more) || ((actions & SIDEWAYS) && (more & SIDEWAYS));
        if (!more || (actions && !is_alike)) {
            return actions;
        }
        actions |= more;
        *end = text + length;
    }
}

// What to press for some actions, such as "the west button". False when the device has nothing.
static bool name_actions(const SureBindings *bindings, Device device, unsigned actions,
                         char phrase[PHRASE_SIZE])
{
    if (!(actions & BUTTON_MOVES) && (actions & SIDEWAYS) == SIDEWAYS) {
        snprintf(phrase, PHRASE_SIZE, "Left and Right");
        return true;
    }
    actions = actions & BUTTON_MOVES ? actions & BUTTON_MOVES : actions;
    const char *action = sure_button_name(actions & (0U - actions));
    if (!(actions & BUTTON_MOVES)) {
        snprintf(phrase, PHRASE_SIZE, "%c%s", ascii_to_upper(*action), action + 1);
        return true;
    }
    const char *control = control_for(bindings, device, action);
    snprintf(phrase, PHRASE_SIZE, "the %s%s", control, strchr(control, '_') ? "" : " button");
    for (char *at = strchr(phrase, '_'); at; at = strchr(at, '_')) {
        *at = ' ';
    }
    return *control != '\0';
}

static bool says_to_press(const char *word, size_t length)
{
    static const char *const VERBS[] = {"press", "pressing", "hold", "holding", "tap", "use"};
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (is_word(word, length, VERBS[i])) {
            return true;
        }
    }
    return false;
}

// The button that words such as " to jump" ask for, or 0.
static unsigned purpose_of(const char *text)
{
    if (!starts_with(text, " to ")) {
        return 0;
    }
    const char *verb = text + strlen(" to ");
    for (unsigned button = 1; button < SURE_BUTTON_USER; button <<= 1) {
        if ((button & BUTTON_MOVES) && is_word(verb, word_length(verb), sure_button_name(button))) {
            return button;
        }
    }
    return 0;
}

// Where a word stands in its text.
typedef struct Place {
    bool starts_sentence, follows_verb;
} Place;

// A word such as "A" or "Space" names a key only in "Space to jump" and in "hold Space". Then this
// fills `phrase` and returns the end of the keys; otherwise NULL.
static const char *reword_keys(const char *text, Place place, const SureBindings *bindings,
                               Device device, char phrase[PHRASE_SIZE])
{
    const char *end = text;
    if (!place.starts_sentence && !place.follows_verb) {
        return NULL;
    }
    unsigned actions = read_keys(bindings, text, &end);
    if (!actions || (!place.follows_verb && !starts_with(end, " to "))) {
        return NULL;
    }
    unsigned purpose = purpose_of(end);
    if (purpose) {
        actions &= purpose;
    } else if ((actions & UP_AND_JUMP) == UP_AND_JUMP) {
        actions = SURE_BUTTON_UP;
    }
    if (!actions || !name_actions(bindings, device, actions, phrase)) {
        return NULL;
    }
    if (place.starts_sentence) {
        *phrase = ascii_to_upper(*phrase);
    }
    return end;
}

const char *prompts_reword(const char *text, const SureBindings *bindings, Device device,
                           char reworded[SIGN_SIZE])
{
    if (device == DEVICE_KEYBOARD || !*text) {
        return text;
    }
    Place place = {.starts_sentence = true};
    size_t used = 0;
    for (const char *at = text; *at;) {
        char phrase[PHRASE_SIZE];
        const char *end = reword_keys(at, place, bindings, device, phrase);
        if (end) {
            // More keys may follow, as in "hold Right and X".
            size_t joint = joint_length(end);
            used += (size_t)snprintf(reworded + used, SIGN_SIZE - used, "%s%.*s", phrase,
                                     (int)joint, end);
            place = (Place){.follows_verb = joint > 0};
            at = end + joint;
        } else {
            size_t length = ascii_is_letter(*at) ? word_length(at) : 1;
            used += (size_t)snprintf(reworded + used, SIGN_SIZE - used, "%.*s", (int)length, at);
            if (*at != ' ') {
                place = (Place){strchr(".!?\n", *at) != NULL, says_to_press(at, length)};
            }
            at += length;
        }
        if (used >= SIGN_SIZE) {
            return text;
        }
    }
    return reworded;
}
