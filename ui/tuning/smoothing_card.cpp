#include <QSlider>

#include "core/settings/catalogue.h"
#include "ui/pages/page.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_text.h"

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
constexpr int kFirstPlotted = 2;

}  // namespace

void buildSmoothingPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(
        Ui::tr("Smoothing"),
        Ui::tr("Less is quicker, more is calmer. Above 1, large moves are softened too."),
        Whose::Yours, {"smoothing.", "blend.", key::kTrackerLostAfter});
    Column& sliders = page.addCard({});
    auto* plotted = new Dropdown;
    plotted->setAccessibleName(Ui::tr("What the plot shows"));
    for (const Part& part : kParts) {
        auto* slider = sliders.add(settingRow(controller, part.key))->findChild<QSlider*>();
        QObject::connect(slider, &QSlider::actionTriggered, plotted,
                         [plotted, index = plotted->count()] { plotted->setCurrentIndex(index); });
        plotted->addItem(settingLabel(findSetting(part.key)) + " (" +
                         qt(channelName(part.plotted)) + ")");
    }
    plotted->setCurrentIndex(kFirstPlotted);
    sliders.add(page.advanced({"smoothing."}));
    page.addCard(Ui::tr("When tracking drops and returns"),
                 {key::kBlendMethod, key::kBlendDuration, key::kTrackerLostAfter})
        .add(page.advanced({"blend."}));

    Column* live = page.aside.add(card());
    live->add(plotted);
    live->add(smoothingPlot(controller,
                            [plotted] { return kParts.at(plotted->currentIndex()).plotted; }));
    live->add(legend({{colour::kWarning, Ui::tr("Raw")}, {colour::kGood, Ui::tr("Smoothed")}}));
}

}  // namespace facewire::ui
