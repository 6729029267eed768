#include "ui/plots/plots.h"

#include <QPainter>

#include "ui/kit/canvas.h"

namespace facewire::ui {
namespace {

constexpr double kStripPast = 6;
constexpr double kStripFuture = 4;
constexpr double kSmoothingSeconds = 4;
constexpr int kAxisHeight = 16;
constexpr int kPlotHeight = 68;

QColor tinted(QRgb colour, int alpha) {
    return {qRed(colour), qGreen(colour), qBlue(colour), alpha};
}

// A point for each frame since `from`, leaving out those in the middle of a level run.
template <typename PointOf>
QPolygonF traceOf(const TraceHistory& history, double from, const PointOf& pointOf) {
    QPolygonF line;
    for (const TraceFrame& frame : history.frames()) {
        if (frame.output.time < from) {
            continue;
        }
        const QPointF point = pointOf(frame);
        const qsizetype count = line.size();
        if (count >= 2 && std::abs(line[count - 1].y() - point.y()) < 0.3 &&
            std::abs(line[count - 2].y() - point.y()) < 0.3) {
            line.back() = point;
        } else {
            line << point;
        }
    }
    return line;
}

void fillTo(QPainter& painter, QPolygonF line, double y, const QColor& colour) {
    if (line.size() > 1) {
        line << QPointF(line.back().x(), y) << QPointF(line.front().x(), y);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(line);
    }
}

// Hairlines take Qt's fast path. A wide pen would cost more than both faces.
void drawTrace(QPainter& painter, const QPolygonF& line, const QColor& colour, int thickness) {
    const double pixel = 1 / painter.device()->devicePixelRatio();
    painter.setPen(QPen(colour, 0));
    for (int pass = 0; pass * pixel < thickness; ++pass) {
        painter.drawPolyline(line.translated(0, pass * pixel));
    }
}

void paintStrip(QPainter& painter, const QRectF& area, const TraceHistory& history) {
    const PipelineOutput& latest = history.latest().output;
    const auto x = [&](double time) {
        return area.width() * (time - latest.time + kStripPast) / (kStripPast + kStripFuture);
    };
    const double lidFloor = area.height() - 18;
    const double from = latest.time - kStripPast;
    const double now = x(latest.time);
    painter.fillRect(QRectF(0, lidFloor, now, 1), colour::kAccent);
    painter.fillRect(QRectF(now, 0, 1, area.height()), colour::kLine);
    painter.setRenderHint(QPainter::Antialiasing);
    fillTo(painter,
           traceOf(history, from,
                   [&](const TraceFrame& frame) {
                       const Weights& weights = frame.output.face.weights;
                       const double lid =
                           std::max(weights[shape::EyeBlinkLeft], weights[shape::EyeBlinkRight]);
                       return QPointF(x(frame.output.time), lidFloor - lid * (lidFloor - 4));
                   }),
           lidFloor, colour::kAccent);
    fillTo(painter,
           traceOf(history, from,
                   [&](const TraceFrame& frame) {
                       return QPointF(x(frame.output.time),
                                      area.height() - 12. * frame.output.blink.speechWeight);
                   }),
           area.height(), colour::kGood);
    if (latest.blink.nextAt) {
        const double next = std::clamp(x(*latest.blink.nextAt), now, area.width() - 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour::kWarning));
        painter.drawRect(QRectF(next - 0.75, 8, 1.5, lidFloor - 8));
        painter.drawEllipse(QPointF(next, 8), 4, 4);
    }
}

void paintIntervals(QPainter& painter, const QRectF& area, const BlinkSettings& blink,
                    const std::deque<double>& blinkTimes) {
    const double span = std::ceil(2.6 * 60 / std::min(blink.idleBpm, blink.speakingBpm));
    const double floor = area.height() - kAxisHeight;
    const auto x = [&](double seconds) { return area.width() * seconds / span; };
    const double fastest = std::max(blink.idleBpm, blink.speakingBpm);
    double peak = 0;
    for (int column = 0; column < area.width(); ++column) {
        peak = std::max(
            peak, blinkIntervalDensity(span * column / area.width(), fastest, blink.intervalCv));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [bpm, tone] :
         {std::pair(blink.speakingBpm, colour::kGood), {blink.idleBpm, colour::kAccent}}) {
        QPolygonF line;
        for (int column = 0; column <= area.width(); ++column) {
            const double density =
                blinkIntervalDensity(span * column / area.width(), bpm, blink.intervalCv);
            line << QPointF(column, floor - (floor - 3) * density / std::max(peak, 1e-9));
        }
        fillTo(painter, line, floor, tinted(tone, 50));
        drawTrace(painter, line, tone, 1);
    }
    for (std::size_t index = 1; index < blinkTimes.size(); ++index) {
        painter.fillRect(QRectF(x(blinkTimes[index] - blinkTimes[index - 1]), floor - 8, 1.5, 8),
                         colour::kText);
    }
    QFont small = painter.font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(colour::kMuted);
    const int step = static_cast<int>(std::ceil(span / 6));
    for (int second = step; x(second) < area.width() - 16; second += step) {
        painter.drawText(QRectF(x(second) - 30, floor, 60, kAxisHeight), Qt::AlignCenter,
                         QString::number(second) + " " + Ui::tr("s"));
    }
}

void paintSmoothing(QPainter& painter, const QRectF& area, const TraceHistory& history,
                    std::size_t channel) {
    const double from = history.latest().output.time - kSmoothingSeconds;
    const auto pointAt = [&](double time, double value) {
        const double share = channel < kShapeCount ? value : 0.5 + value / (2 * kDegreesPerUnit);
        return QPointF(area.width() * (time - from) / kSmoothingSeconds,
                       area.height() - 5 - (area.height() - 10) * std::clamp(share, 0., 1.));
    };
    for (const double share : {0.25, 0.5, 0.75}) {
        painter.fillRect(QRect(0, qRound(area.height() * share), qRound(area.width()), 1),
                         colour::kCard);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    drawTrace(painter,
              traceOf(history, from,
                      [&](const TraceFrame& frame) {
                          return pointAt(frame.output.time, frame.calibrated.channel(channel));
                      }),
              colour::kWarning, 1);
    drawTrace(painter,
              traceOf(history, from,
                      [&](const TraceFrame& frame) {
                          return pointAt(frame.output.time, frame.output.face.channel(channel));
                      }),
              colour::kGood, 2);
}

Canvas* livePlot(Controller& controller, const QString& name, Canvas::Paint paint) {
    auto* plot = new Canvas(colour::kWindow, std::move(paint));
    plot->setFixedHeight(kPlotHeight);
    plot->setAccessibleName(name);
    // Half the faces' rate is enough for a plot.
    controller.onFrames(plot, [plot, due = false]() mutable {
        due = !due;
        if (due) {
            plot->update();
        }
    });
    return plot;
}

}  // namespace

QWidget* blinkStrip(Controller& controller) {
    return livePlot(controller, Ui::tr("Lids"),
                    [&controller](QPainter& painter, const QRectF& area) {
                        paintStrip(painter, area, controller.history());
                    });
}

QWidget* intervalCurve(Controller& controller) {
    auto* plot = new Canvas(colour::kCard, [&controller](QPainter& painter, const QRectF& area) {
        paintIntervals(painter, area, controller.settings().blink,
                       controller.history().blinkTimes());
    });
    plot->setFixedHeight(kPlotHeight);
    plot->setAccessibleName(Ui::tr("Time between blinks"));
    controller.onSettings(plot, [plot] { plot->update(); });
    controller.onStatus(plot, [plot, &controller, drawn = std::deque<double>()]() mutable {
        if (drawn != controller.history().blinkTimes()) {
            drawn = controller.history().blinkTimes();
            plot->update();
        }
    });
    return plot;
}

QWidget* smoothingPlot(Controller& controller, std::function<std::size_t()> channel) {
    return livePlot(
        controller, Ui::tr("Smoothed"),
        [&controller, channel = std::move(channel)](QPainter& painter, const QRectF& area) {
            paintSmoothing(painter, area, controller.history(), channel());
        });
}

QWidget* shapeMeter(Controller& controller, std::size_t shape) {
    const auto lengths = std::make_shared<std::pair<int, int>>();
    auto* meter = new Canvas(colour::kCard, [lengths](QPainter& painter, const QRectF& area) {
        painter.fillRect(QRectF(0, 0, area.width(), 4), colour::kControl);
        painter.fillRect(QRectF(0, 6, area.width(), 8), colour::kControl);
        painter.fillRect(0, 0, lengths->first, 4, colour::kWarning);
        painter.fillRect(0, 6, lengths->second, 8, colour::kGood);
    });
    meter->setFixedHeight(14);
    meter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    controller.onFrames(meter, [=, &controller] {
        const std::size_t source =
            controller.settings().tracker.swapSides ? mirroredShape(shape) : shape;
        const auto length = [&](double weight) { return qRound(weight * meter->width()); };
        const std::pair now(
            length(controller.history().latestInput().value_or(FaceFrame()).face.weights[source]),
            length(controller.history().latest().output.face.weights[shape]));
        if (now != *lengths) {
            *lengths = now;
            meter->update();
        }
    });
    return meter;
}

QWidget* legend(const std::vector<std::pair<QRgb, QString>>& entries) {
    QStringList parts;
    for (const auto& [tone, text] : entries) {
        parts << QString("<span style='color:%1'>●</span>&nbsp;%2")
                     .arg(QColor(tone).name(), text.toHtmlEscaped());
    }
    QLabel* result = label(parts.join(" &nbsp;&nbsp; "), "help");
    result->setTextFormat(Qt::RichText);
    return result;
}

}  // namespace facewire::ui
