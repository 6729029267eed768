#pragma once

#include "core/status/bridge_status.h"
#include "net/sources/phone_caller.h"

namespace facewire {

// The settings' addresses, looked up beforehand. One that is empty or wrong is nothing.
struct Addresses {
    std::optional<PhoneAddress> phone;
    std::optional<Endpoint> vrchat;
    bool vrchatIsNamed = false;  // If not, a VRChat that is found takes its place.
};

// Looks each address up, and again only when it changes. That can take seconds, so it is not for
// the bridge's thread.
class AddressBook {
public:
    explicit AddressBook(bool localOnly) : localOnly_(localOnly) {}

    Addresses resolve(const Settings& settings);
    std::vector<BridgeProblem> problems(const BridgeStatus& status) const;

private:
    struct Entry {
        BridgeProblem::Kind kind;
        std::optional<std::string> text{};
        std::optional<Endpoint> endpoint{};
        std::optional<BridgeProblem> problem{};
    };

    void lookUp(Entry& entry, const std::string& text, quint16 defaultPort) const;

    bool localOnly_;
    Entry phone_{BridgeProblem::Kind::PhoneAddress};
    Entry vrchat_{BridgeProblem::Kind::OscAddress};
    bool phoneIsNamed_ = false;
};

}  // namespace facewire
