#include "formats/tiled/xml.h"

#include "base/assert.h"
#include "formats/level/loader.h"

#include <expat.h>
#include <string.h>

// What an element turns into.
typedef enum Form {
    SKIPPED, // with all that is inside it
    ITEM,    // an object in the array `key` of its parent
    MEMBER,  // an object under `key`
    ARRAY,   // an array under `key`, which takes the items inside it
    MERGED,  // its attributes go to its parent
    IMAGE,   // the same, under other names
    FLAG,    // true under `key`
    POINTS,  // its points under `key`
    GID      // one cell of the text of its parent
} Form;

typedef struct Rule {
    const char *element, *parent; // a NULL parent is any
    Form form;
    const char *key;
    const char *type;     // given to the object
    const char *text_key; // where its character data goes
} Rule;

// The first rule that fits applies.
static const Rule rules[] = {
    {"tile", "data", GID, NULL, NULL, NULL},
    {"tile", "chunk", GID, NULL, NULL, NULL},
    {"object", "template", MEMBER, "object", NULL, NULL},
    {"object", NULL, ITEM, "objects", NULL, NULL},
    {"property", "properties", ITEM, NULL, NULL, "value"},
    {"properties", NULL, ARRAY, "properties", NULL, NULL},
    {"tile", "tileset", ITEM, "tiles", NULL, NULL},
    {"polygon", NULL, POINTS, "polygon", NULL, NULL},
    {"polyline", NULL, POINTS, "polyline", NULL, NULL},
    {"point", NULL, FLAG, "point", NULL, NULL},
    {"ellipse", NULL, FLAG, "ellipse", NULL, NULL},
    {"capsule", NULL, FLAG, "capsule", NULL, NULL},
    {"text", NULL, MEMBER, "text", NULL, "text"},
    {"item", NULL, ITEM, "items", NULL, "value"},
    {"chunk", "data", ITEM, "chunks", NULL, "data"},
    {"data", "layer", MERGED, NULL, NULL, "data"},
    {"image", NULL, IMAGE, NULL, NULL, NULL},
    {"frame", "animation", ITEM, NULL, NULL, NULL},
    {"animation", NULL, ARRAY, "animation", NULL, NULL},
    {"objectgroup", "tile", MEMBER, "objectgroup", NULL, NULL},
    {"objectgroup", NULL, ITEM, "layers", "objectgroup", NULL},
    {"layer", NULL, ITEM, "layers", "tilelayer", NULL},
    {"imagelayer", NULL, ITEM, "layers", "imagelayer", NULL},
    {"group", NULL, ITEM, "layers", "group", NULL},
    {"tileset", "template", MEMBER, "tileset", NULL, NULL},
    {"tileset", NULL, ITEM, "tilesets", NULL, NULL},
    {"tileoffset", NULL, MEMBER, "tileoffset", NULL, NULL},
};

// The attributes of an `image` element, and their keys in the JSON form.
static const char *const image_keys[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

// How many of an element's members are searched for an array, which bounds the time for a file
// with thousands of attributes. Tiled writes about twenty.
#define MOST_MEMBERS_SEARCHED 256

// An element that is open.
typedef struct Frame {
    const Rule *rule;
    cJSON *node; // takes what is inside the element; NULL when that is skipped
    int offset;
} Frame;

typedef struct Builder {
    XML_Parser parser;
    const SureSource *source;
    SureArena *arena;
    SureError *error;
    bool refused;
    Rule root_rule;
    Frame frames[SURE_MAX_NESTING];
    int depth;
    LIST(char) text; // the character data of the open element
    size_t start;    // where in the source expat begins, after any white space
} Builder;

static int current_offset(const Builder *builder)
{
    XML_Index index = XML_GetCurrentByteIndex(builder->parser);
    return (int)((size_t)(index > 0 ? index : 0) + builder->start);
}

static void refuse(Builder *builder, SureStatus status, const char *cause, const char *detail)
{
    if (!builder->refused) {
        int line;
        int column;
        sure_source_locate(builder->source, (size_t)current_offset(builder), &line, &column);
        sure_set_error_at(builder->error, status, builder->source->path, line, column, "%s%s",
                          cause, detail);
        builder->refused = true;
        XML_StopParser(builder->parser, XML_FALSE);
    }
}

static bool is_stopped(Builder *builder)
{
    if (builder->arena->failed) {
        refuse(builder, SURE_ERROR_MEMORY, "out of memory", "");
    }
    return builder->refused;
}

// As in cJSON, the first child's `prev` is the last child. `parent` may be NULL.
static cJSON *add_node(Builder *builder, cJSON *parent, const char *key, int type, int offset)
{
    cJSON *node = sure_arena_allocate(builder->arena, 1, sizeof *node);
    if (!node) {
        return NULL;
    }
    node->type = type;
    node->string = (char *)key;
    node->valueint = offset;
    cJSON *last = parent && parent->child ? parent->child->prev : NULL;
    if (last) {
        last->next = node;
        parent->child->prev = node;
    } else if (parent) {
        parent->child = node;
        node->prev = node;
    }
    return node;
}

static cJSON *add_text(Builder *builder, cJSON *parent, const char *key, const char *text,
                       int offset)
{
    cJSON *node = add_node(builder, parent, key, cJSON_String, offset);
    if (node) {
        node->valuestring = (char *)text;
    }
    return node;
}

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static const char *keep_key(Builder *builder, const char *name, Form form)
{
    if (form != IMAGE) {
        return sure_arena_text(builder->arena, name);
    }
    for (size_t i = 0; i < sizeof image_keys / sizeof *image_keys; i++) {
        if (same(name, image_keys[i][0])) {
            return image_keys[i][1];
        }
    }
    return "";
}

static const char *find_attribute(const XML_Char **attributes, const char *name,
                                  const char *fallback)
{
    while (*attributes && !same(attributes[0], name)) {
        attributes += 2;
    }
    return *attributes ? attributes[1] : fallback;
}

static void append_text(Builder *builder, const char *text, size_t length)
{
    if (length > 0 && LIST_RESERVE(builder->arena, builder->text, length)) {
        memcpy(builder->text.items + builder->text.count, text, length);
        builder->text.count += length;
    }
}

// The array that an item goes in. Items come in runs, so it is usually the parent's last member.
static cJSON *find_array(Builder *builder, cJSON *parent, const char *key, int offset)
{
    if (!key) {
        return parent;
    }
    cJSON *last = parent->child ? parent->child->prev : NULL;
    if (last && last->string == key && last->type == cJSON_Array) {
        return last;
    }
    cJSON *member = parent->child;
    for (int i = 0; member && i <= MOST_MEMBERS_SEARCHED; i++, member = member->next) {
        if (member->type == cJSON_Array && same(member->string, key)) {
            return member;
        }
    }
    return add_node(builder, parent, key, cJSON_Array, offset);
}

// Returns the node that takes the element's attributes and children, if any does.
static cJSON *open_node(Builder *builder, const Frame *frame, cJSON *parent,
                        const XML_Char **attributes)
{
    const Rule *rule = frame->rule;
    const char *text = NULL;
    switch (rule->form) {
    case ITEM:
        parent = find_array(builder, parent, rule->key, frame->offset);
        if (parent) {
            return add_node(builder, parent, NULL, cJSON_Object, frame->offset);
        }
        return NULL;
    case MEMBER:
        return add_node(builder, parent, rule->key, cJSON_Object, frame->offset);
    case ARRAY:
        return find_array(builder, parent, rule->key, frame->offset);
    case FLAG:
        add_node(builder, parent, rule->key, cJSON_True, frame->offset);
        return NULL;
    case POINTS:
        text = sure_arena_text(builder->arena, find_attribute(attributes, "points", ""));
        add_text(builder, parent, rule->key, text, frame->offset);
        return NULL;
    case GID:
        text = find_attribute(attributes, "gid", "0");
        append_text(builder, text, strlen(text));
        append_text(builder, ",", 1);
        return NULL;
    default:
        return parent;
    }
}

static bool fits_inside(const Rule *rule, const Rule *parent)
{
    if (rule->parent) {
        return same(parent->element, rule->parent);
    }
    // An array takes only its own items, and an image nothing.
    return parent->form == ITEM || parent->form == MEMBER;
}

static const Rule *find_rule(const char *element, const Frame *parent)
{
    static const Rule skip = {"", NULL, SKIPPED, NULL, NULL, NULL};
    for (size_t i = 0; parent->node && i < sizeof rules / sizeof *rules; i++) {
        if (same(element, rules[i].element) && fits_inside(&rules[i], parent->rule)) {
            return &rules[i];
        }
    }
    return &skip;
}

static void XMLCALL start_element(void *context, const XML_Char *name, const XML_Char **attributes)
{
    Builder *builder = context;
    if (builder->depth == SURE_MAX_NESTING) {
        refuse(builder, SURE_ERROR_LIMIT, "the nesting is deeper than the limit of ",
               sure_arena_format(builder->arena, "%d", SURE_MAX_NESTING));
    }
    if (is_stopped(builder)) {
        return;
    }
    Frame *frame = &builder->frames[builder->depth++];
    frame->offset = current_offset(builder);
    cJSON *parent = NULL;
    if (builder->depth == 1) {
        const char *type = sure_arena_text(builder->arena, name);
        builder->root_rule = (Rule){type, NULL, MEMBER, NULL, type, NULL};
        frame->rule = &builder->root_rule;
    } else {
        frame->rule = find_rule(name, frame - 1);
        parent = frame[-1].node;
    }
    const Rule *rule = frame->rule;
    frame->node = rule->form == SKIPPED ? NULL : open_node(builder, frame, parent, attributes);
    if (!frame->node || rule->form == ARRAY) {
        return;
    }
    if (rule->type) {
        add_text(builder, frame->node, "type", rule->type, frame->offset);
    }
    for (; *attributes; attributes += 2) {
        add_text(builder, frame->node, keep_key(builder, attributes[0], rule->form),
                 sure_arena_text(builder->arena, attributes[1]), frame->offset);
    }
    if (rule->text_key) {
        builder->text.count = 0;
    }
}

static void XMLCALL end_element(void *context, const XML_Char *name)
{
    (void)name;
    Builder *builder = context;
    if (is_stopped(builder)) {
        return;
    }
    SURE_ASSERT(builder->depth > 0); // expat pairs every end with a start
    const Frame *frame = &builder->frames[--builder->depth];
    if (!frame->node || !frame->rule->text_key || builder->text.count == 0) {
        return;
    }
    append_text(builder, "", 1);
    const char *text = sure_arena_copy(builder->arena, builder->text.items, builder->text.count, 1);
    if (text) {
        add_text(builder, frame->node, frame->rule->text_key, text, frame->offset);
    }
    builder->text.count = 0;
}

static void XMLCALL take_text(void *context, const XML_Char *text, int length)
{
    Builder *builder = context;
    if (builder->depth > 0 && builder->frames[builder->depth - 1].rule->text_key) {
        append_text(builder, text, (size_t)length);
    }
}

// Tiled never declares an entity, and a few nested ones can expand to gigabytes.
static void XMLCALL refuse_entity(void *context, const XML_Char *name, int is_parameter,
                                  const XML_Char *value, int length, const XML_Char *base,
                                  const XML_Char *system, const XML_Char *public_id,
                                  const XML_Char *notation)
{
    (void)is_parameter, (void)value, (void)length, (void)base, (void)system, (void)public_id;
    (void)notation;
    refuse(context, SURE_ERROR_LIMIT, "XML entities are not expanded, and it declares one: ", name);
}

// A default value would be copied into every element, which is as good as an entity.
static void XMLCALL refuse_defaults(void *context, const XML_Char *element, const XML_Char *name,
                                    const XML_Char *type, const XML_Char *value, int is_required)
{
    (void)element, (void)type, (void)value, (void)is_required;
    refuse(context, SURE_ERROR_LIMIT, "XML attributes cannot be declared, and it declares ", name);
}

static void explain(Builder *builder)
{
    enum XML_Error code = XML_GetErrorCode(builder->parser);
    if (code == XML_ERROR_NO_MEMORY) {
        refuse(builder, SURE_ERROR_MEMORY, "out of memory", "");
        return;
    }
    bool is_cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
    refuse(builder, SURE_ERROR_FORMAT, "this is not valid XML: ",
           is_cut ? "it is cut off, or a tag is not closed" : XML_ErrorString(code));
}

const cJSON *sure_tiled_xml_parse(const SureSource *source, SureArena *arena, SureError *error)
{
    // The source is UTF-8 by now, whatever its declaration says.
    Builder builder = {XML_ParserCreate("UTF-8"), source, arena, error,
                       .start = sure_source_start(source)};
    if (!builder.parser) {
        sure_set_error_at(error, SURE_ERROR_MEMORY, source->path, 0, 0, "out of memory");
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, start_element, end_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetEntityDeclHandler(builder.parser, refuse_entity);
    XML_SetAttlistDeclHandler(builder.parser, refuse_defaults);
    int length = (int)(source->length - builder.start);
    if (XML_Parse(builder.parser, source->text + builder.start, length, XML_TRUE) !=
        XML_STATUS_OK) {
        explain(&builder);
    }
    bool failed = is_stopped(&builder);
    XML_ParserFree(builder.parser);
    return failed ? NULL : builder.frames[0].node;
}
