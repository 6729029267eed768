#include "core/workflows/face_capture.h"

#include <algorithm>

#include "core/base/user_error.h"

namespace facewire {

void FaceCapture::add(const RecentInput& input) {
    if (input.hasDemo) {
        throw UserError(Phrase::tr("The demo is playing, and this needs your own face."),
                        Phrase::tr("Stop the demo and connect your tracker first."));
    }
    now_ = input.now;
    if (!startsAt_) {
        startsAt_ = startFor(input);
    }
    for (const TakeRow& row : input.rows) {
        if (startsAt_ && row.time >= *startsAt_ && row.time <= *startsAt_ + seconds_) {
            take_.push_back(row);
        }
    }
}

std::optional<double> FaceCapture::startFor(const RecentInput& input) const {
    if (countdown_) {
        return input.now + *countdown_;
    }
    const auto seen =
        std::ranges::find_if(input.rows, [](const TakeRow& row) { return row.frame.tracked; });
    return seen == input.rows.end() ? std::nullopt : std::optional(seen->time);
}

}  // namespace facewire
