#include "ui/avatar/shape_picker.h"

#include <QLineEdit>
#include <QListWidget>

#include "core/avatar/rigging/shape_search.h"
#include "ui/avatar/thumbnails.h"

namespace facewire::ui {
namespace {

constexpr int kChoiceSide = 72;
constexpr int kWordsRole = Qt::UserRole;
constexpr int kDrawnRole = Qt::UserRole + 1;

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

        // A few at a time, so that the live faces go on.
        drawing_.callOnTimeout(this, [this] { drawNext(); });
        drawing_.setInterval(4);
        controller.onSelected(this, [this] { markChosen(); });
    }

private:
    void showEvent(QShowEvent* /*event*/) override { drawing_.start(); }
    void hideEvent(QHideEvent* /*event*/) override { drawing_.stop(); }

    void addGallery() {
        gallery_->setObjectName("shape-gallery");
        gallery_->setAccessibleName(Ui::tr("Blendshapes"));
        gallery_->setProperty("role", "gallery");
        gallery_->setViewMode(QListView::IconMode);
        gallery_->setMovement(QListView::Static);
        gallery_->setResizeMode(QListView::Adjust);
        gallery_->setSelectionMode(QAbstractItemView::MultiSelection);
        gallery_->setTextElideMode(Qt::ElideMiddle);
        gallery_->setIconSize({kChoiceSide, kChoiceSide});
        gallery_->setGridSize({kChoiceSide + 18, kChoiceSide + 24});
        gallery_->setFixedHeight(3 * (kChoiceSide + 24));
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
        for (const std::string& name : names) {
            addItem(name);
        }
        connect(gallery_, &QListWidget::itemSelectionChanged, this, [this] { followSelection(); });
    }

    void addItem(const std::string& name) {
        auto* item = new QListWidgetItem(qt(name), gallery_);
        item->setToolTip("<p>" + qt(name).toHtmlEscaped() + "</p>");
        item->setSizeHint(gallery_->gridSize() - QSize(2, 2));
        item->setData(kWordsRole, qt(wordsForBlendshape(name)));
    }

    void filter(const QString& text) {
        for (int index = 0; index < gallery_->count(); ++index) {
            QListWidgetItem* item = gallery_->item(index);
            item->setHidden(!matchesSearch(item->data(kWordsRole).toString().toStdString(),
                                           text.toStdString()));
        }
        drawing_.start();
    }

    void drawNext() {
        for (int index = 0; index < gallery_->count(); ++index) {
            QListWidgetItem* item = gallery_->item(index);
            if (item->isHidden() || item->data(kDrawnRole).toBool()) {
                continue;
            }
            picture::Pose pose;
            for (const ModelMesh& mesh : avatar_->study.meshes) {
                pose.added[{mesh.path, item->text().toStdString()}] = 1;
            }
            item->setIcon(thumbnail(*avatar_, pose, kChoiceSide, devicePixelRatio()));
            item->setData(kDrawnRole, true);
            return;
        }
        drawing_.stop();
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
    QListWidget* gallery_ = new QListWidget;
    QTimer drawing_;
};

}  // namespace

QWidget* shapePicker(Controller& controller, std::size_t slot) {
    return new ShapePicker(controller, slot);
}

}  // namespace facewire::ui
