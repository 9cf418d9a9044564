# shellcheck shell=bash
# surefoot.exe in a terminal. Sourced by tools/checks/dist.sh.

the_program_needs_only_windows() {
    imports_only "$EXE" 'advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
}

# Runs the program that is given, and keeps all that it says and writes.
run_every_command() {
    copy_cavern
    cp "$ROOT/examples/game/sewer.tmx" égout.tmx
    printf '@...*\r\n#####\r\n' >"$FOLDER/пол.txt"
    mkdir пробы
    local tour=("$LEVEL" --preset acrobat --input "$FOLDER/cavern-tour.txt")
    {
        "$@" --help
        "$@" info "$LEVEL" --json
        "$@" sim "${tour[@]}" --record пробы/一.replay
        "$@" sim "${tour[@]}" --set run.speed=150 --record пробы/二.replay
        "$@" sim forest --input - --record /dev/stdout <<<$'10 right\r\n5 jump\r'
        "$@" render "${tour[@]}" --to 60 --output été.gif
        "$@" render "$LEVEL" --input пробы --output été.png
        "$@" reach forest --threads 2 --replay route-é.replay --map carte-é.png
        "$@" check forest "$FOLDER/пол.txt" --proofs épreuves/森 --report отчёт
        "$@" pack "$LEVEL" --output 洞.pack
        "$@" sim 洞.pack --input пробы/一.replay
        "$@" export "$LEVEL" --output página/洞
        "$@" info égout.tmx
        "$@" init égout.tmx
    } >out.txt 2>err.txt
}

every_command_gives_what_it_gives_on_linux() {
    mkdir linux windows
    (cd linux && run_every_command "$NATIVE")
    (cd windows && run_every_command wine "$EXE")
    diff -r linux windows
}

paths_may_have_drives_backslashes_and_wildcards() {
    copy_cavern
    printf '\xEF\xBB\xBF[run]\r\nspeed = 60\r\n' >'Niveaux é/surefoot.ini' # as Notepad writes it
    echo 60 right >right.txt
    local here
    here=$(winepath --windows "$PWD")
    "$NATIVE" sim "$LEVEL" --input right.txt >linux.csv 2>/dev/null
    grep -q '^60,[^,]*,[^,]*,60.0000,' linux.csv || fail "surefoot.ini was not used"
    wine "$EXE" sim "$here\\${LEVEL//\//\\}" --input '.\righ?.*' 2>/dev/null | cmp - linux.csv
    quietly wine "$EXE" export "${LEVEL//\//\\}" --output "C:\\jeux é\\page\\"
    [ -s "$WINEPREFIX/drive_c/jeux é/page/index.html" ] || fail "export wrote no page on C:"
}

a_drive_is_the_same_in_either_case() {
    mkdir "$WINEPREFIX/drive_c/art"
    cp "$ROOT"/assets/cavern{.ldtk,-tiles.png,-backdrop.png} "$WINEPREFIX/drive_c/art"
    quietly wine "$EXE" pack 'c:\art\cavern.ldtk' --output 'C:\cavern.pack'
    grep -qF art/cavern-tiles.png "$WINEPREFIX/drive_c/cavern.pack" || fail "the pack lost its way to an image"
}

an_input_is_never_written_over() {
    copy_cavern
    echo 10 right | tee é.txt >script.txt
    refused "would replace a level's file" wine "$EXE" render "$LEVEL" --output "${FOLDER^^}\\ΠΛΑΚΊΔΙΑ.PNG"
    refused "would replace the input" wine "$EXE" sim forest --input é.txt --record "$(winepath --windows É.TXT)"
    refused "are the same file" wine "$EXE" reach forest --replay new.png --map NEW.PNG
    cp "$EXE" .
    refused "would replace the input" wine cmd /c 'surefoot.exe sim forest --input script.txt >>script.txt'
    refused "would replace the input" wine cmd /c 'surefoot.exe sim forest --input - --record script.txt <script.txt'
    [ "$(cat é.txt script.txt)" = $'10 right\n10 right' ] || fail "an input has changed"
}

# Holds run.replay open in another program, which shares it in the way given, until release_file.
hold_file() {
    exec {holder}> >(wine "$WINDOWS/bin/luajit.exe" "$ROOT/tools/dist/checks/hold.lua" run.replay "$1" >holder.txt)
    holder_id=$!
    eventually grep held holder.txt
}

release_file() {
    echo >&"$holder"
    wait "$holder_id"
    exec {holder}>&-
    rm holder.txt
}

a_save_over_an_open_file_is_whole_or_refused() {
    local save=(wine "$EXE" sim forest --input right.txt --record run.replay)
    echo 10 right >right.txt
    echo old >run.replay
    hold_file read-write
    refused "run.replay: cannot write it: another program has it open" "${save[@]}"
    release_file
    [ "$(cat run.replay)" = old ] || fail "the refused save changed the file"
    hold_file everything
    quietly "${save[@]}"
    release_file
    quietly "$NATIVE" sim forest --input run.replay
    [ "$(ls)" = $'right.txt\nrun.replay' ] || fail "files are left: $(ls)"
}

# `script` gives Wine a terminal, which it shows to the program as a console.
a_console_shows_every_alphabet() {
    script -qc "wine '$EXE' info é-ж-洞.ldtk" /dev/null >screen.txt
    grep -qF é-ж-洞.ldtk screen.txt || fail "the console shows: $(cat screen.txt)"
}

control_c_gives_a_partial_result() {
    local search='reach cavern --to 100,-900 --effort 8 --threads 1 --time-limit 50'
    # shellcheck disable=SC2094 # the key is pressed once the search shows its progress
    {
        eventually grep Searching screen.txt
        printf '\003'
        eventually test -s result.txt
    } | script -qfc "wine '$EXE' $search >result.txt" screen.txt >/dev/null
    grep -q 'was interrupted' result.txt || fail "reach said: $(cat result.txt)"
}

editors_are_told_where_the_program_is() {
    local program
    program=$(winepath --windows "$EXE")
    wine "$EXE" init --editor >out.txt
    grep -qF "${program//\\//} play YOUR_PROJECT.ldtk" out.txt || fail "init said: $(cat out.txt)"
    grep -qF "\"${program//\\/\\\\}\"" "$WINEPREFIX"/drive_c/users/*/AppData/Local/Tiled/extensions/surefoot.js ||
        fail "Tiled's extension does not name $program"
    quietly wine "$EXE" init --editor # which replaces it
}

try the_program_needs_only_windows
try every_command_gives_what_it_gives_on_linux
try paths_may_have_drives_backslashes_and_wildcards
try a_drive_is_the_same_in_either_case
try an_input_is_never_written_over
try a_save_over_an_open_file_is_whole_or_refused
try a_console_shows_every_alphabet
try control_c_gives_a_partial_result
try editors_are_told_where_the_program_is
