#!/usr/bin/env bash
# Runs each libFuzzer target for the seconds given. What they learn and find stays in build/fuzz.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build clang
seconds=${1:-600}

quietly cmake --preset fuzz
quietly cmake --build build/fuzz --parallel "$JOBS"

fuzz() {
    local name=${1##*/fuzz_}
    local folders=("build/fuzz/corpus/$name") log=build/fuzz/$name.log
    mkdir -p "${folders[0]}"
    if [ -d "fuzz/seeds/$name" ]; then
        folders+=("fuzz/seeds/$name")
    fi
    if ! "$1" -max_total_time="$seconds" -timeout=20 -artifact_prefix="build/fuzz/$name-" \
        "${folders[@]}" >"$log" 2>&1; then
        tail -n 40 "$log" >&2
        fail "$name found a fault; see $log"
    fi
    echo "$name: $(tail -n 1 "$log")"
}

for program in build/fuzz/fuzz/fuzz_*; do
    start fuzz "$program"
done
all_done
