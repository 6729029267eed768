#include "ui/status/route_widgets.h"

namespace facewire::ui {
namespace {

constexpr qsizetype kAvatarsInTitle = 2;
constexpr qsizetype kLongestNameInTitle = 24;

QString profileName(const std::string& profile) {
    return profile == kDefaultProfile ? Ui::tr("Default") : qt(profile);
}

Message describeWorn(const Controller& controller) {
    const BridgeStatus& status = controller.status();
    const QString route = routeTitle(status.route.kind);
    const QString avatar = controller.discreet(avatarTitle(status.vrchat));
    const std::string& profile = controller.settings().profile;
    const QString details = (status.route.isGuess ? Ui::tr("Sent as: %1 (not confirmed by VRChat)")
                                                  : Ui::tr("Sent as: %1"))
                                .arg(route) +
                            '\n' + Ui::tr("Profile: %1").arg(profileName(profile));
    if (avatar.isEmpty()) {
        return {Tone::Neutral, Ui::tr("The avatar is not known yet"), details};
    }
    const Tone tone = routeHint(status)      ? Tone::Warning
                      : status.route.isGuess ? Tone::Neutral
                                             : Tone::Good;
    return {tone, Ui::tr("Avatar: %1").arg(avatar), details};
}

std::vector<Check> examine(Controller& controller) {
    controller.pollStatus();
    const Surroundings& around = controller.surroundings();
    std::vector<Check> checks =
        diagnose(controller.status(), controller.settings(),
                 {around.adapters.empty() ? "" : around.adapters.front().address,
                  around.firewallBlocks, refusesOsc(controller.status().vrchat.address)});
    if (controller.status().paused) {
        checks.push_back({Check::Verdict::Broken, Ui::tr("Paused"), Ui::tr("Nothing is sent")});
    }
    return checks;
}

}  // namespace

Message describeCheck(const Check& check) {
    constexpr std::array kTones{Tone::Good, Tone::Warning, Tone::Bad};
    return {kTones.at(static_cast<std::size_t>(check.verdict)), check.cause, check.fix};
}

QWidget* wornAvatar(Controller& controller) {
    auto* box = new MessageBox(describeWorn(controller));
    box->setObjectName("worn-avatar");
    controller.onStatus(box, [box, &controller, shown = Message()]() mutable {
        if (const Message now = describeWorn(controller); now != shown) {
            box->setMessage(shown = now);
        }
    });
    return box;
}

QWidget* doctorCard(Controller& controller) {
    Column* view = card();
    auto* findings = new Column(6);
    const auto check = [findings, &controller] {
        findings->clear();
        for (const Check& one : examine(controller)) {
            const Message message = describeCheck(one);
            findings->add(new MessageBox({message.tone, controller.discreet(message.heading),
                                          controller.discreet(message.body)}));
        }
        findings->show();
    };
    view->add(row(
        {label(Ui::tr("Doctor"), "heading"), button("doctor", Ui::tr("Check each link"), check)}));
    view->add(findings)->hide();
    // They may hold an address that is now to be hidden, or a fault that has just been mended.
    controller.onSettings(findings, [findings] { findings->hide(); });
    return view;
}

QString profileTitle(const Controller& controller, const std::string& profile) {
    QStringList avatars;
    for (const std::string& name : controller.memory().profiles().avatarsOf(profile)) {
        if (avatars.size() < kAvatarsInTitle) {
            avatars << qt(name).left(kLongestNameInTitle);
        }
    }
    const QString name = profileName(profile);
    return avatars.empty() ? name : name + " (" + avatars.join(", ") + ')';
}

}  // namespace facewire::ui
