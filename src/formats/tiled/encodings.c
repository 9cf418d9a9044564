// The data of a tile layer or a chunk, in every encoding and compression.
#include "formats/tiled/tiled.h"

#include "base/ascii.h"
#include "formats/common/names.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

// One layer's or chunk's worth of data, and where it goes.
typedef struct Job {
    const Document *document;
    const cJSON *data;
    const char *layer;
    uint32_t *cells;
    size_t count;
} Job;

static bool refuse(const Job *job, const char *cause)
{
    return sure_refuse_at(job->document, job->data, SURE_ERROR_FORMAT, "layer \"%s\" %s",
                          job->layer, cause);
}

static bool check_count(const Job *job, size_t found)
{
    return found == job->count ||
           sure_refuse_cell_count(job->document, job->data, job->layer, found, job->count);
}

static bool read_csv(const Job *job, const char *at)
{
    size_t found = 0;
    while (*at) {
        if (*at == ',' || (unsigned char)*at <= ' ') {
            at++;
            continue;
        }
        if (!ascii_is_digit(*at)) {
            return refuse(job, "has something other than tile numbers in its CSV");
        }
        uint64_t value = 0;
        for (; ascii_is_digit(*at); at++) {
            value = value * 10 + (uint64_t)(*at - '0');
            if (value > UINT32_MAX) {
                return refuse(job, "has a tile number that is too large");
            }
        }
        if (found == job->count) {
            return check_count(job, found + 1);
        }
        job->cells[found++] = (uint32_t)value;
    }
    return check_count(job, found);
}

// What a byte is to base64, when it is not one of the 64 digits.
enum {
    BASE64_GAP = 64, // white space or padding
    BASE64_INVALID
};

static void fill_base64_table(unsigned char table[256])
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    memset(table, BASE64_INVALID, 256);
    memset(table, BASE64_GAP, ' ' + 1);
    table['='] = BASE64_GAP;
    for (int i = 0; i < 64; i++) {
        table[(unsigned char)digits[i]] = (unsigned char)i;
    }
}

// Writes at most `room` bytes. When the text holds more, `size` is one more than `room`.
static bool decode_base64(const char *at, unsigned char *out, size_t room, size_t *size)
{
    unsigned char table[256];
    fill_base64_table(table);
    uint32_t bits = 0;
    int held = 0;
    size_t written = 0;
    for (; *at && written <= room; at++) {
        unsigned digit = table[(unsigned char)*at];
        if (digit == BASE64_INVALID) {
            return false;
        }
        if (digit == BASE64_GAP) {
            continue;
        }
        bits = bits << 6 | digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            if (written < room) {
                out[written] = (unsigned char)(bits >> held);
            }
            written++;
        }
    }
    *size = written;
    return true;
}

static bool refuse_overflow(const Job *job)
{
    return sure_refuse_at(job->document, job->data, SURE_ERROR_LIMIT,
                          "layer \"%s\" inflates to more than the %lu cells that its size declares",
                          job->layer, (unsigned long)job->count);
}

static bool refuse_memory(const Job *job)
{
    return sure_refuse(job->document->loader, SURE_ERROR_MEMORY, "out of memory");
}

static bool refuse_damage(const Job *job)
{
    return refuse(job, "has compressed data that is damaged or cut off");
}

// The caller allocates one cell more than `count`. A stream that is too long writes into it, which
// tells that case from a stream that is cut off.
static bool inflate_zlib(const Job *job, const unsigned char *bytes, size_t *size)
{
    size_t room = job->count * sizeof *job->cells;
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)*size,
                       .next_out = (Bytef *)job->cells,
                       .avail_out = (uInt)room + 1};
    // 32 more than the window's bits takes both a zlib and a gzip header.
    int status = inflateInit2(&stream, MAX_WBITS + 32);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    *size = stream.total_out;
    if (*size > room) {
        return refuse_overflow(job);
    }
    if (status == Z_MEM_ERROR) {
        return refuse_memory(job);
    }
    return status == Z_STREAM_END || refuse_damage(job);
}

static bool inflate_zstd(const Job *job, const unsigned char *bytes, size_t *size)
{
    *size = ZSTD_decompress(job->cells, job->count * sizeof *job->cells, bytes, *size);
    switch (ZSTD_getErrorCode(*size)) {
    case ZSTD_error_no_error:
        return true;
    case ZSTD_error_dstSize_tooSmall:
        return refuse_overflow(job);
    case ZSTD_error_memory_allocation:
        return refuse_memory(job);
    default:
        return refuse_damage(job);
    }
}

static void from_little_endian(uint32_t *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const unsigned char *b = (const unsigned char *)&cells[i];
        cells[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
}

static bool read_base64(const Job *job, const char *text, const char *compression)
{
    bool is_zstd = sure_name_is(compression, "zstd zstandard");
    bool is_packed = !sure_name_equals(compression, "");
    if (is_packed && !is_zstd && !sure_name_is(compression, "zlib gzip")) {
        return refuse(job, "has a compression other than zlib, gzip or zstd");
    }
    size_t room = job->count * sizeof *job->cells;
    unsigned char *bytes = (unsigned char *)job->cells;
    if (is_packed) {
        room = strlen(text) / 4 * 3 + 3;
        bytes = sure_arena_allocate(&job->document->loader->scratch, room, 1);
    }
    size_t size = 0;
    if (!bytes) {
        return false;
    }
    if (!decode_base64(text, bytes, room, &size)) {
        return refuse(job, "has data that is not base64");
    }
    if (is_zstd && !inflate_zstd(job, bytes, &size)) {
        return false;
    }
    if (is_packed && !is_zstd && !inflate_zlib(job, bytes, &size)) {
        return false;
    }
    from_little_endian(job->cells, job->count);
    size_t found = size / sizeof *job->cells;
    if (found == job->count && size % sizeof *job->cells != 0) {
        found++; // part of a cell too many
    }
    return check_count(job, found);
}

static bool decode(const Job *job, const cJSON *layer)
{
    if (cJSON_IsArray(job->data)) {
        return sure_read_cell_array(job->document, job->data, job->layer, job->cells, job->count);
    }
    if (!cJSON_IsString(job->data)) {
        return refuse(job, "has data that is neither a list nor text");
    }
    const char *text = job->data->valuestring;
    const char *encoding = sure_json_text(layer, "encoding", "csv");
    if (sure_name_is(encoding, "base64")) {
        return read_base64(job, text, sure_json_text(layer, "compression", ""));
    }
    if (sure_name_is(encoding, "csv")) {
        return read_csv(job, text);
    }
    return refuse(job, "has an encoding other than CSV or base64");
}

bool sure_tiled_decode(const TiledLayer *layer, const cJSON *data, uint32_t *cells, size_t count)
{
    Job job = {.document = layer->map->document, .data = data, .layer = layer->rule.name};
    job.cells = cells;
    job.count = count;
    return decode(&job, layer->node);
}
