#include "ui/plots/curve_editor.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/live/calibration/calibration.h"
#include "core/settings/catalogue.h"
#include "ui/settings/settings_of.h"

namespace facewire::ui {
namespace {

using Point = ResponseCurve::Point;

constexpr int kHeight = 170;
constexpr double kMargin = 10;
constexpr double kGrabDistance = 12;
constexpr double kSteps = 100;

class CurveEditor : public QWidget {
public:
    CurveEditor(Controller& controller, std::size_t shape)
        : controller_(controller), shape_(shape) {
        setObjectName(qt(shapeKey(shape, "curve")) + "/editor");
        setAccessibleName(Ui::tr("Response curve"));
        setFixedHeight(kHeight);
        setCursor(Qt::CrossCursor);
        controller.onSettings(this, [this] {
            calibration_ = Calibration(controller_.settings());
            curve_ = parseCurve(tuning().curve);
            update();
        });
        controller.onFrames(this, [this] {
            const std::optional<FaceFrame> input = controller_.history().latestInput();
            const std::optional<double> live =
                input ? std::optional<double>(calibration_.beforeCurves(*input).weights[shape_])
                      : std::nullopt;
            if (live != live_) {
                live_ = live;
                update();
            }
        });
    }

private:
    const ShapeTuning& tuning() const { return controller_.settings().calibration.shapes[shape_]; }
    QRectF area() const { return QRectF(rect()).adjusted(kMargin, kMargin, -kMargin, -kMargin); }

    QPointF placeOf(const Point& point) const {
        return area().bottomLeft() +
               QPointF(point.in * area().width(), -point.out * area().height());
    }

    Point pointAt(const QPointF& place) const {
        const auto stepped = [](double share) {
            return std::round(std::clamp(share, 0., 1.) * kSteps) / kSteps;
        };
        return {stepped((place.x() - area().left()) / area().width()),
                stepped((area().bottom() - place.y()) / area().height())};
    }

    std::optional<std::size_t> indexNear(const QPointF& place) const {
        const auto distance = [&](const Point& point) {
            return QLineF(placeOf(point), place).length();
        };
        const auto nearest = std::ranges::min_element(curve_.points, {}, distance);
        return distance(*nearest) <= kGrabDistance
                   ? std::optional<std::size_t>(nearest - curve_.points.begin())
                   : std::nullopt;
    }

    void save() {
        SettingsOf(controller_).set(findSetting(shapeKey(shape_, "curve")), formatCurve(curve_));
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::RightButton) {
            return mouseDoubleClickEvent(event);
        }
        dragged_ = indexNear(event->position());
        const Point point = pointAt(event->position());
        const auto after = std::ranges::lower_bound(curve_.points, point.in, {}, &Point::in);
        if (!dragged_ &&
            (after->in == point.in || curve_.points.size() < ResponseCurve::kMaxPoints)) {
            dragged_ = after - curve_.points.begin();
            if (after->in != point.in) {
                curve_.points.insert(after, point);
            }
            mouseMoveEvent(event);
        }
    }

    // The ends move only up and down, and no point passes its neighbours.
    void mouseMoveEvent(QMouseEvent* event) override {
        std::vector<Point>& points = curve_.points;
        if (!dragged_ || *dragged_ >= points.size()) {
            return;
        }
        const std::size_t index = *dragged_;
        const Point wanted = pointAt(event->position());
        if (index > 0 && index + 1 < points.size() && wanted.in > points[index - 1].in &&
            wanted.in < points[index + 1].in) {
            points[index].in = wanted.in;
        }
        points[index].out = wanted.out;
        save();
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { dragged_.reset(); }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        const std::optional<std::size_t> index = indexNear(event->position());
        if (index && *index > 0 && *index + 1 < curve_.points.size()) {
            curve_.points.erase(curve_.points.begin() + static_cast<std::ptrdiff_t>(*index));
            save();
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour::kWindow));
        painter.drawRoundedRect(rect(), 8, 8);
        painter.setPen(QColor(colour::kControl));
        for (const double share : {0., 0.25, 0.5, 0.75, 1.}) {
            painter.drawLine(placeOf({share, 0}), placeOf({share, 1}));
            painter.drawLine(placeOf({0, share}), placeOf({1, share}));
        }
        painter.setPen(QColor(colour::kMuted));
        painter.drawText(area().adjusted(4, 2, 0, 0), Qt::AlignTop, Ui::tr("What is shown"));
        painter.drawText(area().adjusted(0, 0, -4, -2), Qt::AlignBottom | Qt::AlignRight,
                         Ui::tr("What you do"));
        const double limit = tuning().limit;
        if (limit < 1) {
            painter.setPen(QPen(QColor(colour::kWarning), 1, Qt::DashLine));
            painter.drawLine(placeOf({0, limit}), placeOf({1, limit}));
        }
        QPolygonF line;
        for (const Point& point : curve_.points) {
            line << placeOf(point);
        }
        painter.setPen(QPen(QColor(colour::kAccent), 2));
        painter.drawPolyline(line);
        for (const QPointF& place : line) {
            painter.drawEllipse(place, 4.5, 4.5);
        }
        if (live_) {
            const QPointF place = placeOf({*live_, std::min(limit, curve_.at(*live_))});
            painter.setPen(QColor(colour::kGood));
            painter.setBrush(QColor(colour::kGood));
            painter.drawLine(placeOf({*live_, 0}), place);
            painter.drawEllipse(place, 4, 4);
        }
    }

    Controller& controller_;
    std::size_t shape_;
    Calibration calibration_{Settings()};
    ResponseCurve curve_;
    std::optional<double> live_;
    std::optional<std::size_t> dragged_;
};

}  // namespace

QWidget* curveEditor(Controller& controller, std::size_t shape) {
    return new CurveEditor(controller, shape);
}

}  // namespace facewire::ui
