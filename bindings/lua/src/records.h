// Structs of the library as Lua sees them: a flat list of fields, each with a name and a type.
// `make api` writes the lists, in tables.c.
#ifndef SUREFOOT_LUA_RECORDS_H
#define SUREFOOT_LUA_RECORDS_H

#include <lua.h>
#include <surefoot/surefoot.h>

typedef struct World World;
typedef struct Field Field;

// Where a field is. `world` gives the direction of y, and may be NULL for down.
typedef struct Place {
    const World *world;
    const Field *field;
    char *record;
} Place;

typedef struct FieldType {
    void (*push)(lua_State *L, Place place);
    void (*read)(lua_State *L, int index, Place place); // NULL for a type that only goes to Lua.
} FieldType;

// A list of fields ends with a NULL name.
struct Field {
    const char *name;
    const FieldType *type;
    size_t offset, size;
    bool writable;
    uint32_t mask;            // Of a bit_field.
    const char *const *names; // Of a name_field, ending with NULL.
    const Field *item;        // The fields of each item of a records_field.
    size_t item_size;
    size_t count_offset; // Where a list's length is, as an int.
};

typedef struct NameList {
    const char *title;
    const char *const *names;
} NameList;

typedef struct Constant {
    const char *name;
    double value;
} Constant;

// The largest struct that a records_field can list.
#define MOST_ITEM_SIZE 512

extern const FieldType number_field, signed_field, unsigned_field, switch_field, bit_field;
extern const FieldType text_field, name_field, id_field, color_field;
extern const FieldType index_field;  // From 0 in C and from 1 in Lua; -1 is nil.
extern const FieldType y_field;      // The y of a vector.
extern const FieldType rect_y_field; // The y of a SureRect, which has to be read after its height.
extern const FieldType texts_field, points_field, records_field;
extern const FieldType properties_field;        // level.c
extern const FieldType column_field, row_field; // grids.c, of a SurePiece
extern const FieldType tile_field;              // grids.c
extern const FieldType player_field;            // crowd.c, of a SureId
extern const FieldType state_field;             // state.c

void *address_of(Place place);
int length_of(Place place);
int64_t signed_at(Place place);

// Sets the fields of the table on top.
void fill_record(lua_State *L, const World *world, const Field *fields, const void *record);
void push_record(lua_State *L, const World *world, const Field *fields, const void *record);
// Takes those of the fields that the table at `table` has, and leaves the others as they are.
void read_record(lua_State *L, int table, const World *world, const Field *fields, void *record);

#endif
