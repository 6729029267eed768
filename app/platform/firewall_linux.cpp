#include "app/platform/firewall.h"
#include "core/base/user_error.h"

namespace facewire {

bool firewallSupported() {
    return false;
}

FirewallState firewallState() {
    return FirewallState::Unknown;
}

bool allowThroughFirewall() {
    throw UserError(Phrase::tr("Facewire can change only Windows' firewall."),
                    Phrase::tr("If you use ufw or firewalld, open the phone's UDP port there."));
}

}  // namespace facewire
