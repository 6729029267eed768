#include "core/avatar/prefab_facts.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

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

Path usualPackage(const Controller& controller) {
    return controller.platform().exportFolder /
           usualPackageName(controller.configuration(), controller.selected().profile());
}

class ExportCard : public Column {
public:
    ExportCard(Controller& controller, ExportFor user) : controller_(controller), user_(user) {
        setProperty("role", "card");
        layout()->setContentsMargins(16, 16, 16, 8);
        ExportJob& job = controller.exportJob();
        // It comes first, so that the notices that it brings do not move it.
        channel_ = add(settingRow(SettingsOf::selectedAvatar(controller), key::kAvatarNative));
        add(warning_);
        add(stale_);
        buttons_ =
            add(row({button(
                         "export", Ui::tr("Export the package"),
                         [&controller] { exportToUsualPlace(controller); }, "primary"),
                     button(
                         "export-as", Ui::tr("Export as…"), [this] { exportElsewhere(); }, "quiet"),
                     nullptr}));
        add(help_);
        progress_ = add(new ProgressRow([&job] { job.cancel(); }));
        progress_->setCaption(Ui::tr("Exporting…"));
        add(result_);
        if (user == ExportFor::Anyone) {
            add(findingsFold(controller));
            add(exportsFold(controller));
        }
        controller.onShelf(this, [this] { followShelf(); });
        controller.onSelected(this, [this] { followAvatar(); });
        connect(&job, &ExportJob::progressed, this, [this] { followProgress(); });
    }

private:
    void exportElsewhere() {
        const Path file = controller_.platform().pickFile(
            Platform::FileUse::Save, Ui::tr("Export the package"), usualPackage(controller_),
            Ui::tr("Unity package") + " (*.unitypackage)");
        if (!file.empty()) {
            controller_.exportJob().start(file, /*createsFolder=*/false);
        }
    }

    bool canExport() const {
        const OwnAvatar& avatar = controller_.selected();
        return avatar.settings().avatar.model.empty() ? user_ == ExportFor::Anyone
                                                      : avatar.opened() && !avatar.draft().refusal;
    }

    void followShelf() {
        const StoredAvatar* avatar = controller_.shelf().selectedEntry();
        stale_->setNotice(avatar != nullptr && avatar->isChangedSinceExport
                              ? Notice{Tone::Warning, Ui::tr("Changed since the last export"),
                                       Ui::tr("Export and upload again to see that in VRChat.")}
                              : Notice());
        followJob();
    }

    void followAvatar() {
        const OwnAvatar& avatar = controller_.selected();
        const AvatarSettings& settings = avatar.settings().avatar;
        const SharedAvatar& opened = avatar.opened();
        help_->setText(
            !settings.model.empty() ? Ui::tr("For Unity 2022.3 with Modular Avatar or VRCFury.")
            : canExport()
                ? Ui::tr(
                      "For Unity 2022.3 with Modular Avatar or VRCFury. Without a model file, the "
                      "package suits a mesh named Body with ARKit's shapes.")
                : Ui::tr("Add your avatar first. The package is made for its own shapes."));
        warning_->setNotice(opened ? warningBeforeExport(opened->study, avatar.draft(), settings)
                                   : Notice());
        const bool lacksBits = opened && !bitsWarning(avatar.draft().bits, opened->study).empty();
        channel_->setVisible(user_ == ExportFor::Anyone || lacksBits || settings.native);
        followJob();
    }

    void followProgress() {
        const bool wasShownBusy = !progress_->isHidden();
        const BackgroundWork& work = controller_.exportJob().work();
        progress_->follow(work);
        followJob();
        if (wasShownBusy != work.isBusy()) {
            bringIntoView(wasShownBusy ? result_ : progress_);
        }
    }

    void followJob() {
        const ExportJob& job = controller_.exportJob();
        buttons_->setEnabled(canExport() && !job.work().isBusy());
        const auto result = job.result();
        if (result == shown_) {
            return;
        }
        shown_ = result;
        result_->clear();
        if (const auto* package = std::get_if<ExportedPackage>(result.get())) {
            result_->add(exportResult(controller_, *package));
        } else if (const auto* error = std::get_if<UserError>(result.get())) {
            result_->add(
                new NoticeBox(controller_.failure(Ui::tr("The package was not exported"), *error)));
        }
    }

    Controller& controller_;
    ExportFor user_;
    NoticeBox* warning_ = new NoticeBox;
    NoticeBox* stale_ = new NoticeBox;
    QWidget* channel_ = nullptr;
    QWidget* buttons_ = nullptr;
    QLabel* help_ = label({}, "help");
    ProgressRow* progress_ = nullptr;
    Column* result_ = new Column;
    std::shared_ptr<const ExportJob::Result> shown_;
};

}  // namespace

void exportToUsualPlace(Controller& controller) {
    controller.exportJob().start(usualPackage(controller), /*createsFolder=*/true);
}

QWidget* exportCard(Controller& controller, ExportFor user) {
    return new ExportCard(controller, user);
}

}  // namespace facewire::ui
