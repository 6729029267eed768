#pragma once

#include <array>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/live/in/takes/take.h"

template <>
struct nlohmann::adl_serializer<facewire::Channels> {
    // NOLINTBEGIN(readability-identifier-naming): the library's names.
    static void to_json(facewire::Json& value, const facewire::Channels& channels) {
        value = channels.to_ullong();
    }
    static void from_json(const facewire::Json& value, facewire::Channels& channels) {
        channels = value.get<unsigned long long>();
    }
    // NOLINTEND(readability-identifier-naming)
};

// What a command and the running Facewire say to each other. Each request and each reply is one
// line of JSON. A request has its name under "ask", and a refusal has a "cause" and a "fix".
namespace facewire {

inline constexpr const char* kCommandChannel = "-commands";
inline constexpr std::size_t kMaxRequestBytes = std::size_t{1} << 20U;

namespace request {

inline constexpr const char* kPorts = "ports";
inline constexpr const char* kOverrides = "overrides";
inline constexpr const char* kChange = "change";
inline constexpr const char* kRestore = "restore";
inline constexpr const char* kFrames = "frames";
inline constexpr const char* kExamine = "examine";
inline constexpr const char* kDo = "do";

}  // namespace request

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Face, weights, angles)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FaceFrame, face, tracked, channels, tracker, ofSecond, second)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TakeRow, time, frame)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecentInput, now, hasDemo, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Words, heading, cause, fix, checks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Check, verdict, words)

inline std::string asLine(const Json& message) {
    return message.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace facewire
