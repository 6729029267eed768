#include "net/doctor/doctor.h"

namespace facewire {

using Verdict = Check::Verdict;

std::optional<Check> phoneHint(const TrackerStatus& tracker) {
    switch (tracker.obstacle) {
        case Obstacle::None:
            break;
        case Obstacle::FaceMotionV3:
            return Check{Verdict::Broken,
                         Doctor::tr("The phone sends the binary Face Motion v3 format, which "
                                    "Facewire does not read."),
                         Doctor::tr("In the phone app's settings, change the sending format from "
                                    "v3 to v1 or v2 text.")};
        case Obstacle::MetaHuman:
            return Check{Verdict::Broken,
                         Doctor::tr("Live Link Face is in MetaHuman Animator mode."),
                         Doctor::tr("In its settings, change Capture Mode to Live Link (ARKit).")};
        case Obstacle::OtherApp:
            return Check{
                Verdict::Broken,
                Doctor::tr("The phone sends with %1, but another app is chosen in Facewire.")
                    .arg(QString::fromUtf8(protocolOf(tracker.obstacleSource).appName)),
                Doctor::tr("Set the phone app (--source) to automatic.")};
        case Obstacle::Unreadable:
            return Check{Verdict::Broken,
                         Doctor::tr("Data arrives, but it is in no format that Facewire reads."),
                         Doctor::tr("Choose v1 or v2 text in iFacialMocap, or Live Link (ARKit) in "
                                    "Live Link Face.")};
    }
    return std::nullopt;
}

std::optional<Check> routeHint(const BridgeStatus& status) {
    const RouteChoice& route = status.route;
    if (!route.missingLayout.empty()) {
        return Check{Verdict::Broken,
                     Doctor::tr("The avatar's decoder needs layout %1, which this PC does not "
                                "have, so it is sent no face.")
                         .arg(QString::fromStdString(route.missingLayout)),
                     Doctor::tr("Copy the layouts folder from the PC that exported it into "
                                "Facewire's configuration folder, or export and upload again.")};
    }
    if (route.isUnsupported) {
        return Check{Verdict::Broken,
                     Doctor::tr("The avatar does not take the chosen route, %1.")
                         .arg(routeTitle(route.kind)),
                     Doctor::tr("Set the route (--route) to automatic. If you have just uploaded "
                                "it, choose Options > OSC > Reset Config in VRChat.")};
    }
    if (status.vrchat.search.avatarFrom == SearchStatus::AvatarFrom::BrokenConfigFile) {
        return Check{Verdict::Doubtful,
                     Doctor::tr("VRChat's OSC config file for this avatar is empty or damaged."),
                     Doctor::tr("In VRChat, choose Options > OSC > Reset Config.")};
    }
    return std::nullopt;
}

QString avatarTitle(const VrchatStatus& vrchat) {
    return QString::fromStdString(vrchat.avatarName.empty() ? vrchat.avatarId : vrchat.avatarName);
}

QString routeTitle(RouteKind kind) {
    switch (kind) {
        case RouteKind::Decoder:
            return Doctor::tr("Facewire's decoder");
        case RouteKind::Native:
            return Doctor::tr("VRChat's native face tracking");
        case RouteKind::Vrcft:
            return Doctor::tr("VRCFaceTracking parameters");
        case RouteKind::Eyes:
            return Doctor::tr("Gaze and blink only");
        case RouteKind::Auto:
            break;
    }
    return Doctor::tr("Automatic");
}

}  // namespace facewire
