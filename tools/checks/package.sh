#!/usr/bin/env bash
# Every route into a C or C++ game, each built outside the checkout and made to run a hero.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need build package

unset LD_LIBRARY_PATH
cp -r tests/consumer "$WORK"
consumer=$WORK/consumer

runs_a_hero() {
    local ending
    ending=$(cd / && "$@")
    [ "$ending" = 54,32 ] || fail "$* ended at '$ending', not 54,32"
}

with_cmake() {
    local project=$1 folder=$2
    shift 2
    quietly cmake -S "$consumer/$project" -B "$folder" "$@"
    quietly cmake --build "$folder" --parallel "$JOBS"
    runs_a_hero "$folder/hero"
}

check_program() {
    local last
    printf '.@....\n######\n' >"$WORK/level.txt"
    last=$(cd / && echo '10 right' | "$1/bin/surefoot" sim "$WORK/level.txt" --input - | tail -n 1)
    [[ $last == 10,54.0000,16.0* ]] || fail "the installed program's run ended with $last"
    # With no level it can only be drawing the forest that is built into it.
    echo '10 right' | (cd / && quietly "$1/bin/surefoot" render --input - --output "$WORK/run.gif")
    [[ $(file -b "$WORK/run.gif") == GIF* ]] || fail "the installed program drew no GIF"
}

check_cmake_package() {
    local folder program
    folder=$(mktemp -d "$WORK/cmake.XXXX")
    with_cmake installed "$folder" -DCMAKE_PREFIX_PATH="$1"
    for program in hero_static {level,route}{,_static}; do
        runs_a_hero "$folder/$program"
    done
    ldd "$folder/hero" | grep -F "=> $1" >/dev/null || fail "hero does not use the shared library"
    if ldd "$folder/level_static" | grep surefoot; then
        fail "level_static uses a shared library of ours"
    fi
}

# shellcheck disable=SC2046 # pkg-config prints several words
check_pkg_config() (
    PKG_CONFIG_PATH=$(dirname "$(find "$1" -name surefoot.pc)")
    LD_LIBRARY_PATH=$(dirname "$PKG_CONFIG_PATH")
    export PKG_CONFIG_PATH LD_LIBRARY_PATH
    cd "$consumer"
    cc hero.c -o hero $(pkg-config --cflags --libs surefoot)
    c++ -x c++ hero.c -o hero++ $(pkg-config --cflags --libs surefoot)
    cc level.c -o level $(pkg-config --cflags --libs surefoot-formats)
    cc route.c -o route $(pkg-config --cflags --libs surefoot-reach)
    mkdir archives # Searched first, so that the linker takes our static libraries.
    cp "$LD_LIBRARY_PATH"/*.a archives
    cc level.c -o level-static -Larchives $(pkg-config --static --cflags --libs surefoot-formats)
    for program in hero hero++ level route level-static; do
        runs_a_hero "$consumer/$program"
    done
)

check_headers() {
    local header strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only -I "$1/include")
    for header in "$1"/include/surefoot/*.h; do
        cc -x c -std=c99 "${strict[@]}" "$header"
        c++ -x c++ -std=c++11 "${strict[@]}" "$header"
        if grep -q '^SURE_API' "$header" && ! grep -q 'extern "C"' "$header"; then
            fail "$header would not link from C++"
        fi
    done
}

check_exports() {
    local part library
    for part in surefoot formats reach; do
        library=$(find "$1" -name "libsurefoot_$part.a" -o -name "lib$part.a")
        library=${library%.a}
        nm -D --defined-only --format=just-symbols "$library.so" | LC_ALL=C sort |
            diff "tools/exports/$part.txt" - || fail "$library.so exports other names than listed"
        if nm -g --defined-only --format=just-symbols "$library.a" | grep -v '^sure_'; then
            fail "$library.a defines the names above, which do not start with sure_"
        fi
        readelf -d "$library.so" | grep 'SONAME.*\.so\.[0-9]' >/dev/null || fail "no soname"
    done
}

check_fetch_content() {
    # A repository of the files as they are now, committed or not.
    mkdir "$WORK/origin"
    cp -r CMakeLists.txt LICENSE cmake include src "$WORK/origin"
    quietly git -C "$WORK/origin" init --initial-branch main
    quietly git -C "$WORK/origin" add .
    quietly git -C "$WORK/origin" -c user.name=check -c user.email=check@example.com \
        -c commit.gpgsign=false commit --message Surefoot
    # Any search for a dependency now fails.
    with_cmake fetched "$WORK/fetched" -DSUREFOOT_URL="file://$WORK/origin" \
        -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON
    [ "$(find "$WORK/fetched" -name 'lib*.a' -o -name '*.so' | wc -l)" = 1 ] ||
        fail "FetchContent built more than the core"
}

check_drop_in() (
    cd "$consumer"
    drop_in .
    cc -std=c17 -Wall -Wextra -Werror -DDROP_IN hero.c surefoot.c -lm -o dropped
    runs_a_hero "$consumer/dropped"
)

build all
quietly cmake --install build --prefix "$WORK/first"
mv "$WORK/first" "$WORK/prefix" # An installation works wherever it is put.
for check in program cmake_package pkg_config headers exports; do
    "check_$check" "$WORK/prefix"
    echo "installed: $check"
done

quietly cpack --config build/CPackConfig.cmake -B "$WORK/packages" -G 'TGZ;DEB'
mkdir "$WORK/tarball"
tar -xf "$WORK"/packages/*.tar.gz -C "$WORK/tarball" --strip-components 1
dpkg-deb --extract "$WORK"/packages/*.deb "$WORK/deb"
dpkg-deb --field "$WORK"/packages/*.deb Depends | grep -q libexpat || fail "the .deb needs nothing"
for prefix in "$WORK/tarball" "$WORK/deb/usr"; do
    check_program "$prefix"
    check_cmake_package "$prefix"
    echo "unpacked: ${prefix#"$WORK/"}"
done

check_fetch_content
echo FetchContent
check_drop_in
echo drop-in
