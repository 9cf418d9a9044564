#!/usr/bin/env bash
# On 500 random levels, and 50 with things, random play stands only where the reach map says that it can.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test

quietly cmake --preset test
build test_reach_random
for first in 0 100 200 300 400; do
    start quietly build/tests/reach/test_reach_random "$first" 100 10
done
all_done
