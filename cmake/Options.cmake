# Gives a target of ours its language level and warnings.
function(surefoot_options target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${SUREFOOT_ASSERTS}>:SURE_ASSERTS>)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise /utf-8)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wvla -ffp-contract=off -fno-math-errno
            $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
            $<$<BOOL:${SUREFOOT_WERROR}>:-Werror>)
    endif()
    if(CMAKE_C_COMPILER_ID STREQUAL GNU)
        # Without it, position-independent code never inlines one public function into another.
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()
