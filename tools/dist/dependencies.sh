#!/usr/bin/env bash
# Builds other projects' libraries for Windows, from Debian's source packages, into the cache.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/common.sh"
need build windows dist

# apt is given lists of its own, so that the system's stay as they are.
apt_state=$WORK/apt
apt_options=(-qq -o Dir::Etc::SourceList="$apt_state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$apt_state/lists" -o Dir::Cache="$apt_state/cache")

list_source_packages() {
    mkdir -p "$apt_state"/{lists/partial,cache}
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' 'Origin: Debian' | sort -u >"$apt_state/sources.list"
    [ -s "$apt_state/sources.list" ] ||
        fail "apt knows no Debian archive. This needs Debian, after apt-get update"
    quietly apt-get "${apt_options[@]}" update
}

# Unpacks the newest version that can be had. A mirror may list an update that it does not hold.
fetch_source() {
    local package=$1 version
    [ -d "$apt_state" ] || list_source_packages
    for version in $(apt-cache "${apt_options[@]}" madison "$package" | cut -d '|' -f 2 | sort -urV); do
        if (cd "$WORK" && apt-get "${apt_options[@]}" source --download-only --only-source \
            "$package=$version" &>/dev/null); then
            rm -rf "${SOURCES:?}/$package"
            quietly dpkg-source --no-copy --extract "$WORK/${package}_${version#*:}.dsc" "$SOURCES/$package"
            echo "$package $version"
            return
        fi
        echo "Warning: $package $version could not be fetched; trying an older version" >&2
    done
    fail "the source of $package could not be fetched"
}

with_cmake() {
    local source=$1 build=$WORK/build-${1%%/*}
    shift
    quietly cmake -S "$SOURCES/$source" -B "$build" --toolchain "$ROOT/tools/dist/mingw.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$WINDOWS" -DBUILD_SHARED_LIBS=OFF "$@"
    quietly cmake --build "$build" --parallel "$JOBS" --target install
}

# SDL asks for a C++ compiler, but gives it nothing to do.
build_libsdl2() {
    with_cmake libsdl2 -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DCMAKE_CXX_COMPILER="$MINGW_CC" -DCMAKE_CXX_COMPILER_WORKS=ON \
        -DSDL_{SHARED,TEST,OPENGL,OPENGLES,VULKAN,SENSOR,POWER,LOCALE,MISC,OFFSCREEN,DISKAUDIO}=OFF
}

# The definition keeps it from printing numbers with Windows' old routines, which round differently.
build_cjson() {
    with_cmake cjson -DCMAKE_C_FLAGS=-D__USE_MINGW_ANSI_STDIO=1 -DENABLE_HIDDEN_SYMBOLS=ON \
        -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS,PUBLIC_SYMBOLS}=OFF
}

build_expat() {
    # Debian's security patches expect this to be 1, as it is in a build without CMake.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$SOURCES/expat/expat/expat_config.h.cmake"
    with_cmake expat/expat -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
}

build_libzstd() {
    quietly make -C "$SOURCES/libzstd/lib" -j "$JOBS" CC="$MINGW_CC" AR="$MINGW-ar" PREFIX="$WINDOWS" \
        ZSTD_{LIB_COMPRESSION,LIB_DICTBUILDER,LIB_DEPRECATED,LEGACY_SUPPORT}=0 ZSTD_NO_ASM=1 \
        install-pc install-static install-includes
}

build_giflib() {
    quietly make -C "$SOURCES/giflib" -j "$JOBS" CC="$MINGW_CC" AR="$MINGW-ar" libgif.a
    cp "$SOURCES/giflib/libgif.a" "$WINDOWS/lib"
    cp "$SOURCES/giflib/gif_lib.h" "$WINDOWS/include"
}

# The two Luas are in no download. The modules are linked against them, and tested in them.
build_luajit() {
    quietly make -C "$SOURCES/luajit/src" -j "$JOBS" CROSS="$MINGW-" CC=gcc-win32 HOST_CC=gcc \
        TARGET_SYS=Windows CCOPT=-O1 CCDEBUG=
    cp "$SOURCES"/luajit/src/{luajit.exe,lua51.dll} "$WINDOWS/bin"
}

build_lua5.4() (
    cd "$SOURCES/lua5.4/src"
    touch lua5.4-deb-multiarch.h # which only names Debian's folders
    mapfile -t library < <(find . -name '*.c' ! -name lua.c ! -name luac.c)
    quietly "$MINGW_CC" -DLUA_BUILD_AS_DLL -shared "${library[@]}" -o "$WINDOWS/bin/lua54.dll"
    quietly "$MINGW_CC" lua.c "$WINDOWS/bin/lua54.dll" -o "$WINDOWS/bin/lua54.exe"
)

mkdir -p "$SOURCES" "$WINDOWS"/{bin,lib,include,built}
for package in libsdl2 cjson expat libzstd giflib luajit lua5.4; do
    if [ ! -e "$WINDOWS/built/$package" ]; then
        fetch_source "$package"
        "build_$package"
        touch "$WINDOWS/built/$package"
    fi
done

# Debian builds zlib for MinGW. A copy here is found before the DLL that it has beside it.
cp -p "/usr/$MINGW/lib/libz.a" "$WINDOWS/lib"
