#!/usr/bin/env bash
# The WebAssembly package and the exported page.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build wasm web

build all
bash bindings/web/check.sh
