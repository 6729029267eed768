#include "core/settings/actions/parameter_change.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {

std::optional<ParameterChange> parseParameterChange(std::string_view text) {
    using Written = ParameterChange::Written;
    constexpr std::size_t kLongestName = 200;
    constexpr double kLargestInt = 255;
    if (trimmed(text).empty()) {
        return std::nullopt;
    }
    std::string_view rest = text;
    const std::string name(trimmed(takeUntil(rest, '=')));
    std::string value = lowerCase(trimmed(rest));
    std::ranges::replace(value, ',', '.');
    const bool isBool = value.empty() || value == "true" || value == "false";
    const std::optional<double> number = isBool ? (value == "false" ? 0. : 1.) : parseNumber(value);
    if (name.empty() || printable(name, kLongestName) != name || !number || *number < -1 ||
        *number > kLargestInt) {
        throw UserError(
            Phrase::tr("{0} does not name a parameter and a value.").with(inQuotes(text)),
            Phrase::tr("Write its name alone for a toggle, or with a number from -1 to 255, as in "
                       "Outfit=3."));
    }
    const bool hasPoint = value.find('.') != std::string::npos;
    return ParameterChange{name, static_cast<float>(*number),
                           isBool     ? Written::AsBool
                           : hasPoint ? Written::AsFloat
                                      : Written::AsInt,
                           !value.empty()};
}

}  // namespace facewire
