#include "core/live/motion/library/motion_name.h"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/folders.h"

namespace facewire {
namespace {

bool readSituation(std::string_view word, MotionName& name) {
    const unsigned bit = Situations{word == "speaking", word == "muted", word == "afk"}.bits();
    name.situations |= bit;
    return bit != 0;
}

bool readCapitals(std::string_view word, MotionName& name) {
    if (word == "LEFTY") {
        name.lefty = true;
        return true;
    }
    if (word.starts_with("RAND") && word.size() > 4 &&
        word.find_first_not_of("0123456789", 4) == std::string_view::npos) {
        name.random = word;
        return true;
    }
    const std::vector<std::string>& personalities = findSetting(key::kIdlePersonality).choices;
    const auto found = std::find(personalities.begin(), personalities.end(), lowerCase(word));
    if (found == personalities.end() || name.personality) {
        return false;
    }
    name.personality = static_cast<IdleSettings::Personality>(found - personalities.begin());
    return true;
}

bool readOption(std::string_view option, MotionName& name) {
    const bool isEmpty = option.empty();
    const std::string_view word = takeUntil(option, '&');
    while (!option.empty()) {
        if (!readSituation(takeUntil(option, '&'), name)) {
            return false;
        }
    }
    if (word != lowerCase(word)) {
        return readCapitals(word, name);
    }
    if (!word.empty() && !name.avatar.empty()) {
        return false;
    }
    name.avatar += word;
    return !isEmpty;
}

}  // namespace

MotionContext MotionContext::of(const Settings& settings) {
    return {lowerCase(settings.profile), settings.idle.side == IdleSettings::Side::Left,
            settings.idle.personality};
}

MotionName MotionName::parse(std::string_view fullName) {
    MotionName name;
    std::size_t mark = fullName.find("--");
    name.bare = lowerCase(fullName.substr(0, mark));
    std::string_view rest = name.bare;
    const std::string_view motif = takeUntil(rest, '/');
    if (!isFolderName(motif) || !isFolderName(rest)) {
        throw UserError(Phrase::tr("{0} is not a motion's name.").with(inQuotes(fullName)),
                        Phrase::tr("Name it motif/name, such as fidget/smile."));
    }
    while (mark != std::string_view::npos) {
        const std::size_t start = mark + 2;
        mark = fullName.find("--", start);
        const std::string_view option = fullName.substr(start, mark - start);
        if (!isFolderName(option) || !readOption(option, name)) {
            throw UserError(Phrase::tr("{0} has the unknown option {1}.")
                                .with(inQuotes(fullName), inQuotes(option)),
                            Phrase::tr("Use &speaking, &muted, &afk, a profile in lower case, "
                                       "LEFTY, a personality in capitals, or RAND and a number."));
        }
    }
    return name;
}

bool MotionName::holds(const MotionContext& context, unsigned situationBits) const {
    return (situations & ~situationBits) == 0 && (avatar.empty() || avatar == context.avatar) &&
           (!lefty || context.lefty) && (!personality || personality == context.personality);
}

unsigned MotionName::priority() const {
    return 8U * std::popcount(situations) + (avatar.empty() ? 0U : 4U) + (lefty ? 2U : 0U) +
           (personality ? 1U : 0U);
}

}  // namespace facewire
