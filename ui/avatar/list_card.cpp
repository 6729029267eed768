#include <QBuffer>

#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/face_gallery.h"

namespace facewire::ui {
namespace {

// Enough for the list on a screen at 200%.
constexpr int kKeptPictureSide = 160;

QString tagOf(const StoredAvatar& avatar, const Wearing& wearing) {
    if (wearing.profile != avatar.profile) {
        return {};
    }
    if (wearing.isOutOfDate) {
        return Ui::tr("Out of date");
    }
    return wearing.isCertain ? Ui::tr("Worn") : Ui::tr("In use");
}

class AvatarGallery : public FaceGallery {
public:
    explicit AvatarGallery(Controller& controller)
        : FaceGallery(2, Caption::TwoLines), controller_(controller) {
        setObjectName("avatar-list");
        setAccessibleName(Ui::tr("Your avatars"));
        connect(this, &QListWidget::currentRowChanged, this, [this](int index) {
            if (index >= 0) {
                controller_.shelf().select(shown_.at(static_cast<std::size_t>(index)).first);
            }
        });
        controller.onShelf(this, [this] { follow(); });
        controller.onStatus(this, [this] { follow(); });
        controller.onSelected(this, [this] { drawSelected(); });
    }

private:
    // A profile and its caption.
    using Tiles = std::vector<std::pair<std::string, QString>>;

    void follow() {
        const AvatarShelf& shelf = controller_.shelf();
        const Wearing wearing = controller_.service().wearing();
        Tiles tiles;
        for (const StoredAvatar& avatar : shelf.avatars()) {
            tiles.emplace_back(avatar.profile, qt(avatar.name) + '\n' + tagOf(avatar, wearing));
        }
        const QSignalBlocker quiet(this);
        if (tiles != shown_) {
            shown_ = tiles;
            fill();
        }
        const auto selected =
            std::ranges::find(shown_, shelf.selected().profile(), &Tiles::value_type::first);
        setCurrentRow(static_cast<int>(selected - shown_.begin()));
        showIf(*this, !shown_.empty());
    }

    void fill() {
        std::vector<Entry> entries;
        entries.reserve(shown_.size());
        for (const auto& tile : shown_) {
            entries.push_back({tile.second, {}});
        }
        setFaces(nullptr, entries);
        showPictures();
    }

    void showPictures() {
        for (int index = 0; index < count(); ++index) {
            const Path file = pictureFile(controller_.configuration().folder(),
                                          shown_[static_cast<std::size_t>(index)].first);
            // By way of an image, since Qt would cache a file that changes within a second.
            item(index)->setIcon(orSilhouette(QPixmap::fromImage(QImage(qtPath(file), "PNG"))));
        }
    }

    void drawSelected() {
        const OwnAvatar& selected = controller_.selected();
        const SharedAvatar& avatar = selected.opened();
        if (!avatar || !avatar->canBeDrawn() || avatar == drawn_.lock()) {
            return;
        }
        drawn_ = avatar;
        QBuffer png;
        thumbnail(*avatar, {}, kKeptPictureSide, 1).save(&png, "PNG");
        try {
            keepPicture(controller_.configuration().folder(), selected.profile(),
                        png.data().toStdString());
        } catch (const UserError& error) {
            controller_.platform().logWarning(error.what());
        }
        showPictures();
    }

    Controller& controller_;
    Tiles shown_;
    std::weak_ptr<const OpenedAvatar> drawn_;
};

}  // namespace

QWidget* listCard(Controller& controller) {
    Column* whole = card(Ui::tr("Your avatars"));
    whole->setObjectName("list-card");
    whole->add(new AvatarGallery(controller));
    whole->add(addingArea(controller));
    controller.preview().addDraftingWidget(whole);
    controller.onStatus(whole, [whole, &shelf = controller.shelf()] {
        if (whole->isVisible()) {
            shelf.selected().wake();
        }
        shelf.inUse().followFile();
        shelf.selected().followFile();
    });
    return whole;
}

}  // namespace facewire::ui
