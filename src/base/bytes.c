#include "base/exact.h"

#include "base/assert.h"
#include "base/bytes.h"

#include <string.h>

// The constants of the 64-bit FNV-1a hash.
#define FNV_OFFSET_BASIS 0xCBF29CE484222325ULL
#define FNV_PRIME 0x100000001B3ULL

ByteWriter sure_writer(void *bytes, size_t capacity)
{
    return (ByteWriter){bytes, bytes ? capacity : 0, 0, FNV_OFFSET_BASIS};
}

void sure_write_uint(ByteWriter *writer, uint64_t value, int byte_count)
{
    SURE_ASSERT(byte_count >= 0 && byte_count <= (int)sizeof value);
    for (int i = 0; i < byte_count; i++, value >>= 8) {
        if (writer->size < writer->capacity) {
            writer->bytes[writer->size] = (unsigned char)value;
        }
        writer->size++;
        writer->hash = (writer->hash ^ (value & 0xFF)) * FNV_PRIME;
    }
}

void sure_write_double(ByteWriter *writer, double value)
{
    uint64_t bits = 0;
    if (value != 0) {
        memcpy(&bits, &value, sizeof bits);
    }
    sure_write_uint(writer, bits, 8);
}

void sure_write_vec(ByteWriter *writer, SureVec2 value)
{
    sure_write_double(writer, value.x);
    sure_write_double(writer, value.y);
}

size_t sure_write_checksum(ByteWriter *writer)
{
    sure_write_uint(writer, writer->hash, 8);
    return writer->size;
}

ByteReader sure_checked_reader(const void *bytes, size_t size)
{
    if (!bytes || size < 8) {
        return (ByteReader){.failed = true};
    }
    ByteReader reader = {bytes, size, 0, false};
    ByteWriter sum = sure_writer(NULL, 0);
    while (reader.at < size - 8) {
        sure_write_uint(&sum, reader.bytes[reader.at++], 1);
    }
    bool intact = sure_read_uint(&reader, 8) == sum.hash;
    return (ByteReader){bytes, size - 8, 0, !intact};
}

uint64_t sure_read_uint(ByteReader *reader, int byte_count)
{
    SURE_ASSERT(byte_count >= 0 && byte_count <= (int)sizeof(uint64_t));
    SURE_ASSERT(reader->at <= reader->size);
    if (reader->failed || reader->size - reader->at < (size_t)byte_count) {
        reader->failed = true;
        return 0;
    }
    uint64_t value = 0;
    for (int i = 0; i < byte_count; i++) {
        value |= (uint64_t)reader->bytes[reader->at++] << (8 * i);
    }
    return value;
}

double sure_read_double(ByteReader *reader)
{
    uint64_t bits = sure_read_uint(reader, 8);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

SureVec2 sure_read_vec(ByteReader *reader)
{
    double x = sure_read_double(reader);
    return (SureVec2){x, sure_read_double(reader)};
}
