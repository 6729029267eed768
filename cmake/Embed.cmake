# Writes OUTPUT, a source file holding FILES (relative to ROOT), so the programs need no data folder.
set(arrays "")
set(entries "")
set(index 0)
foreach(name IN LISTS FILES)
    file(READ "${ROOT}/${name}" hex HEX)
    # Not a string literal, which MSVC limits to 64 kB.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," escaped "${hex}")
    string(APPEND arrays "constexpr char file${index}[] = {${escaped}0};\n")
    string(APPEND entries "    {\"${name}\", {file${index}, sizeof(file${index}) - 1}},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include <array>
#include \"resources/embedded.h\"
namespace facewire {
namespace {
${arrays}
constexpr std::array<EmbeddedFile, ${index}> files{{
${entries}}};
}
std::span<const EmbeddedFile> embeddedFiles() { return files; }
}
")
