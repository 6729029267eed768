#include "ui/kit/background_work.h"

namespace facewire::ui {

BackgroundWork::BackgroundWork(std::function<void()> onChange) : onChange_(std::move(onChange)) {
    timer_.callOnTimeout(&timer_, [this] { poll(); });
}

void BackgroundWork::start(Work work, Failure onFailure) {
    if (isBusy()) {
        return;
    }
    onFailure_ = std::move(onFailure);
    fraction_ = 0;
    cancelled_ = false;
    result_ = std::async(std::launch::async, std::move(work), Progress([this](double fraction) {
                             fraction_ = fraction;
                             if (cancelled_) {
                                 throw Cancelled();
                             }
                         }));
    timer_.start(50);
    onChange_();
}

void BackgroundWork::poll() {
    if (result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        timer_.stop();
        const Failure onFailure = std::move(onFailure_);  // It may start more work.
        try {
            result_.get()();
        } catch (const std::exception& error) {
            if (!cancelled_) {
                onFailure(error);
            }
        }
    }
    onChange_();
}

}  // namespace facewire::ui
