#include <QSlider>

#include "core/settings/catalogue.h"
#include "ui/pages/page.h"
#include "ui/plots/plots.h"
#include "ui/settings/setting_text.h"

namespace facewire::ui {
namespace {

struct Part {
    const char* key;
    std::size_t plotted;
};

constexpr std::array<Part, 4> kParts{{{"smoothing.eyes", shape::EyeBlinkLeft},
                                      {"smoothing.brows", shape::BrowInnerUp},
                                      {"smoothing.mouth", shape::JawOpen},
                                      {"smoothing.head", kShapeCount + angle::HeadYaw}}};
constexpr int kFirstPlotted = 2;

}  // namespace

void buildSmoothingPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Smoothing"), Ui::tr("Less is quicker, more is calmer."),
                   {"smoothing.", "blend.", "tracker.lost_after"});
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
                 {"blend.method", "blend.duration", "tracker.lost_after"})
        .add(page.advanced({"blend."}));

    Column* live = page.aside.add(card());
    live->add(plotted);
    live->add(smoothingPlot(controller,
                            [plotted] { return kParts.at(plotted->currentIndex()).plotted; }));
    live->add(legend({{colour::kWarning, Ui::tr("Raw")}, {colour::kGood, Ui::tr("Smoothed")}}));
}

}  // namespace facewire::ui
