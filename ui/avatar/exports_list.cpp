#include "core/workflows/export_package.h"
#include "core/workflows/kept_exports.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

QString captionOf(const AvatarExport& one, const StoredAvatar& avatar, const Wearing& wearing) {
    QStringList words{dateText(one.date)};
    if (one.isQuest) {
        words << "Quest";
    }
    if (one.hasHead) {
        words << Ui::tr("with the head");
    }
    if (one.id == avatar.current) {
        words << Ui::tr("current");
    }
    if (wearing.profile == avatar.profile && wearing.exportId == one.id) {
        words << Ui::tr("worn");
    }
    return words.join(" · ");
}

class ExportsList : public Column {
public:
    explicit ExportsList(Controller& controller) : controller_(controller) {
        add(label(Ui::tr("Restoring an export brings back its shapes and options, and writes its "
                         "package again."),
                  "help"));
        add(rows_);
        add(outcome_);
        controller.onShelf(this, [this] { follow(); });
        controller.onStatus(this, [this] { follow(); });
    }

private:
    void follow() {
        const StoredAvatar* avatar = controller_.shelf().selectedEntry();
        const Wearing wearing = controller_.service().wearing();
        if (avatar == nullptr || std::pair(avatar->exports, wearing) == shown_) {
            return;
        }
        if (avatar->profile != profile_) {
            outcome_->setNotice({});
        }
        profile_ = avatar->profile;
        shown_ = {avatar->exports, wearing};
        rows_->clear();
        for (const AvatarExport& one : avatar->exports) {
            std::vector<QWidget*> cells{label(captionOf(one, *avatar, wearing))};
            const bool isWorn = wearing.profile == profile_ && wearing.exportId == one.id;
            if (!wearing.isCertain && !isWorn) {
                cells.push_back(button(
                    "export/" + qt(one.id) + "/worn", Ui::tr("I am wearing this"),
                    [this, id = one.id] { wear(id); }, "quiet"));
            }
            if (one.id != avatar->current && !one.isEarlier && !one.isQuest) {
                cells.push_back(button(
                    "export/" + qt(one.id) + "/restore", Ui::tr("Restore"),
                    [this, id = one.id] { restore(id); }, "quiet"));
            }
            rows_->add(row(cells));
        }
    }

    void wear(const std::string& id) {
        outcome_->report(controller_.editAvatars(
            [&, profile = profile_](Configuration& all) { sayWorn(all, profile, id); }));
    }

    void restore(const std::string& id) {
        const Path file = controller_.platform().exportFolder /
                          usualPackageName(controller_.configuration(), profile_);
        QStringList written;
        const Notice refusal = controller_.editAvatars([&, profile = profile_](Configuration& all) {
            createFolders(file.parent_path());
            for (const Path& package : restoreExport(all, profile, id, file)) {
                written << controller_.discreet(qtPath(package));
            }
        });
        outcome_->report(refusal != Notice()
                             ? refusal
                             : Notice{Tone::Good, Ui::tr("Restored"), written.join('\n')});
    }

    Controller& controller_;
    std::string profile_;
    std::pair<AvatarExports, Wearing> shown_;
    Column* rows_ = new Column(2);
    NoticeBox* outcome_ = new NoticeBox;
};

}  // namespace

QWidget* exportsFold(Controller& controller) {
    QWidget* whole =
        fold("exports", Ui::tr("This avatar's exports"),
             [&controller](Column& content) { content.add(new ExportsList(controller)); });
    controller.onShelf(whole, [whole, &controller] {
        const StoredAvatar* avatar = controller.shelf().selectedEntry();
        showIf(*whole, avatar != nullptr && !avatar->exports.empty());
    });
    return whole;
}

}  // namespace facewire::ui
