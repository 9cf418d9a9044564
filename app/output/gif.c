#include "output/gif.h"

#include "cli/report.h"
#include "surefoot/files.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNCHANGED = PALETTE_MAX_COLORS, // the transparent index
    LONGEST_DELAY = 65535
};

struct Gif {
    GifFileType *file;
    Palette *palette;
    int width, height;
    uint8_t *shown;   // what a viewer has on screen
    uint8_t *waiting; // a frame held back, since those after it may only add to its time
    uint8_t *next;
    int waiting_time; // 0 while no frame waits
    uint8_t *bytes;
    size_t size, capacity;
};

static int append(GifFileType *file, const GifByteType *bytes, int count)
{
    Gif *gif = file->UserData;
    if (gif->size + (size_t)count > gif->capacity) {
        size_t capacity = 2 * (gif->size + (size_t)count);
        uint8_t *grown = realloc(gif->bytes, capacity);
        if (!grown) {
            return 0;
        }
        gif->bytes = grown;
        gif->capacity = capacity;
    }
    memcpy(gif->bytes + gif->size, bytes, (size_t)count);
    gif->size += (size_t)count;
    return count;
}

static size_t area_of(const Gif *gif)
{
    return (size_t)gif->width * (size_t)gif->height;
}

static bool out_of_memory(SureError *error)
{
    return app_fail(error, "out of memory while encoding the GIF");
}

static bool write_header(Gif *gif)
{
    uint32_t colors[256] = {0};
    palette_choose(gif->palette, colors);
    GifColorType table[256];
    for (int i = 0; i < 256; i++) {
        table[i] = (GifColorType){(GifByteType)(colors[i] >> 16), (GifByteType)(colors[i] >> 8),
                                  (GifByteType)colors[i]};
    }
    ColorMapObject map = {.ColorCount = 256, .BitsPerPixel = 8, .Colors = table};
    static const unsigned char FOR_EVER[] = {1, 0, 0};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, gif->width, gif->height, 8, 0, &map) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(gif->file, sizeof FOR_EVER, FOR_EVER) &&
           EGifPutExtensionTrailer(gif->file);
}

Gif *gif_create(int width, int height, Palette *palette, SureError *error)
{
    Gif *gif = malloc(sizeof *gif);
    if (gif) {
        int code = 0;
        *gif = (Gif){.palette = palette, .width = width, .height = height};
        gif->shown = malloc(area_of(gif));
        gif->waiting = malloc(area_of(gif));
        gif->next = malloc(area_of(gif));
        gif->file = EGifOpen(gif, append, &code);
    }
    if (!gif || !gif->shown || !gif->waiting || !gif->next || !gif->file || !write_header(gif)) {
        gif_destroy(gif);
        out_of_memory(error);
        return NULL;
    }
    memset(gif->shown, UNCHANGED, area_of(gif));
    return gif;
}

void gif_destroy(Gif *gif)
{
    if (!gif) {
        return;
    }
    if (gif->file) {
        EGifCloseFile(gif->file, NULL);
    }
    free(gif->shown);
    free(gif->waiting);
    free(gif->next);
    free(gif->bytes);
    free(gif);
}

// The smallest box round what the waiting frame changes; never empty.
static Box changed_box(const Gif *gif)
{
    int left = gif->width, top = gif->height, right = 0, bottom = 0;
    for (int y = 0, i = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++, i++) {
            if (gif->waiting[i] != gif->shown[i]) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = y < top ? y : top;
                bottom = y;
            }
        }
    }
    if (left > right) {
        return (Box){0, 0, 1, 1};
    }
    return (Box){left, top, right - left + 1, bottom - top + 1};
}

// Transparency pays where little moved. In a frame that scrolls it would only break up the runs
// and repeats that compress well.
static bool mostly_still(const Gif *gif)
{
    size_t plain_breaks = 0;
    size_t masked_breaks = 0;
    uint8_t masked_before = UNCHANGED;
    for (size_t i = 1; i < area_of(gif); i++) {
        uint8_t masked = gif->waiting[i] == gif->shown[i] ? UNCHANGED : gif->waiting[i];
        plain_breaks += gif->waiting[i] != gif->waiting[i - 1];
        masked_breaks += masked != masked_before;
        masked_before = masked;
    }
    return masked_breaks < plain_breaks * 3 / 4;
}

static bool write_waiting(Gif *gif)
{
    Box box = changed_box(gif);
    bool masked = mostly_still(gif);
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = gif->waiting_time,
                                    .TransparentColor = UNCHANGED};
    GifByteType extension[4];
    int length = (int)EGifGCBToExtension(&control, extension);
    bool ok = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, extension) &&
              EGifPutImageDesc(gif->file, box.x, box.y, box.width, box.height, false, NULL);
    for (int y = box.y; ok && y < box.y + box.height; y++) {
        size_t start = (size_t)y * (size_t)gif->width + (size_t)box.x;
        uint8_t *shown = gif->shown + start;
        uint8_t *line = gif->waiting + start;
        for (int x = 0; x < box.width; x++) {
            bool same = line[x] == shown[x];
            shown[x] = line[x];
            line[x] = same && masked ? UNCHANGED : line[x];
        }
        ok = EGifPutLine(gif->file, line, box.width);
    }
    gif->waiting_time = 0;
    return ok;
}

bool gif_add(Gif *gif, const Canvas *frame, int hundredths, SureError *error)
{
    for (size_t i = 0; i < area_of(gif); i++) {
        gif->next[i] = (uint8_t)palette_index(gif->palette, frame->pixels[i]);
    }
    bool must_write = gif->waiting_time > 0 && (gif->waiting_time + hundredths > LONGEST_DELAY ||
                                                memcmp(gif->next, gif->waiting, area_of(gif)) != 0);
    if (must_write && !write_waiting(gif)) {
        return out_of_memory(error);
    }
    uint8_t *spare = gif->waiting;
    gif->waiting = gif->next;
    gif->next = spare;
    gif->waiting_time += hundredths;
    return true;
}

bool gif_save(Gif *gif, const char *path, SureError *error)
{
    bool ok = write_waiting(gif);
    ok = EGifCloseFile(gif->file, NULL) && ok;
    gif->file = NULL;
    if (ok) {
        return sure_file_write(path, gif->bytes, gif->size, error);
    }
    return out_of_memory(error);
}
