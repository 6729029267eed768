#include "core/live/out/routes/vrcft_parameters.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/live/out/routes/legacy_names.h"

namespace facewire {
namespace {

using Form = VrcftParameter::Form;
using Type = AvatarInput::Type;

constexpr std::string_view kVersionMark = "/v2/";
constexpr std::string_view kSignSuffix = "Negative";
constexpr double kHighestBit = 1U << 15U;

// No one gives a toggle of their own a name of the set that is this long.
constexpr std::size_t kLeastTellingName = 17;

struct Match {
    VrcftParameter parameter;
    bool isLegacy;
    bool isTelling;  // It may be the reason to believe in the v1 set.
};

std::string_view leafOf(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

// VRCFaceTracking makes the lone Bool of a mix true below one half, and avatars are built on that.
// Closed eyes, and brows without a side, are mixes to it.
Form formOfLoneBool(std::string_view name) {
    const std::vector<std::string>& keys = nativeKeys();
    const bool isSided = name.ends_with("Left") || name.ends_with("Right");
    const bool isBasic = (std::ranges::count(keys, name) > 0 && !name.starts_with("EyeClosed")) ||
                         name.starts_with("MouthSmile") || name.starts_with("MouthSad") ||
                         (isSided && (name.starts_with("BrowUp") || name.starts_with("BrowDown")));
    return isBasic ? Form::High : Form::Low;
}

bool mayBeLegacy(std::string_view path) {
    const std::string_view folder = leafOf(path.substr(0, path.rfind('/')));
    const bool isVersion =
        folder.size() == 2 && folder[0] == 'v' && folder[1] >= '0' && folder[1] <= '9';
    return !isVersion && path.find("/Facewire/") == std::string_view::npos;
}

std::optional<Match> matchChannel(std::string_view channel, Form form, unsigned bit) {
    if (const std::size_t mark = channel.rfind(kVersionMark); mark != std::string_view::npos) {
        const std::string_view name = channel.substr(mark + kVersionMark.size());
        if (const std::optional<UnifiedExpression> expression = findExpression(name)) {
            return Match{{"", *expression, form == Form::Low ? formOfLoneBool(name) : form,
                          std::string(channel), bit},
                         false,
                         false};
        }
    }
    const auto legacy = mayBeLegacy(channel) ? findLegacyExpression(leafOf(channel)) : std::nullopt;
    if (!legacy) {
        return std::nullopt;
    }
    return Match{{"", legacy->expression, form == Form::Low && legacy->isFlag ? Form::High : form,
                  std::string(channel), bit},
                 true,
                 form != Form::Low && !legacy->isUnseen};
}

std::optional<Match> matchPath(std::string_view path, Type type) {
    if (auto whole = matchChannel(path, type == Type::Float ? Form::Float : Form::Low, 0);
        whole || type == Type::Float) {
        return whole;
    }
    if (path.ends_with(kSignSuffix)) {
        return matchChannel(path.substr(0, path.size() - kSignSuffix.size()), Form::Sign, 0);
    }
    // The name may end in a digit of its own, as TongueLongStep2 does.
    for (std::size_t digits = path.find_last_not_of("0123456789") + 1; digits < path.size();
         ++digits) {
        const double number = parseNumber(path.substr(digits)).value_or(0);
        const unsigned bit = number <= kHighestBit ? static_cast<unsigned>(number) : 0;
        if (auto match = matchChannel(path.substr(0, digits), Form::Bit, bit);
            match && std::has_single_bit(bit)) {
            return match;
        }
    }
    return std::nullopt;
}

// JawOpen may be any avatar's own parameter, and so may a pair such as CheekPuffLeft and Right.
bool isLegacyAvatar(const std::vector<Match>& matches, const std::vector<AvatarInput>& inputs) {
    std::set<std::string> movements;
    bool isTold =
        std::ranges::all_of(matches, &Match::isLegacy) &&
        std::ranges::any_of(inputs, [](const AvatarInput& input) {
            return isCalled(input, "EyeTrackingActive") || isCalled(input, "LipTrackingActive");
        });
    for (const Match& match : matches) {
        if (const std::string_view name = leafOf(match.parameter.channel); match.isTelling) {
            const std::size_t side = std::min(name.find("Left", 1), name.find("Right", 1));
            movements.emplace(name.substr(0, side));
            isTold = isTold || name.substr(0, side).size() >= kLeastTellingName;
        }
    }
    return movements.size() >= (isTold ? 1 : 2);
}

void countBits(std::vector<VrcftParameter>& parameters) {
    struct Channel {
        unsigned bits = 0;
        bool hasSign = false;
    };
    std::map<std::string_view, Channel> channels;
    for (const VrcftParameter& parameter : parameters) {
        Channel& channel = channels[parameter.channel];
        channel.bits |= parameter.bit;
        channel.hasSign = channel.hasSign || parameter.form == Form::Sign;
    }
    for (VrcftParameter& parameter : parameters) {
        parameter.levels =
            1U << static_cast<unsigned>(std::popcount(channels[parameter.channel].bits));
        parameter.hasSign = channels[parameter.channel].hasSign;
    }
}

// The bits of an expanded lid hold one of its pieces, and toggles say which. The first templates
// have a sign in place of those, and take the bits as the whole value.
void splitExpandedLids(std::vector<VrcftParameter>& parameters) {
    const bool hasToggles = std::ranges::any_of(
        parameters, [](const VrcftParameter& one) { return one.channel.ends_with("Toggle"); });
    for (VrcftParameter& parameter : parameters) {
        const bool isBinary = parameter.form == Form::Bit || parameter.form == Form::Sign;
        if (isBinary && (hasToggles || !parameter.hasSign) && mayBeLegacy(parameter.channel)) {
            if (const auto piece = findLegacyExpression(leafOf(parameter.channel), true)) {
                parameter.expression = piece->expression;
            }
        }
    }
}

}  // namespace

std::vector<VrcftParameter> findVrcftParameters(const std::vector<AvatarInput>& inputs) {
    std::vector<Match> matches;
    for (const AvatarInput& input : inputs) {
        if (input.type == Type::Int) {
            continue;
        }
        std::optional<Match> match = matchPath(input.address, input.type);
        if (!match) {
            match = matchPath("/" + input.name, input.type);
        }
        if (match) {
            matches.emplace_back(std::move(*match)).parameter.address = input.address;
        }
    }
    const bool takesLegacy = isLegacyAvatar(matches, inputs);
    std::vector<VrcftParameter> parameters;
    for (Match& match : matches) {
        if (takesLegacy || !match.isLegacy) {
            parameters.push_back(std::move(match.parameter));
        }
    }
    countBits(parameters);
    splitExpandedLids(parameters);
    return parameters;
}

bool isCalled(const AvatarInput& input, std::string_view leaf) {
    return leafOf(input.name) == leaf || leafOf(input.address) == leaf;
}

}  // namespace facewire
