#pragma once

#include <string>
#include <vector>

#include "app/platform/firewall.h"

// The part of the firewall's handling that needs no Windows.
namespace facewire {

// An enabled inbound rule for our program that covers UDP. Profiles are Windows' bit mask of
// domain, private and public networks.
struct InboundRule {
    bool allows = false;
    long profiles = 0;
};

// `guardedProfiles` are those now connected on which the firewall is on.
FirewallState judgeRules(const std::vector<InboundRule>& rules, long guardedProfiles);

// Arguments for cmd.exe, which chains the calls so that one elevation prompt covers them all.
std::string allowRuleArguments(const std::string& netsh, const std::vector<std::string>& programs);

}  // namespace facewire
