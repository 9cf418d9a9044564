// What the files of the Lua module share.
//
// One rule keeps the host safe. Any call into Lua may run a metamethod or a finalizer, and that may
// close or change a world. So a function reads all its arguments first, takes the SureWorld or
// SureReplay pointer last, and asks for it again after anything that calls Lua.
#ifndef SUREFOOT_LUA_BINDING_H
#define SUREFOOT_LUA_BINDING_H

#include <lauxlib.h>
#include <lua.h>
#include <surefoot/surefoot.h>

#if LUA_VERSION_NUM < 502
#define lua_rawlen lua_objlen
#define lua_getuservalue lua_getfenv
#define lua_setuservalue lua_setfenv
#endif

// ---- objects.c ----

// A type of userdata. Each object starts with a pointer to its class.
typedef struct Class {
    const char *name;
    size_t size;
    const luaL_Reg *const *methods; // Lists, ending with NULL.
    // Pushes a read-only field of the object at index 1 and returns true, if there is one.
    bool (*field)(lua_State *L, const char *name);
    lua_CFunction close;
} Class;

// Pushes a zeroed object.
void *new_object(lua_State *L, const Class *type);
void *check_object(lua_State *L, int index, const Class *type);
void add_functions(lua_State *L, const luaL_Reg *functions);
// Memory that lasts as long as the table at `anchor`.
void *scratch(lua_State *L, int anchor, size_t count, size_t size);

// ---- values.c ----
// Indices are positive. Readers take a name for their errors; an `option` is a field of a table.

_Noreturn void fail(lua_State *L, const char *format, ...);
void raise_unless(lua_State *L, bool ok, const SureError *error);
// Returns true, or nil and the reason, to Lua.
int verdict(lua_State *L, bool ok, const SureError *error);

double read_number(lua_State *L, int index, const char *name);
int64_t read_whole(lua_State *L, int index, const char *name, int64_t min, int64_t max);
const char *read_string(lua_State *L, int index, const char *name);
// Adds to a list of words that are separated by spaces, if there is room.
void append_word(char *words, size_t capacity, const char *word);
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
void push_id(lua_State *L, SureId id);
void push_hash(lua_State *L, uint64_t hash);
// These set a field of the table on top.
void set_number(lua_State *L, const char *name, double value);
void set_whole(lua_State *L, const char *name, int64_t value);
void set_switch(lua_State *L, const char *name, bool value);
void set_string(lua_State *L, const char *name, const char *value);

// ---- world.c ----

typedef struct World {
    const Class *type;
    SureWorld *core; // NULL once closed.
    SureTick tick;
    bool y_up;
} World;

World *check_world(lua_State *L, int index);
SureWorld *open_world(lua_State *L, const World *world);
int new_world(lua_State *L);

// These turn the script's coordinates into the library's, and back again.
SureVec2 flip(const World *world, SureVec2 v);
SureRect flip_rect(const World *world, SureRect rect);
SureVec2 read_vector(lua_State *L, int index, const World *world);
SureRect read_rect(lua_State *L, int index, const World *world);
int push_vector(lua_State *L, const World *world, SureVec2 v);
int push_rect(lua_State *L, const World *world, SureRect rect);

// ---- shapes.c ----

#define SURFACE_KEYS "role no_drop layers tag friction conveyor"
#define GEOMETRY_KEYS "box circle polygon polyline"

extern const luaL_Reg shape_methods[];
SureRole read_role(lua_State *L, int index);
// What it points to stays on the stack.
SureShapeDef read_shape(lua_State *L, int table, const World *world);
SureSurface read_surface(lua_State *L, int table);
// Under y-up, a y of 0 becomes `base`.
SureGeometry read_geometry(lua_State *L, int table, int anchor, const World *world, double base);

// ---- grids.c ----

extern const luaL_Reg grid_methods[];
// Sets `column` and `row` in the table on top, for a piece that is a cell.
void set_cell(lua_State *L, const World *world, const SurePiece *piece);

// ---- queries.c ----

extern const luaL_Reg query_methods[];
// Each pushes a table.
void push_piece(lua_State *L, const World *world, const SurePiece *piece);
void push_touch(lua_State *L, const World *world, const SurePiece *piece, SureVec2 position,
                SureVec2 normal);
void push_area(lua_State *L, const World *world, const SurePiece *piece, SureRect bounds);

// ---- tuning.c ----

// Applies nil, a preset's name or a table on top of `tuning`.
void read_tuning(lua_State *L, int index, SureTuning *tuning);
void push_tuning(lua_State *L, const SureTuning *tuning);
void push_tunables(lua_State *L);

// ---- character.c ----

// A character, or a game: a character that also follows the level's rules.
typedef struct Character {
    const Class *type;
    bool is_game;
    SureGame game;
    SureRules rules;
    SureGameDef def; // Its pointers may be stale: use game_def.
    SureVec2 previous;
    SureStepResult result;
} Character;

extern const Class character_class;
extern const luaL_Reg spawn_methods[];
// Pushes a character in the world at `index`, given the library's own coordinates.
Character *push_character(lua_State *L, int index, SureVec2 spawn, const SureTuning *tuning,
                          bool is_game);
// A character keeps its world, its recording and its callbacks as named attachments.
void push_attachment(lua_State *L, int character, const char *name);
void set_attachment(lua_State *L, int character, const char *name);
// Pushes the world of the character at `index`.
World *push_world_of(lua_State *L, int index);
SureGameDef game_def(lua_State *L, const Character *character, const World *world);
// Makes the upright body that fills the same place as a character under any gravity, for the
// library's functions that take a body. Returns its feet.
SureVec2 upright_body(const Character *character, SureBody *body);

// ---- state.c ----

extern const luaL_Reg state_methods[];
bool character_field(lua_State *L, const char *name);

// ---- things.c ----

extern const luaL_Reg thing_methods[];
int world_add_thing(lua_State *L);
// The world as a game has left it. For NULL or a plain character, the world itself.
const SureWorld *world_seen_by(lua_State *L, const World *world, const Character *character,
                               SureView *view);

// ---- step.c ----

extern const luaL_Reg step_methods[];
void push_buttons(lua_State *L, SureButtons buttons);

// ---- replay.c ----

extern const luaL_Reg recording_methods[];
int new_replay(lua_State *L);
// Adds the step just made to the recording of the game at index 1, if it has one.
void record_step(lua_State *L, const Character *character, SureButtons buttons);

// ---- clock.c ----

int new_clock(lua_State *L);

#endif
