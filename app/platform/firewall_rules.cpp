#include "app/platform/firewall_rules.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace facewire {

FirewallState judgeRules(const std::vector<InboundRule>& rules, long guardedProfiles) {
    long allowed = 0;
    for (const InboundRule& rule : rules) {
        if (rule.allows) {
            allowed |= rule.profiles;
        } else if ((rule.profiles & guardedProfiles) != 0) {
            return FirewallState::Blocked;
        }
    }
    // The phone may be on any of the connected networks.
    return (guardedProfiles & ~allowed) == 0 ? FirewallState::Allowed : FirewallState::NoRule;
}

std::string allowRuleArguments(const std::string& netsh, const std::vector<std::string>& programs) {
    std::vector<std::string> calls;
    for (const std::string& program : programs) {
        // A block rule outranks any that allows, so the old rules go first. A Windows path holds no
        // quotation mark, so nothing in it can end the quoting.
        calls.push_back(
            fmt::format(R"("{}" advfirewall firewall delete rule name=all dir=in program="{}")",
                        netsh, program));
        calls.push_back(
            fmt::format(R"("{}" advfirewall firewall add rule name=Facewire dir=in action=allow )"
                        R"(program="{}" remoteip=localsubnet profile=any)",
                        netsh, program));
    }
    return fmt::format(R"(/d /v:off /s /c "{}")", joined(calls, " & "));
}

}  // namespace facewire
