#include "ui/status/vrchat_widgets.h"

#include <QAbstractItemView>
#include <algorithm>

#include "core/live/health/diagnosis/wording.h"
#include "core/settings/storage/profiles.h"
#include "ui/settings/setting_controls.h"
#include "ui/status/self_check_panel.h"

namespace facewire::ui {
namespace {

constexpr qsizetype kAvatarsInTitle = 2;
constexpr qsizetype kLongestNameInTitle = 24;

QString profileName(const std::string& profile) {
    return profile == kDefaultProfile ? Ui::tr("Default") : qt(profile);
}

Notice describeWorn(const Controller& controller) {
    const BridgeStatus& status = controller.status();
    const QString route = qt(routeTitle(status.route.kind, Tongue::Users));
    const QString avatar = controller.discreet(qt(avatarTitle(status.vrchat)));
    const std::string& profile = controller.settings().profile;
    const QString details = (status.route.isGuess ? Ui::tr("Sent as: %1 (not confirmed by VRChat)")
                                                  : Ui::tr("Sent as: %1"))
                                .arg(route) +
                            '\n' + Ui::tr("Profile: %1").arg(profileName(profile));
    if (avatar.isEmpty()) {
        return {Tone::Neutral, Ui::tr("The avatar is not known yet"), details};
    }
    const bool isTroubled =
        std::ranges::any_of(controller.service().diagnosis().findings, [](const Finding& finding) {
            return finding.route != RouteKind::Auto && finding.isPressing;
        });
    const Tone tone = isTroubled             ? Tone::Warning
                      : status.route.isGuess ? Tone::Neutral
                                             : Tone::Good;
    return {tone, Ui::tr("Avatar: %1").arg(avatar), details};
}

std::vector<Symptom> symptomsNow(const Controller& controller) {
    std::vector<Symptom> symptoms;
    for (const Finding& finding : controller.service().diagnosis().findings) {
        symptoms.push_back(finding.symptom);
    }
    return symptoms;
}

}  // namespace

QWidget* wornAvatar(Controller& controller) {
    auto* box = new NoticeBox(describeWorn(controller));
    box->setObjectName("worn-avatar");
    controller.onStatus(box, [box, &controller, shown = Notice()]() mutable {
        if (const Notice now = describeWorn(controller); now != shown) {
            shown = now;
            box->setNotice(now);
        }
    });
    return box;
}

QWidget* clientChoice(Controller& controller) {
    auto* box = new Dropdown;
    box->setObjectName("vrchat-client");
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, &controller] {
        const std::string& address = controller.status().vrchat.address;
        controller.set(key::kOutputAddress, address.substr(0, address.rfind(':') + 1) +
                                                box->currentData().toString().toStdString());
    });
    auto* place = new Column(0);
    QWidget* line = place->add(labelledRow(Ui::tr("Which VRChat"), box,
                                           Ui::tr("Several are running, and one gets your face.")));
    controller.onStatus(place, [box, line, &controller,
                                shown = std::vector<VrchatClient>()]() mutable {
        const SearchStatus& search = controller.status().vrchat.search;
        const QSignalBlocker quiet(box);
        if (search.clients != shown) {
            shown = search.clients;
            box->clear();
            for (const VrchatClient& client : shown) {
                box->addItem(Ui::tr("Port %1").arg(client.oscPort) + "  " + qt(client.avatarName),
                             client.oscPort);
            }
        }
        if (const int inUse = box->findData(search.oscPort); !box->view()->isVisible()) {
            box->setCurrentIndex(inUse);
        }
        line->setHidden(shown.size() < (search.oscPort == 0 ? 1 : 2));
    });
    return place;
}

QWidget* doctorCard(Controller& controller) {
    Column* view = card();
    auto* findings = new Column(6);
    QWidget* selfCheck = selfCheckPanel(controller.service());
    const auto examined = std::make_shared<std::vector<Symptom>>();
    const auto check = [=, &controller] {
        selfCheck->show();
        *examined = symptomsNow(controller);
        controller.service().examine(findings, [=, &controller](const Service::Findings& found) {
            *examined = symptomsNow(controller);
            findings->clear();
            for (const Finding& finding : found) {
                findings->add(new NoticeBox(controller.messageOf(finding)));
            }
            findings->show();
        });
    };
    view->add(row(
        {label(Ui::tr("Doctor"), "heading"), button("doctor", Ui::tr("Check each link"), check)}));
    view->add(findings)->hide();
    // A new user is offered the self-check only once there is a VRChat, or a reason to look.
    view->add(selfCheck)->hide();
    controller.onStatus(view, [selfCheck, &controller] {
        if (controller.chain().vrchat == Chain::Vrchat::Connected) {
            selfCheck->show();
        }
    });
    // They may hold an address that is now to be hidden, or a fault that has just been mended.
    controller.onSettings(findings, [findings] { findings->hide(); });
    // While they show, they must not contradict the rest of the page.
    controller.onStatus(findings, [=, &controller] {
        if (!findings->isHidden() && symptomsNow(controller) != *examined) {
            check();
        }
    });
    return view;
}

QString profileTitle(const Controller& controller, const std::string& profile) {
    QStringList avatars;
    for (const std::string& name : avatarsOf(controller.configuration(), profile)) {
        if (avatars.size() < kAvatarsInTitle && name != profile) {
            avatars << qt(name).left(kLongestNameInTitle);
        }
    }
    const QString name = profileName(profile);
    return avatars.empty() ? name : name + " (" + avatars.join(", ") + ')';
}

}  // namespace facewire::ui
