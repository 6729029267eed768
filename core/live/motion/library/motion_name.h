#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/settings/settings.h"

namespace facewire {

struct Situations {
    bool speaking = false;
    bool muted = false;
    bool afk = false;

    static constexpr std::size_t kCombinations = 8;
    unsigned bits() const { return (speaking ? 1U : 0U) | (muted ? 2U : 0U) | (afk ? 4U : 0U); }
};

// Who is performing, which changes only with the settings.
struct MotionContext {
    std::string avatar;
    bool lefty = false;
    IdleSettings::Personality personality = IdleSettings::Personality::Natural;

    static MotionContext of(const Settings& settings);
    bool operator==(const MotionContext&) const = default;
};

// A full name such as "fidget/smile--LIVELY--RAND1", taken apart.
struct MotionName {
    std::string bare;         // "fidget/smile"
    unsigned situations = 0;  // As Situations::bits().
    std::string avatar;
    bool lefty = false;
    std::optional<IdleSettings::Personality> personality;
    std::string random;  // "RAND1"

    // A wrong name is a UserError.
    static MotionName parse(std::string_view fullName);

    bool holds(const MotionContext& context, unsigned situationBits) const;

    // Of the variants that hold, those with the highest priority tie.
    unsigned priority() const;

    bool operator==(const MotionName&) const = default;
};

}  // namespace facewire
