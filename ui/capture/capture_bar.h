#pragma once

#include "core/workflows/face_capture.h"
#include "ui/model/controller.h"

class QProgressBar;

namespace facewire::ui {

// Counts down, records the face while it tells the user what to do, and then shows the outcome.
class CaptureBar : public Column {
public:
    struct Plan {
        double seconds = 0;
        QStringList prompts;  // Each has an equal share of the time.
        // Says how it went. It may throw a UserError, which is shown under the heading.
        std::function<Notice(Take)> finish;
        QString failureHeading;
    };

    explicit CaptureBar(Controller& controller);

    void start(Plan plan);
    void report(const Notice& message) { outcome_->report(message); }

    // It makes way while a capture runs.
    void addStarter(QWidget* starter) { starters_.push_back(starter); }

private:
    void poll();
    void showProgress();
    void setRunning(bool running);

    Controller& controller_;
    std::vector<QWidget*> starters_;
    Column* running_;
    QLabel* prompt_;
    QProgressBar* bar_;
    NoticeBox* outcome_;
    Plan plan_;
    FaceCapture capture_{0, 0};
    std::uint64_t cursor_ = 0;
    QTimer timer_;
};

// The buttons that capture the resting face and the range.
QWidget* calibrationPanel(Controller& controller);

}  // namespace facewire::ui
