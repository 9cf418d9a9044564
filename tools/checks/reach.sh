#!/usr/bin/env bash
# Checks the search against random play on random levels: the goals that it misses, and its maps.
# REACH_PERCENT takes only that share of the levels.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build test

share() {
    echo $(($1 * ${REACH_PERCENT:-100} / 100))
}

# Runs a test, and shows its totals.
totals() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        fail "this failed: $*"
    }
    grep -E 'goals:|in traps' <<<"$output"
}

quietly cmake --preset test
build test_reach_misses test_reach_focus test_reach_random
tests=build/tests/reach
start totals $tests/test_reach_misses 0 "$(share 2000)" 0
start totals $tests/test_reach_misses 0 0 "$(share 600)"
# One for each tuning but acrobat, whose maps take many minutes, as some with an aimed dash do.
start quietly $tests/test_reach_random 4 0 0 3
start quietly $tests/test_reach_random 8 0 0 3
start quietly $tests/test_reach_random 19 0 0 1
batches=$((($(share 400) + 79) / 80))
for ((batch = 0; batch < batches; batch++)); do
    start quietly $tests/test_reach_random $((100 * batch)) $(($(share 400) / batches)) \
        $(($(share 50) / batches)) 0
done
start totals $tests/test_reach_focus 0 "$(share 100)"
all_done
