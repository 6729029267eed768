#include "core/live/health/diagnosis/report.h"

#include <QDir>
#include <QRegularExpression>
#include <QSysInfo>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/base/version.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

// Enough for a whole path, which is then known as one.
constexpr std::size_t kMostBytesOfAValue = 4096;

// A path stands in quotation marks, or fills the rest of its line. Only its file's name stays.
QString withoutPaths(QString text) {
    static const QRegularExpression kPath(
        R"re((?:^|(?<=["=])|(?<=: ))(?!/(?:avatar/(?:parameters|change)|facewire/(?:do|play)|tracking/eye|VMC/)))re"
        R"re((?:[A-Za-z]:|~|\.\.?)?[/\\](?:[^"\n]*?([/\\][^"\n/\\]+\.\w{1,12})|[^"\n]+)(?="|$))re",
        QRegularExpression::MultilineOption);
    // One that is relative is known by its end.
    static const QRegularExpression kPathOfModel(
        R"re((?<=["=])[^"=\n]+([/\\][^"\n/\\]+\.(?:prefab|unity|fbx|vrm|glb|gltf))(?="|$))re",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    const QString masked = QString(kMask) + "\\1";
    return text.replace(kPath, masked).replace(kPathOfModel, masked);
}

}  // namespace

const char* markOf(Verdict verdict) {
    return std::array{"ok", "note", "note", "FAIL"}.at(static_cast<std::size_t>(verdict));
}

std::string describeState(const BridgeStatus& status, const Configuration& configuration,
                          const std::vector<Adapter>& adapters) {
    const auto ago = [&](std::optional<double> time) {
        return time ? fmt::format("{:.1f} s ago", status.now - *time) : "never";
    };
    const TrackerStatus& tracker = status.tracker;
    std::string text = fmt::format("Facewire {} on {}, Qt {}\nConfiguration: {}\n", version(),
                                   QSysInfo::prettyProductName().toStdString(), qVersion(),
                                   utf8(configuration.folder().root));
    text += fmt::format("Input: {}, {:.0f} frames a second, face {}{}\n",
                        status.input == BridgeStatus::Input::Phone ? "phone" : "playback",
                        status.frameRate, status.tracked ? "tracked" : "lost",
                        status.paused ? ", paused" : "");
    text += fmt::format(
        "Phone: {}, on port {}, last frame {}; {} frames, {} damaged, {} from other devices\n",
        tracker.phone.empty() ? "none" : tracker.phone, fmt::join(tracker.ports, " and "),
        ago(tracker.lastFrameAt), tracker.frames, tracker.damaged, tracker.fromOtherDevices);
    text += fmt::format("VRChat: heard {}, avatar {}, layout {}, {} datagrams sent\n",
                        ago(status.vrchat.lastHeardAt), inQuotes(status.vrchat.avatarId),
                        status.layoutId, status.vrchat.datagramsSent);
    const SearchStatus& search = status.vrchat.search;
    text +=
        fmt::format("Route: {}, to {}; VRChat {}, avatar {}, mDNS {}\n",
                    routeTitle(status.route.kind, Tongue::English), status.vrchat.address,
                    search.foundBy == SearchStatus::Way::NotFound ? "not found" : "found",
                    search.hasReadAvatar() ? "read" : "not read", search.announced ? "on" : "off");
    for (const BridgeProblem& problem : status.problems) {
        text += fmt::format("Problem: {}\n", problem.cause.english());
    }
    for (const Adapter& adapter : adapters) {
        text += fmt::format("Adapter: {} {}\n", printable(adapter.name), adapter.address);
    }
    for (const Setting& setting : allSettings()) {
        const SettingValue value = setting.get(configuration.settings());
        if (value != setting.defaultValue()) {
            text += fmt::format("{}={}\n", setting.key,
                                printable(formatValue(value), kMostBytesOfAValue));
        }
    }
    return text;
}

std::string concealed(const std::string& text, const Settings& settings) {
    static const QRegularExpression kPrivate(
        R"((?:[0-9a-f]{0,4}:){2,7}(?:[0-9]{1,3}(?:\.[0-9]{1,3}){3}|[0-9a-f]{1,4})(?:%\w+)?)"
        R"(|[0-9]{1,3}(?:\.[0-9]{1,3}){3}|(?:avtr|usr)_[0-9a-f-]+)",
        QRegularExpression::CaseInsensitiveOption);
    const QString mask = kMask;
    QString result = withoutPaths(QString::fromStdString(text)).replace(kPrivate, mask);
    const std::string typed =
        joined({settings.tracker.phone, settings.tracker.lastPhone, settings.output.address,
                settings.show.actionsFrom, settings.tracker.forward, settings.vmc.out});
    for (const std::string& entry : listedAddresses(typed)) {
        std::string_view address = entry;
        if (const std::string host(takeUntil(address, ':'));
            host.size() > 2 && !equalsIgnoringCase(host, "auto")) {
            result.replace(QString::fromStdString(host), mask, Qt::CaseInsensitive);
        }
    }
    if (const QString home = QDir::homePath(); home.size() > 1) {
        result.replace(home, "~").replace(QDir::toNativeSeparators(home), "~");
    }
    return result.toStdString();
}

}  // namespace facewire
