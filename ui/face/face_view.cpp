#include "ui/face/face_view.h"

#include <QPainter>

#include "ui/face/face_painter.h"
#include "ui/face/sharpness.h"
#include "ui/images/images.h"
#include "ui/kit/theme.h"

namespace facewire::ui {
namespace {

// Less than this moves no part of the cartoon by a quarter of a pixel.
constexpr float kUnseenChange = 0.012F;

constexpr int kCorner = 12;

bool looksDifferent(const Face& a, const Face& b) {
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (std::abs(a.channel(channel) - b.channel(channel)) >
            kUnseenChange * channelScale(channel)) {
            return true;
        }
    }
    return false;
}

// The window's colour around a circle. Its quarters round the picture off.
QImage cornersImage(double pixelRatio) {
    const int side = qRound(2 * kCorner * pixelRatio);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(colour::kWindow);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawEllipse(image.rect());
    return image;
}

}  // namespace

FaceView::FaceView(std::shared_ptr<picture::Painter> painter) : avatarPainter_(std::move(painter)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(kFaceViewSize.height());
}

void FaceView::showCartoon(const Face& face) {
    if (avatar_ || looksDifferent(face, face_)) {
        avatar_.reset();
        face_ = face;
        update();
    }
}

void FaceView::showAvatar(std::shared_ptr<const OpenedAvatar> avatar, picture::Pose pose,
                          double sharpness) {
    if (avatar != avatar_ || !pose.looksLike(pose_)) {
        avatar_ = std::move(avatar);
        pose_ = std::move(pose);
        sharpness_ = sharpness;
        update();
    }
}

void FaceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (avatar_) {
        paintAvatar(painter);
    } else {
        paintCartoon(painter);
    }
}

void FaceView::paintCartoon(QPainter& painter) {
    if (const QSize pixels = size() * devicePixelRatio(); backdrop_.size() != pixels) {
        backdrop_ = QPixmap(pixels);
        backdrop_.setDevicePixelRatio(devicePixelRatio());
        backdrop_.fill(colour::kWindow);
        QPainter once(&backdrop_);
        paintBackdrop(once, rect());
    }
    painter.drawPixmap(0, 0, backdrop_);
    paintHead(painter, rect(), face_);
}

void FaceView::paintAvatar(QPainter& painter) {
    const picture::View view = liveView(size(), sharpness_, devicePixelRatio());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), viewOf(avatarPainter_->paint(avatar_->puppet, pose_, view)));
    if (corners_.isNull()) {
        corners_ = cornersImage(devicePixelRatio());
    }
    const double half = corners_.width() / 2.;
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            painter.drawImage(
                QRectF(right * (width() - kCorner), low * (height() - kCorner), kCorner, kCorner),
                corners_, QRectF(right * half, low * half, half, half));
        }
    }
}

}  // namespace facewire::ui
