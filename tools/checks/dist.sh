#!/usr/bin/env bash
# Unpacks what `make dist` wrote, and uses it. Arguments choose among the parts in tools/dist/checks.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/../dist/common.sh"
need build test clang windows lua dist

[ -e "$DIST/SHA256SUMS" ] || fail "there are no downloads. Run make dist"
(cd "$DIST" && sha256sum --check --quiet SHA256SUMS)

DOWNLOADS=$WORK/Téléchargements
mkdir "$DOWNLOADS"
for archive in "$DIST"/*.zip; do
    unzip -q "$archive" -d "$DOWNLOADS"
done
for archive in "$DIST"/*.tar.gz "$DIST"/*.tgz; do
    tar -xzf "$archive" -C "$DOWNLOADS"
done

build surefoot_app
NATIVE=$ROOT/build/surefoot
EXE=$DOWNLOADS/surefoot-$VERSION-windows/surefoot.exe

use_wine
export DOWNLOADS NATIVE EXE LC_ALL=C.UTF-8
exec {display}< <(exec Xvfb -displayfd 1 -screen 0 1280x720x24 2>/dev/null)
screen=$!
read -r -u "$display" number
export DISPLAY=:$number
clean_up() {
    stop_wine
    kill "$screen"
}
wineserver --persistent
wineboot --init &>/dev/null

# Fails unless a Windows binary imports only DLLs whose names match a pattern.
imports_only() {
    local others
    others=$("$MINGW-objdump" -p "$1" | sed -n 's/^\tDLL Name: //p' | { grep -vixE "($2)\.dll" || true; })
    [ -z "$others" ] || fail "$1 needs $others"
}

# Waits until a command succeeds.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" &>/dev/null; do
        [ "$SECONDS" -lt "$deadline" ] || fail "this never came true: $*"
        sleep 0.2
    done
}

# Runs a function in an empty folder of its own.
try() {
    mkdir "$WORK/$1"
    cd "$WORK/$1"
    "$1"
    cd "$ROOT"
    echo "${1//_/ }"
}

# Copies the cavern to $LEVEL, with a folder, a name and an image in several alphabets.
FOLDER='Niveaux é/уровень 洞窟'
LEVEL=$FOLDER/洞.ldtk
copy_cavern() {
    mkdir -p "$FOLDER"
    sed 's/cavern-tiles.png/πλακίδια.png/' "$ROOT/assets/cavern.ldtk" >"$LEVEL"
    cp "$ROOT/assets/cavern-tiles.png" "$FOLDER/πλακίδια.png"
    cp "$ROOT"/assets/cavern-{backdrop.png,tour.txt} "$FOLDER"
}

[ $# -gt 0 ] || set -- commands window libraries
for part; do
    # shellcheck source=/dev/null
    source "tools/dist/checks/$part.sh"
done
