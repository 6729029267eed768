#include "ui/pages/page.h"
#include "ui/status/tracker_setup.h"
#include "ui/status/vrchat_widgets.h"

namespace facewire::ui {
namespace {

void addPhoneCard(const Page& page) {
    Controller& controller = page.controller;
    Column& phone = page.addCard({});
    phone.add(row({label(Ui::tr("Phone"), "heading"), demoButton(controller)}));
    phone.add(linkQuality(controller));
    QWidget* instructions = phone.add(phoneInstructions(controller));
    controller.onStatus(&phone, [instructions, &controller] {
        instructions->setHidden(controller.status().tracker.lastFrameAt.has_value());
    });
    phone.add(phoneAddressRow(controller));
    phone.add(settingRow(controller, key::kTrackerSource));
    phone.add(settingRow(controller, key::kTrackerSwapSides));
    phone.add(page.advanced({"tracker."}, {key::kTrackerLostAfter, key::kTrackerForward}));
}

void addVrchatCard(const Page& page) {
    Controller& controller = page.controller;
    Column& vrchat = page.addCard("VRChat");
    vrchat.add(wornAvatar(controller));
    vrchat.add(clientChoice(controller));
    vrchat.add(settingRow(controller, key::kOutputRoute));
    vrchat.add(settingRow(controller, key::kOutputLayout, [&controller] {
        std::vector<Choice> choices = layoutChoices(controller);
        choices.insert(choices.begin(), labelledChoices(key::kOutputLayout, {"auto"}).front());
        return choices;
    }));
    vrchat.add(settingRow(controller, key::kOutputGaze));
    vrchat.add(page.advanced({"output."}, {key::kOutputLipSync, key::kOutputLeavePort}));
}

// Faults inside VRChat, which Facewire has no way to see.
void addAvatarChecks(const Page& page) {
    Column* checks = page.aside.add(card());
    checks->layout()->setContentsMargins(10, 8, 16, 8);
    checks->add(
        fold("avatar-checks", Ui::tr("It moves here, but not in VRChat?"), [page](Column& content) {
            content.layout()->setContentsMargins(6, 0, 0, 6);
            content.addSteps({
                Ui::tr("Unless it has face tracking already, the avatar needs the decoder."),
                Ui::tr("After each upload, choose Options > OSC > Reset Config in VRChat."),
                Ui::tr("If you exported without the avatar's model file, give it to Facewire and "
                       "export again."),
                Ui::tr(
                    "If VRChat runs on another device, enter its address under VRChat > Advanced."),
            });
            content.add(row({button("go-avatar", Ui::tr("Open the Avatar page"),
                                    [page] { page.go(PageId::Avatar); }),
                             nullptr}));
        }));
}

}  // namespace

void buildStatusPage(const Page& page) {
    page.addHeader(Ui::tr("Status"), Ui::tr("The way from your phone to your avatar."),
                   Whose::ThisPcsAndAvatars);
    page.body.add(chainView(page.controller));
    page.body.add(hintList(page.controller, HintsAbout::Both, [page] { page.go(PageId::Avatar); }));
    addPhoneCard(page);
    addVrchatCard(page);
    page.body.add(doctorCard(page.controller));
    page.aside.add(addressCard(page.controller));
    addAvatarChecks(page);
}

}  // namespace facewire::ui
