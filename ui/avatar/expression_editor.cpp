#include "ui/avatar/expression_editor.h"

#include <QSlider>

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/expressions/expression_pose.h"
#include "core/avatar/expressions/found_faces.h"
#include "core/avatar/rigging/shape_search.h"

namespace facewire::ui {
namespace {

constexpr int kResultSide = 140;
constexpr int kStepsOfWeight = 100;

picture::Pose poseOfWeights(const NamedWeights& weights, const ModelStudy& study) {
    return picture::poseOf(
        expressions::measured({"", expressions::shapesNamed(weights, study)}, study), study);
}

}  // namespace

ExpressionEditor::ExpressionEditor(std::shared_ptr<const OpenedAvatar> avatar, const QString& title,
                                   NamedWeights weights)
    : Column(6), avatar_(std::move(avatar)), weights_(std::move(weights)) {
    title_->setObjectName("expression-name");
    title_->setPlaceholderText(Ui::tr("The expression's name"));
    title_->setAccessibleName(title_->placeholderText());
    title_->setText(title);
    auto* search = new QLineEdit;
    search->setObjectName("search-expression-shapes");
    search->setPlaceholderText(Ui::tr("Search by name or meaning"));
    search->setAccessibleName(search->placeholderText());
    gallery_->setObjectName("expression-shapes");
    gallery_->setAccessibleName(Ui::tr("Blendshapes"));
    gallery_->setSelectionMode(QAbstractItemView::MultiSelection);

    auto* fields = new Column(6);
    fields->add(title_);
    fields->add(sliders_);
    fields->addStretch();
    result_->setAlignment(Qt::AlignTop);
    add(row({result_, fields}));
    add(search);
    add(gallery_);
    setFocusProxy(title_);

    listShapes();
    listSliders();
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) { filter(text); });
    connect(gallery_, &QListWidget::itemSelectionChanged, this, [this] { followSelection(); });
}

// Those in use come first. What lies outside the picture is clothing.
void ExpressionEditor::listShapes() {
    const ModelStudy& study = avatar_->study;
    for (const auto& entry : weights_) {
        shapes_.push_back(entry.first);
    }
    for (const ModelMesh& mesh : study.meshes) {
        for (const std::string& name : mesh.shapes) {
            const ShapeName shape(mesh.path, name);
            const bool isSeen = !avatar_->canBeDrawn() || avatar_->puppet.shapes.contains(shape);
            const bool isUsable = !study.vrchat.writes(shape) || shape == study.vrchat.blink;
            if (isSeen && isUsable && std::ranges::count(shapes_, name) == 0) {
                shapes_.push_back(name);
            }
        }
    }
    std::vector<FaceGallery::Entry> entries;
    entries.reserve(shapes_.size());
    for (const std::string& name : shapes_) {
        entries.push_back({qt(name), poseOfWeights({{name, 1}}, study)});
    }
    gallery_->setFaces(avatar_, std::move(entries));
    for (int index = 0; index < std::ssize(weights_); ++index) {
        gallery_->item(index)->setSelected(true);
    }
}

void ExpressionEditor::filter(const QString& text) {
    int index = 0;
    for (const std::string& name : shapes_) {
        gallery_->setRowHidden(index++,
                               !matchesSearch(wordsForBlendshape(name), text.toStdString()));
    }
}

void ExpressionEditor::followSelection() {
    int index = 0;
    for (const std::string& name : shapes_) {
        if (gallery_->item(index++)->isSelected()) {
            weights_.try_emplace(name, 1);
        } else {
            weights_.erase(name);
        }
    }
    listSliders();
}

void ExpressionEditor::listSliders() {
    sliders_->clear();
    if (weights_.empty()) {
        sliders_->add(label(Ui::tr("Click the shapes below that belong in it."), "help"));
    }
    for (const auto& [name, weight] : weights_) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName("expression-weight/" + qt(name));
        slider->setAccessibleName(Ui::tr("Strength of %1").arg(qt(name)));
        slider->setRange(0, kStepsOfWeight);
        slider->setValue(qRound(weight * kStepsOfWeight));
        slider->setFixedWidth(kResultSide);
        ignoreWheelUnlessFocused(slider);
        connect(slider, &QSlider::valueChanged, this, [this, shape = name](int steps) {
            weights_[shape] = static_cast<float>(steps) / kStepsOfWeight;
            drawResult();
        });
        QLabel* caption = label(qt(name));
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        sliders_->add(row({caption, slider}));
    }
    drawResult();
}

void ExpressionEditor::drawResult() {
    result_->setPixmap(thumbnail(*avatar_, poseOfWeights(weights_, avatar_->study), kResultSide,
                                 devicePixelRatio()));
}

}  // namespace facewire::ui
