#include "net/doctor/doctor.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QThread>
#include <QUdpSocket>

#include "core/base/user_error.h"
#include "net/osc/osc_writer.h"
#include "net/osc/vrchat_link.h"

namespace facewire {
namespace {

using Verdict = Check::Verdict;
using Kind = BridgeProblem::Kind;

constexpr double kStreamingWithin = 1;
constexpr double kHeardWithin = 60;
constexpr double kLeastGoodRate = 25;
constexpr int kRefusalMilliseconds = 50;

QString qt(std::string_view text) {
    return QString::fromUtf8(text);
}

class Examination {
public:
    Examination(const BridgeStatus& status, const Settings& settings, const DoctorsFacts& facts)
        : status_(status), settings_(settings), facts_(facts) {}

    std::vector<Check> run() {
        checkPorts();
        if (status_.input == BridgeStatus::Input::Playback) {
            add(Verdict::Good, Doctor::tr("A recording plays in place of the phone."));
        } else if (isStreaming()) {
            checkStream();
        } else {
            checkSilence();
        }
        checkVrchat();
        checkAvatar();
        return checks_;
    }

private:
    void add(Verdict verdict, const QString& cause, const QString& fix = {}) {
        checks_.push_back({verdict, cause, fix});
    }

    bool addProblems(Kind kind, Verdict verdict) {
        const std::size_t before = checks_.size();
        for (const BridgeProblem& problem : status_.problems) {
            if (problem.kind == kind) {
                add(verdict, qt(problem.cause), qt(problem.fix));
            }
        }
        return checks_.size() > before;
    }

    bool isStreaming() const {
        return status_.now - status_.tracker.lastFrameAt.value_or(-HUGE_VAL) < kStreamingWithin;
    }

    void checkPorts() {
        QStringList ports;
        for (const int port : status_.tracker.ports) {
            ports << QString::number(port);
        }
        if (!ports.empty()) {
            add(Verdict::Good,
                Doctor::tr("Facewire listens for the phone on UDP %1.").arg(ports.join(", ")));
        }
        addProblems(Kind::TrackerPort, isStreaming() ? Verdict::Doubtful : Verdict::Broken);
        addProblems(Kind::PhoneAddress, Verdict::Broken);
    }

    void checkStream() {
        const TrackerStatus& tracker = status_.tracker;
        const QString stream = Doctor::tr("%1 streams from %2 at %3 frames a second.")
                                   .arg(qt(protocolOf(tracker.source).appName), qt(tracker.phone),
                                        QString::number(status_.frameRate));
        if (status_.frameRate < kLeastGoodRate) {
            add(Verdict::Doubtful, stream,
                Doctor::tr("That is slow. Let the phone cool, turn Low Power Mode off, and use 5 "
                           "GHz Wi-Fi."));
        } else {
            add(Verdict::Good, stream);
        }
        if (status_.tracked) {
            add(Verdict::Good, Doctor::tr("The phone sees your face."));
        } else {
            add(Verdict::Doubtful, Doctor::tr("The phone sees no face, or its picture is frozen."),
                Doctor::tr("Sit in view of the camera, with light on your face."));
        }
    }

    void checkSilence() {
        if (const std::optional<Check> hint = phoneHint(status_.tracker)) {
            checks_.push_back(*hint);
            return;
        }
        if (facts_.firewallBlocks) {
            add(Verdict::Broken, Doctor::tr("Windows' firewall does not let the phone in."),
                Doctor::tr(
                    "Allow Facewire through it, with the button on the window's Status page."));
        }
        if (facts_.pcAddress.empty()) {
            add(Verdict::Broken,
                Doctor::tr("No frames arrive from a phone, and this PC is on no network."),
                Doctor::tr("Connect the PC and the phone to the same router."));
        } else if (!status_.tracker.asked.empty()) {
            add(Verdict::Broken,
                Doctor::tr("No frames arrive from the phone at %1.").arg(qt(status_.tracker.asked)),
                Doctor::tr("Keep its app open on the same network, allow it Local Network access, "
                           "and check that it still shows that address. In VTube Studio, turn on "
                           "3rd Party PC Clients."));
        } else {
            add(Verdict::Broken, Doctor::tr("No frames arrive from a phone."),
                Doctor::tr(
                    "Give Facewire the phone's address (--phone), or enter this PC's address, %1, "
                    "in the app. Live Link Face needs the latter, and its Live Link (ARKit) mode.")
                    .arg(qt(facts_.pcAddress)));
        }
    }

    void checkVrchat() {
        if (addProblems(Kind::OscAddress, Verdict::Broken)) {
            return;
        }
        const VrchatStatus& vrchat = status_.vrchat;
        const QString address = qt(vrchat.address);
        const QString enable =
            Doctor::tr("Start VRChat, and turn on Options > OSC > Enabled in its Action Menu.");
        const bool isFound = vrchat.search.foundBy != SearchStatus::Way::NotFound;
        const bool isHeard = status_.now - vrchat.lastHeardAt.value_or(-HUGE_VAL) < kHeardWithin;
        if (facts_.nobodyTakesOsc && isFound &&
            !address.endsWith(QString(":%1").arg(vrchat.search.oscPort))) {
            add(Verdict::Broken,
                Doctor::tr("The face is sent to %1, but VRChat listens on port %2.")
                    .arg(address)
                    .arg(vrchat.search.oscPort),
                Doctor::tr("Set VRChat's address (--osc) to auto."));
        } else if (facts_.nobodyTakesOsc) {
            add(Verdict::Broken, Doctor::tr("VRChat is not listening for OSC at %1.").arg(address),
                enable);
        } else if (isFound || isHeard) {
            add(Verdict::Good,
                Doctor::tr("VRChat is running, and the face is sent to %1.").arg(address));
        } else {
            add(Verdict::Doubtful,
                Doctor::tr("The face is sent to %1, but VRChat has not been found or heard.")
                    .arg(address),
                enable);
        }
        if (!vrchat.search.knowsUs()) {
            addProblems(Kind::OscListenPort, Verdict::Doubtful);
        }
    }

    void checkAvatar() {
        const RouteChoice& route = status_.route;
        const QString avatar = avatarTitle(status_.vrchat);
        if (!avatar.isEmpty()) {
            add(Verdict::Good, Doctor::tr("You are wearing \"%1\".").arg(avatar));
        }
        const QString sent = Doctor::tr("The route is: %1.").arg(routeTitle(route.kind));
        if (const std::optional<Check> hint = routeHint(status_)) {
            checks_.push_back(*hint);
        } else if (route.isGuess) {
            add(Verdict::Doubtful,
                Doctor::tr("It is not known what the avatar takes.") + ' ' + sent,
                Doctor::tr("Change into the avatar again in VRChat, or choose its route (--route) "
                           "by hand."));
        } else if (route.kind == RouteKind::Eyes && settings_.output.route != RouteKind::Eyes) {
            add(Verdict::Doubtful, Doctor::tr("The avatar has no face tracking.") + ' ' + sent,
                Doctor::tr("Export Facewire's decoder and upload the avatar with it. If you have, "
                           "choose Options > OSC > Reset Config in VRChat."));
        } else {
            add(Verdict::Good, sent);
        }
        if (status_.vrchat.switchedOffInMenu) {
            add(Verdict::Broken, Doctor::tr("Face Tracking is switched off in the avatar's menu."),
                Doctor::tr("Switch it on under Expressions in VRChat's Action Menu."));
        }
    }

    const BridgeStatus& status_;
    const Settings& settings_;
    const DoctorsFacts& facts_;
    std::vector<Check> checks_;
};

}  // namespace

std::vector<Check> diagnose(const BridgeStatus& status, const Settings& settings,
                            const DoctorsFacts& facts) {
    return Examination(status, settings, facts).run();
}

bool refusesOsc(const std::string& address) {
    Endpoint target;
    try {
        target = resolveEndpoint(address, VrchatLink::kDefaultPort, true);
    } catch (const UserError&) {
        return false;
    }
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(target.host, target.port);
    socket.waitForConnected(kRefusalMilliseconds);
    socket.write(QByteArray::fromStdString(formatOscText("/facewire/doctor", "hello")));
    // The refusal comes as the error of the next read.
    QThread::msleep(kRefusalMilliseconds);
    socket.receiveDatagram(1);
    return socket.error() == QAbstractSocket::ConnectionRefusedError;
}

}  // namespace facewire
