#include "formats/level/properties.h"

#include "base/ascii.h"
#include "formats/common/names.h"
#include "surefoot/number.h"

#include <string.h>

const SureProperty *sure_property_among(Properties properties, const char *choices)
{
    for (int i = 0; i < properties.count; i++) {
        const SureProperty *property = &properties.items[i];
        if (property->type != SURE_PROPERTY_NULL && sure_name_is(property->name, choices)) {
            return property;
        }
    }
    return NULL;
}

const SureProperty *sure_find_field(Properties own, Properties of_layer, const char *name)
{
    const SureProperty *field = sure_property_find(own.items, own.count, name);
    return field ? field : sure_property_find(of_layer.items, of_layer.count, name);
}

// A reference has no items, but points to this.
static const SureProperty reference_mark = {.name = "", .text = ""};

void sure_mark_reference(SureProperty *property)
{
    property->items = &reference_mark;
}

bool sure_is_reference(const SureProperty *property)
{
    return property->items == &reference_mark;
}

Truth sure_property_truth(const SureProperty *property)
{
    if (!property) {
        return TRUTH_UNKNOWN;
    }
    if (property->type == SURE_PROPERTY_BOOL || property->type == SURE_PROPERTY_NUMBER) {
        if (property->number == 1) {
            return TRUTH_YES;
        }
        if (property->number == 0) {
            return TRUTH_NO;
        }
        return TRUTH_UNKNOWN;
    }
    if (sure_name_is(property->text, "true yes on 1 y t")) {
        return TRUTH_YES;
    }
    if (sure_name_is(property->text, "false no off 0 n f none")) {
        return TRUTH_NO;
    }
    return TRUTH_UNKNOWN;
}

bool sure_parse_decimal(const char *text, double *number)
{
    // Most numbers in a level are short and whole.
    uint32_t whole = 0;
    size_t length = 0;
    for (; length < 9 && ascii_is_digit(text[length]); length++) {
        whole = whole * 10 + (uint32_t)(text[length] - '0');
    }
    if (length > 0 && !text[length]) {
        *number = whole;
        return true;
    }
    text += strspn(text, " \t\r\n");
    length = strlen(text);
    while (length > 0 && (unsigned char)text[length - 1] <= ' ') {
        length--;
    }
    return sure_number_parse(text, length, number);
}

double sure_property_number(Loader *loader, Properties properties, const char *choices,
                            double fallback)
{
    const SureProperty *property = sure_property_among(properties, choices);
    double number = fallback;
    if (property && property->type == SURE_PROPERTY_NUMBER) {
        number = property->number;
    } else if (property && *property->text && !sure_parse_decimal(property->text, &number)) {
        sure_warn(loader, "the property \"%s\" is \"%s\", which is not a number such as 1.5",
                  property->name, property->text);
        number = fallback;
    }
    return number;
}

Properties sure_inherit_properties(Loader *loader, Properties own, Properties inherited)
{
    if (own.count == 0 || inherited.count == 0) {
        return own.count > 0 ? own : inherited;
    }
    size_t most = (size_t)own.count + (size_t)inherited.count;
    // Every pair is compared, so long lists count for more against the limit on work.
    if (!sure_spend_pieces(loader, most + (size_t)own.count / 64 * (size_t)inherited.count)) {
        return own;
    }
    SureProperty *items = sure_arena_allocate(&loader->kept, most, sizeof *items);
    if (!items) {
        return own;
    }
    memcpy(items, own.items, (size_t)own.count * sizeof *items);
    int count = own.count;
    for (int i = 0; i < inherited.count; i++) {
        if (!sure_property_find(own.items, own.count, inherited.items[i].name)) {
            items[count++] = inherited.items[i];
        }
    }
    return (Properties){items, count};
}

static double number_within(Loader *loader, Properties properties, const char *choices, double low,
                            double high, double fallback)
{
    double number = sure_property_number(loader, properties, choices, fallback);
    if (number >= low && number <= high) {
        return number;
    }
    sure_warn(loader, "the property \"%s\" is left out: it has to be from %.0f to %.0f",
              sure_property_among(properties, choices)->name, low, high);
    return fallback;
}

void sure_read_surface(Loader *loader, Properties properties, SureSurface *surface)
{
    if (properties.count == 0) {
        return;
    }
    surface->friction =
        number_within(loader, properties, "friction", 0, MOST_FRICTION, surface->friction);
    surface->conveyor = number_within(loader, properties, "conveyor conveyorspeed", -MOST_CONVEYOR,
                                      MOST_CONVEYOR, surface->conveyor);
    // Many games have a "tag" of their own that is a word.
    const SureProperty *tag = sure_property_among(properties, "tag");
    if (tag && tag->type == SURE_PROPERTY_NUMBER) {
        surface->tag =
            (uint32_t)number_within(loader, properties, "tag", 0, UINT32_MAX, surface->tag);
    }
    Truth no_drop = sure_property_truth(sure_property_among(properties, "nodrop"));
    surface->no_drop = no_drop == TRUTH_UNKNOWN ? surface->no_drop : no_drop == TRUTH_YES;
}
