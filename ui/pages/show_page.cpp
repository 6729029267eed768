#include <QPointer>

#include "ui/pages/page.h"
#include "ui/settings/action_text.h"
#include "ui/show/show_cards.h"

namespace facewire::ui {
namespace {

QWidget* quickActionsCard(Controller& controller) {
    using Kind = ShowAction::Kind;
    auto* outcome = new NoticeBox;
    const auto report = [guard = QPointer(outcome)](const ActionOutcome& done) {
        if (guard) {
            guard->setNotice({Tone::Good, done.isRefused ? "" : qt(done.words.translated()), {}});
        }
    };
    QPushButton* recentre = button("do/recentre", actionTitle({Kind::Recentre}), [=, &controller] {
        outcome->report({Tone::Neutral, Ui::tr("Look straight ahead"), {}});
        controller.service().act(formatAction({Kind::Recentre}), report);
    });
    recentre->setToolTip(Ui::tr("Takes the way that you face now as straight ahead."));

    auto* keep = new Switch(actionTitle({Kind::EyesOpen}));
    keep->setObjectName("eyes-open");
    keep->setToolTip(Ui::tr("For a photo. You can still wink, and it ends by itself."));
    QObject::connect(keep, &Switch::clicked, keep, [&controller](bool on) {
        controller.act({Kind::EyesOpen, on ? "on" : "off"});
    });
    controller.onStatus(
        keep, [keep, &controller] { keep->setChecked(controller.status().keepsEyesOpen); });

    Column* actions = card();
    actions->add(row({recentre, nullptr, keep}));
    actions->add(outcome);
    return actions;
}

QWidget* otherProgramsCard(Controller& controller) {
    Column* programs = card(Ui::tr("Other programs"));
    programs->add(
        label(Ui::tr("Warudo, VSeeFace and VNyan can show your face too, with or without VRChat."),
              "help"));
    programs->add(settingRow(controller, key::kVmcOut));
    addAdvanced(*programs, controller,
                {"vmc.", key::kTrackerForward, key::kOutputLeavePort, "actions."});
    return programs;
}

}  // namespace

void buildShowPage(const Page& page) {
    page.addHeader(Ui::tr("Show"),
                   Ui::tr("Run your stream from hotkeys, the tray or your avatar's menu."),
                   {"trigger.", "expression.", "idle."});
    page.addReachChoice();
    for (const auto make : {quickActionsCard, expressionsCard, hotkeyCard, triggersCard, idleCard,
                            otherProgramsCard}) {
        page.body.add(make(page.controller));
    }
}

}  // namespace facewire::ui
