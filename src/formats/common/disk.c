#ifndef _WIN32
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is POSIX's
#define _XOPEN_SOURCE 700
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is Apple's
#define _DARWIN_C_SOURCE
#endif

#include "formats/common/disk.h"

#include "base/ascii.h"
#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Status {
    bool is_folder, is_file;
    uint64_t size, time, device, identity;
    unsigned mode;
} Status;

enum {
    NO_DESCRIPTOR = -1
};

// Where a path leads, after symbolic links.
typedef struct Destination {
    char path[SURE_MAX_PATH];
    int descriptor; // of the open file that it names, as /dev/stdout does; or NO_DESCRIPTOR
} Destination;

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>

static const char SEPARATORS[] = "/\\";
static const bool NAMES_IGNORE_CASE = true;

// An editor that is saving, or a virus scanner, holds a file for a moment. That is waited out.
enum {
    BUSY_ATTEMPTS = 10,
    BUSY_PAUSE_MILLISECONDS = 50
};

typedef struct WidePath {
    wchar_t text[SURE_MAX_PATH];
} WidePath;

static const wchar_t *widen(const char *path, WidePath *wide)
{
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, SURE_MAX_PATH)) {
        wide->text[0] = 0;
    }
    return wide->text;
}

static int errno_of(DWORD error)
{
    switch (error) {
    case ERROR_SHARING_VIOLATION:
        return EBUSY;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    default:
        return ENOENT;
    }
}

static const char *errno_text(void)
{
    return errno == EBUSY ? "another program has it open" : strerror(errno);
}

// The handle forbids nothing to others, and so gets in no editor's way. With an `access` of 0 it
// can only ask questions, and nobody can be in its way either.
static HANDLE open_handle(const char *path, DWORD access)
{
    WidePath wide;
    widen(path, &wide);
    for (int attempt = 1;; attempt++) {
        HANDLE handle =
            CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                        NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
        if (handle != INVALID_HANDLE_VALUE) {
            return handle;
        }
        errno = errno_of(GetLastError());
        if (errno != EBUSY || attempt == BUSY_ATTEMPTS) {
            return NULL;
        }
        Sleep(BUSY_PAUSE_MILLISECONDS);
    }
}

static Status status_from(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION info = {0};
    bool on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &info);
    bool is_folder = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (Status){.is_folder = is_folder,
                    .is_file = on_disk && !is_folder,
                    .size = (uint64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow,
                    .time = (uint64_t)info.ftLastWriteTime.dwHighDateTime << 32 |
                            info.ftLastWriteTime.dwLowDateTime,
                    .device = info.dwVolumeSerialNumber,
                    .identity = (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
}

static bool get_status(const char *path, Status *status)
{
    HANDLE handle = open_handle(path, 0);
    if (!handle) {
        return false;
    }
    *status = status_from(handle);
    CloseHandle(handle);
    return true;
}

static FILE *open_to_read(const char *path)
{
    HANDLE handle = open_handle(path, GENERIC_READ);
    int file = handle ? _open_osfhandle((intptr_t)handle, _O_RDONLY) : -1;
    return file < 0 ? NULL : _fdopen(file, "rb");
}

static FILE *create_new(const char *path, const Status *like)
{
    (void)like;
    WidePath wide;
    int file = _wopen(widen(path, &wide), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY,
                      _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

// Windows has no names for the standard streams, so they go by those of other systems.
static int descriptor_named(const char *path)
{
    static const char *const NAMES[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int i = 0; i < (int)(sizeof NAMES / sizeof *NAMES); i++) {
        if (strcmp(path, NAMES[i]) == 0) {
            return i;
        }
    }
    return NO_DESCRIPTOR;
}

// A missing file has no final path, and nor has any on some virtual drives. It keeps its own.
static bool follow_links(const char *path, Destination *destination)
{
    char *target = destination->path;
    destination->descriptor = descriptor_named(path);
    WidePath wide;
    DWORD length = 0;
    HANDLE handle = open_handle(path, 0);
    if (handle) {
        length = GetFinalPathNameByHandleW(handle, wide.text, SURE_MAX_PATH, 0);
        CloseHandle(handle);
    }
    errno = ENAMETOOLONG;
    if (length == 0) {
        return snprintf(target, SURE_MAX_PATH, "%s", path) < SURE_MAX_PATH;
    }
    return length < SURE_MAX_PATH &&
           WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, target, SURE_MAX_PATH, NULL, NULL);
}

static bool get_destination_status(const Destination *destination, Status *status)
{
    if (destination->descriptor == NO_DESCRIPTOR) {
        return get_status(destination->path, status);
    }
    *status = status_from((HANDLE)_get_osfhandle(destination->descriptor));
    return true;
}

static FILE *open_stream(const char *path, int descriptor)
{
    if (descriptor == NO_DESCRIPTOR) {
        WidePath wide;
        return _wfopen(widen(path, &wide), L"wb");
    }
    int copy = _dup(descriptor);
    if (copy < 0) {
        return NULL;
    }
    _setmode(copy, _O_BINARY);
    return _fdopen(copy, "wb");
}

static bool may_write(const char *path)
{
    WidePath wide;
    return _waccess(widen(path, &wide), 2) == 0;
}

static bool reach_disk(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

// Most programs forbid replacing a file that they have open.
static bool wait_until_replaceable(const char *path)
{
    HANDLE handle = open_handle(path, DELETE);
    if (!handle) {
        return errno != EBUSY;
    }
    CloseHandle(handle);
    return true;
}

static bool replace_file(const char *from, const char *to)
{
    if (!wait_until_replaceable(from) || !wait_until_replaceable(to)) {
        return false;
    }
    WidePath wide_from;
    WidePath wide_to;
    widen(from, &wide_from);
    widen(to, &wide_to);
    errno = EACCES;
    // ReplaceFileW keeps the permissions, but needs a file to replace.
    return ReplaceFileW(wide_to.text, wide_from.text, NULL, 0, NULL, NULL) ||
           MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING);
}

static void remove_file(const char *path)
{
    WidePath wide;
    _wremove(widen(path, &wide));
}

#else

#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static const char SEPARATORS[] = "/";
static const bool NAMES_IGNORE_CASE = false;

static Status status_from(const struct stat *info)
{
    return (Status){.is_folder = S_ISDIR(info->st_mode),
                    .is_file = S_ISREG(info->st_mode),
                    .size = (uint64_t)info->st_size,
                    .time = (uint64_t)info->st_mtim.tv_sec * 1000000000U +
                            (uint64_t)info->st_mtim.tv_nsec,
                    .device = (uint64_t)info->st_dev,
                    .identity = info->st_ino,
                    .mode = info->st_mode & 07777U};
}

static bool get_status(const char *path, Status *status)
{
    struct stat info;
    if (stat(path, &info) != 0) {
        return false;
    }
    *status = status_from(&info);
    return true;
}

static bool get_destination_status(const Destination *destination, Status *status)
{
    if (destination->descriptor == NO_DESCRIPTOR) {
        return get_status(destination->path, status);
    }
    struct stat info;
    if (fstat(destination->descriptor, &info) != 0) {
        return false;
    }
    *status = status_from(&info);
    return true;
}

static const char *errno_text(void)
{
    return strerror(errno);
}

static FILE *open_to_read(const char *path)
{
    return fopen(path, "rb");
}

static FILE *create_new(const char *path, const Status *like)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, like ? like->mode : 0666U);
    if (file < 0) {
        return NULL;
    }
    if (like) {
        // The umask may have taken bits away. A file system without modes refuses, harmlessly.
        (void)fchmod(file, like->mode);
    }
    return fdopen(file, "wb");
}

// The N of a path that is /dev/fd/N in any spelling, or else NO_DESCRIPTOR.
static int descriptor_named(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash || !slash[1] || slash[1 + strspn(slash + 1, "0123456789")]) {
        return NO_DESCRIPTOR;
    }
    char folder[SURE_MAX_PATH];
    (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
    long number = strtol(slash + 1, NULL, 10);
    Status named;
    Status descriptors;
    if (number > INT_MAX || !get_status(folder, &named) || !get_status("/dev/fd", &descriptors) ||
        named.device != descriptors.device || named.identity != descriptors.identity) {
        return NO_DESCRIPTOR;
    }
    return (int)number;
}

// An open file is written where it stands, since opening it by name would start it afresh.
static FILE *open_stream(const char *path, int descriptor)
{
    if (descriptor == NO_DESCRIPTOR) {
        return fopen(path, "wb");
    }
    int copy = dup(descriptor);
    if (copy < 0) {
        return NULL;
    }
    FILE *file = fdopen(copy, "wb");
    if (!file) {
        (void)close(copy);
    }
    return file;
}

// Unlike realpath, this also follows a link to a file that does not exist yet.
static bool follow_links(const char *path, Destination *destination)
{
    char *target = destination->path;
    destination->descriptor = NO_DESCRIPTOR;
    size_t folder = 0;
    char link[SURE_MAX_PATH];
    for (int hops = 0; hops < 40; hops++) {
        size_t room = SURE_MAX_PATH - folder;
        if ((size_t)snprintf(target + folder, room, "%s", path) >= room) {
            errno = ENAMETOOLONG;
            return false;
        }
        destination->descriptor = descriptor_named(target);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0 || destination->descriptor != NO_DESCRIPTOR) {
            return true;
        }
        link[length] = '\0';
        path = link;
        const char *slash = strrchr(target, '/');
        folder = slash && link[0] != '/' ? (size_t)(slash - target) + 1 : 0;
    }
    errno = ELOOP;
    return false;
}

static bool may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

static bool reach_disk(FILE *file)
{
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

static bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

static void remove_file(const char *path)
{
    (void)remove(path);
}

#endif

static bool fail_with_errno(const char *path, const char *action, SureError *error)
{
    return sure_fail(error, SURE_ERROR_FILE, "%s: cannot %s it: %s", path, action, errno_text());
}

bool sure_refuse_size(const char *path, SureError *error)
{
    return sure_fail(error, SURE_ERROR_LIMIT, "%s: the file is larger than the limit of %d MB",
                     path, (int)(SURE_MAX_FILE_SIZE >> 20));
}

// A pipe has no size, so the block grows until a read comes up short.
static bool read_all(FILE *file, const char *path, size_t expected, SureFileData *data,
                     SureError *error)
{
    char *bytes = NULL;
    size_t size = 0;
    for (size_t capacity = expected + 1; size <= SURE_MAX_FILE_SIZE; capacity = size * 2 + 4096) {
        capacity = capacity > SURE_MAX_FILE_SIZE ? SURE_MAX_FILE_SIZE + 1 : capacity;
        char *grown = realloc(bytes, capacity);
        if (!grown) {
            free(bytes);
            return sure_fail(error, SURE_ERROR_MEMORY, "%s: out of memory", path);
        }
        bytes = grown;
        size += fread(bytes + size, 1, capacity - size, file);
        if (ferror(file)) {
            fail_with_errno(path, "read", error);
            free(bytes);
            return false;
        }
        if (size < capacity) {
            bytes[size] = '\0';
            *data = (SureFileData){bytes, size};
            return true;
        }
    }
    free(bytes);
    return sure_refuse_size(path, error);
}

bool sure_disk_read(const char *path, SureFileData *data, SureError *error)
{
    Status status;
    if (!get_status(path, &status)) {
        return fail_with_errno(path, "open", error);
    }
    if (status.is_folder) {
        return sure_fail(error, SURE_ERROR_FILE, "%s: this is a folder, not a file", path);
    }
    if (status.size > SURE_MAX_FILE_SIZE) {
        return sure_refuse_size(path, error);
    }
    FILE *file = open_to_read(path);
    if (!file) {
        return fail_with_errno(path, "open", error);
    }
    bool done = read_all(file, path, (size_t)status.size, data, error);
    (void)fclose(file);
    return done;
}

bool sure_disk_has_file(const char *path)
{
    Status status;
    return get_status(path, &status) && status.is_file;
}

// Adds a value to a hash.
static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

static uint64_t number_of_file(const Status *status)
{
    return mix(mix(1, status->device), status->identity);
}

// A file that is yet to be made goes by its name and by the nearest folder above it that exists.
static uint64_t number_of_missing_file(char *path)
{
    uint64_t name = 1;
    for (size_t length = strlen(path); length > 0; length--) {
        Status folder;
        path[length] = '\0';
        if (!strchr(SEPARATORS, path[length - 1])) {
            char letter = path[length - 1];
            name = mix(name, (unsigned char)(NAMES_IGNORE_CASE ? ascii_to_lower(letter) : letter));
        } else if (get_status(path, &folder)) {
            return mix(name, number_of_file(&folder));
        } else {
            name = mix(name, '/');
        }
    }
    Status current = {0};
    get_status(".", &current);
    return mix(name, number_of_file(&current));
}

SureFileIdentity sure_file_identity(const char *path)
{
    Destination destination;
    Status status;
    if (!follow_links(path, &destination)) {
        // Such a path is a device, or else cannot be written.
        return (SureFileIdentity){.is_stream = get_status(path, &status)};
    }
    bool is_open = destination.descriptor != NO_DESCRIPTOR;
    if (!get_destination_status(&destination, &status)) {
        return (SureFileIdentity){number_of_missing_file(destination.path), is_open};
    }
    if (!status.is_file && !status.is_folder) {
        return (SureFileIdentity){.is_stream = true};
    }
    return (SureFileIdentity){number_of_file(&status), is_open};
}

uint64_t sure_file_stamp(const char *path)
{
    Status status;
    if (!get_status(path, &status)) {
        return 0;
    }
    uint64_t stamp = mix(mix(number_of_file(&status), status.time), status.size);
    return stamp ? stamp : 1;
}

static bool write_and_close(FILE *file, const void *bytes, size_t size, bool durable)
{
    bool done = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                (!durable || reach_disk(file));
    int cause = errno;
    if (fclose(file) != 0 && done) {
        return false;
    }
    errno = cause;
    return done;
}

static bool write_through_temporary(const char *target, const Status *like, const void *bytes,
                                    size_t size)
{
    char temporary[SURE_MAX_PATH + 16];
    FILE *file = NULL;
    // Another writer, or one that was killed, may hold the first names.
    for (int attempt = 0; !file; attempt++) {
        (void)snprintf(temporary, sizeof temporary, "%s.%d.tmp", target, attempt);
        file = create_new(temporary, like);
        if (!file && (errno != EEXIST || attempt == 999)) {
            return false;
        }
    }
    if (write_and_close(file, bytes, size, true) && replace_file(temporary, target)) {
        return true;
    }
    int cause = errno;
    remove_file(temporary);
    errno = cause;
    return false;
}

bool sure_file_write(const char *path, const void *bytes, size_t size, SureError *error)
{
    Status status;
    bool exists = get_status(path, &status);
    Destination destination;
    bool found = follow_links(path, &destination);
    bool done = false;
    if (destination.descriptor != NO_DESCRIPTOR || (exists && !status.is_file)) {
        (void)fflush(stdout); // What has been printed comes first, should this be the same stream.
        FILE *file = open_stream(path, destination.descriptor);
        done = file && write_and_close(file, bytes, size, false);
    } else {
        done = found && (!exists || may_write(path)) &&
               write_through_temporary(destination.path, exists ? &status : NULL, bytes, size);
    }
    return done || fail_with_errno(path, "write", error);
}
