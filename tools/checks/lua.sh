#!/usr/bin/env bash
# The Lua module: built by luarocks, tested on each Lua and under the sanitizers, and run in LOVE.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build lua

build surefoot_app
export SUREFOOT_PROGRAM=$ROOT/build/surefoot
replays=(tests/released/0.1.0/replays/*.replay)

# luarocks builds in the folder that it is run from.
mkdir "$WORK/source"
cp -r --parents CMakeLists.txt LICENSE bindings/lua cmake include src "$WORK/source"
for version in 5.1 5.4; do
    (cd "$WORK/source" && CMAKE_BUILD_PARALLEL_LEVEL=$JOBS quietly luarocks make \
        --lua-version "$version" --tree "$WORK/rocks" bindings/lua/*.rockspec)
done
exports=$(nm -D --defined-only --format=just-symbols "$WORK/rocks/lib/lua/5.1/surefoot.so")
[ "$exports" = luaopen_surefoot ] || fail "the module exports: $exports"

run_tests() {
    echo "$1"
    LUA_CPATH="$2/?.so" "$1" bindings/lua/tests/run.lua "${replays[@]}"
}
run_tests lua5.1 "$WORK/rocks/lib/lua/5.1"
run_tests luajit "$WORK/rocks/lib/lua/5.1"
run_tests lua5.4 "$WORK/rocks/lib/lua/5.4"

sanitize=(gcc -std=c17 -g -fPIC "-fsanitize=address,undefined,float-cast-overflow"
    -fno-sanitize-recover=all -Iinclude)
drop_in "$WORK"
"${sanitize[@]}" -c "$WORK/surefoot.c" -o "$WORK/core.o"
run_sanitized() {
    mkdir "$WORK/$1"
    # shellcheck disable=SC2046 # pkg-config prints several words
    "${sanitize[@]}" -Wall -Wextra -Werror -shared $(pkg-config --cflags "$1") \
        bindings/lua/src/*.c "$WORK/core.o" -o "$WORK/$1/surefoot.so"
    LD_PRELOAD=$(gcc -print-file-name=libasan.so) run_tests "$1" "$WORK/$1"
}
start run_sanitized lua5.1
start run_sanitized lua5.4
all_done

in_love() {
    LUA_CPATH="$WORK/rocks/lib/lua/5.1/?.so" XDG_DATA_HOME=$WORK \
        timeout 120 xvfb-run -a bash bindings/lua/tests/love.sh "$@"
}

# The example gets its level and its art as its first lines say.
game=$WORK/love-example
mkdir "$game"
cp bindings/lua/love/*.lua assets/hero.png assets/hero.json "$game"
quietly "$SUREFOOT_PROGRAM" pack cavern --output "$game/cavern.pack"

# Both stop against the left wall.
in_love tests/released/0.1.0/lua left 22,224
in_love "$game" left 54,336

replay=$(in_love "$game" tour "$ROOT/assets/cavern-tour.txt")
for level in cavern "$game/cavern.pack"; do
    "$SUREFOOT_PROGRAM" sim "$level" --input "$replay" >"$WORK/trace.csv"
    tail -n 1 "$WORK/trace.csv" | grep -qw goal || fail "LOVE's replay does not end at the goal"
done
