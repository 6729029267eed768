#include "core/face/shapes.h"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::size_t kLongestName = 24;

struct Side {
    std::string_view name;
    std::string_view abbreviation;
    std::string_view opposite;
};
constexpr std::array<Side, 2> kSides{{{"Left", "_L", "Right"}, {"Right", "_R", "Left"}}};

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

    std::optional<std::size_t> find(std::string_view lowerCaseName) const {
        const auto found = indices_.find(lowerCaseName);
        return found == indices_.end() ? std::nullopt : std::optional(found->second);
    }

private:
    void add(std::string_view name, std::size_t index) {
        std::string& stored = spellings_.at(indices_.size());
        stored = lowerCase(name);
        indices_.emplace(stored, index);
    }

    std::array<std::string, 2 * kShapeCount> spellings_;
    std::unordered_map<std::string_view, std::size_t> indices_;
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
    if (name.size() > kLongestName) {
        return std::nullopt;
    }
    // On the stack: this runs for every key of every datagram.
    std::array<char, kLongestName> lower{};
    std::transform(name.begin(), name.end(), lower.begin(), lowerAscii);
    return table.find({lower.data(), name.size()});
}

std::size_t mirroredShape(std::size_t shape) {
    return kMirrors[shape];
}

Weights mirrored(const Weights& weights) {
    Weights result{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        result[kMirrors[index]] = weights[index];
    }
    return result;
}

}  // namespace facewire
