#include "core/live/out/vrchat/osc_config_cache.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

QString draggingStep(Prefab prefab) {
    switch (prefab) {
        case Prefab::ModularAvatar:
            return Ui::tr("From %1, drag the Modular Avatar prefab onto your avatar.");
        case Prefab::VrcFury:
            return Ui::tr("From %1, drag the VRCFury prefab onto your avatar.");
        default:
            return Ui::tr(
                "From %1, drag the Modular Avatar or the VRCFury prefab onto your avatar.");
    }
}

QStringList stepsAfter(const ExportedPackage& package) {
    QStringList steps{
        Ui::tr("Open your avatar's Unity project, and double-click the file to import it."),
        draggingStep(package.prefab).arg(qt(unityFolder(package.unityName)).replace("/", " > "))};
    if (package.hasHead) {
        steps << Ui::tr(
            "In the avatar's descriptor, under Lower Body, turn off Use Auto-Footsteps. "
            "Otherwise head rotation makes the avatar walk.");
    }
    steps << Ui::tr(
        "Upload the avatar, and wear it. Then choose Reset Config, here or in VRChat under "
        "Options > OSC.");
    return steps;
}

void addQuestResult(Column& result, const QuestOutcome& quest) {
    const QString where =
        Ui::tr("Its package is %1. Use it in the same way.").arg(qtPath(quest.package.filename()));
    result.add(new NoticeBox({Tone::Good, Ui::tr("The Quest version is exported too"),
                              (QStringList{where} + translated(quest.whatPlayersSee)).join('\n')}));
}

void resetOscConfig(const Controller& controller, NoticeBox& outcome) {
    const Path& home = controller.platform().home;
    const QString byHand =
        Ui::tr("In VRChat, wear the avatar and choose Options > OSC > Reset Config.");
    QStringList moved;
    try {
        const auto moveAll = [&](const std::vector<CachedOscConfig>& configs) {
            for (const CachedOscConfig& config : configs) {
                moveAside(config);
                moved << qt(config.avatarName);
            }
        };
        moveAll(findFacewireOscConfigs(home));
        if (const std::string& worn = controller.status().vrchat.avatarId; !worn.empty()) {
            moveAll(findOscConfigsOf(home, worn));
        }
    } catch (const UserError& error) {
        outcome.report(controller.failure(Ui::tr("That was not done"), error));
        return;
    }
    outcome.report(
        moved.isEmpty()
            ? Notice{Tone::Warning, Ui::tr("There was nothing to reset for this avatar"), byHand}
            : Notice{Tone::Good, Ui::tr("Done. Put the avatar on again."),
                     controller.discreet(moved.join(", "))});
}

}  // namespace

QWidget* exportResult(Controller& controller, const ExportedPackage& package) {
    const Path file = package.file;
    auto* result = new Column;
    auto* done = result->add(new NoticeBox);
    done->setObjectName("exported");
    const Tone tone = package.plan ? Tone::Good : Tone::Neutral;
    controller.onSettings(done, [=, &controller] {
        done->setNotice({tone, Ui::tr("Exported"), controller.discreet(qtPath(file))});
    });
    done->add(
        row({button(
                 "show-package", Ui::tr("Show in its folder"),
                 [file, &controller] { controller.platform().open(file.parent_path()); }, "quiet"),
             nullptr}));
    const Notice moves =
        package.plan
            ? describePlan(*package.plan)
            : Notice{Tone::Warning, Ui::tr("This package moves only an avatar with ARKit's shapes"),
                     Ui::tr("Most avatars have none. To be sure, add your avatar above and "
                            "export again.")};
    if (moves.tone != Tone::Good) {
        result->add(new NoticeBox(moves));
    }
    if (!package.warnings.empty()) {
        result->add(new NoticeBox(
            {Tone::Warning, Ui::tr("Before you upload"), translated(package.warnings).join('\n')}));
    }
    result->addSteps(stepsAfter(package));
    auto* cleared = new NoticeBox;
    result->add(
        row({button("reset-config", Ui::tr("Reset Config"),
                    [cleared, &controller] { resetOscConfig(controller, *cleared); }),
             label(Ui::tr("VRChat then learns the new parameters. Its old files are only renamed."),
                   "help")}));
    result->add(cleared);
    if (package.quest) {
        addQuestResult(*result, *package.quest);
    }
    return result;
}

}  // namespace facewire::ui
