#!/bin/sh
# Installs the missing system packages for the purposes given (see packages.txt).
# Away from Debian and Ubuntu it only prints them. SUREFOOT_PACKAGES=skip turns it off.
set -eu
list=$(dirname "$0")/packages.txt

# Prints "DEBIAN HOMEBREW COMMAND" for each package of the purposes given.
rows() {
    for purpose; do
        awk -v purpose="$purpose" '$1 == purpose { print $2, $3, $4 }' "$list"
    done
}

column() {
    awk -v n="$1" '$n != "-" && !seen[$n]++ { printf "%s%s", gap, $n; gap = " " }'
}

only_missing() {
    while read -r package _ program; do
        if [ "$program" != - ] && command -v "$program" >/dev/null; then
            continue
        fi
        if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            echo "$package"
        fi
    done
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        sudo "$@"
    fi
}

for purpose; do
    if [ -z "$(rows "$purpose")" ]; then
        echo "$0: $list has no purpose called '$purpose'" >&2
        exit 2
    fi
done

if [ "${SUREFOOT_PACKAGES:-}" = skip ]; then
    exit 0
fi
if [ "$(uname -s)" = Darwin ]; then
    echo "This needs: brew install $(rows "$@" | column 2)"
    echo "and the stb headers, in a folder given as CMAKE_INCLUDE_PATH."
    exit 0
fi
if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's versions of these Debian packages: $(rows "$@" | column 1)"
    exit 0
fi

missing=$(rows "$@" | only_missing | column 1)
if [ -z "$missing" ]; then
    exit 0
fi
if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
    echo "Packages are missing and there is no sudo. As root, run: apt-get install $missing" >&2
    echo "If you have them from elsewhere, set SUREFOOT_PACKAGES=skip." >&2
    exit 1
fi
echo "Installing missing packages: $missing"
# One broken third-party source fails the update, while the packages may still be there to get.
as_root apt-get update -qq || echo "apt-get update failed; trying the lists that there are" >&2
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=120 $missing
