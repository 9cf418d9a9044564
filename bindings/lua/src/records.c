// The types of field, and whole records to and from tables.
#include "binding.h"

#include <string.h>

void *address_of(Place place)
{
    return place.record + place.field->offset;
}

int length_of(Place place)
{
    return *(const int *)(const void *)(place.record + place.field->count_offset);
}

static void push_number(lua_State *L, Place place)
{
    lua_pushnumber(L, *(const double *)address_of(place));
}

static double read_field_number(lua_State *L, int index, Place place)
{
    double value = read_number(L, index, place.field->name);
    if (fabs(value) > SURE_MAX_COORDINATE) {
        fail(L, "%s must be within %.0f of 0", place.field->name, SURE_MAX_COORDINATE);
    }
    return value;
}

static void store_number(lua_State *L, int index, Place place)
{
    *(double *)address_of(place) = read_field_number(L, index, place);
}

const FieldType number_field = {push_number, store_number};

static void push_y(lua_State *L, Place place)
{
    lua_pushnumber(L, flip_y(place.world, *(const double *)address_of(place)));
}

static void store_y(lua_State *L, int index, Place place)
{
    *(double *)address_of(place) = flip_y(place.world, read_field_number(L, index, place));
}

const FieldType y_field = {push_y, store_y};

static void push_rect_y(lua_State *L, Place place)
{
    lua_pushnumber(L, flip_rect(place.world, *(const SureRect *)address_of(place)).y);
}

static void store_rect_y(lua_State *L, int index, Place place)
{
    SureRect *rect = address_of(place);
    rect->y = read_field_number(L, index, place);
    *rect = flip_rect(place.world, *rect);
}

const FieldType rect_y_field = {push_rect_y, store_rect_y};

int64_t signed_at(Place place)
{
    switch (place.field->size) {
    case sizeof(int8_t):
        return *(const int8_t *)address_of(place);
    case sizeof(int16_t):
        return *(const int16_t *)address_of(place);
    case sizeof(int32_t):
        return *(const int32_t *)address_of(place);
    default:
        return *(const int64_t *)address_of(place);
    }
}

// No unsigned field that reaches Lua is wider than 32 bits.
static uint32_t unsigned_at(Place place)
{
    uint64_t all_bits = ((uint64_t)1 << 8 * place.field->size) - 1;
    return (uint32_t)((uint64_t)signed_at(place) & all_bits);
}

// Every whole number that a script may set is 32 bits wide, as tools/api/lua.py sees to.
static void store_whole(Place place, int64_t value)
{
    *(uint32_t *)address_of(place) = (uint32_t)value;
}

static void push_signed(lua_State *L, Place place)
{
    push_whole(L, signed_at(place));
}

static void store_signed(lua_State *L, int index, Place place)
{
    store_whole(place, read_whole(L, index, place.field->name, INT32_MIN, INT32_MAX));
}

const FieldType signed_field = {push_signed, store_signed};

static void push_unsigned(lua_State *L, Place place)
{
    push_whole(L, unsigned_at(place));
}

static void store_unsigned(lua_State *L, int index, Place place)
{
    store_whole(place, read_whole(L, index, place.field->name, 0, UINT32_MAX));
}

const FieldType unsigned_field = {push_unsigned, store_unsigned};

static void push_index_field(lua_State *L, Place place)
{
    push_index(L, (int)signed_at(place));
}

static void store_index(lua_State *L, int index, Place place)
{
    store_whole(place, read_whole(L, index, place.field->name, 1, INT32_MAX) - 1);
}

const FieldType index_field = {push_index_field, store_index};

static void push_switch(lua_State *L, Place place)
{
    lua_pushboolean(L, *(const bool *)address_of(place));
}

static void store_switch(lua_State *L, int index, Place place)
{
    *(bool *)address_of(place) = lua_toboolean(L, index);
}

const FieldType switch_field = {push_switch, store_switch};

static void push_bit(lua_State *L, Place place)
{
    lua_pushboolean(L, (unsigned_at(place) & place.field->mask) != 0);
}

const FieldType bit_field = {push_bit, NULL};

static void push_text(lua_State *L, Place place)
{
    lua_pushstring(L, *(const char *const *)address_of(place));
}

// The text lasts only as long as the script's string does.
static void store_text(lua_State *L, int index, Place place)
{
    *(const char **)address_of(place) = read_string(L, index, place.field->name);
}

const FieldType text_field = {push_text, store_text};

static void push_name(lua_State *L, Place place)
{
    lua_pushstring(L, name_at(place.field->names, unsigned_at(place)));
}

static void store_name(lua_State *L, int index, Place place)
{
    store_whole(place, read_choice(L, index, place.field->name, place.field->names));
}

const FieldType name_field = {push_name, store_name};

static void push_id_field(lua_State *L, Place place)
{
    SureId id = *(const SureId *)address_of(place);
    if (id.generation == 0) {
        lua_pushnil(L);
    } else {
        push_id(L, id);
    }
}

const FieldType id_field = {push_id_field, NULL};

// A table that is filled again keeps its colour's list, so drawing makes no garbage.
static void push_color(lua_State *L, Place place)
{
    lua_getfield(L, -1, place.field->name);
    if (!lua_istable(L, -1)) {
        lua_pop(L, 1);
        lua_createtable(L, COLOR_CHANNELS, 0);
    }
    for (int i = 0; i < COLOR_CHANNELS; i++) {
        lua_pushnumber(L, color_channel(unsigned_at(place), i));
        lua_rawseti(L, -2, i + 1);
    }
}

const FieldType color_field = {push_color, NULL};

static void push_texts(lua_State *L, Place place)
{
    const char *const *texts = *(const char *const *const *)address_of(place);
    lua_createtable(L, length_of(place), 0);
    for (int i = 0; i < length_of(place); i++) {
        lua_pushstring(L, texts[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

const FieldType texts_field = {push_texts, NULL};

static void push_points_field(lua_State *L, Place place)
{
    push_points(L, place.world, *(const SureVec2 *const *)address_of(place), length_of(place));
}

const FieldType points_field = {push_points_field, NULL};

// The items belong to the world's level, which a finalizer may close between any two of them.
static void push_records(lua_State *L, Place place)
{
    const char *items = *(const char *const *)address_of(place);
    size_t size = place.field->item_size;
    lua_createtable(L, length_of(place), 0);
    for (int i = 0; i < length_of(place); i++) {
        _Alignas(double) char item[MOST_ITEM_SIZE];
        open_world(L, place.world);
        memcpy(item, items + (size_t)i * size, size);
        push_record(L, place.world, place.field->item, item);
        lua_rawseti(L, -2, i + 1);
    }
}

const FieldType records_field = {push_records, NULL};

void fill_record(lua_State *L, const World *world, const Field *fields, const void *record)
{
    luaL_checkstack(L, LUA_MINSTACK, "a record");
    for (const Field *field = fields; field->name; field++) {
        field->type->push(L, (Place){world, field, (char *)record});
        lua_setfield(L, -2, field->name);
    }
}

void push_record(lua_State *L, const World *world, const Field *fields, const void *record)
{
    lua_newtable(L);
    fill_record(L, world, fields, record);
}

void read_record(lua_State *L, int table, const World *world, const Field *fields, void *record)
{
    for (const Field *field = fields; field->name; field++) {
        int value = field->writable ? push_option(L, table, field->name) : 0;
        if (value) {
            field->type->read(L, value, (Place){world, field, record});
            lua_pop(L, 1);
        }
    }
}
