#!/usr/bin/env bash
# The tests under the address and undefined-behaviour sanitizers, built by clang with -Werror.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test clang

quietly cmake --preset sanitizers
quietly cmake --build --preset sanitizers --parallel "$JOBS"
ctest --preset sanitizers --parallel "$JOBS"
