#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "core/base/user_error.h"
#include "core/base/version.h"
#include "core/live/health/diagnosis/report.h"
#include "core/settings/storage/profile_file.h"
#include "core/settings/storage/profiles.h"
#include "ui/pages/page.h"
#include "ui/status/vrchat_widgets.h"

namespace facewire::ui {
namespace {

QString profileFilter() {
    return Ui::tr("Facewire profile") + " (*.json)";
}

Notice exportCurrent(Controller& controller) {
    const std::string& name = controller.settings().profile;
    const QString file = controller.platform().pickFile(
        Platform::FileUse::Save, Ui::tr("Export the profile"),
        qt(utf8(controller.platform().home / pathFromUtf8(name + ".facewire.json"))),
        profileFilter());
    if (file.isEmpty()) {
        return {};
    }
    exportProfile(controller.configuration(), pathFromUtf8(file.toStdString()));
    return {Tone::Good, Ui::tr("Exported"), controller.discreet(file)};
}

Notice importChosen(Controller& controller) {
    const QString file =
        controller.platform().pickFile(Platform::FileUse::Open, Ui::tr("Import a profile"),
                                       qt(utf8(controller.platform().home)), profileFilter());
    if (file.isEmpty()) {
        return {};
    }
    Warnings warnings;
    std::string name;
    controller.service().editProfiles([&](Configuration& configuration) {
        name = importProfile(configuration, pathFromUtf8(file.toStdString()), warnings);
        configuration.noteCreation(configuration.folder().profile(name));
        configuration.set({key::kProfile.is(name)});
    });
    controller.warn(warnings);
    return {Tone::Good, Ui::tr("Imported as %1").arg(qt(name)), {}};
}

// Makes a button's action of work that may be refused: the heading of a refusal, and the work.
using Reporting = std::function<Action(const QString&, const std::function<Notice(Controller&)>&)>;

QWidget* renameRow(Controller& controller, const Reporting& reporting) {
    auto* name = new QLineEdit;
    name->setObjectName("profile-new-name");
    name->setPlaceholderText(Ui::tr("Its new name"));
    name->setAccessibleName(name->placeholderText());
    const auto rename = [name](Controller& owner) {
        owner.service().editProfiles([&](Configuration& configuration) {
            renameProfile(configuration, name->text().trimmed().toStdString(),
                          owner.service().wornAvatar());
        });
        name->clear();
        return Notice();
    };
    const auto remove = [](Controller& owner) {
        const QString old = qt(owner.settings().profile);
        owner.service().editProfiles([&](Configuration& configuration) {
            deleteProfile(configuration, owner.service().wornAvatar());
        });
        return Notice{Tone::Good, Ui::tr("Deleted %1").arg(old),
                      Ui::tr("Its avatar has your shared settings again. Undo brings it back.")};
    };
    QPushButton* renames = button("rename-profile", Ui::tr("Rename"),
                                  reporting(Ui::tr("The profile was not renamed"), rename));
    QPushButton* deletes =
        button("delete-profile", Ui::tr("Delete"),
               reporting(Ui::tr("The profile was not deleted"), remove), "quiet");
    QObject::connect(name, &QLineEdit::returnPressed, renames, &QPushButton::click);
    auto* whole = new Column(0);
    QWidget* line =
        whole->add(labelledRow(Ui::tr("This profile"), row({name, renames, deletes}), {}));
    controller.onSettings(whole, [=, &controller] {
        line->setVisible(controller.settings().profile != kDefaultProfile);
    });
    return whole;
}

void addProfilesCard(const Page& page) {
    Controller& controller = page.controller;
    Column& profiles = page.addCard(Ui::tr("Profiles"));
    profiles.add(label(Ui::tr("Your avatars share your tuning and motions. A profile holds one "
                              "avatar's model, and what you change for that avatar alone."),
                       "help"));
    profiles.add(settingRow(controller, key::kProfile, [&controller] {
        std::vector<Choice> choices;
        for (const std::string& name : controller.configuration().profileNames()) {
            choices.push_back({name, profileTitle(controller, name)});
        }
        return choices;
    }));
    auto* outcome = new NoticeBox;
    const auto reporting = [=, &controller](const QString& heading,
                                            const std::function<Notice(Controller&)>& work) {
        return [=, &controller] {
            try {
                outcome->setNotice(work(controller));
            } catch (const UserError& error) {
                outcome->setNotice(controller.failure(heading, error));
            }
        };
    };
    auto* name = new QLineEdit;
    name->setObjectName("profile-name");
    name->setPlaceholderText(Ui::tr("Its name"));
    name->setAccessibleName(Ui::tr("New profile"));
    QPushButton* create =
        button("create-profile", Ui::tr("Create"),
               reporting(Ui::tr("The profile was not created"), [name](Controller& owner) {
                   owner.service().editProfiles([name](Configuration& configuration) {
                       createProfile(configuration, name->text().trimmed().toStdString());
                   });
                   name->clear();
                   return Notice();
               }));
    QObject::connect(name, &QLineEdit::returnPressed, create, &QPushButton::click);
    profiles.add(renameRow(controller, reporting));
    profiles.add(labelledRow(Ui::tr("New profile"), row({name, create}),
                             Ui::tr("It starts with the current profile's settings.")));
    profiles.add(
        labelledRow(Ui::tr("Share or back up"),
                    row({button("export-profile", Ui::tr("Export…"),
                                reporting(Ui::tr("The profile was not exported"), exportCurrent)),
                         button("import-profile", Ui::tr("Import…"),
                                reporting(Ui::tr("The profile was not imported"), importChosen)),
                         nullptr}),
                    Ui::tr("Addresses and your calibration are left out.")));
    profiles.add(outcome);
    QWidget* sharing = profiles.add(page.advanced({"profile."}));
    controller.onSettings(sharing, [sharing, &controller] {
        sharing->setVisible(controller.settings().profile != kDefaultProfile ||
                            controller.settings().sharing != SharingSettings());
    });
}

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
            outcome->setNotice(controller.failure(Ui::tr("That could not be changed"), error));
        }
    });
    window.add(labelledRow(Ui::tr("Start at login"), row({toggle, nullptr}),
                           Ui::tr("Open Facewire when you sign in to this PC.")));
    window.add(outcome);
}

void addHelpCard(const Page& page) {
    Controller& controller = page.controller;
    Column* help = page.aside.add(card(Ui::tr("Getting help")));
    auto* outcome = new NoticeBox;
    const auto copy = [outcome, &controller] {
        const std::string text = describeState(controller.status(), controller.configuration(),
                                               controller.service().surroundings().adapters);
        QGuiApplication::clipboard()->setText(controller.discreet(qt(text)));
        outcome->setNotice(
            {Tone::Good, Ui::tr("Copied"),
             controller.settings().window.hideAddresses
                 ? ""
                 : Ui::tr("It includes your network addresses, unless you hide them first.")});
    };
    help->add(
        row({button("copy-diagnostics", Ui::tr("Copy diagnostics"), copy),
             button("open-log", Ui::tr("Open the log"),
                    [&controller] { controller.platform().open(controller.platform().logFile); }),
             nullptr}));
    help->add(outcome);
    help->add(label(Ui::tr("Facewire %1. Free software under the MIT licence, made with Qt.")
                            .arg(qt(version())) +
                        '\n' + Ui::tr("The Japanese text is model-translated."),
                    "help"));
}

}  // namespace

void buildSettingsPage(const Page& page) {
    page.addHeader(Ui::tr("Settings"),
                   Ui::tr("Every change applies at once and is saved by itself."), Whose::ThisPcs);
    Column& window = page.addCard({}, {key::kWindowLanguage, key::kWindowHideAddresses,
                                       key::kWindowStartMinimised, key::kWindowCloseToTray});
    addStartAtLogin(window, page.controller);
    window.add(page.advanced({"window."}, {key::kWindowGuideDone, key::kWindowCartoon}));
    addProfilesCard(page);
    addHelpCard(page);
}

}  // namespace facewire::ui
