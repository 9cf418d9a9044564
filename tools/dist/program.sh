#!/usr/bin/env bash
# The download of surefoot.exe, with every library linked into it.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/common.sh"
need build windows wasm dist

build=$BUILDS/program

# stb is only headers, which serve any system.
PKG_CONFIG_LIBDIR=$WINDOWS/lib/pkgconfig:/usr/$MINGW/lib/pkgconfig \
    quietly cmake -S . -B "$build" --toolchain "$ROOT/tools/dist/mingw.cmake" \
    -DCMAKE_PREFIX_PATH="$WINDOWS" -DSTB_INCLUDE_DIR=/usr/include/stb \
    -DCMAKE_EXE_LINKER_FLAGS='-static -s -Wl,--gc-sections' \
    -DSUREFOOT_SDL=2 -DSUREFOOT_WERROR=ON -DSUREFOOT_{EXAMPLES,INSTALL}=OFF
quietly cmake --build "$build" --parallel "$JOBS" --target surefoot_app

folder=$(begin_download "surefoot-$VERSION-windows" program)
cp "$build/surefoot.exe" "$folder"
cp -r --parents docs examples/{game,characters} "$folder"

for package in libsdl2 cjson giflib expat libzstd; do
    add_license "$folder" "${package#lib}" "$SOURCES/$package/debian/copyright"
done
add_license "$folder" zlib /usr/share/doc/libz-mingw-w64-dev/copyright
add_license "$folder" stb /usr/share/doc/libstb-dev/copyright
add_license "$folder" mingw-w64-runtime /usr/share/doc/mingw-w64-x86-64-dev/copyright
add_license "$folder" gcc-runtime /usr/share/doc/gcc-mingw-w64-base/copyright
add_webassembly_licenses "$folder"
end_download "$folder"
