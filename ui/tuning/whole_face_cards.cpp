#include "core/workflows/fit_stamp.h"
#include "ui/capture/capture_bar.h"
#include "ui/settings/setting_controls.h"
#include "ui/status/live_notice.h"
#include "ui/tuning/tuning_cards.h"

namespace facewire::ui {

QWidget* calibrationCard(Controller& controller) {
    Column* calibration = card(Ui::tr("Calibration"));
    calibration->add(calibrationPanel(controller));
    auto* stale = calibration->add(new NoticeBox);
    controller.onSettings(stale, [stale, &controller] {
        stale->setNotice(
            needsNewFit(controller.configuration())
                ? Notice{Tone::Warning, Ui::tr("Your export was fitted to an earlier calibration"),
                         Ui::tr(
                             "It still works. For the most detail, fit again on the Avatars page.")}
                : Notice());
    });
    addAdvanced(
        *calibration, controller,
        {key::kCalibrationMaxRangeGain, key::kCalibrationSmileBoost, key::kTrackerSwapSides});
    return calibration;
}

QWidget* wholeFaceCard(Controller& controller) {
    Column* face = card(Ui::tr("Your whole face"));
    face->add(settingRow(controller, key::kFaceExpressiveness));
    addAdvanced(*face, controller, {"face.", key::kOutputLipSync, key::kShapeLinkEyes});
    face->add(findingNotice(
        controller, [](const Finding& finding) { return finding.symptom == Symptom::NoHybrid; }));
    return face;
}

}  // namespace facewire::ui
