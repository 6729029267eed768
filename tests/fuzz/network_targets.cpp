#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/trackers/face_motion_session.h"
#include "core/live/in/trackers/protocols.h"
#include "core/live/in/trackers/stream_splitter.h"
#include "core/live/out/routes/route_choice.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/live/out/vrchat/http_reply.h"
#include "core/live/out/vrchat/mdns_packet.h"
#include "core/live/out/vrchat/vrchat_files.h"
#include "net/discovery/query_server.h"
#include "net/osc/osc_reader.h"
#include "net/sources/osc_trackers.h"
#include "tests/fuzz/targets.h"
#include "tests/harness/face_motion_bytes.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/osc_bytes.h"
#include "tests/harness/pc_trackers.h"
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

bool acceptsOscTracker(std::string_view input) {
    OscTrackers trackers;
    Sender sender;
    sender.source = trackers.recognise(0, input, sender.from);
    trackers.unknownAddress(0);
    if (sender.source == Source::Auto) {
        return false;
    }
    trackers.read(input, sender.from, sender);
    for (const double now : {0., 10.}) {
        requireInRange(sender.gatheredFrame(now).face);
    }
    return true;
}

// Messages of Face Motion v3 or text, one after another as over TCP.
bool acceptsStream(std::string_view input) {
    FaceMotionSession session(true, [](std::string_view /*message*/, bool /*isHello*/) {});
    double now = 0;
    int frames = 0;
    StreamSplitter splitter;
    const auto take = [&](std::string_view bytes) {
        if (const std::optional<FaceMotionMessage> message = parseFaceMotion(bytes)) {
            requireInRange(message->frame.face);
            const auto outcome = session.hear(now, *message, {true, true});
            frames += outcome == FaceMotionSession::Outcome::Frame ? 1 : 0;
            session.maintain(++now);
        } else {
            frames += acceptsTracker(bytes) ? 1 : 0;
        }
    };
    const std::size_t half = input.size() / 2;
    parseFaceMotion(input);
    return splitter.feed(input.substr(0, half), take) && splitter.feed(input.substr(half), take) &&
           frames > 0;
}

bool acceptsReply(std::string_view input) {
    bodyOfReply(input, false);
    return !bodyOfReply(input, true).value().empty();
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
    AvatarInfo legacy = plainAvatar();
    legacy.inputs = {{inputNamed("JawOpenPuffLeft", AvatarInput::Type::Float),
                      inputNamed("LeftEyeLidExpandedSqueeze4", AvatarInput::Type::Bool)}};
    const std::string change = encodeOsc("/avatar/change", std::string("avtr_1"));
    return {
        {"osc",
         acceptsOsc,
         {change,
          encodeOscBundle({encodeOsc("/a", 0.5F), encodeOscBundle({encodeOsc("/b", true), change}),
                           encodeOsc("/c", 3)})}},
        {"trackers",
         acceptsTracker,
         {iFacialMocapText({}), facemotion3dText({}), liveLinkPacket({}), vTubeStudioJson({}),
          foxyFaceJson({{"JawOpen", 0.5F}, {"EyeXLeft", 1}, {"HeadYaw", 0.1F}}),
          "faceObjGrp!A|a.jawOpen&6|=headPosition#0,0,0,b|head#1,2,3,c|"}},
        {"osc_trackers",
         acceptsOscTracker,
         {vmcBundle({{"A", 1}, {"BlendShape.eyeWideLeft", 0.5F}},
                    {vmcBone("Head", 0, 0.6F, 0, 0.8F), vmcBone("LeftEye", 0.6F, 0, 0, 0.8F),
                     encodeOscList("/VMC/Ext/OK", {1, 3, 0, 1})}),
          encodeOscBundle({encodeOsc("/mouthPucker", 0.1F), encodeOsc("/LeftEyeX", 0.5F),
                           encodeOsc("/RightEyeLid", 1.F), encodeOsc("/cheekPuffLeft", 1.F)}),
          encodeOscBundle(babbleMessages({}, "/face")),
          encodeOscBundle(eyeTrackVrMessages(EyeTrackVrForm::Native, {0.5F, 0.2F}, {1, 0, 0.3F})),
          encodeOscBundle(eyeTrackVrMessages(EyeTrackVrForm::V1, {}, {})),
          encodeOscBundle(eyeTrackVrMessages(EyeTrackVrForm::V2, {}, {}))}},
        {"streams",
         acceptsStream,
         {v3::schema(5, 0) + v3::frame(5, 1, {}) + v3::message(v3::Pong, 5, 1) +
              v3::message(v3::Error, 5, 0, "BUSY") + v3::variableSchema(6),
          iFacialMocapText({}) + "___iFacialMocap"}},
        {"replies",
         acceptsReply,
         {"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}",
          "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n"}},
        {"avatars",
         acceptsAvatar,
         {avatarTreeJson(vrcftAvatar()), avatarConfigJson(vrcftAvatar()), avatarConfigJson(legacy),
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
