#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>

namespace facewire::ui {

// A widget drawn by a function. It is opaque, so repainting it repaints nothing beneath.
class Canvas : public QWidget {
public:
    using Paint = std::function<void(QPainter&, const QRectF& area)>;

    Canvas(QRgb background, Paint paint) : background_(background), paint_(std::move(paint)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), background_);
        paint_(painter, rect());
    }

    QRgb background_;
    Paint paint_;
};

}  // namespace facewire::ui
