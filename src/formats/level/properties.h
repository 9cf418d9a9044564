// Reading properties the way that designers fill them in.
#ifndef SURE_FORMATS_PROPERTIES_H
#define SURE_FORMATS_PROPERTIES_H

#include "formats/level/loader.h"

typedef struct Properties {
    const SureProperty *items;
    int count;
} Properties;

// The ranges of a surface.
#define MOST_FRICTION 100
#define MOST_CONVEYOR 100000 // px/s

typedef enum Truth {
    TRUTH_UNKNOWN,
    TRUTH_NO,
    TRUTH_YES
} Truth;

// Old editors and hurried people write true as "true", "yes" or 1. NULL is allowed.
Truth sure_property_truth(const SureProperty *property);

// The first property whose name is one of `choices` (see sure_name_is), or NULL.
const SureProperty *sure_property_among(Properties properties, const char *choices);

// The field of a name among something's own properties, or else its layer's; or NULL.
const SureProperty *sure_find_field(Properties own, Properties of_layer, const char *name);

// Marks a property as one that refers to an entity, which its public type does not tell.
void sure_mark_reference(SureProperty *property);
bool sure_is_reference(const SureProperty *property);

// The number in such a property, even when it is written as text. Other text gives a warning.
double sure_property_number(Loader *loader, Properties properties, const char *choices,
                            double fallback);

// `own`, followed by those of `inherited` that it does not replace.
Properties sure_inherit_properties(Loader *loader, Properties own, Properties inherited);

// Changes a surface by the properties friction, conveyor, tag and no_drop.
void sure_read_surface(Loader *loader, Properties properties, SureSurface *surface);

// Reads a number with nothing but spaces round it, whatever the locale.
bool sure_parse_decimal(const char *text, double *number);

#endif
