// A thing as bytes: its kind, and the text of each setting that is not blank. So a later release
// can add settings without changing the bytes of a thing that does not use them.
#include "base/exact.h"

#include "mechanics/settings.h"
#include "snapshot/codec.h"

#include <string.h>

enum {
    SETTING_BYTES = 3 // the fewest that one takes
};

static bool is_given(const SureThing *thing, const SureThingSetting *setting,
                     char text[SURE_SETTING_TEXT_SIZE])
{
    SureThing blank = sure_blank_thing(thing->kind);
    char blank_text[SURE_SETTING_TEXT_SIZE];
    return kind_has_setting(thing->kind, setting) &&
           strcmp(sure_thing_setting_write(thing, setting, text),
                  sure_thing_setting_write(&blank, setting, blank_text)) != 0;
}

void sure_encode_thing(ByteWriter *writer, const SureThing *thing)
{
    char text[SURE_SETTING_TEXT_SIZE];
    uint64_t count = 0;
    for (int row = 0; sure_thing_setting_at(row); row++) {
        count += is_given(thing, sure_thing_setting_at(row), text);
    }
    sure_write_uint(writer, thing->kind, 1);
    sure_write_uint(writer, (uint32_t)thing->entity, 4);
    sure_write_uint(writer, count, 4);
    for (int row = 0; sure_thing_setting_at(row); row++) {
        if (!is_given(thing, sure_thing_setting_at(row), text)) {
            continue;
        }
        sure_write_uint(writer, (uint64_t)row, 1);
        sure_write_uint(writer, strlen(text), 1);
        for (const char *letter = text; *letter; letter++) {
            sure_write_uint(writer, (unsigned char)*letter, 1);
        }
    }
}

static bool decode_setting(Decoder *decoder, SureThing *thing)
{
    const SureThingSetting *setting =
        sure_thing_setting_at((int)sure_read_uint(&decoder->reader, 1));
    size_t length = (size_t)sure_read_uint(&decoder->reader, 1);
    char text[SURE_SETTING_TEXT_SIZE] = "";
    for (size_t i = 0; i < length && i < sizeof text - 1; i++) {
        text[i] = (char)sure_read_uint(&decoder->reader, 1);
    }
    return sure_decode_check(decoder, setting && length < sizeof text) &&
           sure_thing_setting_read(thing, setting, text, decoder->error);
}

bool sure_decode_thing(Decoder *decoder, Item *item)
{
    SureThing thing = sure_blank_thing((SureThingKind)sure_read_uint(&decoder->reader, 1));
    thing.entity = (int32_t)sure_read_uint(&decoder->reader, 4);
    size_t count = 0;
    bool ok = sure_decode_count(decoder, SETTING_BYTES, &count);
    for (size_t i = 0; ok && i < count; i++) {
        ok = decode_setting(decoder, &thing);
    }
    return ok && sure_item_make_thing(item, &thing, decoder->tick_rate, decoder->allocator,
                                      decoder->error);
}
