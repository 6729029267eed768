#pragma once

#include <QTimer>
#include <functional>

#include "core/settings/actions/action.h"
#include "core/workflows/calibrate.h"
#include "core/workflows/face_capture.h"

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
    struct Learning {
        CalibrationStep step;
        FaceCapture capture;
        std::uint64_t cursor;
    };

    Phrase runAtOnce(const ShowAction& action);
    Phrase keepEyesOpen(bool isWanted);
    Phrase setParameter(const std::string& text);
    Phrase showExpression(const ShowAction& action);
    Phrase takeBack(bool isUndo);
    void saveChange();
    void startCapture(CalibrationStep step, const std::string& asked, const Done& done);
    void continueCapture();
    void endCapture(const Phrase& words, bool isRefused);

    Service& service_;
    std::optional<Learning> learning_;
    std::vector<std::pair<std::string, Done>> waiting_;  // The actions that asked for it.
    QTimer timer_;
};

}  // namespace facewire
