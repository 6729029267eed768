#include "core/base/user_error.h"
#include "core/vrchat/osc_config_cache.h"
#include "core/workflows/export_package.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {

ExportCard::ExportCard(Controller& controller)
    : controller_(controller), task_(new TaskBar), result_(new Column) {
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
    task_->addStarter(add(
        row({button(
                 "export", Ui::tr("Export the package"), [this] { exportAsUsual(); }, "primary"),
             button("export-as", Ui::tr("Export as…"), exportElsewhere, "quiet"), nullptr})));
    add(label(Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury. Without a model file, the "
                     "package suits a mesh named Body with ARKit's shapes."),
              "help"));
    add(task_);
    add(result_);
}

Path ExportCard::usualFile() const {
    const std::string name = exportName(controller_.settings());
    return controller_.platform().exportFolder /
           pathFromUtf8("Facewire" + (name.empty() ? "" : " " + name) + ".unitypackage");
}

void ExportCard::exportAsUsual() {
    exportTo(usualFile(), true);
}

void ExportCard::exportTo(const Path& file, bool createFolder) {
    result_->clear();
    const auto work = [=, this, settings = controller_.settings(),
                       folder = controller_.configuration().folder()](const Progress& progress) {
        const ExportOptions options = exportPackage(
            {.files = {file}, .createsFolder = createFolder}, settings, folder, progress);
        return [this, file, plan = AvatarPlan{options.decoder.meshes, options.layout.recipe}] {
            showResult(file, describePlan(plan));
        };
    };
    task_->start(Ui::tr("Exporting…"), work, [this](const std::exception& error) {
        result_->add(
            new MessageBox(controller_.failure(Ui::tr("The package was not exported"),
                                               Ui::tr("Check the model and mesh names below, or "
                                                      "choose another folder with \"Export as…\"."),
                                               error)));
    });
}

void ExportCard::showResult(const Path& file, const Message& outcome) {
    const std::string sentBefore = controller_.service().setup().layout->id;
    controller_.service().reload();
    auto* done = result_->add(new MessageBox);
    done->setObjectName("exported");
    controller_.onSettings(done, [this, done, file] {
        done->setMessage({Tone::Good, Ui::tr("Exported"), controller_.discreet(qt(utf8(file)))});
    });
    done->add(row({button(
                       "show-package", Ui::tr("Show in its folder"),
                       [this, file] { controller_.platform().open(file.parent_path()); }, "quiet"),
                   nullptr}));
    if (outcome.tone != Tone::Good) {
        result_->add(new MessageBox(outcome));
    }
    if (controller_.service().setup().layout->id != sentBefore) {
        result_->add(new MessageBox({Tone::Neutral, Ui::tr("Facewire has switched to this layout"),
                                     Ui::tr("If an avatar with the earlier one stops moving, "
                                            "choose that one on the Status page.")}));
    }
    result_->addSteps({
        Ui::tr("Open your avatar's Unity project, and double-click the file to import it."),
        Ui::tr("From Assets > Facewire, drag the Modular Avatar or the VRCFury prefab onto your "
               "avatar."),
        Ui::tr("Upload the avatar. Then clear VRChat's OSC cache for it, and put the avatar on "
               "again."),
    });
    auto* cleared = new MessageBox;
    result_->add(row({button("clear-osc-cache", Ui::tr("Clear the OSC cache"),
                             [this, cleared] { clearOscCache(*cleared); }),
                      label(Ui::tr("The old files are only renamed."), "help")}));
    result_->add(cleared);
}

void ExportCard::clearOscCache(MessageBox& outcome) {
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
        outcome.setMessage(
            controller_.failure(Ui::tr("The cache could not be cleared"), byHand, error));
        return;
    }
    outcome.setMessage(
        moved.isEmpty()
            ? Message{Tone::Warning, Ui::tr("No cache was found for this avatar"), byHand}
            : Message{Tone::Good, Ui::tr("Cleared. Put the avatar on again."),
                      controller_.discreet(moved.join(", "))});
}

}  // namespace facewire::ui
