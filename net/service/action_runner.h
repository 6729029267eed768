#pragma once

#include <QTimer>
#include <functional>

#include "core/settings/actions/action.h"
#include "core/workflows/calibrate.h"

namespace facewire {

class Service;

// Does what each action means, whichever way it came in.
class ActionRunner {
public:
    using Done = std::function<void(const ActionOutcome&)>;

    explicit ActionRunner(Service& service);

    // `done` is called once: at once, or when the face has been captured.
    void run(const std::string& asked, const Done& done);

private:
    struct Capture {
        CalibrationStep step;
        double from;  // On the bridge's clock.
        std::vector<std::pair<std::string, Done>> waiting;
        Take take{};
        std::uint64_t cursor = UINT64_MAX;
    };

    Phrase runAtOnce(const ShowAction& action);
    Phrase showExpression(const ShowAction& action);
    Phrase takeBack(bool isUndo);
    void startCapture(CalibrationStep step, const std::string& asked, const Done& done);
    void continueCapture();

    Service& service_;
    std::optional<Capture> capture_;
    QTimer timer_;
};

}  // namespace facewire
