// The data of a tile layer or a chunk, in every encoding and compression.
#include "formats/tiled/tiled.h"

#include "formats/common/names.h"
#include "formats/tiled/xml.h"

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

// The text is followed by a zero or a "<", at which a number stops without a test for the end.
static bool read_csv(const Job *job, const unsigned char *at, const unsigned char *end)
{
    uint32_t *cells = job->cells;
    const size_t count = job->count;
    size_t found = 0;
    while (at < end) {
        // Most cells are empty, and they start out as 0.
        if (end - at >= 8 && memcmp(at, "0,0,0,0,", 8) == 0) {
            at += 8;
            found += 4;
            continue;
        }
        const unsigned char *start = at;
        uint64_t value = 0;
        for (unsigned digit; (digit = (unsigned)(*at - '0')) <= 9; at++) {
            value = value * 10 + digit;
        }
        if (at == start) {
            if (*at != ',' && *at > ' ') {
                return refuse(job, "has something other than tile numbers in its CSV");
            }
            at++;
        } else if (at - start > 10 || value > UINT32_MAX) {
            return refuse(job, "has a tile number that is too large");
        } else if (found >= count) {
            return check_count(job, found + 1);
        } else {
            cells[found++] = (uint32_t)value;
            at += *at == ',';
        }
    }
    return check_count(job, found);
}

enum {
    GAP = 64, // white space or padding
    FOREIGN = 128
};

static void fill_base64_table(unsigned char table[256])
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    memset(table, FOREIGN, 256);
    memset(table, GAP, ' ' + 1);
    table['='] = GAP;
    for (int i = 0; i < 64; i++) {
        table[(unsigned char)digits[i]] = (unsigned char)i;
    }
}

// Writes at most `room` bytes over zeros, and gives a size past that when there are more.
static bool decode_base64(const unsigned char *at, const unsigned char *end, unsigned char *out,
                          size_t room, size_t *size)
{
    unsigned char table[256];
    fill_base64_table(table);
    uint32_t bits = 0;
    int held = 0;
    size_t written = 0;
    while (at < end && written <= room) {
        // Whole groups of four are nearly all that there is, and most of them are empty cells.
        while (held == 0 && end - at >= 16 && room - written >= 12) {
            if (memcmp(at, "AAAAAAAAAAAAAAAA", 16) == 0) {
                at += 16;
                written += 12;
                continue;
            }
            uint32_t a = table[at[0]], b = table[at[1]], c = table[at[2]], d = table[at[3]];
            if ((a | b | c | d) >= GAP) {
                break;
            }
            uint32_t group = a << 18 | b << 12 | c << 6 | d;
            out[written++] = (unsigned char)(group >> 16);
            out[written++] = (unsigned char)(group >> 8);
            out[written++] = (unsigned char)group;
            at += 4;
        }
        unsigned digit = at < end ? table[*at++] : GAP;
        if (digit == FOREIGN) {
            return false;
        }
        if (digit == GAP) {
            continue;
        }
        bits = bits << 6 | digit;
        held += 6;
        if (held >= 8) {
            held -= 8;
            if (written++ < room) {
                out[written - 1] = (unsigned char)(bits >> held);
            }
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

// The cells have one to spare, into which a stream that is too long spills.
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
    return status == Z_STREAM_END ||
           (status == Z_MEM_ERROR ? refuse_memory(job)
                                  : refuse(job, "has compressed data that is damaged or cut off"));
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
        return refuse(job, "has compressed data that is damaged or cut off");
    }
}

static void from_little_endian(uint32_t *cells, size_t count)
{
    const uint32_t one = 1;
    for (size_t i = 0; *(const unsigned char *)&one == 0 && i < count; i++) {
        const unsigned char *b = (const unsigned char *)&cells[i];
        cells[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
}

static bool read_base64(const Job *job, const unsigned char *text, size_t length,
                        const char *compression)
{
    bool is_zstd = sure_name_is(compression, "zstd zstandard");
    bool is_packed = !sure_name_equals(compression, "");
    if (is_packed && !is_zstd && !sure_name_is(compression, "zlib gzip")) {
        return refuse(job, "has a compression other than zlib, gzip or zstd");
    }
    size_t room = is_packed ? length / 4 * 3 + 3 : job->count * sizeof *job->cells;
    unsigned char *bytes = is_packed ? sure_arena_allocate(&job->document->loader->scratch, room, 1)
                                     : (unsigned char *)job->cells;
    size_t size = 0;
    if (!bytes) {
        return false;
    }
    if (!decode_base64(text, text + length, bytes, room, &size)) {
        return refuse(job, "has data that is not base64");
    }
    if (is_packed && !(is_zstd ? inflate_zstd : inflate_zlib)(job, bytes, &size)) {
        return false;
    }
    from_little_endian(job->cells, job->count);
    size_t found = size / sizeof *job->cells;
    return check_count(job, found + (found == job->count && size % sizeof *job->cells));
}

static bool decode(const Job *job, const cJSON *layer)
{
    if (cJSON_IsArray(job->data)) {
        return sure_read_cell_array(job->document, job->data, job->layer, job->cells, job->count);
    }
    if (!cJSON_IsString(job->data)) {
        return refuse(job, "has data that is neither a list nor text");
    }
    const unsigned char *text = (const unsigned char *)job->data->valuestring;
    size_t length = job->document->is_xml ? sure_tiled_xml_data_length(job->data)
                                          : strlen(job->data->valuestring);
    const char *encoding = sure_json_text(layer, "encoding", "csv");
    if (sure_name_is(encoding, "base64")) {
        return read_base64(job, text, length, sure_json_text(layer, "compression", ""));
    }
    return sure_name_is(encoding, "csv") ? read_csv(job, text, text + length)
                                         : refuse(job, "has an encoding other than CSV or base64");
}

bool sure_tiled_decode(const TiledLayer *layer, const cJSON *data, uint32_t *cells, size_t count)
{
    Job job = {.document = layer->map->document, .data = data, .layer = layer->rule.name};
    job.cells = cells;
    job.count = count;
    return decode(&job, layer->node);
}
