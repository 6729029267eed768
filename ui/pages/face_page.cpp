#include "ui/pages/page.h"
#include "ui/tuning/tuning_cards.h"

namespace facewire::ui {

void buildFacePage(const Page& page) {
    page.addHeader(Ui::tr("My face"), {},
                   {"blink.", "speech.", "smoothing.", "blend.", key::kTrackerLostAfter, "face.",
                    "shape.", key::kOutputLipSync});
    page.addReachChoice();
    for (const auto make :
         {blinkCard, smoothingCard, calibrationCard, wholeFaceCard, singleShapesCard}) {
        page.body.add(make(page.controller));
    }
}

}  // namespace facewire::ui
