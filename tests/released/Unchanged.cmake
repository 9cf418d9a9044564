# Fails when a file in FOLDER differs from its line in FOLDER/SHA256SUMS.
file(STRINGS ${FOLDER}/SHA256SUMS lines)
foreach(line IN LISTS lines)
    string(REGEX MATCH "^([0-9a-f]+)  (.+)" _ "${line}")
    file(SHA256 ${FOLDER}/${CMAKE_MATCH_2} sum)
    if(NOT sum STREQUAL CMAKE_MATCH_1)
        message(SEND_ERROR "${CMAKE_MATCH_2} has changed; see tests/released/README.md")
    endif()
endforeach()
