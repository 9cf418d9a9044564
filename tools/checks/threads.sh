#!/usr/bin/env bash
# The tests with 'thread' in their names, under the thread sanitizer.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test clang

quietly cmake --preset threads
# The test FOLDER.NAME is the program test_FOLDER_NAME.
mapfile -t programs < <(ctest --preset threads --show-only 2>&1 |
    sed -n 's/^ *Test *#[0-9]*: /test_/p' | tr . _)
quietly cmake --build build/threads --parallel "$JOBS" --target "${programs[@]}"

# Older sanitizer runtimes cannot start under the wide address randomisation of newer kernels.
fixed_addresses=(setarch "$(uname -m)" -R)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()
TSAN_OPTIONS=halt_on_error=1 "${fixed_addresses[@]}" ctest --preset threads
