#include "tests/harness/osc_bytes.h"

#include <bit>
#include <cstdint>
#include <stdexcept>

namespace facewire::test {
namespace {

std::string_view take(std::string_view& rest, std::size_t count) {
    const std::size_t padded = (count + 3) / 4 * 4;
    if (padded > rest.size()) {
        throw std::runtime_error("OSC packet ends early");
    }
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(padded);
    return taken;
}

std::string takeString(std::string_view& rest) {
    const std::size_t length = std::min(rest.find('\0'), rest.size());
    return std::string(take(rest, length + 1).substr(0, length));
}

std::uint32_t takeWord(std::string_view& rest) {
    std::uint32_t bigEndian = 0;
    for (const char byte : take(rest, 4)) {
        bigEndian = bigEndian << 8U | static_cast<unsigned char>(byte);
    }
    return bigEndian;
}

OscMessage decodeMessage(std::string_view rest) {
    OscMessage message;
    message.address = takeString(rest);
    message.types = takeString(rest).substr(1);
    for (const char type : message.types) {
        if (type == 'i') {
            message.numbers.push_back(static_cast<std::int32_t>(takeWord(rest)));
        } else if (type == 'f') {
            message.numbers.push_back(std::bit_cast<float>(takeWord(rest)));
        } else if (type == 'T' || type == 'F') {
            message.numbers.push_back(type == 'T' ? 1 : 0);
        } else {
            message.bytes =
                type == 's' ? takeString(rest) : std::string(take(rest, takeWord(rest)));
        }
    }
    if (!rest.empty() || !message.address.starts_with('/')) {
        throw std::runtime_error("malformed OSC message");
    }
    return message;
}

std::string padded(const std::string& text) {
    return text + std::string(4 - text.size() % 4, '\0');
}

}  // namespace

std::string bigEndian(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 8U), static_cast<char>(value)};
}

std::vector<OscMessage> decodeOsc(std::string_view datagram) {
    if (!datagram.starts_with("#bundle")) {
        return {decodeMessage(datagram)};
    }
    std::vector<OscMessage> messages;
    for (take(datagram, 16); !datagram.empty();) {
        const std::size_t size = takeWord(datagram);
        messages.push_back(decodeMessage(take(datagram, size)));
    }
    return messages;
}

std::string encodeOsc(const std::string& address, const OscArgument& argument) {
    return encodeOscList(address, {argument});
}

std::string encodeOscList(const std::string& address, const std::vector<OscArgument>& arguments) {
    std::string types = ",";
    std::string data;
    for (const OscArgument& argument : arguments) {
        if (const auto* flag = std::get_if<bool>(&argument)) {
            types += *flag ? 'T' : 'F';
        } else if (const auto* whole = std::get_if<int>(&argument)) {
            types += 'i';
            data += bigEndian(*whole);
        } else if (const auto* number = std::get_if<float>(&argument)) {
            types += 'f';
            data += bigEndian(std::bit_cast<std::uint32_t>(*number));
        } else {
            types += 's';
            data += padded(std::get<std::string>(argument));
        }
    }
    return padded(address) + padded(types) + data;
}

std::string encodeOscBundle(const std::vector<std::string>& elements) {
    std::string bundle = padded("#bundle") + bigEndian(0) + bigEndian(1);
    for (const std::string& element : elements) {
        bundle += bigEndian(element.size()) + element;
    }
    return bundle;
}

}  // namespace facewire::test
