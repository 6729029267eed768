#pragma once

#include <string>

// Each is 2 by 2: red and a clear green, above blue and white.
namespace facewire::test {

inline std::string tgaHeader(char type, int side) {
    using namespace std::string_literals;
    const std::string length{static_cast<char>(side & 255), static_cast<char>(side >> 8)};
    return "\0\0"s + type + std::string(9, '\0') + length + length + "\x20\x08";
}

// Rows from the bottom, of blue, green, red and alpha.
inline const std::string kTgaTexels("\xff\0\0\xff\xff\xff\xff\xff\0\0\xff\xff\0\xff\0\0", 16);
inline const std::string kPlainTga = tgaHeader(2, 2) + kTgaTexels;
inline const std::string kPackedTga = tgaHeader(10, 2) + '\x03' + kTgaTexels;

// Its layers are 300 bytes, and one channel follows the other.
inline std::string madePsd() {
    using namespace std::string_literals;
    return "8BPS\0\1\0\0\0\0\0\0\0\4\0\0\0\2\0\0\0\2\0\x08\0\3"s + "\0\0\0\0\0\0\0\0\0\0\1\x2c"s +
           std::string(300, 'L') + "\0\0"s + "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\0\xff\xff"s;
}

}  // namespace facewire::test
