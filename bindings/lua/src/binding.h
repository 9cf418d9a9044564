// What the files of the Lua module share.
//
// Two rules keep the host safe.
//
// Any call into Lua may run a metamethod or a finalizer, and that may close or change a world. So a
// function reads all its arguments first, takes the SureWorld or SureReplay pointer last, and asks
// for it again after anything that calls Lua.
//
// No Lua error may pass through the library. What the library hands to a callback is gathered in C
// and given to Lua afterwards (gather.c), and a script's move or rule is a protected call
// (callbacks.c).
#ifndef SUREFOOT_LUA_BINDING_H
#define SUREFOOT_LUA_BINDING_H

#include "tables.h"

#include <lauxlib.h>

#if LUA_VERSION_NUM < 502
#define lua_rawlen lua_objlen
#define lua_getuservalue lua_getfenv
#define lua_setuservalue lua_setfenv
#endif

typedef struct Class Class;
typedef struct Character Character;
typedef struct Party Party;
typedef struct Replay Replay;
typedef struct Running Running;

// ---- objects.c ----

// Every userdata of the module starts with this.
typedef struct Object {
    const Class *type;
    World *world; // The one that it is in, and keeps alive; or NULL.
} Object;

// A struct of the library whose fields are an object's own.
typedef struct Part {
    const Field *fields;
    void *(*locate)(lua_State *L, void *object);
} Part;

struct Class {
    const char *name;
    size_t size;
    const luaL_Reg *const *methods; // Lists, ending with NULL.
    const luaL_Reg *getters;        // Fields that take working out. They win over a part's.
    const Part *parts;              // Ending with NULL fields.
    lua_CFunction close;
};

// Lua values that an object keeps alive. A character also keeps callbacks, by their event's name.
typedef enum Attachment {
    ITS_WORLD = 1,
    ITS_MEMORY, // a list, for `scratch`
    ITS_PARTY,
    ITS_PLAYERS,
    ITS_LIST, // the copy of those that a script sees
    ITS_RECORDING,
    ITS_EVENTS, // a table that a step returns again
    ITS_BUTTONS,
    ITS_STEP,
    ITS_MOVE,
    ITS_STAGES,
    ITS_RULE,
    ITS_GAME,
    ITS_ART,
    ITS_SPRITE // the table that level:draw fills for each
} Attachment;

// Pushes a zeroed object, with `extra` bytes after it and no attachments.
void *new_value(lua_State *L, const Class *type, size_t extra);
// Pushes a zeroed object that belongs to the world at index `world`, or to none for 0.
void *new_object(lua_State *L, const Class *type, int world);
// NULL for a value of any other type.
void *to_object(lua_State *L, int index, const Class *type);
void *check_object(lua_State *L, int index, const Class *type);
void push_attachments(lua_State *L, int object);
// Returns the index of what it pushed.
int push_attachment(lua_State *L, int object, Attachment attachment);
// The same for one that is a table, which is made when first asked for.
int push_attached_table(lua_State *L, int object, Attachment attachment);
// Pops the value.
void set_attachment(lua_State *L, int object, Attachment attachment);
void add_functions(lua_State *L, const luaL_Reg *functions);
// Memory that lasts as long as the table at `anchor`.
void *scratch(lua_State *L, int anchor, size_t count, size_t size);

// ---- values.c ----
// Indices are positive. Readers take a name for their errors; an `option` is a field of a table.

#define COLOR_CHANNELS 4

_Noreturn void fail(lua_State *L, const char *format, ...);
void raise_unless(lua_State *L, bool ok, const SureError *error);
// Returns true, or nil and the reason, to Lua.
int verdict(lua_State *L, bool ok, const SureError *error);

void expect_type(lua_State *L, int index, const char *name, int type);
double read_number(lua_State *L, int index, const char *name);
double optional_number(lua_State *L, int index, const char *name, double otherwise);
int64_t read_whole(lua_State *L, int index, const char *name, int64_t min, int64_t max);
const char *read_string(lua_State *L, int index, const char *name);
const char *optional_string(lua_State *L, int index, const char *name, const char *otherwise);
// The place of a name in a list that ends with NULL, or -1.
int find_name(const char *const *names, const char *name);
// NULL past the end.
const char *name_at(const char *const *names, uint32_t place);
int read_choice(lua_State *L, int index, const char *name, const char *const *choices);
SureId read_id(lua_State *L, int index);
// Checks that a value is a list of at most `most` items, and returns their number.
int read_length(lua_State *L, int index, const char *name, int most);
double read_item(lua_State *L, int list, int position, const char *name);

// Makes a missing argument an empty table, and refuses keys that are not in the list of words.
void check_options(lua_State *L, int index, const char *known);
// Pushes an option and returns its index, or pushes nothing and returns 0 when it is nil.
int push_option(lua_State *L, int table, const char *name);
double number_option(lua_State *L, int table, const char *name, double otherwise);
int64_t whole_option(lua_State *L, int table, const char *name, int64_t otherwise, int64_t max);
bool switch_option(lua_State *L, int table, const char *name);

void push_whole(lua_State *L, int64_t value);
// A whole number is an integer, in a Lua that has them.
void push_plain_number(lua_State *L, double value);
// Counts from 1 what C counts from 0. A negative index is nil.
void push_index(lua_State *L, int index);
void push_id(lua_State *L, SureId id);
void push_hash(lua_State *L, uint64_t hash);
void push_names(lua_State *L, const char *const *names);
// Red, green, blue or alpha of 0xRRGGBBAA, from 0 to 1.
double color_channel(uint32_t color, int channel);
// These set a field of the table on top.
void set_number(lua_State *L, const char *name, double value);
void set_whole(lua_State *L, const char *name, int64_t value);
void set_switch(lua_State *L, const char *name, bool value);
void set_string(lua_State *L, const char *name, const char *value);

// ---- gather.c ----

// Bytes that are collected without calling Lua:
//
//     Gathered found = begin_gathering(L);
//     do { ask the library, which leads to gather() } while (gather_again(L, &found));
//     use found.bytes
//     end_gathering(L, &found);
typedef struct Gathered {
    char *bytes;
    size_t size, room;
    int index; // Of the memory, on the stack.
} Gathered;

Gathered begin_gathering(lua_State *L);
void gather(Gathered *gathered, const void *bytes, size_t size);
// When there was too little room it makes enough, empties it and returns true.
bool gather_again(lua_State *L, Gathered *gathered);
void end_gathering(lua_State *L, const Gathered *gathered);
// Returns the size of some bytes, and writes them when `room` is more than that.
typedef size_t WriteFn(lua_State *L, void *bytes, size_t room);
// Returns them to Lua as a string.
int push_written(lua_State *L, WriteFn *write);

// ---- world.c ----

struct World {
    Object object;
    SureWorld *core;  // NULL once closed.
    SureLevel *level; // NULL unless it is a level's world. Then this owns `core`.
    SureTick tick;
    bool y_up;
    Running *running; // While a step with a script's move or rule is under way.
};

// Pushes a world that has no core yet.
World *push_world(lua_State *L, bool y_up);
World *check_world(lua_State *L, int index);
const SureWorld *open_world(lua_State *L, const World *world);
// Refuses to go on while a move or a rule is running.
void check_at_rest(lua_State *L, const World *world);
// Both of those, for a change.
SureWorld *edit_world(lua_State *L, const World *world);
int new_world(lua_State *L);
int unpack_world(lua_State *L);

// These turn the script's coordinates into the library's, and back again.
double flip_y(const World *world, double y);
SureVec2 flip(const World *world, SureVec2 v);
SureRect flip_rect(const World *world, SureRect rect);
SureVec2 read_vector(lua_State *L, int index, const World *world);
SureRect read_rect(lua_State *L, int index, const World *world);
SureVec2 read_velocity(lua_State *L, int index, const World *world);
int push_vector(lua_State *L, const World *world, SureVec2 v);
int push_rect(lua_State *L, const World *world, SureRect rect);
// Pushes the list {x1, y1, x2, y2, ...}.
void push_points(lua_State *L, const World *world, const SureVec2 *points, int count);

// ---- shapes.c ----

#define GEOMETRY_KEYS "box circle polygon polyline"

extern const luaL_Reg shape_methods[];
// What it points to stays on the stack.
SureShapeDef read_shape(lua_State *L, int table, const World *world);
SureSurface read_surface(lua_State *L, int table);
// Under y-up, a y of 0 becomes `base`.
SureGeometry read_geometry(lua_State *L, int table, int anchor, const World *world, double base);

// ---- grids.c, items.c, show.c, camera.c, animator.c ----

extern const luaL_Reg grid_methods[], item_methods[], show_methods[];
extern const luaL_Reg camera_makers[], animator_makers[];
// Calls the function at `line` for each line that gather_line has put in `lines`.
void gather_line(SureVec2 from, SureVec2 to, uint32_t color, void *lines);
void draw_lines(lua_State *L, int line, const World *world, const Gathered *lines);
// The moment to draw, in ticks, for the optional alpha at `index`.
double read_moment(lua_State *L, int index, const World *world);
// Says whether the script draws a thing from art of its own.
void set_art(lua_State *L, int world, SureId thing, bool has_art);

// ---- queries.c ----

// A world and its tick, as a query is to see them.
typedef struct Sight {
    const SureWorld *world;
    SureTick tick;
    SureWorldView view;
} Sight;

extern const luaL_Reg query_methods[];
// Sees a world as the game `seer` has left it, or as it is for NULL. In a move, as that step does.
void look(lua_State *L, const World *world, const Character *seer, Sight *sight);
// An optional character of this world.
const Character *read_seer(lua_State *L, int index, const World *world);
// Returns a list of gathered records to Lua, and ends the gathering.
int push_gathered(lua_State *L, const World *world, const Gathered *found, const Field *fields,
                  size_t size);

// ---- bodies.c ----

// A character, a mover or a table, as the library's functions that take a body need it.
typedef struct Body {
    SureBody core; // Upright, and filling the same place as a character under any gravity.
    SureVec2 feet;
    SureVec2 from, motion;      // Of its last step.
    const Character *seer;      // The game whose doors and crates it meets, or NULL.
    const SureMoveResult *move; // NULL for a table.
    const World *world;
} Body;

// The methods that characters and movers share.
extern const luaL_Reg body_methods[];
// Changes `body` by the optional table at `index`, whose keys have been checked.
void read_body_def(lua_State *L, int index, const World *world, SureBody *body);
Body read_body(lua_State *L, int index, const World *world);
// For a character or a mover only.
Body check_body(lua_State *L, int index);
// Returns to Lua the place that the optional alpha at index 2 gives.
int push_between(lua_State *L, const World *world, SureVec2 previous, SureVec2 now);
void check_start(lua_State *L, SureVec2 feet);
int push_floor_tag(lua_State *L, const SureMover *mover);
int push_floor(lua_State *L, const World *world, const Character *seer, const SureMover *mover);

// ---- mover.c ----

extern const luaL_Reg mover_makers[];
// False when the value is no mover.
bool mover_as_body(lua_State *L, int index, Body *body);

// ---- tuning.c ----

// Applies nil, a preset's name or a table on top of `tuning`.
void read_tuning(lua_State *L, int index, SureTuning *tuning);
void push_tuning(lua_State *L, const SureTuning *tuning);
void push_tunables(lua_State *L);

// ---- crowd.c ----

// Characters that step together: a crowd's players, or one who is alone.
struct Party {
    Object object;
    int count;
    bool is_game;    // False for a plain character, which does not follow the level's rules.
    bool is_crowd;   // Only then does a script see it.
    bool has_script; // A player has been given a move, stages or a rule.
    SureCrowd *core;
    Character **players;
    SureGame *games;
    SureGame *before; // To undo a step in which the script fails.
    SureGameDef *defs;
    SureButtons *buttons;
    Replay *recording;
};

extern const Class party_class;
extern const luaL_Reg crowd_makers[];
// Pushes a party in the world at `world`. Give it its players with add_player, then start it.
Party *push_party(lua_State *L, int world, int count);
void start_alone(lua_State *L, Party *party);
void start_crowd(lua_State *L, Party *party);
SureCrowd *open_crowd(lua_State *L, const Party *party);
// The players that a character or a crowd stands for.
Character *const *read_players(lua_State *L, int index, int *count);

// ---- character.c ----

// A character, or a game: a character that also follows the level's rules.
struct Character {
    Object object;
    Party *party;
    int number;       // In the party, from 0.
    SureGame *game;   // In the party's array, as is `def`.
    SureGameDef *def; // Its world may have been closed: use game_def.
    SureRules rules;
    SureVec2 previous; // The feet before its last step.
    SureGravity previous_gravity;
    bool has_leapt; // Since its last step began, it got somewhere with no travel.
    SureStepResult result;
};

extern const Class character_class;
extern const luaL_Reg character_makers[];
// Pushes a player of the party at `party`, given the library's own coordinates.
Character *add_player(lua_State *L, int party, int number, SureVec2 spawn,
                      const SureTuning *tuning);
// Pushes a character who is alone in the world at `world`.
Character *push_character(lua_State *L, int world, SureVec2 spawn, const SureTuning *tuning,
                          bool is_game);
// What the tuning of a game starts from: the hero of the world's level, if it has one.
SureTuning default_hero(const World *world);
// The sides are those of the world's level, if it has one.
SureGameDef default_def(lua_State *L, const World *world, const SureRules *rules, SureVec2 spawn);
const SureGameDef *game_def(lua_State *L, const Character *character);
Character *check_character(lua_State *L);
Character *check_game(lua_State *L);
void note_leap(Character *character);

// ---- state.c, saves.c, things.c ----

extern const luaL_Reg state_methods[], character_getters[], save_methods[], portable_methods[];
extern const luaL_Reg thing_makers[], thing_methods[];
extern const Part character_parts[];
void push_kinds(lua_State *L);

// ---- buttons.c ----

SureButtons read_buttons(lua_State *L, int table);
unsigned read_button(lua_State *L, int index);
// Sets the table on top.
void fill_buttons(lua_State *L, SureButtons buttons);

// ---- step.c ----

extern const luaL_Reg step_methods[];
int crowd_step(lua_State *L);
// Steps a party with its `buttons`. At `index` is the crowd, or the one character.
void step_party(lua_State *L, int index, Party *party);
// Pushes a set of events for the character at `index`.
void push_events(lua_State *L, int index, const SureStepResult *result);

// ---- callbacks.c ----

// A step that calls a script.
struct Running {
    lua_State *L;
    int caller, party; // On the stack: the function to call protected, and its argument.
    bool failed;       // The error is then on top of the stack.
    // The rest is about the call under way.
    Character *character;
    Attachment callback;
    SureStep *step; // NULL in a rule.
    SureStepResult *result;
    SureButtons buttons;
};

extern const luaL_Reg callback_methods[];
// Runs `step`, in which the library calls the script. If that fails, the games are put back and
// its error is raised. `party` is the index of the party.
void run_with_script(lua_State *L, int party, void (*step)(Party *party));
// The call under way, if it is for this character; else NULL.
Running *running_for(const Character *character);
// During a step, refuses a change to any character but the one whose move or rule is running.
void check_turn(lua_State *L, const Character *character);
// The result of the last step; in a rule that of this one, and in a move an empty one.
const SureStepResult *result_of(const Character *character);

// ---- stages.c ----

// Pushes the object that the move of the character at `index` is given.
void push_step(lua_State *L, int index);

// ---- replay.c ----

extern const luaL_Reg recording_methods[];
int new_replay(lua_State *L);
// Adds the step just made to the party's recording, if it has one.
void record_step(lua_State *L, const Party *party);

// ---- level.c, clock.c, input.c ----

int new_level(lua_State *L);
int new_clock(lua_State *L);
int new_input(lua_State *L);

#endif
