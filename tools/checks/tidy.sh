#!/usr/bin/env bash
# clang-tidy on all C and C++.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test bench clang lint lua wasm

# Configured, not built: this is only for the flags of every part, clang's warnings among them.
quietly cmake -S . -B build/tidy -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER=clang \
    -DCMAKE_CXX_COMPILER=clang++ -DSUREFOOT_INSTALL=OFF -DSUREFOOT_{TESTS,BENCH,FUZZ,LUA,WERROR}=ON
embed_replays build/tidy/tests/replays

tidy() {
    local output flags=(-p build/tidy)
    if ! grep -qF "\"$ROOT/$1\"" build/tidy/compile_commands.json; then
        flags=(-- -std=c17 -Wall -Wextra -Werror -Iinclude -Isrc)
    fi
    if [[ $1 == bindings/web/* ]]; then
        flags+=(--target=wasm32-wasi -mbulk-memory -Iapp -idirafter /usr/include/stb)
    fi
    output=$(clang-tidy --quiet "$1" "${flags[@]}" 2>&1) && return
    echo "$output" >&2
    return 1
}
export -f tidy

# Given no files, it takes them all, the largest first so that the cores finish together.
if [ $# = 0 ]; then
    mapfile -t sources < <(project_files -name '*.c' -o -name '*.cpp' | xargs ls -S)
    set -- "${sources[@]}"
fi
# shellcheck disable=SC2016 # the inner shell expands it
printf '%s\n' "$@" | xargs -n 1 -P "$JOBS" bash -c 'tidy "$0"'
echo "$# files"
