#!/usr/bin/env bash
# On 400 random levels, 50 with things and 12 with the further moves, random play stands only where the reach map says that it can.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test

quietly cmake --preset test
build test_reach_random
for first in 0 100 200 300 400; do
    start quietly build/tests/reach/test_reach_random "$first" 80 10 0
done
start quietly build/tests/reach/test_reach_random 0 0 0 12
all_done
