#include <QPainter>

#include "ui/kit/glyphs.h"
#include "ui/status/status_text.h"
#include "ui/status/tracker_setup.h"

namespace facewire::ui {
namespace {

constexpr int kBadge = 46;
constexpr std::array kGlyphs{Glyph::Phone, Glyph::Smile, Glyph::Headset};

// The three badges, and the wires between them.
class Wires : public QWidget {
public:
    Wires() { setFixedHeight(kBadge + 2); }

    void setState(const std::array<Tone, 3>& tones, const std::array<bool, 2>& flowing) {
        if (tones != tones_ || flowing != flowing_) {
            tones_ = tones;
            flowing_ = flowing;
            update();
        }
    }

private:
    QPointF centre(std::size_t link) const {
        return {width() * (2. * static_cast<double>(link) + 1) / 6, height() / 2.};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t wire = 0; wire < flowing_.size(); ++wire) {
            const QPointF clear(kBadge / 2. + 8, 0);
            const bool flows = flowing_.at(wire);
            painter.setPen(QPen(QColor(flows ? colour::kGood : colour::kLine), 3,
                                flows ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
            painter.drawLine(centre(wire) + clear, centre(wire + 1) - clear);
            if (!flows) {
                paintBreak(painter, (centre(wire) + centre(wire + 1)) / 2);
            }
        }
        for (std::size_t link = 0; link < tones_.size(); ++link) {
            const QColor tone = colourOf(tones_.at(link));
            painter.setPen(QPen(tone, 1.5));
            painter.setBrush(QColor(tone.red(), tone.green(), tone.blue(), 30));
            painter.drawEllipse(centre(link), kBadge / 2., kBadge / 2.);
            paintGlyph(painter, kGlyphs.at(link), {centre(link) - QPointF(13, 13), QSizeF(26, 26)},
                       tone);
        }
    }

    static void paintBreak(QPainter& painter, QPointF middle) {
        const QRectF square(middle - QPointF(11, 11), QSizeF(22, 22));
        painter.fillRect(square, colour::kCard);
        paintGlyph(painter, Glyph::Cross, square, colour::kMuted);
    }

    std::array<Tone, 3> tones_{};
    std::array<bool, 2> flowing_{};
};

struct LinkLabels {
    QLabel* state;
    QLabel* detail;

    void show(const Notice& message) const {
        if (state->text() != message.heading) {
            state->setStyleSheet("color: " + colourOf(message.tone).name());
            state->setText(message.heading);
        }
        detail->setText(message.body);
    }
};

LinkLabels addLink(QWidget& line, const QString& name, const char* objectName) {
    auto* column = new Column(1);
    const auto centred = [&](QLabel* text) {
        text->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        return column->add(text);
    };
    centred(label(name));
    const LinkLabels labels{centred(label({}, "heading")), centred(label({}, "help"))};
    labels.state->setObjectName(objectName);
    labels.detail->setFixedHeight(38);
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line.layout()->addWidget(column);
    return labels;
}

}  // namespace

QWidget* chainView(Controller& controller) {
    Column* view = card();
    view->layout()->setContentsMargins(8, 16, 8, 8);
    auto* wires = view->add(new Wires);
    QWidget* line = view->add(row({}));
    line->layout()->setSpacing(0);
    const LinkLabels phoneLabels = addLink(*line, Ui::tr("Phone"), "state/phone");
    const LinkLabels faceLabels = addLink(*line, "Facewire", "state/face");
    const LinkLabels vrchatLabels = addLink(*line, "VRChat", "state/vrchat");
    controller.onStatus(view, [=, &controller] {
        const Notice phone = describePhone(controller);
        const Notice face = describeFace(controller);
        const Notice vrchat = describeVrchat(controller);
        phoneLabels.show(phone);
        faceLabels.show(face);
        vrchatLabels.show(vrchat);
        wires->setState(
            {phone.tone, face.tone, vrchat.tone},
            {phone.tone == Tone::Good, vrchat.tone == Tone::Good && !controller.status().paused});
    });
    return view;
}

}  // namespace facewire::ui
