#pragma once

namespace facewire {

enum class FirewallState {
    Unknown,  // Not Windows, or its firewall does not answer.
    Allowed,  // A rule lets the phone in, or the firewall is off.
    NoRule,
    Blocked,  // Windows makes such a rule when its own question is dismissed.
};

// Whether allowThroughFirewall() can work on this system.
bool firewallSupported();

// For the running program, on the networks now connected. Needs no elevation, and can take a few
// tenths of a second.
FirewallState firewallState();

// Replaces the inbound rules of both programs with one each that admits the local subnet, on every
// profile. Waits for Windows' elevation prompt, so call it off the window's thread. False if the
// user declined; other failures are UserErrors.
bool allowThroughFirewall();

}  // namespace facewire
