#!/usr/bin/env bash
# The npm package, with the licences of what is linked into its WebAssembly.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/common.sh"
need wasm dist

(cd bindings/web && quietly npm ci && quietly npm pack --pack-destination "$WORK")
tar -C "$WORK" -xzf "$WORK/surefoot-$VERSION.tgz"
mkdir -p "$WORK/package/licenses" "$DIST"
add_webassembly_licenses "$WORK/package"
tar -C "$WORK" --owner=0 --group=0 --sort=name -czf "$DIST/surefoot-$VERSION.tgz" package
