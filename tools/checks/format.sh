#!/usr/bin/env bash
# clang-format on all C and C++.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need lint

project_files -name '*.[ch]' -o -name '*.cpp' -o -name '*.hpp' |
    xargs clang-format --dry-run --Werror
