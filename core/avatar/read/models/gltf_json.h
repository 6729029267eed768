#pragma once

#include <optional>

#include <nlohmann/json.hpp>

#include "core/base/json.h"

// Lookups that take a document of any form.
namespace facewire::gltf {

// Null if `object` lacks the key or is no object.
inline const Json& member(const Json& object, const char* key) {
    static const Json kAbsent;
    const auto found = object.find(key);
    return found == object.end() ? kAbsent : *found;
}

inline const Json::array_t& elements(const Json& array) {
    static const Json::array_t kNone;
    return array.is_array() ? array.get_ref<const Json::array_t&>() : kNone;
}

// Null if there is no such entry.
inline const Json& element(const Json& array, std::optional<std::uint64_t> index) {
    static const Json kAbsent;
    return index && *index < elements(array).size() ? array[*index] : kAbsent;
}

// An index, a count or a size. UniVRM writes -1 for an absent one.
inline std::optional<std::uint64_t> natural(const Json& number) {
    const bool isNatural = number.is_number() && number >= 0 && number <= UINT32_MAX;
    return isNatural ? std::optional(number.get<std::uint64_t>()) : std::nullopt;
}

}  // namespace facewire::gltf
