#include "ui/model/fit_job.h"

#include "ui/model/controller.h"

namespace facewire::ui {

FitJob::FitJob(Controller& controller)
    : controller_(controller), work_([this] { Q_EMIT progressed(); }) {}

void FitJob::start(const Take& take) {
    const auto fitIt = [this, take, settings = controller_.settings(),
                        folder = controller_.configuration().folder()](const Progress& progress) {
        return [this, fitted = fitLayout({playTake(take, false)}, settings, folder, progress)] {
            controller_.apply(fitted.stamp);
            result_ = std::make_shared<const Result>(fitted);
        };
    };
    work_.start(fitIt, [this](const std::exception& error) {
        result_ = std::make_shared<const Result>(asUserError(error));
    });
}

void FitJob::clear() {
    result_.reset();
    Q_EMIT progressed();
}

}  // namespace facewire::ui
