#include "core/live/health/diagnosis/wording.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

bool alreadyWorks(const RouteChoice& route) {
    return !route.isGuess && !route.isGazeAndBlinkOnly();
}

Notice describeWorn(const Controller& controller) {
    const BridgeStatus& status = controller.status();
    const QString name = controller.discreet(qt(avatarTitle(status.vrchat)));
    const QString worn = name.isEmpty() ? Ui::tr("Your avatar") : name;
    if (alreadyWorks(status.route)) {
        return {Tone::Good, Ui::tr("%1 already has face tracking").arg(worn),
                Ui::tr("Sent as: %1").arg(qt(routeTitle(status.route.kind, Tongue::Users))) + '\n' +
                    Ui::tr("There is nothing to export or upload. Choose Finish.")};
    }
    if (status.route.isGazeAndBlinkOnly()) {
        return {Tone::Warning, Ui::tr("%1 takes only gaze and blink so far").arg(worn),
                Ui::tr("For the whole face it needs a small decoder, which Facewire makes from its "
                       "prefab or model file.")};
    }
    return {Tone::Neutral, Ui::tr("Facewire has not seen your avatar yet"),
            Ui::tr("Wear it in VRChat to learn whether it already has face tracking. If it has "
                   "none, Facewire makes a small decoder from its prefab or model file.")};
}

}  // namespace

void addAvatarStep(Column& step, Controller& controller) {
    auto* worn = step.add(new NoticeBox);
    worn->setObjectName("guide-avatar");
    auto* setUp = step.add(new Column);
    setUp->add(listCard(controller))->layout()->setContentsMargins({});
    setUp->add(readingArea(controller));
    setUp->add(exportCard(controller, ExportFor::Newcomer))->layout()->setContentsMargins({});
    auto* summary = setUp->add(new NoticeBox);
    controller.onSelected(summary, [summary, &avatar = controller.selected()] {
        summary->setNotice(avatar.opened() && !avatar.draft().refusal
                               ? describePlan(avatar.draft().plan)
                               : Notice());
    });
    controller.onStatus(&step, [worn, setUp, &controller, shown = Notice()]() mutable {
        if (const Notice now = describeWorn(controller); now != shown) {
            worn->setNotice(shown = now);
        }
        setUp->setHidden(alreadyWorks(controller.status().route));
    });
}

}  // namespace facewire::ui
