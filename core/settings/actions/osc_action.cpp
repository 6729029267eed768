#include "core/settings/actions/osc_action.h"

#include "core/base/user_error.h"
#include "core/settings/actions/action.h"

namespace facewire {

std::optional<std::string> actionInMessage(std::string_view rest, std::optional<double> number,
                                           std::string_view text) {
    rest.remove_prefix(rest.starts_with('/') ? 1 : 0);
    std::string asked(rest.substr(0, 2 * kMaxActionBytes));
    asked.append(asked.empty() || text.empty() ? "" : "/")
        .append(text.substr(0, 2 * kMaxActionBytes));
    if (!number) {
        return asked;
    }
    // A button sends 1 when it is pressed and 0 when it is let go.
    const bool isDown = *number != 0;
    std::optional<ShowAction> action;
    try {
        action = parseAction(asked);
    } catch (const UserError&) {
        return isDown ? std::optional(asked) : std::nullopt;  // Whoever runs it reports it, once.
    }
    if (typeOf(action->kind).takes == ActionType::Takes::OnOrOff && action->subject.empty()) {
        action->subject = isDown ? "on" : "off";
    } else if (!isDown) {
        action = endOf(*action);
    }
    return action ? std::optional(formatAction(*action)) : std::nullopt;
}

}  // namespace facewire
