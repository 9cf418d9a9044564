# Text as lists of lines, for the scripts. A CMake list gives ; [ ] and \ a meaning, so lines carry
# control characters in their place until surefoot_plain puts them back.
string(ASCII 1 SEMICOLON)
string(ASCII 2 OPEN_BRACKET)
string(ASCII 3 CLOSE_BRACKET)
string(ASCII 4 BACKSLASH)

get_filename_component(SUREFOOT_ROOT ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)

function(surefoot_split_lines text out)
    string(REPLACE ";" "${SEMICOLON}" text "${text}")
    string(REPLACE "[" "${OPEN_BRACKET}" text "${text}")
    string(REPLACE "]" "${CLOSE_BRACKET}" text "${text}")
    string(REPLACE "\\" "${BACKSLASH}" text "${text}")
    string(REGEX REPLACE "\r?\n" ";" text "${text}")
    set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(surefoot_read_lines path out)
    file(READ "${path}" text)
    surefoot_split_lines("${text}" lines)
    set(${out} "${lines}" PARENT_SCOPE)
endfunction()

function(surefoot_plain text out)
    string(REPLACE "${SEMICOLON}" ";" text "${text}")
    string(REPLACE "${OPEN_BRACKET}" "[" text "${text}")
    string(REPLACE "${CLOSE_BRACKET}" "]" text "${text}")
    string(REPLACE "${BACKSLASH}" "\\" text "${text}")
    set(${out} "${text}" PARENT_SCOPE)
endfunction()
