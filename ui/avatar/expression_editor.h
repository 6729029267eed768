#pragma once

#include <QLineEdit>

#include "core/face/expressions/expression_edits.h"
#include "ui/avatar/face_gallery.h"
#include "ui/kit/widgets.h"

namespace facewire::ui {

// Combines an avatar's blendshapes into one face, with a picture of the result.
class ExpressionEditor : public Column {
public:
    ExpressionEditor(std::shared_ptr<const OpenedAvatar> avatar, const QString& title,
                     NamedWeights weights);

    std::string title() const { return title_->text().toStdString(); }
    const NamedWeights& weights() const { return weights_; }

private:
    void listShapes();
    void filter(const QString& text);
    void followSelection();
    void listSliders();
    void drawResult();

    std::shared_ptr<const OpenedAvatar> avatar_;
    NamedWeights weights_;
    std::vector<std::string> shapes_;  // Those of the gallery.
    QLineEdit* title_ = new QLineEdit;
    QLabel* result_ = new QLabel;
    Column* sliders_ = new Column(2);
    FaceGallery* gallery_ = new FaceGallery(2);
};

}  // namespace facewire::ui
