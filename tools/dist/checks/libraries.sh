# shellcheck shell=bash
# The downloads of the core, the Lua module and the npm package. Sourced by tools/checks/dist.sh.
# shellcheck source=tools/dist/zig.sh
source tools/dist/zig.sh

core=$DOWNLOADS/surefoot-core-$VERSION
lua=$DOWNLOADS/surefoot-lua-$VERSION
llvm=$(llvm-config --bindir)
windows_own='kernel32|api-ms-win-crt-.*'

zig_cc() {
    # shellcheck disable=SC2086 # several words
    "$ZIG" cc $ZIG_FLAGS -target "$@"
}

# The checker exits with 1 when a hash is not the committed one.
the_core_gives_the_same_hashes_on_linux_and_windows() {
    local checker=(-I. -I"$core-linux/include" "$ROOT/tests/replays/check.c") built
    embed_replays .
    cc "${checker[@]}" "$core-linux/lib/libsurefoot.a" -lm -o static
    cc "${checker[@]}" -L"$core-linux/lib" -Wl,-rpath,"$core-linux/lib" -lsurefoot -lm -o shared
    cc "${checker[@]}" "$core-linux/drop-in/surefoot.c" -lm -o drop-in
    zig_cc x86_64-windows-gnu "${checker[@]}" "$core-windows/lib/libsurefoot.a" -o static.exe
    "$MINGW_CC" "${checker[@]}" "$core-windows/lib/libsurefoot.dll.a" -o shared.exe
    cp "$core-windows/bin/libsurefoot.dll" .
    imports_only libsurefoot.dll "$windows_own"
    ./static >hashes.txt
    for built in ./shared ./drop-in 'wine static.exe' 'wine shared.exe'; do
        $built | diff --strip-trailing-cr hashes.txt -
    done
}

cmake_finds_the_core() {
    cp "$core-linux/hero.c" .
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(game C)' 'find_package(surefoot REQUIRED)' \
        'add_executable(hero hero.c)' 'target_link_libraries(hero surefoot::surefoot)' >CMakeLists.txt
    quietly cmake -B build -DCMAKE_PREFIX_PATH="$core-linux"
    quietly cmake --build build
    quietly build/hero
}

linux_needs_only_an_old_glibc() {
    local newest
    newest=$(objdump -T "$core-linux/lib/libsurefoot.so" "$lua-linux"/lua-*/*.so |
        grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    printf '%s\n' "$newest" GLIBC_2.17 | sort -V --check=quiet || fail "it needs $newest"
}

# These cannot be run here, so they are linked against and read.
macos_links_and_has_no_fused_instruction() {
    local processor file fused
    for processor in x86_64 aarch64; do
        "$llvm/llvm-lipo" "$core-macos/lib/libsurefoot.dylib" -thin "${processor/aarch64/arm64}" -output thin.dylib
        zig_cc "$processor-macos.11.0" -I"$core-macos/include" "$core-macos/hero.c" thin.dylib -o hero
        llvm-objdump --macho --dylibs-used hero | grep -F @rpath/libsurefoot >/dev/null
    done
    echo 'double fuse(double a, double b) { return a * b + a; }' >fuse.c
    zig_cc aarch64-macos -ffp-contract=fast -c fuse.c -o fuse.o
    [ "$(count_fused fuse.o)" -gt 0 ] || fail "the search for fused instructions misses one"
    for file in "$core-macos"/lib/libsurefoot.{a,dylib} "$lua-macos"/lua-*/*.so; do
        "$llvm/llvm-lipo" "$file" -thin arm64 -output thin
        fused=$(count_fused thin)
        [ "$fused" = 0 ] || fail "$file has fused instructions"
    done
}

run_lua_tests() {
    local module=$1
    shift
    (cd "$ROOT" && LUA_CPATH=$module "$@" bindings/lua/tests/run.lua tests/released/0.1.0/replays/*.replay)
}

the_lua_modules_pass_their_tests() {
    run_lua_tests "$lua-linux/lua-5.1/?.so" luajit
    run_lua_tests "$lua-linux/lua-5.4/?.so" lua5.4
    # Lua cannot open a path with accents on Windows.
    cp -r "$lua-windows"/lua-5.[14] .
    imports_only lua-5.1/surefoot.dll "$windows_own|lua51"
    imports_only lua-5.4/surefoot.dll "$windows_own|lua54"
    run_lua_tests "Z:$PWD/lua-5.1/?.dll" wine "$WINDOWS/bin/luajit.exe"
    run_lua_tests "Z:$PWD/lua-5.4/?.dll" wine "$WINDOWS/bin/lua54.exe"
}

the_love_example_finishes_the_cavern_as_it_comes() {
    local replay
    replay=$(XDG_DATA_HOME=$PWD timeout 180 bash "$ROOT/bindings/lua/tests/love.sh" "$lua-linux/example" \
        tour "$ROOT/assets/cavern-tour.txt")
    confirm_finished "$replay"
}

the_npm_package_installs_and_starts() {
    quietly npm install --prefix . --offline "$DIST/surefoot-$VERSION.tgz"
    node --input-type=module --eval 'import { init } from "surefoot"; await init();'
}

try the_core_gives_the_same_hashes_on_linux_and_windows
try cmake_finds_the_core
try linux_needs_only_an_old_glibc
try macos_links_and_has_no_fused_instruction
try the_lua_modules_pass_their_tests
try the_love_example_finishes_the_cavern_as_it_comes
try the_npm_package_installs_and_starts
