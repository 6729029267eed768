#include <QSlider>

#include "core/settings/catalogue.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_controls.h"
#include "ui/settings/setting_text.h"
#include "ui/tuning/tuning_cards.h"

namespace facewire::ui {
namespace {

struct Part {
    Key<double> key;
    std::size_t plotted;
};

constexpr std::array<Part, 4> kParts{{{key::kSmoothingEyes, shape::EyeBlinkLeft},
                                      {key::kSmoothingBrows, shape::BrowInnerUp},
                                      {key::kSmoothingMouth, shape::JawOpen},
                                      {key::kSmoothingHead, kShapeCount + angle::HeadYaw}}};
constexpr std::size_t kFirstPlotted = 2;

}  // namespace

QWidget* smoothingCard(Controller& controller) {
    Column* smoothing = card();
    smoothing->layout()->setSpacing(6);
    QLabel* title = label(Ui::tr("Smoothing"), "heading");
    title->setWordWrap(false);
    QLabel* advice = label(Ui::tr("Less is quicker, and more is calmer."), "help");
    advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    smoothing->add(row({title, advice}));

    QLabel* plottedName = label({}, "help");
    plottedName->setWordWrap(false);
    const auto plotted = std::make_shared<std::size_t>();
    const auto plot = [plotted, plottedName](const Part& part) {
        *plotted = part.plotted;
        plottedName->setText(settingLabel(findSetting(part.key)) + ':');
    };
    plot(kParts[kFirstPlotted]);
    for (const Part& part : kParts) {
        auto* slider = smoothing->add(briefSettingRow(controller, part.key))->findChild<QSlider*>();
        QObject::connect(slider, &QSlider::actionTriggered, slider, [plot, part] { plot(part); });
    }
    smoothing->add(smoothingPlot(controller, [plotted] { return *plotted; }));
    smoothing->add(row({plottedName, legend({{colour::kWarning, Ui::tr("Raw")},
                                             {colour::kGood, Ui::tr("Smoothed")}})}));
    smoothing->add(
        fold("advanced/smoothing.", Ui::tr("Advanced"), [smoothing, &controller](Column& content) {
            addRemainingSettings(content, *smoothing, controller, {"smoothing."});
            content.add(label(Ui::tr("When tracking drops and returns"), "strong"));
            addRemainingSettings(content, *smoothing, controller,
                                 {key::kTrackerLostAfter, "blend."});
        }));
    return smoothing;
}

}  // namespace facewire::ui
