#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "core/live/health/status/bridge_status.h"
#include "net/udp/endpoint.h"

namespace facewire {

// An address that the user typed. Finding a name can take seconds, so it is done in the background.
class HostLookup {
public:
    // `onAnswer` is called on this thread, when a name has been found or given up.
    HostLookup(Symptom symptom, bool localOnly, std::function<void()> onAnswer)
        : symptom_(symptom), localOnly_(localOnly), onAnswer_(std::move(onAnswer)) {}

    // Does nothing if the text is the same as before.
    void setText(const std::string& text, quint16 defaultPort);

    // Nothing if the text is no address. Its host is null until its name is found.
    const std::optional<Endpoint>& endpoint() const { return endpoint_; }
    const std::optional<BridgeProblem>& problem() const { return problem_; }
    bool isPending() const { return endpoint_ && endpoint_->host.isNull() && !problem_; }

private:
    Symptom symptom_;
    bool localOnly_;
    std::function<void()> onAnswer_;
    std::optional<std::string> text_;
    std::optional<Endpoint> endpoint_;
    std::optional<BridgeProblem> problem_;
    QObject answers_;
};

}  // namespace facewire
