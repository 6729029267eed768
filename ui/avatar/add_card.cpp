#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/face_gallery.h"

namespace facewire::ui {
namespace {

constexpr int kCandidateSide = 80;

Notice describeAdded(const AddedAvatar& added, const QString& name) {
    if (added.isQuestVersion) {
        return {Tone::Good, Ui::tr("That is the Quest version of %1").arg(name),
                Ui::tr("Its next export has a package for each.")};
    }
    return added.isNew ? Notice()
                       : Notice{Tone::Good, Ui::tr("%1 was in the list already").arg(name),
                                Ui::tr("It keeps its choices and its exports.")};
}

class AddingArea : public Column {
public:
    explicit AddingArea(Controller& controller) : controller_(controller) {
        AvatarShelf& shelf = controller.shelf();
        QWidget* zone = add(row(
            {label(Ui::tr("Drop your avatar's prefab or scene here, from its Unity project. Its "
                          ".unitypackage, or an FBX, VRM or GLB file, works too.")),
             button("choose-model", Ui::tr("Add an avatar…"), [this] { choose(); })}));
        zone->setProperty("role", "drop");
        zone->layout()->setContentsMargins(14, 12, 14, 12);

        auto* reading = add(new ProgressRow([&shelf] { shelf.cancelAdding(); }));
        reading->setCaption(Ui::tr("Reading the model…"));
        connect(&shelf, &AvatarShelf::progressed, reading,
                [reading, &shelf] { reading->follow(shelf.adding()); });

        choice_->add(row(
            {label(Ui::tr("This file has several avatars. Which is yours?"), "strong"),
             button(
                 "cancel-adding", Ui::tr("Cancel"), [&shelf] { shelf.cancelAdding(); }, "quiet")}));
        choice_->add(gallery_)->setObjectName("candidates");
        gallery_->setAccessibleName(Ui::tr("Avatars"));
        gallery_->onPicked = [&shelf](std::size_t index) {
            // A held space bar may pick again after the choice is over.
            if (index < shelf.candidates().size()) {
                shelf.pick(index);
            }
        };
        add(choice_)->hide();
        add(outcome_);
        controller.onShelf(this, [this] { follow(); });
    }

private:
    void choose() {
        const Path file =
            pickAvatarFile(controller_, Ui::tr("Choose your avatar's prefab or model"));
        if (!file.empty()) {
            controller_.shelf().add(file);
        }
    }

    void follow() {
        const AvatarShelf& shelf = controller_.shelf();
        if (shelf.candidates().empty()) {
            choice_->hide();
        } else if (choice_->isHidden()) {
            offerCandidates();
        }
        const std::optional<UserError>& failure = shelf.failure();
        const std::string fault = failure ? failure->what() : "";
        const std::optional<AddedAvatar>& added = shelf.added();
        const StoredAvatar* selected = shelf.selectedEntry();
        if (failure && fault != fault_) {
            outcome_->report(
                controller_.failure(Ui::tr("The avatar could not be added"), *failure));
        } else if (added && selected != nullptr && selected->profile == added->profile) {
            outcome_->setNotice(describeAdded(*added, qt(selected->name)));
        } else if (!failure) {
            outcome_->setNotice({});
        }
        fault_ = fault;
    }

    void offerCandidates() {
        const auto& candidates = controller_.shelf().candidates();
        std::vector<FaceGallery::Entry> entries;
        entries.reserve(candidates.size());
        for (const AvatarShelf::Candidate& candidate : candidates) {
            entries.push_back({qt(candidate.source.name), {}});
        }
        gallery_->setFaces(nullptr, entries);
        for (int index = 0; index < gallery_->count(); ++index) {
            const SharedAvatar& avatar = candidates[static_cast<std::size_t>(index)].avatar;
            gallery_->item(index)->setIcon(orSilhouette(
                avatar ? thumbnail(*avatar, {}, kCandidateSide, devicePixelRatio()) : QPixmap()));
        }
        choice_->show();
        bringIntoView(choice_);
    }

    Controller& controller_;
    Column* choice_ = new Column(6);
    FaceGallery* gallery_ = new FaceGallery(2);
    NoticeBox* outcome_ = new NoticeBox;
    std::string fault_;  // So that each is logged once.
};

}  // namespace

Path pickAvatarFile(const Controller& controller, const QString& title) {
    const std::string& model = controller.selected().settings().avatar.model;
    return controller.platform().pickFile(
        Platform::FileUse::Open, title,
        model.empty() ? controller.platform().home : pathFromUtf8(model),
        Ui::tr("Avatars") + " (*.prefab *.unity *.unitypackage *.fbx *.vrm *.glb *.gltf *.json)");
}

QWidget* addingArea(Controller& controller) {
    return new AddingArea(controller);
}

}  // namespace facewire::ui
