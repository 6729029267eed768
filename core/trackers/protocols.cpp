#include "core/trackers/protocols.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/trackers/ifacialmocap.h"
#include "core/trackers/live_link.h"
#include "core/trackers/vtube_studio.h"

namespace facewire {
namespace {

std::string askIFacialMocap(const TrackerSettings& settings, int /*listenPort*/) {
    return std::string("iFacialMocap_sahuasouryya9218sauhuiayeta91555dy3719")
        .append(settings.requestV2 ? "|sendDataVersion=v2" : "");
}

std::string askFacemotion3d(const TrackerSettings& /*settings*/, int /*listenPort*/) {
    return "FACEMOTION3D_OtherStreaming";
}

std::string askVTubeStudio(const TrackerSettings& /*settings*/, int listenPort) {
    return vTubeStudioRequest(listenPort);
}

// Facemotion3D writes iFacialMocap's text with longer names.
constexpr std::array<Protocol, 4> kProtocols{{
    {Source::IFacialMocap, "iFacialMocap", 49983, 0, 49983, false, askIFacialMocap, "",
     parseIFacialMocap},
    {Source::Facemotion3d, "Facemotion3D", 49983, 49993, 49993, false, askFacemotion3d,
     "StopStreaming_FACEMOTION3D", parseIFacialMocap},
    {Source::LiveLink, "Live Link Face", 11111, 0, 0, false, nullptr, "", parseLiveLink},
    {Source::VTubeStudio, "VTube Studio", 11125, 0, 21412, true, askVTubeStudio, "",
     parseVTubeStudio},
}};

Source guessSource(std::string_view datagram) {
    if (datagram.starts_with(kLiveLinkVersion)) {
        return Source::LiveLink;
    }
    if (trimmed(datagram).starts_with('{')) {
        return Source::VTubeStudio;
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

std::vector<int> listenPorts(const TrackerSettings& settings) {
    if (settings.listenPort != 0) {
        return {settings.listenPort};
    }
    std::vector<int> ports;
    for (const Protocol& protocol : kProtocols) {
        const bool isWanted = settings.source == Source::Auto || settings.source == protocol.source;
        for (const int port : {protocol.listenPort, protocol.otherListenPort}) {
            if (isWanted && port != 0 && std::count(ports.begin(), ports.end(), port) == 0) {
                ports.push_back(port);
            }
        }
    }
    return ports;
}

Reading readDatagram(std::string_view datagram, Source wanted) {
    if (datagram.starts_with("FMV3")) {
        return {std::nullopt, Source::IFacialMocap, Obstacle::FaceMotionV3};
    }
    const Protocol& protocol = protocolOf(guessSource(datagram));
    Reading reading{protocol.parse(datagram), protocol.source};
    if (!reading.frame) {
        reading.obstacle = isMetaHumanPacket(datagram) ? Obstacle::MetaHuman : Obstacle::Unreadable;
    } else if (wanted != Source::Auto && protocolOf(wanted).parse != protocol.parse) {
        reading = {std::nullopt, protocol.source, Obstacle::OtherApp};
    } else if (wanted != Source::Auto) {
        reading.source = wanted;
    }
    if (reading.frame) {
        reading.frame->isFromCamera = true;
    }
    return reading;
}

}  // namespace facewire
