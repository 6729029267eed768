#include "ui/avatar/shape_picker.h"

#include <QLineEdit>

#include "core/avatar/rigging/shape_search.h"
#include "ui/avatar/face_gallery.h"

namespace facewire::ui {
namespace {

class ShapePicker : public Column {
public:
    ShapePicker(Controller& controller, std::size_t slot)
        : Column(6), controller_(controller), avatar_(controller.selected().opened()), slot_(slot) {
        auto* search = new QLineEdit;
        search->setObjectName("search-shapes");
        search->setPlaceholderText(Ui::tr("Search by name or meaning"));
        search->setAccessibleName(search->placeholderText());
        connect(search, &QLineEdit::textChanged, this,
                [this](const QString& text) { filter(text); });
        adds_->setObjectName("add-shape");
        add(row({search, adds_}));
        adds_->setChecked(slot == slot::Extras);
        addGallery();
        add(row({button(
                     "automatic-shapes", Ui::tr("Back to automatic"),
                     [this] { choose(std::nullopt); }, "quiet"),
                 button(
                     "no-shapes", Ui::tr("Use no shape"),
                     [this] { choose(std::vector<std::string>()); }, "quiet"),
                 nullptr}));
        controller.onSelected(this, [this] { markChosen(); });
    }

private:
    void addGallery() {
        gallery_->setObjectName("shape-gallery");
        gallery_->setAccessibleName(Ui::tr("Blendshapes"));
        gallery_->setSelectionMode(QAbstractItemView::MultiSelection);
        add(gallery_);
        const ModelStudy& study = avatar_->study;
        std::vector<std::string> names;
        for (const ModelMesh& mesh : study.meshes) {
            for (const std::string& name : mesh.shapes) {
                const bool isVrchats = study.vrchat.writes({mesh.path, name});
                // What lies outside the picture is clothing.
                const bool isSeen =
                    !avatar_->canBeDrawn() || avatar_->puppet.shapes.contains({mesh.path, name});
                if (!isVrchats && isSeen && std::ranges::count(names, name) == 0) {
                    names.push_back(name);
                }
            }
        }
        // The likeliest come first.
        std::stable_partition(names.begin(), names.end(), [this](const std::string& name) {
            return soundsLikeSlot(name, slot_);
        });
        std::stable_partition(names.begin(), names.end(),
                              [own = chosen()](const std::string& name) {
                                  return std::ranges::count(own, name) > 0;
                              });
        std::vector<FaceGallery::Entry> entries;
        entries.reserve(names.size());
        for (const std::string& name : names) {
            picture::Pose pose;
            for (const ModelMesh& mesh : study.meshes) {
                if (std::ranges::count(mesh.shapes, name) > 0) {
                    pose.added[{mesh.path, name}] = 1;
                }
            }
            entries.push_back({qt(name), std::move(pose)});
        }
        gallery_->setFaces(avatar_, std::move(entries));
        connect(gallery_, &QListWidget::itemSelectionChanged, this, [this] { followSelection(); });
    }

    void filter(const QString& text) {
        for (int index = 0; index < gallery_->count(); ++index) {
            QListWidgetItem* item = gallery_->item(index);
            item->setHidden(
                !matchesSearch(wordsForBlendshape(item->text().toStdString()), text.toStdString()));
        }
    }

    std::vector<std::string> chosen() const {
        return namesOf(targetsOfSlot(controller_.selected().draft().moves, slot_));
    }

    void markChosen() {
        const QSignalBlocker quiet(gallery_);
        const std::vector<std::string> names = chosen();
        for (int index = 0; index < gallery_->count(); ++index) {
            QListWidgetItem* item = gallery_->item(index);
            item->setSelected(std::ranges::count(names, item->text().toStdString()) > 0);
        }
    }

    // A click or the space bar has toggled one of them.
    void followSelection() {
        const std::vector<std::string> names = chosen();
        for (int index = 0; index < gallery_->count(); ++index) {
            const QListWidgetItem* item = gallery_->item(index);
            if (item->isSelected() != (std::ranges::count(names, item->text().toStdString()) > 0)) {
                return pick(item);
            }
        }
    }

    void pick(const QListWidgetItem* item) {
        const std::string name = item->text().toStdString();
        std::vector<std::string> names = adds_->isChecked() ? chosen() : std::vector<std::string>();
        if (std::erase(names, name) == 0) {
            names.push_back(name);
        }
        choose(names);
    }

    void choose(const std::optional<std::vector<std::string>>& names) {
        try {
            controller_.editSelected(
                chooseShapes(controller_.selected().settings().avatar, slot_, names));
        } catch (const UserError& error) {
            controller_.warn({error.phrase()});
        }
        markChosen();
    }

    Controller& controller_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    std::size_t slot_;
    Switch* adds_ = new Switch(Ui::tr("Add to these"));
    FaceGallery* gallery_ = new FaceGallery(3);
};

}  // namespace

QWidget* shapePicker(Controller& controller, std::size_t slot) {
    return new ShapePicker(controller, slot);
}

}  // namespace facewire::ui
