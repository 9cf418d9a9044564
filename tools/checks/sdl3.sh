#!/usr/bin/env bash
# The program and its tests against conda-forge's SDL3, where micromamba is present.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
if ! command -v micromamba >/dev/null; then
    echo "Skipped: SDL3 comes through micromamba."
    exit 0
fi
need build test
sdl=$(from_conda sdl3)

# It borrows the ordinary build, so that only what uses SDL is compiled again, and hands it back.
quietly cmake --preset test
before=$(cached SUREFOOT_SDL)
clean_up() {
    cmake --preset test -U 'SDL3*' -DSUREFOOT_SDL="$before" >/dev/null 2>&1
}

quietly cmake --preset test -DSUREFOOT_SDL=3 -DSDL3_DIR="$sdl/lib/cmake/SDL3"
build all
ldd build/surefoot | grep -F libSDL3 || fail "the program was not linked with SDL3"
ctest --preset test --parallel "$JOBS" --tests-regex '^(app|inspector|examples)\.'
