#!/usr/bin/env bash
# Plays a LOVE game with real key presses, on the X display that it is given.
#   love.sh FOLDER left X,Y       walks left, and has to end there
#   love.sh FOLDER tour SCRIPT    hurries through a script, and prints the path of its replay
set -euo pipefail
output=$(mktemp)
arguments=("$1")
if [ "$2" = tour ]; then
    arguments+=("$3")
fi
love "${arguments[@]}" >"$output" 2>&1 &
game=$!
trap 'kill "$game" 2>/dev/null || true; cat "$output" >&2; rm "$output"' EXIT

window=$(xdotool search --sync --onlyvisible --name Surefoot)
xdotool windowfocus --sync "$window"
sleep 1
if [ "$2" = left ]; then
    xdotool keydown Left sleep 3 keyup Left key Escape
    wait "$game"
    grep -qx "ended at $3" "$output"
else
    replay=$XDG_DATA_HOME/love/surefoot/cavern.replay
    xdotool keydown Tab
    until [ -s "$replay" ]; do
        sleep 0.2
    done
    xdotool keyup Tab key Escape
    wait "$game"
    echo "$replay"
fi
