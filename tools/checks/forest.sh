#!/usr/bin/env bash
# The built-in forest matches its source and LDtk's schema, and can be finished.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build art

build surefoot_app
SUREFOOT_SAMPLES_DIR=$(cached SUREFOOT_SAMPLES) /usr/bin/python3 -B tools/art/check.py

hero=(assets/forest.ldtk --character assets/hero.ini)
build/surefoot reach "${hero[@]}" --replay "$WORK/route.txt"
quietly build/surefoot sim assets/forest.ldtk --input "$WORK/route.txt"
