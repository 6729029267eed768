#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// OSC 1.0 written from its specification, to check the product's use of oscpack.
namespace facewire::test {

struct OscMessage {
    std::string address;
    std::string types;            // Such as "i" or "ffff".
    std::vector<double> numbers;  // T and F count as 1 and 0.
    std::string bytes;            // Of a string or a blob.
};

// Throws std::runtime_error for anything but a message or one flat bundle.
std::vector<OscMessage> decodeOsc(std::string_view datagram);

std::string bigEndian(std::uint32_t value);

using OscArgument = std::variant<bool, int, float, std::string>;
std::string encodeOsc(const std::string& address, const OscArgument& argument);
std::string encodeOscList(const std::string& address, const std::vector<OscArgument>& arguments);
std::string encodeOscBundle(const std::vector<std::string>& elements);

}  // namespace facewire::test
