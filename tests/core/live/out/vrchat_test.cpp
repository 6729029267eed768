#include <fstream>

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/live/out/vrchat/http_reply.h"
#include "core/live/out/vrchat/vrchat_files.h"
#include "tests/support/avatars.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAreArray;

TEST(AvatarJson, TheTreeAndTheFileGiveTheWritableParameters) {
    for (const AvatarInfo& avatar : {decoderAvatar(fineLayout()), nativeAvatar(), vrcftAvatar()}) {
        const AvatarInfo tree = parseAvatarTree(avatarTreeJson(avatar)).value();
        const AvatarInfo file = parseAvatarConfig(avatarConfigJson(avatar)).value();
        for (const AvatarInfo& read : {tree, file}) {
            EXPECT_EQ(read.id + read.name, avatar.id + avatar.name);
            EXPECT_THAT(read.inputs.value(), UnorderedElementsAreArray(*avatar.inputs));
        }
        EXPECT_EQ(tree.takesNativeFace, avatar.takesNativeFace);
        EXPECT_FALSE(file.takesNativeFace.has_value());
    }
}

TEST(AvatarJson, RefusesWhatIsBrokenTooDeepOrTooLarge) {
    const std::string deep =
        R"({"parameters":[],"CONTENTS":{"a":)" + std::string(99, '[') + std::string(99, ']') + "}}";
    const std::string large =
        R"({"parameters":[],"CONTENTS":{}})" + std::string(kMaxVrchatJsonBytes, ' ');
    for (const std::string& text : std::vector<std::string>{
             "", "{", "[]", "7", R"({"parameters":3,"CONTENTS":[]})", deep, large}) {
        EXPECT_FALSE(parseAvatarTree(text));
        EXPECT_FALSE(parseAvatarConfig(text));
        EXPECT_FALSE(parseHostInfo(text));
    }
    const AvatarInfo odd =
        parseAvatarConfig(R"({"name": "a\nb", "parameters": [1, null, {"input": []},
        {"name": "x", "input": {"address": "/a\u0000b", "type": "Float"}},
        {"name": "x", "input": {"address": "#bundle", "type": "Float"}}]})")
            .value();
    EXPECT_EQ(odd.name, "a?b");
    EXPECT_THAT(*odd.inputs, ElementsAre());
    EXPECT_EQ(parseAvatarId(R"({"VALUE":[null]})"), "");
}

TEST(AvatarJson, AnEditedAddressAndTypeAreFollowed) {
    const AvatarInfo edited =
        parseAvatarConfig(
            R"({"parameters": [{"name": "x", "input": {"address": "/y", "type": " INT"}}]})")
            .value();
    EXPECT_THAT(*edited.inputs, ElementsAre(AvatarInput{"x", "/y", AvatarInput::Type::Int}));
}

TEST(AvatarJson, ValuesAreReadButNotThoseThatVrchatDoesNotKnow) {
    AvatarInfo avatar = decoderAvatar(fineLayout());
    avatar.values = {{"Facewire/MouthOff", 1}, {"Hat", 0}, {"AFK", 1}};
    EXPECT_EQ(parseAvatarTree(avatarTreeJson(avatar)).value().values, avatar.values);
}

TEST(HttpReply, IsWholeByItsContentAndNotByItsLength) {
    const std::string body = R"({"name":"きつね}"})";
    const std::string reply = "HTTP/1.1 200 OK\r\nContent-Length: 15\r\n\r\n" + body;
    for (std::size_t size = 0; size < reply.size(); ++size) {
        EXPECT_EQ(bodyOfReply(reply.substr(0, size), false), std::nullopt) << size;
    }
    EXPECT_EQ(bodyOfReply(reply, false), body);

    const std::string chunks =
        "HTTP/1.1 200 OK\r\nTRANSFER-ENCODING: chunked\r\n\r\n2;x\r\n{\"\r\n5\r\na\":1}\r\n";
    EXPECT_EQ(bodyOfReply(chunks + "0\r\n\r\n", false), R"({"a":1})");
    EXPECT_EQ(bodyOfReply(chunks, false), std::nullopt);
    EXPECT_EQ(bodyOfReply(chunks, true), "");
    EXPECT_EQ(bodyOfReply("HTTP/1.1 500 Oops\r\n\r\n{}", false), "");
    EXPECT_EQ(bodyOfReply(std::string(20'000, 'x'), false), "");
}

TEST(AvatarJson, OnlyVrchatsHostInfoCounts) {
    EXPECT_EQ(parseHostInfo(R"({"NAME":"VRChat-Client-1","OSC_PORT":9100})"), 9100);
    EXPECT_FALSE(parseHostInfo(R"({"NAME":"Other","OSC_PORT":9100})"));
    EXPECT_FALSE(parseHostInfo(R"({"NAME":"VRChat-Client-1","OSC_PORT":70000})"));
}

TEST(VrchatFiles, TakesTheNewestSoundConfigOnWindowsOrProton) {
    const TempDir home;
    AvatarInfo avatar = vrcftAvatar();
    const Path old = home.write(avatarConfigPath(avatar), avatarConfigJson(avatar));
    std::filesystem::last_write_time(old,
                                     std::filesystem::last_write_time(old) - std::chrono::hours(1));
    home.write(avatarConfigPath(avatar, "usr_2"), "");
    EXPECT_EQ(readAvatarConfig(home.path(), avatar.id).avatar.value().name, avatar.name);
    avatar.name = "Newer";
    home.write(".steam/steam/steamapps/compatdata/438100/pfx/drive_c/users/steamuser/" +
                   avatarConfigPath(avatar),
               avatarConfigJson(avatar));
    EXPECT_EQ(readAvatarConfig(home.path(), avatar.id).avatar.value().name, "Newer");
    EXPECT_FALSE(readAvatarConfig(home.path(), "../Avatars/" + avatar.id).exists);

    home.write(avatarConfigPath(plainAvatar()), "{\"id\":");
    const AvatarConfig broken = readAvatarConfig(home.path(), plainAvatar().id);
    EXPECT_TRUE(broken.exists && !broken.avatar);
}

TEST(VrchatFiles, LooksInSnapsSteam) {
    const TempDir home;
    home.write(
        "snap/steam/common/.local/share/Steam/steamapps/compatdata/438100/pfx/drive_c/users/"
        "steamuser/" +
            avatarConfigPath(vrcftAvatar()),
        avatarConfigJson(vrcftAvatar()));
    EXPECT_TRUE(readAvatarConfig(home.path(), vrcftAvatar().id).avatar);
}

TEST(VrchatFiles, FollowsTheRecentLogsAsTheyGrow) {
    const TempDir home;
    VrchatLogs logs(home.path());
    EXPECT_THAT(logs.queryPorts(), ElementsAre());
    const Path log = home.write(kVrchatFolder + "output_log_1.txt",
                                "x of type OSC on 9000\r\nx of type OSCQuery on 12");
    EXPECT_THAT(logs.queryPorts(), ElementsAre());
    std::ofstream(log, std::ios::app) << "345\r\nx of type OSCQuery on 99999\n";
    EXPECT_THAT(logs.queryPorts(), ElementsAre(12345));
    home.write(kVrchatFolder + "output_log_2.txt",
               std::string(3 << 20, 'x') + "\nx of type OSCQuery on 777\n");
    EXPECT_THAT(logs.queryPorts(), ElementsAre(12345));
    EXPECT_THAT(logs.queryPorts(), ElementsAre(777, 12345));
    std::filesystem::last_write_time(log,
                                     std::filesystem::last_write_time(log) - std::chrono::hours(3));
    EXPECT_THAT(logs.queryPorts(), ElementsAre(777));
}

}  // namespace
}  // namespace facewire::test
