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

    enum class Caption { OneLine, TwoLines };

    // It is as tall as its entries need, up to `mostRows`.
    explicit FaceGallery(int mostRows, Caption caption = Caption::OneLine);

    // Called with an entry's index, after a click on it or the space bar.
    std::function<void(std::size_t)> onPicked;

    void setFaces(std::shared_ptr<const OpenedAvatar> avatar, std::vector<Entry> entries);

private:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void pickLater(int index);
    void fitHeight();
    void drawNext();

    int mostRows_;
    std::shared_ptr<const OpenedAvatar> avatar_;
    std::vector<Entry> entries_;
    QTimer drawing_;
};

}  // namespace facewire::ui
