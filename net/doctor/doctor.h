#pragma once

#include <QCoreApplication>
#include <QString>
#include <vector>

#include "core/status/bridge_status.h"

// The words here are in the application's language.
namespace facewire {

class Doctor {
    Q_DECLARE_TR_FUNCTIONS(facewire::Doctor)
};

// The state of one link of the chain from the phone to the avatar.
struct Check {
    enum class Verdict { Good, Doubtful, Broken };

    Verdict verdict = Verdict::Good;
    QString cause;
    QString fix{};
    bool operator==(const Check&) const = default;
};

// What the bridge cannot know.
struct DoctorsFacts {
    std::string pcAddress;  // The one that a phone should reach; empty with no network.
    bool firewallBlocks = false;
    bool nobodyTakesOsc = false;
};

// Each link in turn, for a bridge that has run for a few seconds.
std::vector<Check> diagnose(const BridgeStatus& status, const Settings& settings,
                            const DoctorsFacts& facts);

// The faults that the bridge can name by itself, which are worth showing unasked.
std::optional<Check> phoneHint(const TrackerStatus& tracker);
std::optional<Check> routeHint(const BridgeStatus& status);

// Its name, else its id.
QString avatarTitle(const VrchatStatus& vrchat);
QString routeTitle(RouteKind kind);

// Whether this PC refuses a harmless OSC message at that address, which takes a twentieth of a
// second. Another machine is not tried, as its firewall would hide the answer.
bool refusesOsc(const std::string& address);

}  // namespace facewire
