#include "ui/guide/guide_steps.h"

#include "core/settings/storage/avatars.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/capture/capture_bar.h"
#include "ui/settings/setting_controls.h"
#include "ui/status/finding_list.h"
#include "ui/status/live_notice.h"
#include "ui/status/status_text.h"
#include "ui/status/tracker_setup.h"

namespace facewire::ui {
namespace {

NoticeBox* linkNotice(Controller& controller, LinkState (*describe)(const Controller&)) {
    return liveNotice(controller, [&controller, describe] {
        const LinkState link = describe(controller);
        return Notice{link.state.tone, link.inOneLine(), {}};
    });
}

// For the avatar in use and the selected one, and in the default profile, which a new avatar takes
// it from.
void setHeadForAvatarsToCome(Controller& controller, bool turnsHead) {
    controller.set(key::kAvatarHead, turnsHead);
    if (controller.selected().settings().avatar.head != turnsHead) {
        controller.editSelected({{key::kAvatarHead.is(turnsHead)}});
    }
    if (controller.settings().profile != kDefaultProfile &&
        !hasSource(controller.configuration(), kDefaultProfile)) {
        controller.apply({.values = {key::kAvatarHead.is(turnsHead)}, .profile = kDefaultProfile});
    }
}

void askHowTheyPlay(Column& step, Controller& controller) {
    step.add(
        label(Ui::tr("On desktop, Facewire also turns your avatar's head with yours. In VR, "
                     "your headset does that.")));
    const auto answer = [&](const QString& name, const QString& text, Glyph glyph, bool turnsHead) {
        QToolButton* choice = pictureButton(
            name, text, glyphIcon(glyph),
            [&controller, turnsHead] { setHeadForAvatarsToCome(controller, turnsHead); }, "answer");
        choice->setIconSize({48, 48});
        choice->setAutoExclusive(true);
        controller.onSettings(choice, [choice, turnsHead, &controller] {
            choice->setChecked(controller.configuration().isChanged(key::kAvatarHead) &&
                               controller.settings().avatar.head == turnsHead);
        });
        return choice;
    };
    step.add(row({answer("plays/desktop", Ui::tr("On desktop"), Glyph::Monitor, true),
                  answer("plays/vr", Ui::tr("In VR"), Glyph::Headset, false)}));
    step.add(label(Ui::tr("You can change this for each avatar, on the Avatars page."), "help"));
}

void connectTracker(Column& step, Controller& controller) {
    step.add(linkNotice(controller, trackerLink))->addBesideHeading(demoButton(controller));
    step.add(trackerSetup(controller));
    auto* hints = step.add(new FindingList(controller));
    controller.onStatus(&step, [hints, &controller] {
        hints->showFindings(pressingFindings(controller, {Link::Phone}));
    });
}

void checkSides(Column& step, Controller& controller) {
    step.add(
        label(Ui::tr("Close only your left eye. The faces work like a mirror, so the eye on the "
                     "left should close. "
                     "If the other one does, swap the sides.")));
    step.add(liveNotice(
        controller,
        [&controller, last = Notice{Tone::Neutral, Ui::tr("Waiting for a wink…"), {}}]() mutable {
            if (const std::optional<IdleSettings::Side> side = controller.history().winkingSide()) {
                last = *side == IdleSettings::Side::Left
                           ? Notice{Tone::Good, Ui::tr("Facewire sees your left eye closed"), {}}
                           : Notice{Tone::Warning, Ui::tr("Facewire sees your right eye closed"),
                                    Ui::tr("If it was your left, swap the sides.")};
            }
            return last;
        }));
    step.add(briefSettingRow(controller, key::kTrackerSwapSides));
}

void captureFace(Column& step, Controller& controller) {
    step.add(label(Ui::tr("Sit as you do on stream. You can also do this later, on My face.")));
    step.add(calibrationPanel(controller));
}

void turnOnOsc(Column& step, Controller& controller) {
    step.add(label(
        Ui::tr("OSC is how VRChat lets other programs move your avatar. You turn it on once.")));
    step.addSteps({Ui::tr("In VRChat, open the Action Menu: press R, or hold the menu button."),
                   Ui::tr("Choose Options > OSC, and turn on Enabled.")});
    step.add(linkNotice(controller, vrchatLink));
}

}  // namespace

std::vector<GuideStep> guideSteps() {
    return {{Ui::tr("Do you play on desktop or in VR?"), askHowTheyPlay},
            {Ui::tr("Connect your tracker"), connectTracker},
            {Ui::tr("Wink to check the sides"), checkSides},
            {Ui::tr("Calibrate"), captureFace},
            {Ui::tr("Turn on OSC in VRChat"), turnOnOsc},
            {Ui::tr("Set up your avatar"), addAvatarStep}};
}

}  // namespace facewire::ui
