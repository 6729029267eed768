#include "ui/pages/page.h"
#include "ui/plots/plots.h"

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

QString describeAim(const PipelineOutput& output) {
    if (!output.blink.nextAt) {
        return Ui::tr("Auto-blink is resting");
    }
    return output.tracked ? Ui::tr("Your own blinks count too")
                          : Ui::tr("Aiming at %1 BPM").arg(qRound(output.blink.rate));
}

void addLiveCard(const Page& page) {
    Controller& controller = page.controller;
    Column* live = page.aside.add(card());
    live->layout()->setSpacing(5);
    QLabel* measured = label({}, "heading");
    measured->setObjectName("measured-bpm");
    QLabel* aim = label({}, "help");
    aim->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    live->add(row({measured, aim}));
    live->add(blinkStrip(controller));
    live->add(legend({{colour::kAccent, Ui::tr("Lids")},
                      {colour::kGood, Ui::tr("Speech")},
                      {colour::kWarning, Ui::tr("Next planned blink")}}));
    live->add(intervalCurve(controller));
    live->add(legend({{colour::kAccent, Ui::tr("Gaps while silent")},
                      {colour::kGood, Ui::tr("While speaking")},
                      {colour::kText, Ui::tr("Measured")}}));
    controller.onStatus(live, [=, &controller] {
        const std::optional<double> bpm = controller.history().measuredBpm();
        measured->setText(bpm ? Ui::tr("Measured: %1 BPM").arg(qRound(*bpm))
                              : Ui::tr("Measuring…"));
        aim->setText(describeAim(controller.history().latest().output));
    });
}

}  // namespace

void buildBlinkPage(const Page& page) {
    page.addHeader(Ui::tr("Blink"),
                   Ui::tr("Your avatar keeps blinking when the phone cannot see you."),
                   Whose::Yours, {"blink.", "speech."});
    page.addCard({}, {key::kBlinkMode, key::kBlinkComplete});
    Column& rates =
        page.addCard(Ui::tr("Blinks a minute (BPM)"), {key::kBlinkIdleBpm, key::kBlinkSpeakingBpm});
    rates.add(presetButtons(page.controller));
    rates.add(
        label(Ui::tr("To watch these rates, turn on \"Pretend tracking is lost\" under the faces."),
              "help"));
    page.addCard({}).add(page.advanced({"blink.", "speech."}));
    addLiveCard(page);
}

}  // namespace facewire::ui
