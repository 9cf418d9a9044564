# shellcheck shell=bash
# Sourced by every check. It moves to the project's root, and prints the check's time at the end.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

ROOT=$PWD
JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
CHECK=$(basename "$0" .sh)
export ROOT JOBS
if command -v ninja >/dev/null; then
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
fi

# A folder outside the checkout, which is kept only when the check fails.
WORK=$(mktemp -d "${TMPDIR:-/tmp}/surefoot-$CHECK.XXXXXX")

# A check that leaves something behind defines clean_up.
finish() {
    local status=$?
    if declare -F clean_up >/dev/null; then
        clean_up || true
    fi
    if [ "$status" = 0 ]; then
        rm -rf "$WORK"
        echo "== $CHECK: passed in $SECONDS s"
    else
        rmdir "$WORK" 2>/dev/null || echo "Its files are in $WORK" >&2
        echo "== $CHECK: FAILED after $SECONDS s" >&2
    fi
}
trap finish EXIT
echo "== $CHECK"

fail() {
    echo "$CHECK: $*" >&2
    exit 1
}

need() {
    sh "$ROOT/tools/need.sh" "$@"
}

# Runs a command, and shows its output only when it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        echo "$output" >&2
        fail "this failed: $*"
    fi
}

# Runs a command that has to fail, saying the given words.
refused() {
    local words=$1 output
    shift
    if output=$("$@" 2>&1); then
        fail "this should have been refused: $*"
    fi
    grep -qF -- "$words" <<<"$output" || fail "$* failed without saying '$words': $output"
}

# Lists the project's files that match find's tests, with or without git. The frozen files of
# past releases are not among them.
project_files() {
    find . \( -path './build*' -o -path './tests/released/[0-9]*' -o -name .git -o \
        -name node_modules \) -prune -o -type f \( "$@" \) -print | sed 's|^\./||' | sort
}

# Starts a command beside others, at most JOBS at a time; all_done waits and reports any failure.
started=()
start() {
    while [ "$(jobs -pr | wc -l)" -ge "$JOBS" ]; do
        sleep 0.1
    done
    "$@" &
    started+=($!)
}

all_done() {
    local job failures=0
    for job in "${started[@]}"; do
        wait "$job" || failures=$((failures + 1))
    done
    started=()
    [ "$failures" = 0 ] || fail "$failures of its parts failed"
}

# Builds targets in the ordinary build folder.
build() {
    quietly cmake --preset default
    quietly cmake --build build --parallel "$JOBS" --target "$@"
}

# Prints a setting of that folder.
cached() {
    sed -n "s/^$1:[A-Z]*=//p" build/CMakeCache.txt
}

# Installs a package from conda-forge under build/ and prints its prefix.
from_conda() {
    local prefix=$ROOT/build/conda/$1
    if ! compgen -G "$prefix/conda-meta/$1-*.json" >/dev/null; then
        rm -rf "$prefix"
        quietly micromamba create -y -p "$prefix" -c conda-forge "$1"
    fi
    echo "$prefix"
}

drop_in() {
    cmake -DOUTPUT="$1" -P "$ROOT/cmake/DropIn.cmake"
}

# Writes the header that holds the committed replays, for tests/replays/check.c, into a folder.
embed_replays() {
    cmake -DOUTPUT="$1/replay_files.h" -P "$ROOT/tests/replays/Embed.cmake"
}

# Counts the instructions of a binary that multiply and add with one rounding.
count_fused() {
    llvm-objdump --disassemble --no-show-raw-insn "$1" |
        awk '$2 ~ /^(v?fn?m(add|sub)|(fn?ml[as]|fcmla)(\.|$))/ { n++ } END { print n + 0 }'
}

# Gives Wine a Windows of its own, with no display. The check's clean_up calls stop_wine.
use_wine() {
    export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    unset DISPLAY WAYLAND_DISPLAY
}

stop_wine() {
    wineserver --kill 2>/dev/null
    wineserver --wait
}
