# shellcheck shell=bash
# Sourced by each step of `make dist`, which then has what a check has too.
# shellcheck source=tools/checks/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../checks/common.sh"

DIST=$ROOT/build/dist
BUILDS=$ROOT/build/dist-builds
VERSION=$(sed -n 's/^project(surefoot VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# What other projects supply is fetched and built once. Remove this folder to take newer versions.
CACHE=$(realpath -m "${DIST_CACHE:-build/dist-cache}")
SOURCES=$CACHE/sources
WINDOWS=$CACHE/windows

MINGW=x86_64-w64-mingw32
MINGW_CC=$MINGW-gcc-win32
export DIST BUILDS VERSION CACHE SOURCES WINDOWS MINGW MINGW_CC

# Starts a download called NAME, and prints the folder to fill. Its README.txt is the notes that are
# named, from tools/dist/notes.
begin_download() {
    local folder=$WORK/$1 note
    shift
    mkdir -p "$folder/licenses"
    cp LICENSE "$folder/licenses/surefoot.txt"
    for note in "$@" licenses; do
        sed "s/@VERSION@/$VERSION/" "tools/dist/notes/$note.txt"
        echo
    done >"$folder/README.txt"
    echo "$folder"
}

# Copies a licence into a download as NAME.txt. Debian's leave out the well-known texts, so those
# are copied beside it.
add_license() {
    local folder=$1/licenses name=$2 file=$3 text
    cp "$file" "$folder/$name.txt"
    for text in /usr/share/common-licenses/*; do
        if grep -qE "$text(\$|[^-.0-9]|\.(\$|[^0-9]))" "$file"; then
            cp "$text" "$folder/$(basename "$text").txt"
        fi
    done
}

# Those of what clang links into WebAssembly.
add_webassembly_licenses() {
    add_license "$1" wasi-libc /usr/share/doc/wasi-libc/copyright
    add_license "$1" clang-runtime \
        "/usr/share/doc/libclang-rt-$(clang -dumpversion | cut -d . -f 1)-dev-wasm32/copyright"
}

# Packs a download's folder into build/dist: as a zip for Windows, else as a tarball.
end_download() {
    local name
    name=$(basename "$1")
    mkdir -p "$DIST"
    if [[ $name == *-windows ]]; then
        rm -f "$DIST/$name.zip"
        (cd "$WORK" && zip -q -r -X -9 "$DIST/$name.zip" "$name")
    else
        tar -C "$WORK" --owner=0 --group=0 --sort=name -czf "$DIST/$name.tar.gz" "$name"
    fi
}
