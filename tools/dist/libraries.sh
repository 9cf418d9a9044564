#!/usr/bin/env bash
# The downloads of the core and of the Lua module, for Windows, Linux and macOS.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/common.sh"
need build dist
# shellcheck source=tools/dist/zig.sh
source tools/dist/zig.sh

llvm=$(llvm-config --bindir)
unset CMAKE_C_COMPILER_LAUNCHER # zig has a cache of its own

# Builds for one of zig's targets, and leaves in $WORK/NAME what `cmake --install` gives, with the
# Lua modules in lua-5.1 and lua-5.4.
build_target() {
    local name=$1 target=$2 build=$BUILDS/$1 lua
    shift 2
    local -A headers=([5.1]=$SOURCES/luajit/src [5.4]=$SOURCES/lua5.4/src)
    for lua in 5.1 5.4; do
        CC="$ZIG cc -target $target" quietly cmake -S . -B "$build" "$@" \
            -DCMAKE_AR="$llvm/llvm-ar" -DCMAKE_RANLIB="$llvm/llvm-ranlib" \
            -DCMAKE_C_FLAGS="$ZIG_FLAGS -ffile-prefix-map=$ROOT/=" -DCMAKE_{SHARED,MODULE}_LINKER_FLAGS=-s \
            -DCMAKE_BUILD_WITH_INSTALL_RPATH=ON -DCMAKE_INSTALL_LIBDIR=lib \
            -DSUREFOOT_{REACH,FORMATS,APP,EXAMPLES}=OFF -DSUREFOOT_LUA=ON \
            -DSUREFOOT_LUA_DESTINATION="$WORK/$name/lua-$lua" -DLUA_INCLUDE_DIR="${headers[$lua]}" \
            -DLUA_LIBRARY="$WINDOWS/bin/lua${lua/./}.dll"
        quietly cmake --build "$build" --parallel "$JOBS"
        quietly cmake --install "$build" --prefix "$WORK/$name"
    done
}

# Darwin 20 is macOS 11. The library gets its final name at once: a later edit would spoil its signature.
build_for_macos() {
    build_target "macos-$1" "$1-macos.11.0" -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_VERSION=20 \
        -DCMAKE_USER_MAKE_RULES_OVERRIDE="$ROOT/tools/dist/zig-macos.cmake" \
        -DCMAKE_BUILD_WITH_INSTALL_NAME_DIR=ON -DCMAKE_INSTALL_NAME_TOOL="$llvm/llvm-install-name-tool"
}

# One file serves both processors.
join_macos() {
    local file
    cp -a "$WORK/macos-aarch64" "$WORK/macos"
    for file in $(cd "$WORK/macos" && find . -type f -name '*.a' -o -type f -name '*.dylib' -o -name '*.so'); do
        "$llvm/llvm-lipo" -create "$WORK"/macos-{x86_64,aarch64}/"$file" -output "$WORK/macos/$file"
    done
}

add_runtime_licenses() {
    local folder=$1 system=$2
    add_license "$folder" zig-runtime "$ZIG_LICENSE"
    case $system in
    windows) add_license "$folder" mingw-w64-runtime "$ZIG_LIB/libc/mingw/COPYING" ;;
    linux) add_license "$folder" glibc-start-up "$ZIG_LIB/libc/glibc/LICENSES" ;;
    esac
}

pack_core() {
    local system=$1 folder
    folder=$(begin_download "surefoot-core-$VERSION-$system" core "$system")
    cp -a "$WORK/$system"/{include,lib} "$folder"
    if [ "$system" = windows ]; then
        cp -a "$WORK/windows/bin" "$folder"
    fi
    cp -r "$WORK/drop-in" docs tests/consumer/hero.c "$folder"
    add_runtime_licenses "$folder" "$system"
    end_download "$folder"
}

pack_lua() {
    local system=$1 folder
    folder=$(begin_download "surefoot-lua-$VERSION-$system" lua "$system")
    cp -r "$WORK/$system"/lua-5.[14] "$WORK/example" bindings/lua/types docs "$folder"
    cp "$folder"/lua-5.1/* "$folder/example"
    add_runtime_licenses "$folder" "$system"
    end_download "$folder"
}

make_example() {
    build surefoot_app
    cp -r bindings/lua/love "$WORK/example"
    cp assets/hero.{png,json} "$WORK/example"
    quietly build/surefoot pack cavern --output "$WORK/example/cavern.pack"
}

build_target windows x86_64-windows-gnu -DCMAKE_SYSTEM_NAME=Windows
build_target linux x86_64-linux-gnu.2.17 -DCMAKE_SYSTEM_NAME=Linux
build_for_macos x86_64
build_for_macos aarch64
join_macos
quietly drop_in "$WORK/drop-in"
make_example
for system in windows linux macos; do
    pack_core "$system"
    pack_lua "$system"
done
