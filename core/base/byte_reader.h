#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace facewire {

// Takes fields off the front of a packet. Past the end it gives zeros, and failed() turns true.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        failed_ = failed_ || count > rest_.size();
        const std::string_view taken = failed_ ? std::string_view() : rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::uint32_t bigEndian(std::size_t bytes) {
        std::uint32_t number = 0;
        for (const char byte : take(bytes)) {
            number = number << 8U | static_cast<unsigned char>(byte);
        }
        return number;
    }

    std::uint64_t littleEndian(std::size_t bytes) {
        std::uint64_t number = 0;
        for (std::size_t index = 0; index < bytes; ++index) {
            number |= std::uint64_t{bigEndian(1)} << (8 * index);
        }
        return number;
    }

    float bigEndianFloat() { return std::bit_cast<float>(bigEndian(4)); }

    std::size_t left() const { return rest_.size(); }
    bool failed() const { return failed_; }

private:
    std::string_view rest_;
    bool failed_ = false;
};

}  // namespace facewire
