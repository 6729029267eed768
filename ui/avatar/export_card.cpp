#include <QDateTime>

#include "core/avatar/prefab_choice.h"
#include "core/avatar/prefab_facts.h"
#include "core/base/user_error.h"
#include "core/live/out/vrchat/osc_config_cache.h"
#include "core/workflows/export_package.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

QString draggingStep(Prefab prefab) {
    switch (prefab) {
        case Prefab::ModularAvatar:
            return Ui::tr("From %1, drag the Modular Avatar prefab onto your avatar.");
        case Prefab::VrcFury:
            return Ui::tr("From %1, drag the VRCFury prefab onto your avatar.");
        default:
            return Ui::tr(
                "From %1, drag the Modular Avatar or the VRCFury prefab onto your avatar.");
    }
}

Notice warningBeforeExport(const ModelStudy& study, const AvatarDraft& draft,
                           const AvatarSettings& settings) {
    if (const Phrase why = whyNotWorthAnUpload(&study, draft.plan, settings.head); !why.empty()) {
        return {Tone::Warning, Ui::tr("No upload is needed"), qt(why.translated())};
    }
    const QStringList advice = translated(nativeAdvice(settings, draft.bits, study));
    if (const Phrase why = bitsWarning(draft.bits, study); !why.empty()) {
        return {Tone::Warning, Ui::tr("The bits will not fit"),
                (QStringList{qt(why.translated())} + advice).join('\n')};
    }
    return advice.isEmpty() ? Notice()
                            : Notice{Tone::Warning, Ui::tr("Check the Unity project's packages"),
                                     advice.join('\n')};
}

}  // namespace

ExportCard::ExportCard(Controller& controller, For user) : controller_(controller) {
    setProperty("role", "card");
    layout()->setContentsMargins(16, 16, 16, 8);
    const auto exportElsewhere = [this] {
        const Path file = controller_.platform().pickFile(
            Platform::FileUse::Save, Ui::tr("Export the package"), usualFile(),
            Ui::tr("Unity package") + " (*.unitypackage)");
        if (!file.empty()) {
            exportTo(file, false);
        }
    };
    export_ = button(
        "export", Ui::tr("Export the package"), [this] { exportAsUsual(); }, "primary");
    exportAs_ = button("export-as", Ui::tr("Export as…"), exportElsewhere, "quiet");
    add(warning_);
    add(stale_);
    QWidget* channel = add(settingRow(SettingsOf::selectedAvatar(controller), key::kAvatarNative));
    if (user == For::Newcomer) {
        controller.onSelected(channel, [channel, &avatar = controller.selected()] {
            const bool lacksBits =
                avatar.opened() &&
                !bitsWarning(avatar.draft().bits, avatar.opened()->study).empty();
            channel->setVisible(lacksBits || avatar.settings().avatar.native);
        });
    }
    task_->addStarter(add(row({export_, exportAs_, nullptr})));
    add(help_);
    add(task_);
    add(result_);
    if (user == For::Anyone) {
        add(findingsFold(controller));
        add(exportsFold(controller));
    }

    controller.onShelf(this, [this] {
        if (subject() != exported_) {
            result_->clear();
        }
        const StoredAvatar* avatar = controller_.shelf().selectedEntry();
        stale_->setNotice(avatar != nullptr && avatar->isChangedSinceExport
                              ? Notice{Tone::Warning, Ui::tr("Changed since the last export"),
                                       Ui::tr("Export and upload again to see that in VRChat.")}
                              : Notice());
    });
    controller.onSelected(this, [this, user] { followAvatar(user); });
}

ExportCard::Subject ExportCard::subject() const {
    const OwnAvatar& avatar = controller_.selected();
    return {avatar.profile(), optionsDigest(avatar.settings())};
}

void ExportCard::followAvatar(For user) {
    const OwnAvatar& avatar = controller_.selected();
    const bool hasModel = !controller_.selected().settings().avatar.model.empty();
    const bool canExport =
        hasModel ? avatar.opened() && !avatar.draft().refusal : user == For::Anyone;
    export_->setEnabled(canExport);
    exportAs_->setEnabled(canExport);
    help_->setText(
        hasModel ? Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury.")
        : canExport
            ? Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury. Without a model file, the "
                     "package suits a mesh named Body with ARKit's shapes.")
            : Ui::tr("Choose your avatar first. The package is made for its own shapes."));
    warning_->setNotice(
        avatar.opened()
            ? warningBeforeExport(avatar.opened()->study, avatar.draft(), avatar.settings().avatar)
            : Notice());
}

Path ExportCard::usualFile() const {
    return controller_.platform().exportFolder /
           usualPackageName(controller_.configuration(), controller_.selected().profile());
}

void ExportCard::exportAsUsual() {
    exportTo(usualFile(), true);
}

void ExportCard::exportTo(const Path& file, bool createFolder) {
    result_->clear();
    const ExportRequest request{.files = {file},
                                .now = QDateTime::currentSecsSinceEpoch(),
                                .profile = controller_.selected().profile(),
                                .createsFolder = createFolder};
    const auto work = [=, this, asked = subject(),
                       found = controller_.configuration()](const Progress& progress) {
        Configuration configuration = found;
        return [this, asked, outcome = exportPackage(configuration, request, progress)] {
            const bool isStillSo = subject() == asked;
            controller_.service().reload();
            useIfNoneIsOnStage(outcome.profile);
            if (isStillSo) {
                exported_ = subject();
                showResult(outcome);
            }
        };
    };
    task_->start(Ui::tr("Exporting…"), work, [this](const std::exception& error) {
        exported_ = subject();
        result_->add(new NoticeBox)
            ->report(controller_.failure(Ui::tr("The package was not exported"), error));
    });
    bringIntoView(task_);
}

// Else the face that is now sent would be shown on another avatar.
void ExportCard::useIfNoneIsOnStage(const std::string& profile) {
    if (!profile.empty() && profile != controller_.settings().profile) {
        controller_.editAvatars([&, worn = controller_.service().wornAvatar()](Configuration& all) {
            useIfNoneIsWorn(all, profile, worn);
        });
    }
}

void ExportCard::showResult(const ExportOutcome& exported) {
    const ExportOptions& options = exported.options;
    const Path file = exported.package;
    const bool isGuess = !options.study && !options.layout.recipe;
    const Notice outcome =
        isGuess
            ? Notice{Tone::Warning, Ui::tr("This package moves only an avatar with ARKit's shapes"),
                     Ui::tr("Most avatars have none. To be sure, choose your avatar above and "
                            "export again.")}
            : describePlan(options.plan());
    auto* result = result_->add(new Column);
    auto* done = result->add(new NoticeBox);
    done->setObjectName("exported");
    controller_.onSettings(done, [this, done, file, isGuess] {
        done->setNotice({isGuess ? Tone::Neutral : Tone::Good, Ui::tr("Exported"),
                         controller_.discreet(qtPath(file))});
    });
    done->add(row({button(
                       "show-package", Ui::tr("Show in its folder"),
                       [this, file] { controller_.platform().open(file.parent_path()); }, "quiet"),
                   nullptr}));
    if (outcome.tone != Tone::Good) {
        result->add(new NoticeBox(outcome));
    }
    result->addSteps({
        Ui::tr("Open your avatar's Unity project, and double-click the file to import it."),
        draggingStep(prefabFor(options.studyOrNull()))
            .arg(qt(unityFolder(options.name)).replace("/", " > ")),
        Ui::tr("Upload the avatar, and wear it. Then choose Reset Config, here or in VRChat under "
               "Options > OSC."),
    });
    auto* cleared = new NoticeBox;
    result->add(row({button("reset-config", Ui::tr("Reset Config"),
                            [this, cleared] { resetOscConfig(*cleared); }),
                     label(Ui::tr("The old files are only renamed."), "help")}));
    result->add(cleared);
    if (exported.quest) {
        addQuestResult(*result, *exported.quest);
    }
    bringIntoView(result);
}

void ExportCard::addQuestResult(Column& result, const QuestOutcome& quest) {
    const QString where =
        Ui::tr("Its package is %1. Use it in the same way.").arg(qtPath(quest.package.filename()));
    result.add(new NoticeBox({Tone::Good, Ui::tr("The Quest version is exported too"),
                              (QStringList{where} + translated(quest.whatPlayersSee)).join('\n')}));
}

void ExportCard::resetOscConfig(NoticeBox& outcome) {
    const Path& home = controller_.platform().home;
    const QString byHand =
        Ui::tr("In VRChat, wear the avatar and choose Options > OSC > Reset Config.");
    QStringList moved;
    try {
        const auto moveAll = [&](const std::vector<CachedOscConfig>& configs) {
            for (const CachedOscConfig& config : configs) {
                moveAside(config);
                moved << qt(config.avatarName);
            }
        };
        moveAll(findFacewireOscConfigs(home));
        if (const std::string& worn = controller_.status().vrchat.avatarId; !worn.empty()) {
            moveAll(findOscConfigsOf(home, worn));
        }
    } catch (const UserError& error) {
        outcome.report(controller_.failure(Ui::tr("That was not done"), error));
        return;
    }
    outcome.report(
        moved.isEmpty()
            ? Notice{Tone::Warning, Ui::tr("There was nothing to reset for this avatar"), byHand}
            : Notice{Tone::Good, Ui::tr("Done. Put the avatar on again."),
                     controller_.discreet(moved.join(", "))});
}

}  // namespace facewire::ui
