#!/usr/bin/env bash
# Lints, type-checks and tests the npm package and the exported page. It needs build/surefoot, or
# the program named by SUREFOOT, and Chromium and Firefox on the PATH, or named by CHROMIUM and FIREFOX.
set -euo pipefail
cd "$(dirname "$0")"

npm ci --no-audit --no-fund --loglevel=error
npm run --silent lint
# The extension for Tiled, by the same tools.
(cd .. && web/node_modules/.bin/eslint --config web/eslint.config.js tiled)
npx tsc --project ../tiled
npm run --silent build
# The Phaser example installs the package that was just built.
npm ci --prefix ../../examples/phaser --no-audit --no-fund --loglevel=error
(cd ../../examples && ../bindings/web/node_modules/.bin/eslint \
    --config ../bindings/web/eslint.config.js phaser/src)
npx tsc --project ../../examples/phaser/jsconfig.json
npm test --silent
