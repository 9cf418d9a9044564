#!/usr/bin/env bash
# The committed replays give the same hashes from every compiler, flag and processor.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build clang arm wasm

embed_replays "$WORK"
drop_in "$WORK/surefoot"
mapfile -t tree < <(sed -n 's|^// ---- \(src/.*\.c\) ----$|\1|p' "$WORK/surefoot/surefoot.c")
tree+=(-Iinclude -Isrc)
two_files=("$WORK/surefoot/surefoot.c")

# None of the project's own flags are used here: the sources have to defend themselves.
compile() {
    local name=$1
    shift
    quietly "$@" -I"$WORK" tests/replays/check.c -lm -o "$WORK/$name"
}

# Builds the checker as NAME with the command given, and runs it.
check() {
    local name=$1 runner=()
    compile "$@"
    case $name in
    arm-*) runner=(qemu-aarch64 -L /usr/aarch64-linux-gnu) ;;
    wasm-*) runner=(node --no-warnings --experimental-wasi-unstable-preview1 tools/checks/wasi.mjs) ;;
    esac
    "${runner[@]}" "$WORK/$name" >"$WORK/$name.hashes" || fail "$name: $(cat "$WORK/$name.hashes")"
    if [[ $name != wasm-* ]]; then # WebAssembly has no such instruction.
        [ "$(count_fused "$WORK/$name")" = 0 ] || fail "$name has fused instructions"
    fi
    printf '%-22s %s replays, digest %s\n' "$name" "$(wc -l <"$WORK/$name.hashes")" \
        "$(sha256sum <"$WORK/$name.hashes" | cut -c 1-16)"
}

# A build that rounds differently has to stop at start-up.
check_caught() {
    compile "$@"
    refused "fuses or widens" "$WORK/$1"
    printf '%-22s caught at start-up\n' "$1"
}

start check gcc-native gcc -std=c17 -O3 -march=native "${tree[@]}"
start check clang-native clang -std=c17 -O3 -march=native "${tree[@]}"
start check two-files-gcc-lto gcc -std=gnu17 -O3 -march=native -flto "${two_files[@]}"
start check two-files-clang-lto clang -std=gnu17 -O3 -march=native -flto -fuse-ld=lld "${two_files[@]}"
start check two-files-gcc gcc -std=gnu17 -O2 "${two_files[@]}"
start check arm-gcc aarch64-linux-gnu-gcc -O3 "${two_files[@]}"
start check wasm-clang clang --target=wasm32-wasi -O2 "${two_files[@]}"
start check gcc-O0 gcc -std=c17 -O0 "${tree[@]}"
start check clang-O0 clang -std=c17 -O0 "${tree[@]}"
if [ "$(uname -m)" = x86_64 ] && grep -qw fma /proc/cpuinfo; then
    start check_caught fusing clang -O1 -ffp-contract=fast -mfma "${two_files[@]}"
    start check_caught x87 gcc -mfpmath=387 "${two_files[@]}"
fi
all_done

for hashes in "$WORK"/*.hashes; do
    diff "$WORK/gcc-O0.hashes" "$hashes" || fail "$hashes differs"
done
if [ -e "$WORK/fusing" ] && [ "$(count_fused "$WORK/fusing")" = 0 ]; then
    fail "the search for fused instructions finds none even in a build that has them"
fi

for compiler in gcc clang; do
    for flag in -ffast-math -Ofast -ffinite-math-only; do
        refused "exact arithmetic" "$compiler" "$flag" -E "${two_files[@]}" -o /dev/null
    done
done
echo "fast math refused at compile time"
