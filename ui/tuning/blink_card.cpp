#include "ui/plots/plots.h"
#include "ui/settings/setting_controls.h"
#include "ui/tuning/tuning_cards.h"

namespace facewire::ui {
namespace {

struct Preset {
    const char* name;
    QString text;
    double idleBpm;
    double speakingBpm;
};

// Beside the default, the rates measured by Bentivoglio et al. 1997 and Karson et al. 1981.
QWidget* presetButtons(Controller& controller) {
    std::vector<QWidget*> buttons;
    for (const Preset& preset : {Preset{"natural", Ui::tr("Natural"), 17, 24},
                                 Preset{"conversation", Ui::tr("Conversation"), 19, 26},
                                 Preset{"listening", Ui::tr("Listening"), 27.6, 24.7},
                                 Preset{"reading", Ui::tr("Reading"), 4.5, 12.3}}) {
        QPushButton* choice =
            button(QString("preset/") + preset.name, preset.text, [preset, &controller] {
                controller.set({key::kBlinkIdleBpm.is(preset.idleBpm),
                                key::kBlinkSpeakingBpm.is(preset.speakingBpm)});
            });
        choice->setCheckable(true);
        controller.onSettings(choice, [choice, preset, &controller] {
            const BlinkSettings& blink = controller.settings().blink;
            choice->setChecked(blink.idleBpm == preset.idleBpm &&
                               blink.speakingBpm == preset.speakingBpm);
        });
        buttons.push_back(choice);
    }
    return row(buttons);
}

QString describeRate(const TraceHistory& history) {
    const PipelineOutput& output = history.latest().output;
    const std::optional<double> bpm = history.measuredBpm();
    QString measured = bpm ? Ui::tr("Measured: %1 BPM").arg(qRound(*bpm)) : Ui::tr("Measuring…");
    if (!output.blink.nextAt) {
        return measured;
    }
    return measured + "  ·  " +
           (output.tracked ? Ui::tr("Your own blinks count too")
                           : Ui::tr("Aiming at %1 BPM").arg(qRound(output.blink.rate)));
}

QWidget* blinkGraphs(Controller& controller) {
    auto* graphs = new QWidget;
    graphs->setObjectName("blink-graphs");
    auto* grid = new QGridLayout(graphs);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    grid->addWidget(blinkStrip(controller), 0, 0);
    grid->addWidget(intervalCurve(controller), 0, 1);
    grid->addWidget(legend({{colour::kAccent, Ui::tr("Lids")},
                            {colour::kGood, Ui::tr("Speech")},
                            {colour::kWarning, Ui::tr("Next blink")}}),
                    1, 0, Qt::AlignTop);
    grid->addWidget(legend({{colour::kAccent, Ui::tr("Silent gaps")},
                            {colour::kGood, Ui::tr("Speaking gaps")}}),
                    1, 1, Qt::AlignTop);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return graphs;
}

}  // namespace

QWidget* blinkCard(Controller& controller) {
    Column* blink = card();
    blink->layout()->setSpacing(6);
    QLabel* title = label(Ui::tr("Blinks per minute (BPM)"), "heading");
    title->setWordWrap(false);
    QLabel* measured = label({}, "help");
    measured->setObjectName("measured-bpm");
    measured->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    controller.onStatus(measured, [measured, &controller] {
        measured->setText(describeRate(controller.history()));
    });
    blink->add(row({title, measured}));
    blink->add(briefSettingRow(controller, key::kBlinkIdleBpm));
    blink->add(briefSettingRow(controller, key::kBlinkSpeakingBpm));
    blink->add(blinkGraphs(controller));
    blink->add(briefSettingRow(controller, key::kBlinkMode));
    blink->add(fold("advanced/blink.", Ui::tr("Advanced"), [blink, &controller](Column& content) {
        content.add(label(Ui::tr("Rates that were measured in people:"), "help"));
        content.add(presetButtons(controller));
        addRemainingSettings(content, *blink, controller, {"blink.", "speech."});
    }));
    return blink;
}

}  // namespace facewire::ui
