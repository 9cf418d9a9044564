#!/usr/bin/env bash
# Plays the LOVE example in a folder with real key presses, on the X display that it is given.
set -euo pipefail
output=$(mktemp)
love "$1" >"$output" 2>&1 &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm "$output"' EXIT

window=$(xdotool search --sync --onlyvisible --name Surefoot)
xdotool windowfocus --sync "$window"
sleep 1
xdotool keydown Left sleep 3 keyup Left key Escape
wait "$game"

# It starts at 56,224 and stops against the left wall.
cat "$output"
grep -qx 'ended at 22,224' "$output"
