#include "core/codec/stock_layouts.h"
#include "core/routes/route_choice.h"
#include "core/trackers/protocols.h"
#include "core/vrchat/avatar_json.h"
#include "core/vrchat/mdns_packet.h"
#include "core/vrchat/vrchat_files.h"
#include "net/discovery/query_server.h"
#include "net/osc/osc_reader.h"
#include "tests/fuzz/targets.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/osc_bytes.h"
#include "tests/harness/phone_apps.h"
#include "tests/support/avatars.h"

namespace facewire::test {
namespace {

bool acceptsOsc(std::string_view input) {
    std::string heard;
    return readOsc(input, [&](const ReceivedMessage& message) {
        heard.append(message.address).append(message.text);
    });
}

bool acceptsTracker(std::string_view input) {
    const std::optional<FaceFrame> frame = readDatagram(input).frame;
    requireInRange(frame.value_or(FaceFrame{}).face);
    return frame.has_value();
}

// Any avatar that is accepted must also get a route.
bool acceptsAvatar(std::string_view input) {
    static const auto layout = std::make_shared<const Layout>(classicLayout());
    const std::optional<AvatarInfo> tree = parseAvatarTree(input);
    const std::optional<AvatarInfo> avatar = tree ? tree : parseAvatarConfig(input);
    if (avatar) {
        makeRoute(chooseRoute(RouteKind::Auto, *avatar, layout, nullptr), *avatar)
            ->messages({}, {});
    }
    parseAvatarId(input);
    return avatar || parseHostInfo(input) || queryPortInLog(input);
}

bool acceptsMdns(std::string_view input) {
    return parseMdns(input).has_value();
}

bool acceptsHttp(std::string_view input) {
    return answerQuery(input, {QHostAddress::LocalHost, 1})
        .value_or("")
        .starts_with("HTTP/1.1 200");
}

}  // namespace

std::vector<FuzzTarget> networkTargets() {
    const std::string change = encodeOsc("/avatar/change", std::string("avtr_1"));
    return {
        {"osc",
         acceptsOsc,
         {change,
          encodeOscBundle({encodeOsc("/a", 0.5F), encodeOscBundle({encodeOsc("/b", true), change}),
                           encodeOsc("/c", 3)})}},
        {"trackers",
         acceptsTracker,
         {iFacialMocapText({}), facemotion3dText({}), liveLinkPacket({}), vTubeStudioJson({})}},
        {"avatars",
         acceptsAvatar,
         {avatarTreeJson(vrcftAvatar()), avatarConfigJson(vrcftAvatar()),
          avatarConfigJson(decoderAvatar(classicLayout())),
          R"({"NAME":"VRChat-Client-1","OSC_PORT":9000})", "x of type OSCQuery on 1234\n"}},
        {"mdns",
         acceptsMdns,
         {mdnsQuery(kOscServiceType), mdnsAnnouncement({"A", kQueryServiceType, 1, 80}, false)}},
        {"http",
         acceptsHttp,
         {"GET /avatar/change HTTP/1.1\r\n\r\n", "GET /?HOST_INFO HTTP/1.1\r\n\r\n"}},
    };
}

}  // namespace facewire::test
