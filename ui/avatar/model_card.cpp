#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStringListModel>

#include "core/avatar/export.h"
#include "core/base/user_error.h"
#include "core/fitting/recipe_fit.h"
#include "core/models/corrections.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

std::vector<Choice> namingChoices() {
    std::vector<Choice> choices;
    for (const std::string& style : namingStyleNames()) {
        const MeshBinding example = namedMeshes({"Body"}, style).front();
        choices.push_back(
            {style, qt(example.nameOf(shape::EyeBlinkLeft)) + " (" + qt(style) + ")"});
    }
    return choices;
}

// A model with blendshapes is kept even if none is usable, since the user may match them.
std::shared_ptr<const ModelStudy> studyOf(const std::string& model) {
    auto study = std::make_shared<const ModelStudy>(studyModel(pathFromUtf8(model)));
    if (std::ranges::all_of(study->meshes,
                            [](const ModelMesh& mesh) { return mesh.shapes.empty(); })) {
        planAvatar(*study, "");  // It has the words for that.
    }
    return study;
}

// Without `onBits` it is the brief card.
class ModelCard : public Column {
public:
    ModelCard(Controller& controller, std::function<void(int)> onBits)
        : controller_(controller), onBits_(std::move(onBits)) {
        setObjectName("model-card");
        setProperty("role", "card");
        layout()->setContentsMargins(16, 14, 16, 14);
        setAcceptDrops(true);
        add(label(Ui::tr("Your avatar's model"), "heading"));
        remove_ = button(
            "remove-model", Ui::tr("Remove"), [this] { controller_.reset({key::kAvatarModel}); },
            "quiet");
        QWidget* zone = add(row(
            {fileName_, remove_, button("choose-model", Ui::tr("Choose…"), [this] { choose(); })}));
        zone->setProperty("role", "drop");
        zone->layout()->setContentsMargins(14, 14, 14, 14);
        add(task_)->addStarter(zone);
        add(summary_);
        Column* details = add(new Column);
        details->setHidden(!onBits_);
        details->add(editor_);
        details->add(byName_);
        byName_->add(settingRow(controller, key::kAvatarMeshes));
        byName_->add(settingRow(controller, key::kAvatarNaming, namingChoices));
        controller.onSettings(this, [this] { follow(); });
    }

private:
    // The study, the corrections, the layout and the head.
    using Inputs = std::tuple<std::shared_ptr<const ModelStudy>, std::string, std::string, bool>;

    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
    }

    void dropEvent(QDropEvent* event) override {
        read(event->mimeData()->urls().value(0).toLocalFile().toStdString());
    }

    void choose() {
        const QString file = controller_.platform().pickFile(
            Platform::FileUse::Open, Ui::tr("Choose your avatar's model"),
            qt(model_.empty() ? utf8(controller_.platform().home) : model_),
            Ui::tr("Models") + " (*.fbx *.vrm *.glb *.gltf)");
        if (!file.isEmpty()) {
            read(file.toStdString());
        }
    }

    // The setting changes only once the file has proved readable.
    void read(const std::string& model) {
        const auto work = [this, model, before = model_](const Progress& progress) {
            const auto study = studyOf(model);
            report(progress, 1);
            return [=, this] {
                if (model_ == before) {
                    model_ = model;
                    study_ = study;
                    controller_.set(key::kAvatarModel, model);
                    offerEditor();
                } else if (!model_.empty()) {
                    read(model_);  // The profile changed meanwhile.
                }
            };
        };
        task_->start(Ui::tr("Reading the model…"), work,
                     [this](const std::exception& error) { fail(error); });
    }

    void fail(const std::exception& error) {
        summary_->setMessage(controller_.failure(
            Ui::tr("The model could not be used"),
            Ui::tr("Choose the FBX, VRM or GLB file that has your avatar's face blendshapes."),
            error));
    }

    void follow() {
        if (const std::string& wanted = controller_.settings().avatar.model; wanted != model_) {
            model_ = wanted;
            study_.reset();
            editor_->clear();
            summary_->setMessage({});
            if (!model_.empty()) {
                read(model_);
            }
        }
        fileName_->setText(model_.empty() ? Ui::tr("Drop your avatar's FBX, VRM or GLB file here")
                                          : QFileInfo(qt(model_)).fileName());
        remove_->setHidden(model_.empty());
        byName_->setVisible(model_.empty());
        summarise();
    }

    void summarise() {
        const AvatarSettings& settings = controller_.settings().avatar;
        const Inputs inputs{study_, settings.matches, settings.layout, settings.head};
        if (inputs == std::exchange(summarised_, inputs)) {
            return;
        }
        std::size_t ints = kIntCount;
        DecoderForm form = DecoderForm::PoseLookup;
        bindings_ = study_ ? study_->trusted : std::vector<MeshBinding>();
        try {
            const Layout chosen =
                LayoutStore(controller_.configuration().folder()).find(settings.layout);
            form = chosen.form;
            if (study_) {
                applyCorrections(settings.matches, study_->meshes, bindings_);
                const AvatarPlan plan = planFor(*study_, settings, chosen);
                summary_->setMessage(describePlan(plan));
                ints = plan.recipe ? intsFor(*plan.recipe, chosen.form, ordinaryInts(settings.head))
                                   : kIntCount;
            } else {
                ints = chosen.tables.size();
            }
        } catch (const UserError& error) {
            if (study_) {
                fail(error);
            }
        }
        if (onBits_) {
            onBits_(exportedSyncedBits(ints, form, settings.head));
        }
    }

    void offerEditor() {
        editor_->clear();
        editor_->add(
            fold("correct-matches", Ui::tr("Correct the matches"), [this](Column& content) {
                auto* meshes = new Dropdown;
                meshes->setAccessibleName(Ui::tr("Mesh"));
                content.add(labelledRow(Ui::tr("Mesh"), meshes,
                                        Ui::tr("Choose the blendshape that shows each shape."),
                                        resetButtonFor(controller_, {key::kAvatarMatches})));
                auto* rows = content.add(new Column(4));
                const std::vector<ModelMesh>& all = study_->meshes;
                const auto richest = std::ranges::max_element(
                    all, {}, [](const ModelMesh& mesh) { return mesh.shapes.size(); });
                for (int index = 0; index < std::ssize(all); ++index) {
                    if (!all[index].shapes.empty()) {
                        meshes->addItem(qt(all[index].path), index);
                    }
                }
                meshes->setCurrentIndex(-1);
                connect(meshes, &QComboBox::currentIndexChanged, rows, [this, rows, meshes] {
                    listMatches(*rows, meshes->currentData().toInt());
                });
                meshes->setCurrentIndex(meshes->findData(static_cast<int>(richest - all.begin())));
            }));
    }

    void listMatches(Column& rows, std::size_t mesh) {
        rows.clear();
        auto* list = rows.add(new Column(4));
        QStringList offered{Ui::tr("(none)")};
        for (const std::string& name : study_->meshes.at(mesh).shapes) {
            offered << qt(name);
        }
        auto* names = new QStringListModel(offered, list);
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            list->add(matchRow(names, mesh, shape));
        }
    }

    QWidget* matchRow(QStringListModel* names, std::size_t mesh, std::size_t shape) {
        QLabel* title = label(qt(kShapeNames.at(shape)));
        title->setFixedWidth(140);
        auto* box = new Dropdown;
        box->setObjectName("match/" + title->text());
        box->setAccessibleName(title->text());
        box->setModel(names);
        controller_.onSettings(box, [=, this] {
            // A row outlives its model for a moment.
            if (mesh < bindings_.size()) {
                const QSignalBlocker quiet(box);
                box->setCurrentIndex(std::max(0, box->findText(qt(bindings_[mesh].nameOf(shape)))));
            }
        });
        connect(box, &QComboBox::currentIndexChanged, box, [=, this](int index) {
            try {
                const std::string name = index > 0 ? box->currentText().toStdString() : "";
                controller_.set(key::kAvatarMatches,
                                withCorrection(controller_.settings().avatar.matches,
                                               study_->trusted.at(mesh), shape, name));
            } catch (const UserError& error) {
                fail(error);
            }
        });
        return row({title, box});
    }

    Controller& controller_;
    std::string model_;
    std::function<void(int)> onBits_;
    std::shared_ptr<const ModelStudy> study_;
    std::optional<Inputs> summarised_;
    std::vector<MeshBinding> bindings_;
    QLabel* fileName_ = label();
    QPushButton* remove_ = nullptr;
    TaskBar* task_ = new TaskBar;
    MessageBox* summary_ = new MessageBox;
    Column* editor_ = new Column;
    Column* byName_ = new Column;
};

}  // namespace

QWidget* modelCard(Controller& controller, std::function<void(int)> onBits) {
    return new ModelCard(controller, std::move(onBits));
}

QWidget* briefModelCard(Controller& controller) {
    return new ModelCard(controller, nullptr);
}

}  // namespace facewire::ui
