#include <QDateTime>

#include "core/avatar/prefab_choice.h"
#include "core/avatar/prefab_facts.h"
#include "core/base/user_error.h"
#include "core/live/out/vrchat/osc_config_cache.h"
#include "core/workflows/export_package.h"
#include "ui/avatar/avatar_cards.h"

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

Notice warningBeforeExport(const ModelStudy& study, const AvatarDraft& draft, bool head) {
    if (const Phrase why = whyNotWorthAnUpload(&study, draft.plan, head); !why.empty()) {
        return {Tone::Warning, Ui::tr("No upload is needed"), qt(why.translated())};
    }
    if (const Phrase why = bitsWarning(draft.bits, study); !why.empty()) {
        return {Tone::Warning, Ui::tr("The bits will not fit"), qt(why.translated())};
    }
    return {};
}

}  // namespace

ExportCard::ExportCard(Controller& controller, Model model) : controller_(controller) {
    setProperty("role", "card");
    layout()->setContentsMargins(16, 16, 16, 8);
    const auto exportElsewhere = [this] {
        const QString file = controller_.platform().pickFile(
            Platform::FileUse::Save, Ui::tr("Export the package"), qt(utf8(usualFile())),
            Ui::tr("Unity package") + " (*.unitypackage)");
        if (!file.isEmpty()) {
            exportTo(pathFromUtf8(file.toStdString()), false);
        }
    };
    export_ = button(
        "export", Ui::tr("Export the package"), [this] { exportAsUsual(); }, "primary");
    exportAs_ = button("export-as", Ui::tr("Export as…"), exportElsewhere, "quiet");
    add(warning_);
    task_->addStarter(add(row({export_, exportAs_, nullptr})));
    add(help_);
    add(task_);
    add(result_);

    const auto dropStaleResult = [this] {
        // Learning which avatar is worn is no change.
        if (!exported_.empty() && exported_.front().empty()) {
            exported_.front() = controller_.status().vrchat.avatarId;
        }
        if (subject() != exported_) {
            result_->clear();
        }
    };
    controller.onSettings(this, dropStaleResult);
    controller.onStatus(this, dropStaleResult);
    controller.onAvatar(this, [this, model] { followAvatar(model); });
}

ExportCard::Subject ExportCard::subject() const {
    const Settings& settings = controller_.settings();
    const AvatarSettings& avatar = settings.avatar;
    return {controller_.status().vrchat.avatarId,
            settings.profile,
            avatar.model,
            avatar.matches,
            avatar.choices,
            avatar.meshes,
            avatar.naming,
            avatar.layout,
            avatar.head ? "head" : ""};
}

void ExportCard::followAvatar(Model model) {
    const OwnAvatar& avatar = controller_.avatar();
    const bool hasModel = !controller_.settings().avatar.model.empty();
    const bool canExport =
        hasModel ? avatar.opened() && !avatar.draft().refusal : model == Model::Optional;
    export_->setEnabled(canExport);
    exportAs_->setEnabled(canExport);
    help_->setText(
        hasModel ? Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury.")
        : canExport
            ? Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury. Without a model file, the "
                     "package suits a mesh named Body with ARKit's shapes.")
            : Ui::tr("Choose your avatar first. The package is made for its own shapes."));
    warning_->setNotice(avatar.opened()
                            ? warningBeforeExport(avatar.opened()->study, avatar.draft(),
                                                  controller_.settings().avatar.head)
                            : Notice());
}

Path ExportCard::usualFile() const {
    return controller_.platform().exportFolder /
           usualPackageName(controller_.configuration(), controller_.settings().profile);
}

void ExportCard::exportAsUsual() {
    exportTo(usualFile(), true);
}

void ExportCard::exportTo(const Path& file, bool createFolder) {
    result_->clear();
    exported_ = subject();
    const ExportRequest request{
        .files = {file}, .now = QDateTime::currentSecsSinceEpoch(), .createsFolder = createFolder};
    const auto work = [=, this, found = controller_.configuration()](const Progress& progress) {
        Configuration configuration = found;
        const ExportOptions options = exportPackage(configuration, request, progress).options;
        return [this, file, options] { showResult(file, options); };
    };
    task_->start(Ui::tr("Exporting…"), work, [this](const std::exception& error) {
        result_->add(
            new NoticeBox(controller_.failure(Ui::tr("The package was not exported"), error)));
    });
}

void ExportCard::showResult(const Path& file, const ExportOptions& options) {
    const std::string sentBefore = controller_.service().setup().layout->id;
    controller_.service().reload();
    if (subject() != exported_) {
        return;
    }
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
                         controller_.discreet(qt(utf8(file)))});
    });
    done->add(row({button(
                       "show-package", Ui::tr("Show in its folder"),
                       [this, file] { controller_.platform().open(file.parent_path()); }, "quiet"),
                   nullptr}));
    if (outcome.tone != Tone::Good) {
        result->add(new NoticeBox(outcome));
    }
    if (controller_.service().setup().layout->id != sentBefore) {
        result->add(new NoticeBox({Tone::Neutral, Ui::tr("Facewire has switched to this layout"),
                                   Ui::tr("If an avatar with the earlier one stops moving, "
                                          "choose that one on the Status page.")}));
    }
    result->addSteps({
        Ui::tr("Open your avatar's Unity project, and double-click the file to import it."),
        draggingStep(prefabFor(options.studyOrNull()))
            .arg(qt(unityFolder(options.name)).replace("/", " > ")),
        Ui::tr("Upload the avatar. Then clear VRChat's OSC cache for it, and put the avatar on "
               "again."),
    });
    auto* cleared = new NoticeBox;
    result->add(row({button("clear-osc-cache", Ui::tr("Clear the OSC cache"),
                            [this, cleared] { clearOscCache(*cleared); }),
                     label(Ui::tr("The old files are only renamed."), "help")}));
    result->add(cleared);
}

void ExportCard::clearOscCache(NoticeBox& outcome) {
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
        outcome.setNotice(controller_.failure(Ui::tr("The cache could not be cleared"), error));
        return;
    }
    outcome.setNotice(
        moved.isEmpty()
            ? Notice{Tone::Warning, Ui::tr("No cache was found for this avatar"), byHand}
            : Notice{Tone::Good, Ui::tr("Cleared. Put the avatar on again."),
                     controller_.discreet(moved.join(", "))});
}

}  // namespace facewire::ui
