#!/usr/bin/env bash
# Unpacks what `make dist` wrote, and uses it. An argument is a pattern for the trials to run.
# shellcheck source=tools/dist/common.sh
source "$(dirname "$0")/../dist/common.sh"
need build test clang windows lua dist

# Many commands here keep their errors in a file, so say which line failed.
exec {terminal}>&2
set -o errtrace
trap 'echo "${BASH_SOURCE[0]}:$LINENO: this failed" >&"$terminal"' ERR

[ -e "$DIST/SHA256SUMS" ] || fail "there are no downloads. Run make dist"
(cd "$DIST" && sha256sum --check --quiet SHA256SUMS)

DOWNLOADS=$WORK/Téléchargements
mkdir "$DOWNLOADS"
for archive in "$DIST"/surefoot-*; do
    case $archive in
    *.zip) unzip -q "$archive" -d "$DOWNLOADS" ;;
    *) tar -xzf "$archive" -C "$DOWNLOADS" ;;
    esac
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
mkdir "$WINEPREFIX"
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
wanted=${1:-.}
try() {
    [[ $1 =~ $wanted ]] || return 0
    mkdir "$WORK/$1"
    cd "$WORK/$1"
    echo "${1//_/ }"
    "$1"
    cd "$ROOT"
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

# Fails unless the program for Linux confirms a replay of the cavern, and it reaches the goal.
confirm_finished() {
    "$NATIVE" sim cavern --input "$1" >trace.csv
    grep -qw goal trace.csv || fail "$1 does not reach the goal"
}

for part in commands window libraries; do
    # shellcheck source=/dev/null
    source "tools/dist/checks/$part.sh"
done
