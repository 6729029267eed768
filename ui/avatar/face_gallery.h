#pragma once

#include <QListWidget>
#include <QTimer>

#include "ui/avatar/thumbnails.h"

namespace facewire::ui {

// Named pictures of an avatar's face. They are drawn a few at a time, so that the live faces go on.
class FaceGallery : public QListWidget {
public:
    struct Entry {
        QString title;
        picture::Pose pose;
    };

    // It is as tall as its entries need, up to `mostRows`.
    explicit FaceGallery(int mostRows);

    void setFaces(std::shared_ptr<const OpenedAvatar> avatar, std::vector<Entry> entries);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void fitHeight();
    void drawNext();

    int mostRows_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    std::vector<Entry> entries_;
    QTimer drawing_;
};

}  // namespace facewire::ui
