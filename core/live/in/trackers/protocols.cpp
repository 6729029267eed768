#include "core/live/in/trackers/protocols.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/live/in/trackers/foxyface.h"
#include "core/live/in/trackers/ifacialmocap.h"
#include "core/live/in/trackers/live_link.h"
#include "core/live/in/trackers/vtube_studio.h"

namespace facewire {
namespace {

bool isOverTcp(const TrackerSettings& settings) {
    return settings.transport == TrackerSettings::Transport::Tcp;
}

std::string askIFacialMocap(const TrackerSettings& settings, int /*listenPort*/) {
    return std::string(isOverTcp(settings) ? "iFacialMocap_UDPTCP" : "iFacialMocap")
        .append("_sahuasouryya9218sauhuiayeta91555dy3719")
        .append(settings.requestV2 ? "|sendDataVersion=v2" : "");
}

std::string askFacemotion3d(const TrackerSettings& settings, int /*listenPort*/) {
    return std::string("FACEMOTION3D_OtherStreaming")
        .append(isOverTcp(settings) ? "|protocol=tcp" : "");
}

std::string askVTubeStudio(const TrackerSettings& /*settings*/, int listenPort) {
    return vTubeStudioRequest(listenPort);
}

// Facemotion3D writes iFacialMocap's text with longer names.
// VMC's 39539 is left to the programs that draw a model.
constexpr std::array<Protocol, 8> kProtocols{{
    {Source::IFacialMocap, "iFacialMocap", 49983, 0, 49983, false, askIFacialMocap, "",
     "iFacialMocap_UDPTCPSTOP_sahuasouryya9218sauhuiayeta91555dy3719", parseIFacialMocap},
    {Source::Facemotion3d, "Facemotion3D", 49983, 49993, 49993, false, askFacemotion3d,
     "StopStreaming_FACEMOTION3D", "StopStreaming_FACEMOTION3D", parseIFacialMocap},
    {Source::LiveLink, "Live Link Face", 11111, 0, 0, false, nullptr, "", "", parseLiveLink},
    {Source::VTubeStudio, "VTube Studio", 11125, 0, 21412, true, askVTubeStudio, "", "",
     parseVTubeStudio},
    {Source::Vmc, "VMC", 39540, 0, 0, false, nullptr, "", "", nullptr},
    {Source::FoxyFace, "FoxyFace", 25747, 0, 0, false, nullptr, "", "", parseFoxyFace},
    {Source::Babble, "Babble", 8888, 0, 0, false, nullptr, "", "", nullptr},
    {Source::EyeTrackVr, "EyeTrackVR", 8889, 0, 0, false, nullptr, "", "", nullptr},
}};

Source guessSource(std::string_view datagram) {
    if (datagram.starts_with(kLiveLinkVersion)) {
        return Source::LiveLink;
    }
    if (trimmed(datagram).starts_with('{')) {
        const auto has = [&](std::string_view key) {
            return datagram.find(key) != std::string_view::npos;
        };
        return !has(R"("BlendShapes")") && (has(R"("Values")") || has(R"("PingPacket")"))
                   ? Source::FoxyFace
                   : Source::VTubeStudio;
    }
    const bool hasLongNames = datagram.find("BlinkLeft&") != std::string_view::npos;
    return hasLongNames ? Source::Facemotion3d : Source::IFacialMocap;
}

}  // namespace

std::span<const Protocol> protocols() {
    return kProtocols;
}

const Protocol& protocolOf(Source source) {
    return kProtocols.at(static_cast<std::size_t>(source) - 1);
}

Tracker trackerOf(Source source) {
    if (!isProgram(source)) {
        return Tracker::Phone;
    }
    return kTrackingPrograms.at(static_cast<std::size_t>(source) -
                                static_cast<std::size_t>(Source::Vmc));
}

std::vector<int> listenPorts(const TrackerSettings& settings) {
    std::vector<int> ports;
    const auto add = [&](int port) {
        if (port != 0 && std::ranges::count(ports, port) == 0) {
            ports.push_back(port);
        }
    };
    add(settings.listenPort);
    for (const Protocol& protocol : kProtocols) {
        const bool isWanted = settings.source == Source::Auto ? isPhoneApp(protocol.source)
                                                              : settings.source == protocol.source;
        if (isWanted && settings.listenPort == 0) {
            add(protocol.listenPort);
            add(protocol.otherListenPort);
        }
    }
    if (settings.mouthSource != Source::Auto) {
        const bool takesUsual = settings.mouthPort == 0 && settings.listenPort == 0;
        add(takesUsual ? protocolOf(settings.mouthSource).listenPort : settings.mouthPort);
    }
    return ports;
}

Reading readDatagram(std::string_view datagram) {
    const Protocol& protocol = protocolOf(guessSource(datagram));
    Reading reading{protocol.parse(datagram), protocol.source};
    if (!reading.frame) {
        reading.obstacle = isMetaHumanPacket(datagram) ? Obstacle::MetaHuman : Obstacle::Unreadable;
    } else if (isPhoneApp(reading.source)) {
        reading.frame->isFromCamera = true;
        reading.frame->tracker = Tracker::Phone;
    }
    return reading;
}

}  // namespace facewire
