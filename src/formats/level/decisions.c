#include "formats/level/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Sentence {
    char text[1024];
    size_t length;
} Sentence;

// A piece is cut short, between characters, so that six of them always fit.
static void append(Sentence *sentence, const char *before, const char *piece, const char *after)
{
    if (!piece) {
        return;
    }
    size_t length = 0;
    char *out = sentence->text + sentence->length;
    while (*before) {
        *out++ = *before++;
    }
    while (piece[length] && length < 150) {
        length++;
    }
    while (length > 0 && (piece[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(out, piece, length);
    for (out += length; *after;) {
        *out++ = *after++;
    }
    *out = '\0';
    sentence->length = (size_t)(out - sentence->text);
}

// Adds the reason and its terminating zero.
static const char *write_reason(Sentence *sentence, Reason reason)
{
    const char *start = sentence->text + sentence->length;
    append(sentence, "", reason.lead ? reason.lead : "", "");
    append(sentence, *start ? " \"" : "\"", reason.name, "\"");
    append(sentence, " ", reason.tail, "");
    sentence->length++;
    return start;
}

const char *sure_write_reason(SureArena *arena, Reason reason)
{
    Sentence sentence;
    sentence.length = 0;
    return sure_arena_text(arena, write_reason(&sentence, reason));
}

void sure_decide(Loader *loader, const LayerRule *layer, Reason subject, const Verdict *verdict,
                 size_t count)
{
    // Layers of one name share its copy, so the pointer tells them apart.
    Sentence key;
    memcpy(key.text, (const void *)&layer->name, sizeof layer->name);
    key.text[sizeof layer->name] = (char)verdict->meaning;
    key.length = sizeof layer->name + 1;
    const char *what = write_reason(&key, subject);
    const char *why = write_reason(&key, verdict->reason);
    size_t *index = sure_table_get(&loader->decision_index, key.text, key.length);
    if (!index) {
        SureDecision decision = {layer->name, sure_arena_text(&loader->kept, what),
                                 sure_arena_text(&loader->kept, why), verdict->meaning, 0};
        if (!LIST_ADD(&loader->kept, loader->decisions, decision)) {
            return;
        }
        index = sure_table_add(&loader->decision_index, &loader->scratch, key.text, key.length,
                               sizeof *index);
        if (!index) {
            return;
        }
        *index = loader->decisions.count - 1;
    }
    loader->decisions.items[*index].count += (int)count;
}

static int compare_texts(const char *a, const char *b)
{
    if (a == b) {
        return 0;
    }
    return strcmp(a ? a : "", b ? b : "");
}

static int compare_verdicts(const Verdict *a, const Verdict *b)
{
    int order = (int)a->meaning - (int)b->meaning;
    order = order ? order : compare_texts(a->reason.lead, b->reason.lead);
    order = order ? order : compare_texts(a->reason.name, b->reason.name);
    return order ? order : compare_texts(a->reason.tail, b->reason.tail);
}

static int compare_uses(const void *first, const void *second)
{
    const TileUse *a = first;
    const TileUse *b = second;
    int order = compare_verdicts(a->verdict, b->verdict);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

// Lists sorted ids the way that an override takes them: "3,7-9".
static void list_ids(const TileUse *uses, size_t count, char *text, size_t room)
{
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        if (length + 32 > room) {
            (void)snprintf(text + length, room - length, ",...");
            return;
        }
        long long first = uses[i].id;
        while (i + 1 < count && uses[i + 1].id <= uses[i].id + 1) {
            i++;
        }
        length +=
            (size_t)snprintf(text + length, room - length, "%s%lld", length ? "," : "", first);
        if (uses[i].id != first) {
            length +=
                (size_t)snprintf(text + length, room - length, "-%lld", (long long)uses[i].id);
        }
    }
}

void sure_decide_tiles(Loader *loader, const LayerRule *layer, TileUse *uses, size_t count)
{
    if (count > 1) {
        qsort(uses, count, sizeof *uses, compare_uses);
    }
    for (size_t first = 0, end = 0; first < count; first = end) {
        size_t cells = 0;
        while (end < count && compare_verdicts(uses[first].verdict, uses[end].verdict) == 0) {
            cells += uses[end++].count;
        }
        char ids[80];
        list_ids(uses + first, end - first, ids, sizeof ids);
        Reason subject = {uses[first].id == uses[end - 1].id ? "tile" : "tiles", NULL, ids};
        sure_decide(loader, layer, subject, uses[first].verdict, cells);
    }
}
