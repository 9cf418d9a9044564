# Writes FILES into the C file OUTPUT, as an array NAME of BuiltinFile that ends with a null name.
# Each is named by its path from ROOT. Run with cmake -P.
set(arrays "")
set(entries "")
set(index 0)
foreach(file IN LISTS FILES)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "................................" "\\0\n" hex "${hex}")
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${hex}")
    file(RELATIVE_PATH name ${ROOT} ${file})
    string(APPEND arrays "static const unsigned char file${index}[] = {\n${bytes}0};\n")
    string(APPEND entries "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"setup/builtin.h\"\n${arrays}const BuiltinFile ${NAME}[] = {\n${entries}    {0}};\n")
