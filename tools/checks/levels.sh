#!/usr/bin/env bash
# The built-in levels match their source and LDtk's schema, and can be finished.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build art

build surefoot_app
SUREFOOT_SAMPLES_DIR=$(cached SUREFOOT_SAMPLES) /usr/bin/python3 -B tools/art/check.py

for level in forest cavern; do
    build/surefoot reach "$level" --replay "$WORK/route.txt"
    build/surefoot sim "$level" --input "$WORK/route.txt" >"$WORK/trace.csv"
    grep --quiet goal "$WORK/trace.csv"
done
