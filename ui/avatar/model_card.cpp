#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStringListModel>

#include "core/avatar/export.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/models/corrections.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {
namespace {

std::vector<Choice> namingChoices() {
    std::vector<Choice> choices;
    for (const std::string& style : namingStyleNames()) {
        const MeshBinding example = namedMeshes({"Body"}, style).front();
        choices.push_back({style, qt(example.names[shape::EyeBlinkLeft]) + " (" + qt(style) + ")"});
    }
    return choices;
}

std::vector<ModelMesh> meshesWithShapes(const std::string& model) {
    std::vector<ModelMesh> meshes = readModelMeshes(pathFromUtf8(model));
    std::erase_if(meshes, [](const ModelMesh& mesh) { return mesh.shapes.empty(); });
    if (meshes.empty()) {
        findFaceMeshes(pathFromUtf8(model));  // It has the words for that.
    }
    return meshes;
}

class ModelCard : public Column {
public:
    explicit ModelCard(Controller& controller) : controller_(controller) {
        setObjectName("model-card");
        setProperty("role", "card");
        layout()->setContentsMargins(16, 14, 16, 14);
        setAcceptDrops(true);
        add(label(Ui::tr("Match your avatar's names"), "heading"));
        remove_ = button(
            "remove-model", Ui::tr("Remove"), [this] { controller_.reset({"avatar.model"}); },
            "quiet");
        QWidget* zone = add(row(
            {fileName_, remove_, button("choose-model", Ui::tr("Choose…"), [this] { choose(); })}));
        zone->setProperty("role", "drop");
        zone->layout()->setContentsMargins(14, 14, 14, 14);
        add(task_)->addStarter(zone);
        add(summary_);
        add(editor_);
        add(byName_);
        byName_->add(settingRow(controller, "avatar.meshes"));
        byName_->add(settingRow(controller, "avatar.naming", namingChoices));
        controller.onSettings(this, [this] { follow(); });
    }

private:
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
            std::vector<ModelMesh> meshes = meshesWithShapes(model);
            report(progress, 1);
            return [=, this] {
                if (model_ == before) {
                    model_ = model;
                    meshes_ = meshes;
                    controller_.set("avatar.model", model);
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
            meshes_.clear();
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
        if (!meshes_.empty()) {
            summarise();
        }
    }

    void summarise() {
        bindings_.clear();
        try {
            for (const ModelMesh& mesh : meshes_) {
                bindings_.push_back(correctedMatch(mesh, controller_.settings().avatar.matches));
            }
        } catch (const UserError& error) {
            bindings_.assign(meshes_.size(), {});
            fail(error);
            return;
        }
        const std::vector<std::string> missing = missingShapes(bindings_);
        summary_->setMessage({missing.empty() ? Tone::Good : Tone::Warning,
                              Ui::tr("%1 of 52 shapes found").arg(kShapeCount - missing.size()),
                              missing.empty() ? "" : Ui::tr("Missing: %1").arg(inBrief(missing))});
    }

    void offerEditor() {
        editor_->clear();
        editor_->add(
            fold("correct-matches", Ui::tr("Correct the matches"), [this](Column& content) {
                auto* meshes = new Dropdown;
                meshes->setAccessibleName(Ui::tr("Mesh"));
                content.add(labelledRow(Ui::tr("Mesh"), meshes,
                                        Ui::tr("Choose the blendshape that shows each shape."),
                                        resetButtonFor(controller_, {"avatar.matches"})));
                auto* rows = content.add(new Column(4));
                for (const ModelMesh& mesh : meshes_) {
                    meshes->addItem(qt(mesh.path));
                }
                const auto richest = std::max_element(meshes_.begin(), meshes_.end(),
                                                      [](const ModelMesh& a, const ModelMesh& b) {
                                                          return a.shapes.size() < b.shapes.size();
                                                      });
                meshes->setCurrentIndex(-1);
                connect(meshes, &QComboBox::currentIndexChanged, rows,
                        [this, rows](int mesh) { listMatches(*rows, mesh); });
                meshes->setCurrentIndex(static_cast<int>(richest - meshes_.begin()));
            }));
    }

    void listMatches(Column& rows, std::size_t mesh) {
        rows.clear();
        auto* list = rows.add(new Column(4));
        QStringList offered{Ui::tr("(none)")};
        for (const std::string& name : meshes_.at(mesh).shapes) {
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
                box->setCurrentIndex(
                    std::max(0, box->findText(qt(bindings_[mesh].names.at(shape)))));
            }
        });
        connect(box, &QComboBox::currentIndexChanged, box, [=, this](int index) {
            try {
                const std::string name = index > 0 ? box->currentText().toStdString() : "";
                controller_.set("avatar.matches",
                                withCorrection(controller_.settings().avatar.matches,
                                               meshes_.at(mesh), shape, name));
            } catch (const UserError& error) {
                fail(error);
            }
        });
        return row({title, box});
    }

    Controller& controller_;
    std::string model_;
    std::vector<ModelMesh> meshes_;
    std::vector<MeshBinding> bindings_;
    QLabel* fileName_ = label();
    QPushButton* remove_ = nullptr;
    TaskBar* task_ = new TaskBar;
    MessageBox* summary_ = new MessageBox;
    Column* editor_ = new Column;
    Column* byName_ = new Column;
};

}  // namespace

QString inBrief(std::vector<std::string> shapes) {
    constexpr std::size_t kMostNamed = 8;
    if (shapes.size() > kMostNamed) {
        shapes.resize(kMostNamed);
        shapes.back() = "…";
    }
    return qt(joined(shapes));
}

QWidget* modelCard(Controller& controller) {
    return new ModelCard(controller);
}

}  // namespace facewire::ui
