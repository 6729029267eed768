#include "ui/avatar/face_gallery.h"

#include <QKeyEvent>
#include <algorithm>

namespace facewire::ui {
namespace {

constexpr int kGalleryFaceSide = 80;
constexpr QSize kGalleryCell(kGalleryFaceSide + 14, kGalleryFaceSide + 24);
constexpr int kCaptionLine = 16;

}  // namespace

FaceGallery::FaceGallery(int mostRows, Caption caption) : mostRows_(mostRows) {
    setProperty("role", "gallery");
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setResizeMode(QListView::Adjust);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({kGalleryFaceSide, kGalleryFaceSide});
    setGridSize(kGalleryCell + QSize(0, caption == Caption::TwoLines ? kCaptionLine : 0));
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* face) { pickLater(row(face)); });
    drawing_.setInterval(4);
    drawing_.callOnTimeout(this, [this] { drawNext(); });
}

void FaceGallery::setFaces(std::shared_ptr<const OpenedAvatar> avatar, std::vector<Entry> entries) {
    avatar_ = std::move(avatar);
    entries_ = std::move(entries);
    clear();
    for (const Entry& entry : entries_) {
        auto* face = new QListWidgetItem(entry.title, this);
        face->setToolTip("<p>" + entry.title.toHtmlEscaped() + "</p>");
        face->setSizeHint(gridSize() - QSize(2, 2));
    }
    fitHeight();
}

void FaceGallery::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && onPicked && currentRow() >= 0) {
        pickLater(currentRow());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

// The answer may replace the entries, which the view is still at work on.
void FaceGallery::pickLater(int index) {
    if (onPicked) {
        QTimer::singleShot(0, this, [this, index] { onPicked(static_cast<std::size_t>(index)); });
    }
}

void FaceGallery::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (avatar_ && avatar_->canBeDrawn() && !drawing_.isActive()) {
        drawing_.start();
    }
}

void FaceGallery::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void FaceGallery::fitHeight() {
    const int columns = std::max(
        1, (width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1) / kGalleryCell.width());
    const int rows = std::clamp((count() + columns - 1) / columns, 1, mostRows_);
    setFixedHeight(rows * gridSize().height() + 4);
}

// Only what is scrolled into sight.
void FaceGallery::drawNext() {
    for (int index = 0; index < count(); ++index) {
        QListWidgetItem* face = item(index);
        if (face->icon().isNull() && visualItemRect(face).intersects(viewport()->rect())) {
            const QPixmap drawn =
                thumbnail(*avatar_, entries_.at(static_cast<std::size_t>(index)).pose,
                          kGalleryFaceSide, devicePixelRatio());
            QIcon icon(drawn);
            icon.addPixmap(drawn, QIcon::Selected);  // Qt would tint it.
            face->setIcon(icon);
            return;
        }
    }
    drawing_.stop();
}

}  // namespace facewire::ui
