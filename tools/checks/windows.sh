#!/usr/bin/env bash
# MinGW builds: the core and reach run under Wine, and the rest compiles with no POSIX header.
# `make dist` links the program and runs it, which takes too long for every change.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build windows

mingw=x86_64-w64-mingw32-gcc
use_wine
clean_up() {
    stop_wine
}

run_libraries() {
    quietly cmake -S . -B "$WORK/build" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw \
        -DSUREFOOT_WERROR=ON -DSUREFOOT_FORMATS=OFF -DSUREFOOT_APP=OFF -DSUREFOOT_EXAMPLES=OFF
    quietly cmake --build "$WORK/build" --target surefoot_reach_shared --parallel "$JOBS"
    for part in surefoot reach; do
        x86_64-w64-mingw32-objdump -p "$WORK"/build/lib*"$part".dll |
            sed -n 's/^\t\[ *[0-9]*\] \([A-Za-z_0-9]*\)$/\1/p' | LC_ALL=C sort |
            diff "tools/exports/$part.txt" - || fail "the $part DLL exports other names than listed"
    done

    embed_replays "$WORK"
    $mingw -Iinclude -I"$WORK" tests/replays/check.c "$WORK"/build/*.dll.a -o "$WORK/build/check.exe"
    $mingw -Iinclude tests/consumer/route.c "$WORK"/build/*.dll.a -o "$WORK/build/route.exe"
    wine "$WORK/build/check.exe"
    wine "$WORK/build/route.exe" | grep -F 54,32 || fail "reach found no route"
}

# The dependencies are not packaged for MinGW, but their headers serve any system.
borrow_headers() {
    local header
    mkdir -p "$WORK/borrowed/sys"
    cp -r /usr/include/{cjson,stb,SDL2,expat*.h,zlib.h,zconf.h,zstd*.h,gif_lib.h} "$WORK/borrowed"
    printf '#include <%s.h>\n' stdarg stddef stdint >"$WORK/borrowed/SDL2/SDL_config.h"
    echo '#define HAVE_STDINT_H 1' >>"$WORK/borrowed/SDL2/SDL_config.h"
    # MinGW imitates these, and Visual Studio does not. zlib's own use of one is let through.
    for header in unistd dirent pthread strings sched libgen getopt sys/time; do
        printf '#ifndef ZCONF_H\n#error "only POSIX has this"\n#endif\n' >"$WORK/borrowed/$header.h"
    done
}

compile_the_rest() {
    local folder includes=()
    for folder in '' cjson stb SDL2; do
        includes+=(-isystem "$WORK/borrowed/$folder")
    done
    find src/formats src/reach app -name '*.c' | tee "$WORK/sources" |
        xargs -n 16 -P "$JOBS" $mingw -std=c17 -Wall -Wextra -Werror -fsyntax-only "${includes[@]}" \
            -Iinclude -Isrc -Iapp -Iapp/platform -DSUREFOOT_SDL2 '-DSTB_VORBIS_FILE=<stb_vorbis.h>'
    x86_64-w64-mingw32-windres -I app/platform/windows app/platform/windows/surefoot.rc "$WORK/resources.o"
    echo "$(wc -l <"$WORK/sources") files of the formats, reach and the program compile"
}

run_libraries
borrow_headers
compile_the_rest
