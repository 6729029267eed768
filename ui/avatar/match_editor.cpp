#include <QStringListModel>

#include "core/avatar/read/models/corrections.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"
#include "ui/settings/shape_text.h"

namespace facewire::ui {
namespace {

using Avatar = std::shared_ptr<const OpenedAvatar>;

class MatchList : public Column {
public:
    MatchList(Controller& controller, Avatar avatar, std::size_t mesh)
        : Column(4), controller_(controller), avatar_(std::move(avatar)), mesh_(mesh) {
        QStringList offered{Ui::tr("(none)")};
        for (const std::string& name : avatar_->study.meshes.at(mesh).shapes) {
            offered << qt(name);
        }
        auto* names = new QStringListModel(offered, this);
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            addRow(names, shape);
        }
        controller.onSelected(this, [this] { follow(); });
    }

private:
    void addRow(QStringListModel* names, std::size_t shape) {
        QLabel* title = label(sidedShapeTitle(shape));
        title->setToolTip(qt(kShapeNames.at(shape)));
        title->setFixedWidth(140);
        auto* box = boxes_.at(shape) = new Dropdown;
        box->setObjectName("match/" + title->toolTip());
        box->setAccessibleName(title->text());
        box->setModel(names);
        connect(box, &QComboBox::currentIndexChanged, box, [=, this](int index) {
            const std::string name = index > 0 ? box->currentText().toStdString() : "";
            controller_.editSelected({{key::kAvatarMatches.is(
                withCorrection(controller_.selected().settings().avatar.matches,
                               avatar_->study.trusted.at(mesh_), shape, name))}});
        });
        add(row({title, box}));
    }

    void follow() {
        std::vector<MeshBinding> bindings = avatar_->study.trusted;
        try {
            applyCorrections(controller_.selected().settings().avatar.matches,
                             avatar_->study.meshes, bindings);
        } catch (const UserError&) {
            return setEnabled(false);  // The model's card says why.
        }
        setEnabled(true);
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            const QSignalBlocker quiet(boxes_[shape]);
            boxes_[shape]->setCurrentIndex(
                std::max(0, boxes_[shape]->findText(qt(bindings[mesh_].nameOf(shape)))));
        }
    }

    Controller& controller_;
    Avatar avatar_;
    std::size_t mesh_;
    std::array<Dropdown*, kShapeCount> boxes_{};
};

}  // namespace

QWidget* matchEditor(Controller& controller) {
    return fold(
        "correct-matches", Ui::tr("Correct the matches"),
        [&controller, avatar = controller.selected().opened()](Column& content) {
            auto* meshes = new Dropdown;
            meshes->setAccessibleName(Ui::tr("Mesh"));
            content.add(labelledRow(
                Ui::tr("Mesh"), meshes, Ui::tr("Choose the blendshape that shows each shape."),
                resetButtonFor(SettingsOf::selectedAvatar(controller), {key::kAvatarMatches})));
            auto* rows = content.add(new Column(4));
            const std::vector<ModelMesh>& all = avatar->study.meshes;
            const auto richest = std::ranges::max_element(
                all, {}, [](const ModelMesh& mesh) { return mesh.shapes.size(); });
            for (int index = 0; index < std::ssize(all); ++index) {
                if (!all[index].shapes.empty()) {
                    meshes->addItem(qt(all[index].path), index);
                }
            }
            meshes->setCurrentIndex(-1);
            QObject::connect(meshes, &QComboBox::currentIndexChanged, rows, [=, &controller] {
                rows->clear();
                rows->add(new MatchList(controller, avatar, meshes->currentData().toInt()));
            });
            meshes->setCurrentIndex(meshes->findData(static_cast<int>(richest - all.begin())));
        });
}

}  // namespace facewire::ui
