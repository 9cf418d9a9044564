#!/usr/bin/env bash
# clang-format on all C and C++, and the files that are generated from the headers.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need cmake lint

project_files -name '*.[ch]' -o -name '*.cpp' -o -name '*.hpp' |
    xargs clang-format --dry-run --Werror
cmake -DCHECK=ON -P cmake/ApiReference.cmake
