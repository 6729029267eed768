#include "net/bridge/addresses.h"

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "net/osc/vrchat_link.h"

namespace facewire {

Addresses AddressBook::resolve(const Settings& settings) {
    Addresses addresses;
    addresses.vrchatIsNamed = !equalsIgnoringCase(trimmed(settings.output.address), "auto");
    lookUp(vrchat_, addresses.vrchatIsNamed ? settings.output.address : "127.0.0.1",
           VrchatLink::kDefaultPort);
    addresses.vrchat = vrchat_.endpoint;

    const TrackerSettings& tracker = settings.tracker;
    phoneIsNamed_ = !tracker.phone.empty();
    const std::string text = phoneIsNamed_           ? tracker.phone
                             : tracker.rememberPhone ? tracker.lastPhone
                                                     : "";
    if (text.empty()) {
        return addresses;
    }
    lookUp(phone_, text, protocolOf(Source::IFacialMocap).phonePort);
    const QString name = localOnly_ ? QString() : hostNameIn(text);
    if (phone_.endpoint || (!name.isEmpty() && !namesPort(text))) {
        Endpoint endpoint = phone_.endpoint.value_or(Endpoint());
        endpoint.port = namesPort(text) ? endpoint.port : 0;
        addresses.phone = {endpoint, name, phoneIsNamed_};
    }
    return addresses;
}

std::vector<BridgeProblem> AddressBook::problems(const BridgeStatus& status) const {
    std::vector<BridgeProblem> problems;
    // A name that was unknown at first may have been found since.
    if (phoneIsNamed_ && phone_.problem && status.tracker.asked.empty()) {
        problems.push_back(*phone_.problem);
    }
    if (vrchat_.problem) {
        problems.push_back(*vrchat_.problem);
    }
    return problems;
}

void AddressBook::lookUp(Entry& entry, const std::string& text, quint16 defaultPort) const {
    if (text == entry.text) {
        return;
    }
    entry = {entry.kind, text};
    try {
        entry.endpoint = resolveEndpoint(text, defaultPort, localOnly_);
    } catch (const UserError& error) {
        entry.problem = {entry.kind, printable(text), error.cause(), error.fix()};
    }
}

}  // namespace facewire
