#include "ui/status/chain_view.h"

#include <QPainter>

#include "ui/status/status_text.h"

namespace facewire::ui {
namespace {

constexpr int kBadge = 46;

struct Badge {
    Glyph glyph{};
    Tone tone{};
    bool passesOn = false;
    bool operator==(const Badge&) const = default;
};

// The badges, and the wires between them.
class Wires : public QWidget {
public:
    Wires() { setFixedHeight(kBadge + 2); }

    void setBadge(std::size_t link, const Badge& badge) {
        if (badge != badges_.at(link)) {
            badges_.at(link) = badge;
            update();
        }
    }

private:
    QPointF centre(std::size_t link) const {
        return {width() * (static_cast<double>(link) + 0.5) / kLinks.size(), height() / 2.};
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (std::size_t wire = 0; wire + 1 < badges_.size(); ++wire) {
            const QPointF clear(kBadge / 2. + 8, 0);
            const bool flows = badges_.at(wire).passesOn;
            painter.setPen(QPen(QColor(flows ? colour::kGood : colour::kLine), 3,
                                flows ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap));
            painter.drawLine(centre(wire) + clear, centre(wire + 1) - clear);
            if (!flows) {
                paintBreak(painter, (centre(wire) + centre(wire + 1)) / 2);
            }
        }
        for (std::size_t link = 0; link < badges_.size(); ++link) {
            const QColor tone = colourOf(badges_.at(link).tone);
            painter.setPen(QPen(tone, 1.5));
            painter.setBrush(QColor(tone.red(), tone.green(), tone.blue(), 30));
            painter.drawEllipse(centre(link), kBadge / 2., kBadge / 2.);
            paintGlyph(painter, badges_.at(link).glyph,
                       {centre(link) - QPointF(13, 13), QSizeF(26, 26)}, tone);
        }
    }

    static void paintBreak(QPainter& painter, QPointF middle) {
        const QRectF square(middle - QPointF(11, 11), QSizeF(22, 22));
        painter.fillRect(square, colour::kCard);
        paintGlyph(painter, Glyph::Cross, square, colour::kMuted);
    }

    std::array<Badge, kLinks.size()> badges_{};
};

class LinkLabels : public Column {
public:
    LinkLabels() : Column(1) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout()->setContentsMargins(3, 0, 3, 0);
        for (QLabel* text : {name_, state_, detail_}) {
            add(text)->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        }
        addStretch();
        // Two lines, so that the page stays still as details come and go.
        detail_->setMinimumHeight(36);
    }

    void showLink(const LinkState& link) {
        name_->setText(link.name);
        state_->setText(link.state.heading);
        detail_->setText(link.state.body);
        const QString style = "color: " + colourOf(link.state.tone).name();
        if (style != state_->styleSheet()) {
            state_->setStyleSheet(style);
        }
    }

private:
    QLabel* name_ = label();
    QLabel* state_ = label({}, "strong");
    QLabel* detail_ = label({}, "help");
};

}  // namespace

QWidget* chainView(Controller& controller) {
    auto* view = new Column(8);
    auto* wires = view->add(new Wires);
    QWidget* line = view->add(row({}));
    line->layout()->setSpacing(0);
    for (std::size_t index = 0; index < kLinks.size(); ++index) {
        auto* labels = new LinkLabels;
        line->layout()->addWidget(labels);
        controller.onStatus(view, [=, &controller] {
            const LinkState link = kLinks.at(index)(controller);
            labels->showLink(link);
            wires->setBadge(index, {link.glyph, link.state.tone, link.passesOn});
        });
    }
    return view;
}

}  // namespace facewire::ui
