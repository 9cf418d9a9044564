// Userdata with methods, fields, attachments and a finalizer.
#include "binding.h"

#include <string.h>

// A class has a table of members. A method is there as itself, and a field as one of these.
typedef struct Member {
    lua_CFunction getter; // or else the others
    const Class *type;
    const Part *part;
    const Field *field;
} Member;

// Pushes the member for the key at index 2. The upvalue is the table of members.
static const Member *push_member(lua_State *L)
{
    lua_pushvalue(L, 2);
    lua_rawget(L, lua_upvalueindex(1));
    return lua_touserdata(L, -1);
}

static Place locate(lua_State *L, const Member *member)
{
    Object *object = check_object(L, 1, member->type);
    return (Place){object->world, member->field, member->part->locate(L, object)};
}

static int index_object(lua_State *L)
{
    const Member *member = push_member(L);
    if (member && member->getter) {
        return member->getter(L);
    }
    if (member) {
        member->field->type->push(L, locate(L, member));
    }
    return 1;
}

static int assign_field(lua_State *L)
{
    lua_settop(L, 3);
    const Member *member = push_member(L);
    if (!member || !member->field || !member->field->writable) {
        fail(L, "'%s' is read-only, or is no field of this object", read_string(L, 2, "a field"));
    }
    member->field->type->read(L, 3, locate(L, member));
    return 0;
}

static void add_member(lua_State *L, const char *name, Member member)
{
    *(Member *)lua_newuserdata(L, sizeof member) = member;
    lua_setfield(L, -2, name);
}

static void push_members(lua_State *L, const Class *type)
{
    lua_newtable(L);
    for (const Part *part = type->parts; part && part->fields; part++) {
        for (const Field *field = part->fields; field->name; field++) {
            add_member(L, field->name, (Member){.type = type, .part = part, .field = field});
        }
    }
    for (const luaL_Reg *getter = type->getters; getter && getter->name; getter++) {
        add_member(L, getter->name, (Member){.type = type, .getter = getter->func});
    }
    for (const luaL_Reg *const *list = type->methods; list && *list; list++) {
        add_functions(L, *list);
    }
}

static void fill_metatable(lua_State *L, const Class *type)
{
    push_members(L, type);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__members"); // for a debugger, and for the test of the types
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, index_object, 1);
    lua_setfield(L, -3, "__index");
    lua_pushcclosure(L, assign_field, 1);
    lua_setfield(L, -2, "__newindex");
    set_string(L, "__metatable", type->name);
    set_string(L, "__name", type->name);
    if (type->close) {
        add_functions(L, (luaL_Reg[]){{"__gc", type->close}, {"__close", type->close}, {0}});
    }
}

void *new_value(lua_State *L, const Class *type, size_t extra)
{
    Object *object = lua_newuserdata(L, type->size + extra);
    memset(object, 0, type->size + extra);
    object->type = type;
    lua_getfield(L, LUA_REGISTRYINDEX, type->name);
    if (!lua_istable(L, -1)) {
        lua_pop(L, 1);
        lua_newtable(L);
        fill_metatable(L, type);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, type->name);
    }
    lua_setmetatable(L, -2);
    return object;
}

void *new_object(lua_State *L, const Class *type, int world)
{
    World *owner = world ? check_world(L, world) : NULL;
    Object *object = new_value(L, type, 0);
    object->world = owner;
    lua_newtable(L);
    if (world) {
        lua_pushvalue(L, world);
        lua_rawseti(L, -2, ITS_WORLD);
    }
    lua_setuservalue(L, -2);
    return object;
}

// It goes by the object's own mark, since a script can give any userdata our metatable.
void *to_object(lua_State *L, int index, const Class *type)
{
    Object *object = lua_touserdata(L, index);
    // A light userdata has a length of 0.
    bool is_ours = object && lua_rawlen(L, index) >= type->size && object->type == type;
    return is_ours ? object : NULL;
}

void *check_object(lua_State *L, int index, const Class *type)
{
    void *object = to_object(L, index, type);
    if (!object) {
        fail(L, "expected a %s, got %s%s", type->name, luaL_typename(L, index),
             index == 1 ? " (call methods with ':')" : "");
    }
    return object;
}

void push_attachments(lua_State *L, int object)
{
    lua_getuservalue(L, object);
    if (!lua_istable(L, -1)) {
        fail(L, "this object has lost its world");
    }
}

int push_attachment(lua_State *L, int object, Attachment attachment)
{
    push_attachments(L, object);
    lua_rawgeti(L, -1, attachment);
    lua_replace(L, -2);
    return lua_gettop(L);
}

int push_attached_table(lua_State *L, int object, Attachment attachment)
{
    int index = push_attachment(L, object, attachment);
    if (!lua_istable(L, index)) {
        lua_newtable(L);
        lua_replace(L, index);
        lua_pushvalue(L, index);
        set_attachment(L, object, attachment);
    }
    return index;
}

void set_attachment(lua_State *L, int object, Attachment attachment)
{
    push_attachments(L, object);
    lua_insert(L, -2);
    lua_rawseti(L, -2, attachment);
    lua_pop(L, 1);
}

void add_functions(lua_State *L, const luaL_Reg *functions)
{
    for (; functions->name; functions++) {
        lua_pushcfunction(L, functions->func);
        lua_setfield(L, -2, functions->name);
    }
}

void *scratch(lua_State *L, int anchor, size_t count, size_t size)
{
    if (count > INT32_MAX / size) {
        fail(L, "there is too much to hold at once");
    }
    void *memory = lua_newuserdata(L, count * size);
    lua_rawseti(L, anchor, (int)lua_rawlen(L, anchor) + 1);
    return memory;
}
