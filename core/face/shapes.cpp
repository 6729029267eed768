#include "core/face/shapes.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>

#include "core/base/text.h"

namespace facewire {
namespace {

struct Side {
    std::string_view name;
    std::string_view abbreviation;
    std::string_view opposite;
};
constexpr std::array<Side, 2> kSides{{{"Left", "_L", "Right"}, {"Right", "_R", "Left"}}};

// One small block with no pointers: a frame arrives to cold caches, and looks up 52 names.
class NameTable {
public:
    NameTable() {
        for (std::size_t index = 0; index < kShapeCount; ++index) {
            const std::string_view name = kShapeNames[index];
            add(name, index);
            for (const Side& side : kSides) {
                if (name.ends_with(side.name)) {
                    const std::string stem(name.substr(0, name.size() - side.name.size()));
                    add(stem + std::string(side.abbreviation), index);
                }
            }
        }
    }

    std::optional<std::size_t> find(std::string_view name) const {
        if (name.size() > kLongestName) {
            return std::nullopt;
        }
        const std::uint8_t number = slots_[slotOf(keyOf(name))];
        return number == 0 ? std::nullopt : std::optional<std::size_t>(shapes_[number]);
    }

private:
    // The name in lower case, padded with zeros, and its length.
    using Key = std::array<std::uint64_t, 3>;
    static constexpr std::size_t kLongestName = sizeof(Key) - 1;

    static Key keyOf(std::string_view name) {
        std::array<char, sizeof(Key)> text{};
        std::copy(name.begin(), name.end(), text.begin());
        std::transform(text.begin(), text.end(), text.begin(), lowerAscii);
        text.back() = static_cast<char>(name.size());
        return std::bit_cast<Key>(text);
    }

    // The slot that holds the key's number, or the empty one where it belongs.
    std::uint8_t slotOf(const Key& key) const {
        constexpr std::uint64_t kOdd = 0x9e3779b97f4a7c15;
        auto slot =
            static_cast<std::uint8_t>(((key[0] * kOdd + key[1]) * kOdd + key[2]) * kOdd >> 56U);
        while (slots_[slot] != 0 && keys_[slots_[slot]] != key) {
            ++slot;
        }
        return slot;
    }

    void add(std::string_view name, std::size_t shape) {
        keys_.at(++count_) = keyOf(name);
        shapes_[count_] = static_cast<std::uint8_t>(shape);
        slots_[slotOf(keys_[count_])] = count_;
    }

    std::array<std::uint8_t, 256> slots_{};
    std::array<Key, 2 * kShapeCount> keys_{};
    std::array<std::uint8_t, 2 * kShapeCount> shapes_{};
    std::uint8_t count_ = 0;
};

constexpr std::array<std::size_t, kShapeCount> kMirrors = [] {
    std::array<std::size_t, kShapeCount> mirrors{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        mirrors[index] = index;
        const std::string_view name = kShapeNames[index];
        for (const Side& side : kSides) {
            if (!name.ends_with(side.name)) {
                continue;
            }
            const std::string_view stem = name.substr(0, name.size() - side.name.size());
            for (std::size_t other = 0; other < kShapeCount; ++other) {
                const std::string_view candidate = kShapeNames[other];
                if (candidate.starts_with(stem) && candidate.substr(stem.size()) == side.opposite) {
                    mirrors[index] = other;
                }
            }
        }
    }
    return mirrors;
}();

}  // namespace

std::optional<std::size_t> findShape(std::string_view name) {
    static const NameTable table;
    return table.find(name);
}

std::size_t mirroredShape(std::size_t shape) {
    return kMirrors[shape];
}

bool hasSide(std::size_t shape) {
    return mirroredShape(shape) != shape && shape != shape::JawLeft && shape != shape::JawRight &&
           shape != shape::MouthLeft && shape != shape::MouthRight;
}

Weights mirrored(const Weights& weights) {
    Weights result{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        result[kMirrors[index]] = weights[index];
    }
    return result;
}

}  // namespace facewire
