#include <QLineEdit>

#include "core/settings/storage/shared_avatar.h"
#include "core/workflows/export_package.h"
#include "core/workflows/output_guard.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/status/live_notice.h"

namespace facewire::ui {
namespace {

Notice describeWearing(const StoredAvatar& avatar, const Wearing& wearing) {
    if (wearing.profile != avatar.profile) {
        return {};
    }
    const AvatarExport* worn = findExport(avatar.exports, wearing.exportId);
    const QString which =
        worn == nullptr ? "" : Ui::tr("Its upload is the export of %1.").arg(dateText(worn->date));
    if (wearing.isOutOfDate) {
        return {Tone::Warning, Ui::tr("The upload that you wear is out of date"),
                (which + ' ' + Ui::tr("Import the newest package in Unity, and upload again."))
                    .trimmed()};
    }
    if (!wearing.isCertain) {
        return {Tone::Neutral, Ui::tr("This avatar is in use"),
                Ui::tr("VRChat does not say what you wear, so Facewire sends this one's face.")};
    }
    return {Tone::Good, Ui::tr("You are wearing this avatar"), which};
}

class SelectedCard : public Column {
public:
    explicit SelectedCard(Controller& controller) : controller_(controller) {
        setObjectName("selected-card");
        setProperty("role", "card");
        layout()->setContentsMargins(16, 14, 16, 14);
        name_->setObjectName("avatar-name");
        name_->setAccessibleName(Ui::tr("Avatar's name"));
        connect(name_, &QLineEdit::editingFinished, this, [this] { rename(); });
        add(row(
            {name_,
             button(
                 "share-avatar", Ui::tr("Share…"), [this] { share(); }, "quiet"),
             button(
                 "remove-avatar", Ui::tr("Take off the list"), [this] { remove(); }, "quiet")}));
        wear_ = button(
            "say-worn", Ui::tr("I am wearing this"), [this] { wear(); }, "quiet");
        add(row({file_, wear_}));
        add(outcome_);
        add(liveNotice(controller, [&controller] {
            const StoredAvatar* avatar = controller.shelf().selectedEntry();
            return avatar == nullptr ? Notice()
                                     : describeWearing(*avatar, controller.service().wearing());
        }));
        add(readingArea(controller));
        controller.onShelf(this, [this] { follow(); });
    }

private:
    const std::string& profile() const { return controller_.selected().profile(); }

    void follow() {
        const StoredAvatar* avatar = controller_.shelf().selectedEntry();
        showIf(*this, avatar != nullptr);
        if (avatar == nullptr) {
            return;
        }
        if (avatar->profile != shown_) {
            shown_ = avatar->profile;
            name_->setModified(false);
            outcome_->setNotice({});
        }
        if (!name_->isModified()) {
            name_->setText(qt(avatar->name));
        }
        QString file = qtPath(avatar->file.filename());
        file += avatar->inFile.empty() ? "" : " > " + qt(avatar->inFile);
        file_->setText(avatar->file.empty()
                           ? Ui::tr("To see it here and to export it, drop in its prefab.")
                           : file);
        wear_->setHidden(avatar->profile == controller_.settings().profile);
    }

    void edit(const std::function<void(Configuration&)>& change) {
        outcome_->report(controller_.editAvatars(change));
    }

    void rename() {
        if (name_->isModified()) {
            name_->setModified(false);
            edit([name = name_->text().toStdString(), own = profile()](Configuration& all) {
                renameAvatar(all, own, name);
            });
            follow();
        }
    }

    void remove() {
        edit([own = profile(), worn = controller_.service().wornAvatar()](Configuration& all) {
            removeAvatar(all, own, worn);
        });
    }

    void wear() {
        edit([own = profile()](Configuration& all) { sayWorn(all, own); });
    }

    void share() {
        const Platform& platform = controller_.platform();
        Path usual =
            platform.exportFolder / usualPackageName(controller_.configuration(), profile());
        const Path file =
            platform.pickFile(Platform::FileUse::Save, Ui::tr("Share this avatar's settings"),
                              usual.replace_extension(".json"), Ui::tr("Avatars") + " (*.json)");
        if (file.empty()) {
            return;
        }
        try {
            requireSafeOutput(file, {}, controller_.configuration().folder());
            shareAvatar(controller_.configuration(), profile(), file);
            outcome_->report({Tone::Good, Ui::tr("Saved"),
                              Ui::tr("The file has this avatar's choices and strengths. It has "
                                     "nothing of your other avatars or of this PC.")});
        } catch (const UserError& error) {
            outcome_->report(controller_.failure(Ui::tr("That was not done"), error));
        }
    }

    Controller& controller_;
    std::string shown_;
    QLineEdit* name_ = new QLineEdit;
    QLabel* file_ = label({}, "help");
    QPushButton* wear_ = nullptr;
    NoticeBox* outcome_ = new NoticeBox;
};

}  // namespace

QWidget* readingArea(Controller& controller) {
    OwnAvatar& avatar = controller.shelf().selected();
    auto* whole = new Column;
    auto* reading = whole->add(new ProgressRow([&avatar] { avatar.cancel(); }));
    reading->setCaption(Ui::tr("Reading the model…"));
    auto* failure = whole->add(new NoticeBox);
    const auto followWork = [=, &avatar] {
        reading->follow(avatar.work());
        showIf(*whole, !reading->isHidden() || !failure->isHidden());
    };
    QObject::connect(&avatar, &OwnAvatar::progressed, whole, followWork);
    controller.onSelected(whole, [=, &avatar, &controller] {
        const std::optional<UserError>& error =
            avatar.opened() ? avatar.draft().refusal : avatar.failure();
        Notice notice;
        if (error && !isPresent(sourceOf(avatar.settings().avatar).file)) {
            notice = {Tone::Warning, Ui::tr("This avatar's file is gone"),
                      Ui::tr("If you have moved its project, drop the file in again from where it "
                             "is now. Its uploads work without it.")};
        } else if (error) {
            notice = controller.failure(Ui::tr("The model could not be used"), *error);
        }
        failure->setNotice(notice);
        followWork();
    });
    return whole;
}

QWidget* selectedCard(Controller& controller) {
    return new SelectedCard(controller);
}

}  // namespace facewire::ui
