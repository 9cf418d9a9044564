#!/usr/bin/env bash
# Lints, type-checks and tests the npm package and the exported page. It needs build/surefoot, or
# the program named by SUREFOOT, and Chromium on the PATH, or named by CHROMIUM.
set -euo pipefail
cd "$(dirname "$0")"

npm ci --no-audit --no-fund --loglevel=error
npm run --silent lint
npm run --silent build
npm test --silent
