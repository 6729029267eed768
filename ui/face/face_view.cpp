#include "ui/face/face_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/settings/catalogue.h"
#include "ui/face/face_painter.h"
#include "ui/face/sharpness.h"
#include "ui/kit/theme.h"

namespace facewire::ui {
namespace {

// Less than this moves no part of the cartoon by a quarter of a pixel.
constexpr float kUnseenChange = 0.012F;

constexpr int kCorner = 12;

constexpr float kZoomOfStep = 1.15F;
constexpr double kDegreesOfStep = 10;
constexpr double kDegreesOfDragAcross = 150;  // As far as the view is high.
constexpr std::chrono::milliseconds kRestBeforeSharpening{250};

// Every view has the limits of the one that is remembered.
float withinLimits(double value, Key<double> key) {
    const Setting& setting = findSetting(key);
    return static_cast<float>(std::clamp(value, setting.min, setting.max));
}

// The frame in which the cartoon has that zoom. A close view goes in on the face, and a far one
// keeps the shoulders on the lower edge.
QRectF zoomedFrame(const QRectF& frame, double zoom) {
    const QPointF still(frame.center().x(), frame.top() + frame.height() * (zoom < 1 ? 1 : 0.66));
    return {still + (frame.topLeft() - still) * zoom, frame.size() * zoom};
}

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

FaceView::FaceView(std::shared_ptr<picture::Painter> painter, double milliseconds, float usualZoom)
    : usualCamera_{usualZoom},
      camera_(usualCamera_),
      milliseconds_(milliseconds),
      avatarPainter_(std::move(painter)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::ClickFocus);
    settling_.setSingleShot(true);
    settling_.setInterval(kRestBeforeSharpening);
    settling_.callOnTimeout(this, &FaceView::chooseSharpness);
}

void FaceView::showCartoon(const Face& face) {
    if (!cartoon_ || looksDifferent(face, *cartoon_)) {
        avatar_.reset();
        cartoon_ = face;
        update();
    }
}

void FaceView::showNobody() {
    if (avatar_ || cartoon_) {
        avatar_.reset();
        cartoon_.reset();
        update();
    }
}

void FaceView::showAvatar(std::shared_ptr<const OpenedAvatar> avatar, picture::Pose pose) {
    if (avatar != avatar_) {
        cartoon_.reset();
        avatar_ = std::move(avatar);
        pose_ = std::move(pose);
        chooseSharpness();
    } else if (!pose.looksLike(pose_)) {
        pose_ = std::move(pose);
        update();
    }
}

void FaceView::setCamera(const picture::Camera& camera) {
    if (camera.zoom != camera_.zoom) {
        backdrop_ = {};
        settling_.start();
    }
    if (camera != camera_) {
        camera_ = camera;
        update();
    }
}

void FaceView::setPlainBackdrop(QRgb colour) {
    if (colour != plainColour_) {
        plainColour_ = colour;
        backdrop_ = {};
        update();
    }
}

void FaceView::moveCamera(float zoomSteps, const QPointF& degrees) {
    setCamera({withinLimits(camera_.zoom * std::pow(kZoomOfStep, zoomSteps), key::kFaceWindowZoom),
               withinLimits(camera_.turn + degrees.x(), key::kFaceWindowTurn),
               withinLimits(camera_.tilt + degrees.y(), key::kFaceWindowTilt)});
    onMoved();
}

void FaceView::resetCamera() {
    setCamera(usualCamera_);
    onMoved();
}

picture::View FaceView::wholeView() const {
    const QSize pixels = (size() * devicePixelRatio()).expandedTo({2, 2});
    return {.width = pixels.width(),
            .height = pixels.height(),
            .isMirror = true,
            .camera = camera_,
            .backdrop = plainColour_ ? picture::Backdrop{*plainColour_, *plainColour_}
                                     : picture::Backdrop()};
}

void FaceView::chooseSharpness() {
    settling_.stop();
    if (avatar_) {
        sharpness_ =
            affordableSharpness(*avatarPainter_, avatar_->puppet, wholeView(), milliseconds_);
        update();
    }
}

void FaceView::trySharper() {
    if (avatar_ && isVisible()) {
        sharpness_ = sharperIfAffordable(*avatarPainter_, avatar_->puppet, wholeView(), sharpness_,
                                         milliseconds_);
    }
}

void FaceView::wheelEvent(QWheelEvent* event) {
    moveCamera(static_cast<float>(event->angleDelta().y()) /
                   static_cast<float>(QWheelEvent::DefaultDeltasPerStep),
               {});
}

void FaceView::mousePressEvent(QMouseEvent* event) {
    draggedTo_ = event->position();
}

void FaceView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveCamera(0, (event->position() - draggedTo_) * kDegreesOfDragAcross / height());
        draggedTo_ = event->position();
    }
}

void FaceView::mouseDoubleClickEvent(QMouseEvent* event) {
    draggedTo_ = event->position();
    resetCamera();
}

void FaceView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal:
            return moveCamera(1, {});
        case Qt::Key_Minus:
            return moveCamera(-1, {});
        case Qt::Key_Left:
            return moveCamera(0, {-kDegreesOfStep, 0});
        case Qt::Key_Right:
            return moveCamera(0, {kDegreesOfStep, 0});
        case Qt::Key_Up:
            return moveCamera(0, {0, -kDegreesOfStep});
        case Qt::Key_Down:
            return moveCamera(0, {0, kDegreesOfStep});
        case Qt::Key_Home:
            return resetCamera();
        default:
            QWidget::keyPressEvent(event);
    }
}

void FaceView::resizeEvent(QResizeEvent* /*event*/) {
    settling_.start();
}

void FaceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (avatar_) {
        drawFace(painter, rect(), *avatarPainter_, avatar_->puppet, pose_, wholeView(), sharpness_);
    } else if (cartoon_) {
        paintCartoon(painter, *cartoon_);
    } else {
        painter.fillRect(rect(), plainColour_.value_or(colour::kWindow));
    }
    if (!plainColour_) {
        paintCorners(painter);
    }
}

// It is flat, so the camera turns its head.
void FaceView::paintCartoon(QPainter& painter, Face face) {
    const QRectF frame = zoomedFrame(rect(), camera_.zoom);
    if (const QSize pixels = size() * devicePixelRatio(); backdrop_.size() != pixels) {
        backdrop_ = QPixmap(pixels);
        backdrop_.setDevicePixelRatio(devicePixelRatio());
        backdrop_.fill(plainColour_.value_or(colour::kWindow));
        QPainter once(&backdrop_);
        if (!plainColour_) {
            paintBackdrop(once, rect());
        }
        paintShoulders(once, frame);
    }
    painter.drawPixmap(0, 0, backdrop_);
    face.angles[angle::HeadYaw] += camera_.turn;
    face.angles[angle::HeadPitch] += camera_.tilt;
    paintHead(painter, frame, face);
}

void FaceView::paintCorners(QPainter& painter) {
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
