# Fails unless the list COMMAND succeeds and prints exactly what is in the file EXPECTED.
execute_process(COMMAND ${COMMAND} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ ${EXPECTED} expected)
if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "It printed this, which differs from ${EXPECTED}:\n${printed}")
endif()
