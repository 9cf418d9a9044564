#!/usr/bin/env bash
# On 400 random levels, 50 with things and 8 with the further moves, random play stands only where the reach map says that it can.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test

quietly cmake --preset test
build test_reach_random
# One for each tuning. A map with an aimed dash and a ferry, as at seed 3, can take many minutes.
start quietly build/tests/reach/test_reach_random 4 0 0 8
for first in 0 100 200 300 400; do
    start quietly build/tests/reach/test_reach_random "$first" 80 10 0
done
all_done
