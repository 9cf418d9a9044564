# shellcheck shell=bash
# surefoot.exe's window, with real key presses. Sourced by tools/checks/dist.sh.

focus_window() {
    eventually xdotool search --onlyvisible --name "$1" windowfocus --sync
}

# The program may be gone before the key comes up, which xdotool takes for an error.
leave_with() {
    xdotool key "$1" 2>/dev/null || true
    eventually has_ended "$2"
}

has_ended() {
    ! kill -0 "$1"
}

keys_move_the_hero_and_a_saved_level_is_reloaded() {
    copy_cavern
    wine "$EXE" play "${LEVEL//\//\\}" --record бег.replay --trace >trace.csv 2>err.txt &
    local game=$!
    focus_window '^Surefoot - 洞.ldtk$'
    xdotool keydown Right keydown space
    eventually grep ',run,' trace.csv
    xdotool keyup space keyup Right

    cp "$LEVEL" saved.tmp
    mv saved.tmp "$LEVEL"
    eventually grep 'Reloaded 洞.ldtk' err.txt
    leave_with Escape "$game"
    wait "$game"

    # The recording ends at the reload.
    "$NATIVE" sim "$LEVEL" --input бег.replay >linux.csv 2>/dev/null
    grep -q ',jump leave' linux.csv || fail "the hero did not jump"
    cmp --bytes "$(wc -c <linux.csv)" linux.csv trace.csv
}

the_cavern_is_finished_and_linux_confirms_it() {
    SDL_RENDER_DRIVER=software quietly wine "$EXE" play cavern --input "$ROOT/assets/cavern-tour.txt" \
        --quit --size 480x270 --record cavern.replay
    confirm_finished cavern.replay
}

# `start` gives the program a console of its own, as Explorer does.
a_double_click_plays_the_forest() {
    wine start /wait /unix "$EXE" &>/dev/null &
    local game=$!
    focus_window '^Surefoot - forest$'
    leave_with Escape "$game"
    wait "$game"
}

a_dropped_level_is_played_and_its_hero_saved_beside_it() {
    copy_cavern
    wine start /wait /unix "$EXE" "$(winepath --windows "$LEVEL")" &>/dev/null &
    local game=$!
    focus_window '^Surefoot - 洞.ldtk$'
    xdotool key Tab ctrl+s
    eventually test -s "$FOLDER/hero.ini"
    xdotool key Tab
    leave_with Escape "$game"
    wait "$game"
}

a_dropped_file_that_is_no_level_leaves_its_error_in_view() {
    echo nothing >bad.ldtk
    wine start /wait /unix "$EXE" "$(winepath --windows bad.ldtk)" &>/dev/null &
    local game=$!
    focus_window 'surefoot.exe$'
    sleep 3
    kill -0 "$game" || fail "the console closed by itself"
    leave_with Return "$game"
}

try keys_move_the_hero_and_a_saved_level_is_reloaded
try a_double_click_plays_the_forest
try a_dropped_level_is_played_and_its_hero_saved_beside_it
try a_dropped_file_that_is_no_level_leaves_its_error_in_view
try the_cavern_is_finished_and_linux_confirms_it
