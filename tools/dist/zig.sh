# shellcheck shell=bash
# Finds zig, whose C compiler links for every system. Sets the variables that it exports.

install_zig() {
    local prefix=$CACHE/zig package
    if [ ! -e "$prefix/LICENSE" ]; then
        command -v micromamba >/dev/null ||
            fail "this needs zig 0.15 on the PATH, or micromamba to install it from conda-forge"
        rm -rf "$prefix"
        quietly micromamba create -y -p "$prefix" -c conda-forge zig=0.15
        # conda keeps a licence with the package, and does not install it.
        package=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$prefix"/conda-meta/zig_impl*.json)
        cp "$package/info/licenses/zig-source/LICENSE" "$prefix"
    fi
    ZIG=$prefix/bin/zig
    ZIG_LICENSE=$prefix/LICENSE
}

if command -v zig >/dev/null; then
    ZIG=$(realpath "$(command -v zig)")
    ZIG_LICENSE=${ZIG_LICENSE:-$(dirname "$ZIG")/LICENSE}
    [ -e "$ZIG_LICENSE" ] || fail "zig's licence is not beside $ZIG. Set ZIG_LICENSE to its path"
else
    install_zig
fi

export ZIG_GLOBAL_CACHE_DIR=$CACHE/zig-objects ZIG_LOCAL_CACHE_DIR=$CACHE/zig-objects
ZIG_LIB=$(realpath "$("$ZIG" env | sed -n 's/.*lib_dir[" =:]*"\(.*\)".*/\1/p')")

# zig builds a system's C runtime again for each choice of these, which takes minutes.
ZIG_FLAGS='-O3 -g0'
export ZIG ZIG_LIB ZIG_LICENSE ZIG_FLAGS
