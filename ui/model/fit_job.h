#pragma once

#include <QObject>
#include <variant>

#include "core/base/user_error.h"
#include "core/workflows/face_capture.h"
#include "core/workflows/fit.h"
#include "ui/kit/background_work.h"

namespace facewire::ui {

class Controller;

// The fitting of a layout to the user's face. Like an export, it outlives the pages.
class FitJob : public QObject {
    Q_OBJECT

public:
    using Result = std::variant<FitOutcome, UserError>;

    explicit FitJob(Controller& controller);

    void start(const Take& take);
    void cancel() { work_.cancel(); }
    const BackgroundWork& work() const { return work_; }

    // Null until a fit has ended, and after clear().
    std::shared_ptr<const Result> result() const { return result_; }
    void clear();

Q_SIGNALS:
    // Also at the start and at the end.
    void progressed();

private:
    Controller& controller_;
    std::shared_ptr<const Result> result_;
    BackgroundWork work_;
};

}  // namespace facewire::ui
