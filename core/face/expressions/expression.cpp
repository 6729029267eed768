#include "core/face/expressions/expression.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace facewire {

bool Expression::hasShapeThatYields(ExpressionShape::Yields to) const {
    return std::ranges::count(shapes, to, &ExpressionShape::yields) > 0;
}

bool Expression::isWink() const {
    constexpr float kLeastDifference = 0.5F;
    return std::abs(takes[region::LeftLid] - takes[region::RightLid]) > kLeastDifference;
}

std::string asExpressionName(std::string_view text) {
    constexpr std::size_t kRoomForDots = 3;
    std::string name = printable(text, SIZE_MAX);
    if (name.size() > kMaxExpressionNameBytes) {
        name = printable(name, kMaxExpressionNameBytes - kRoomForDots);
    }
    std::ranges::replace(name, '|', '_');  // It separates hotkeys.
    return std::string(trimmed(name));
}

std::string wholeNameOf(const Expression& expression) {
    return std::string(kOwnMotif) + lowerCase(expression.name);
}

std::size_t numberOfExpression(std::string_view wholeName, std::span<const Expression> all) {
    if (!wholeName.starts_with(kOwnMotif)) {
        return 0;
    }
    const auto found = std::ranges::find_if(all, [&](const Expression& one) {
        return equalsIgnoringCase(one.name, wholeName.substr(kOwnMotif.size()));
    });
    return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin()) + 1;
}

}  // namespace facewire
