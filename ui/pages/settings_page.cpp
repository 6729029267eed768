#include "core/base/user_error.h"
#include "core/base/version.h"
#include "core/settings/storage/avatars.h"
#include "ui/pages/page.h"
#include "ui/settings/backup_card.h"

namespace facewire::ui {
namespace {

void addStartAtLogin(Column& window, Controller& controller) {
    auto* toggle = new Switch;
    auto* outcome = new NoticeBox;
    toggle->setObjectName("start-at-login");
    toggle->setAccessibleName(Ui::tr("Start at login"));
    toggle->setChecked(controller.platform().startsAtLogin());
    QObject::connect(toggle, &Switch::clicked, toggle, [=, &controller](bool on) {
        try {
            controller.platform().setStartAtLogin(on);
            outcome->setNotice({});
        } catch (const UserError& error) {
            toggle->setChecked(!on);
            outcome->report(controller.failure(Ui::tr("That could not be changed"), error));
        }
    });
    window.add(labelledRow(Ui::tr("Start at login"), row({toggle, nullptr}),
                           Ui::tr("Open Facewire when you sign in to this PC.")));
    window.add(outcome);
}

void addTrackerSettings(Column& content, Controller& controller) {
    // The first are on other pages. The others mean nothing to a program on a PC.
    std::vector<std::string> leftOut{key::kTrackerSource, key::kTrackerPhone, key::kTrackerForward,
                                     key::kTrackerSwapSides, key::kTrackerLostAfter};
    const std::vector<std::string> ofPhones{"tracker.format", "tracker.transport",
                                            "tracker.remember_phone", key::kTrackerLastPhone,
                                            "tracker.request_v2"};
    leftOut.insert(leftOut.end(), ofPhones.begin(), ofPhones.end());
    addRemainingSettings(content, content, controller, {"tracker."}, leftOut);
    auto* phone = content.add(new Column);
    addRemainingSettings(*phone, content, controller, ofPhones);
    controller.onSettings(phone, [phone, &controller] {
        const TrackerSettings& tracker = controller.settings().tracker;
        phone->setVisible(!isProgram(tracker.source) || isPhoneApp(tracker.mouthSource));
    });
}

void addVrchatSettings(Column& content, Controller& controller) {
    content.add(settingRow(controller, key::kOutputAddress));
    content.add(settingRow(controller, key::kOutputRoute));
    content.add(settingRow(controller, key::kOutputLayout, [&controller] {
        std::vector<Choice> choices = layoutChoices(controller);
        choices.insert(choices.begin(), labelledChoices(key::kOutputLayout, {"auto"}).front());
        return choices;
    }));
    addRemainingSettings(content, content, controller, {"output."},
                         {key::kOutputLipSync, key::kOutputLeavePort, "output.follow_avatar"});
}

void addSharingSettings(Column& content, Controller& controller) {
    content.add(settingRow(controller, key::kProfile, [&controller] {
        std::vector<Choice> choices;
        for (const std::string& name : controller.configuration().profileNames()) {
            const std::string title = avatarName(controller.configuration(), name);
            choices.push_back({name, title == kDefaultProfile ? Ui::tr("Default") : qt(title)});
        }
        return choices;
    }));
    addRemainingSettings(content, content, controller, {"profile.", "output.follow_avatar"});
}

}  // namespace

void buildSettingsPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Settings"),
                   Ui::tr("Every change applies at once and is saved by itself."));
    Column& window = page.addCard({});
    window.add(briefSettingRow(controller, key::kWindowLanguage));
    window.add(settingRow(controller, key::kWindowHideAddresses));
    window.add(settingRow(controller, key::kWindowCloseToTray));
    addStartAtLogin(window, controller);
    addAdvanced(window, controller, {"window."}, {key::kWindowGuideDone});

    page.body.add(new BackupCard(controller));

    Column& rare = page.addCard(Ui::tr("Rarely needed"));
    rare.layout()->setSpacing(4);
    const auto addFold = [&](const QString& name, const QString& title,
                             void (*fill)(Column&, Controller&)) {
        rare.add(
            fold(name, title, [fill, &controller](Column& content) { fill(content, controller); }));
    };
    addFold("advanced/tracker.", Ui::tr("Tracker"), addTrackerSettings);
    addFold("advanced/output.", "VRChat", addVrchatSettings);
    addFold("advanced/profile.", Ui::tr("What your avatars share"), addSharingSettings);

    page.body.add(label(Ui::tr("Facewire %1. Free software under the MIT licence, made with Qt.")
                                .arg(qt(version())) +
                            '\n' + Ui::tr("The Japanese text is model-translated."),
                        "help"));
}

}  // namespace facewire::ui
