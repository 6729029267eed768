#include <mutex>

#include "core/face/layouts/stock_layouts.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/net/linked_bridge.h"

namespace facewire::test {
namespace {

using namespace std::string_literals;

class Healing : public LinkedBridge {
protected:
    Healing() {
        meanwhile = [this] { phone.show(faceWith({{shape::JawOpen, 0.75}})); };
    }

    void launch(const AvatarInfo& avatar) {
        query.emplace(vrchat.port(), avatar);
        announce(*query);
    }

    void announce(const FakeOscQuery& client) {
        home.write(kVrchatFolder + "output_log_" + std::to_string(++launches) + ".txt",
                   client.logLine());
    }

    bool gets(const std::string& parameter, double value) {
        vrchat.forget();
        return until(
            [&] { return std::abs(vrchat.parameter(parameter).value_or(-9) - value) < 0.01; });
    }

    // Long enough for the second looks that follow a change to be over.
    void settle() {
        const int enough = query->lists + 6;
        ASSERT_TRUE(until([&] { return query->lists >= enough; }));
    }

    int launches = 0;
    std::optional<FakeOscQuery> query;
};

TEST_F(Healing, AReplyWithJapaneseNamesIsReadWhole) {
    AvatarInfo avatar = vrcftAvatar();
    avatar.name = "きつね";
    avatar.inputs->push_back(inputNamed("顔/v2/JawOpen", AvatarInput::Type::Float));
    for (const bool isChunked : {false, true}) {
        launch(avatar);
        query->isChunked = isChunked;
        start();
        EXPECT_TRUE(gets("顔/v2/JawOpen", 0.75));
        EXPECT_EQ(status().vrchat.avatarName, "きつね");
    }
}

TEST_F(Healing, AListThatComesLateIsTakenAtTheNextLook) {
    launch(plainAvatar());
    start();
    ASSERT_TRUE(until([&] { return status().route.kind == RouteKind::Eyes; }));
    query->staleList = std::exchange(query->avatar, vrcftAvatar());
    vrchat.send(oscPort, "/avatar/change", query->avatar.id);
    settle();
    query->staleList.reset();
    const int looks = query->lists;
    EXPECT_TRUE(gets("Mine/v2/JawOpen", 0.75));
    EXPECT_LE(query->lists, looks + 2);
}

TEST_F(Healing, ASecondClientChangesNeitherTheAvatarNorAfk) {
    AvatarInfo worn = vrcftAvatar();
    worn.values = {{"AFK", 0}};
    FakeVrchat camera;
    launch(worn);
    const FakeOscQuery cameraQuery(camera.port(), plainAvatar());
    announce(cameraQuery);
    start();
    ASSERT_TRUE(gets("Mine/v2/JawOpen", 0.75));
    camera.send(oscPort, "/avatar/change", plainAvatar().id);
    camera.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(holdsFor(3, [&] {
        const BridgeStatus now = status();
        return now.tracked && now.vrchat.avatarId == worn.id && !now.vrchat.isAfk;
    }));
    EXPECT_EQ(status().vrchat.search.clients.size(), 2);

    query->avatar.values["AFK"] = 1;
    vrchat.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(until([&] { return status().vrchat.isAfk; })) << "our own is still believed";
}

TEST_F(Healing, WithoutOscQueryTheClientThatEchoesTheFaceIsOurs) {
    start({"output.discover=false"});
    meanwhile = [this] { vrchat.send(oscPort, "/avatar/parameters/Facewire/Shape/jawOpen", 0.F); };
    vrchat.send(oscPort, "/avatar/change", "avtr_ours"s);
    ASSERT_TRUE(until([&] { return status().vrchat.avatarId == "avtr_ours"; }));
    FakeVrchat camera;
    camera.send(oscPort, "/avatar/change", "avtr_camera"s);
    camera.send(oscPort, "/avatar/parameters/AFK", true);
    EXPECT_TRUE(holdsFor(
        1, [&] { return status().vrchat.avatarId == "avtr_ours" && !status().vrchat.isAfk; }));
}

TEST_F(Healing, ARestartDuringAfkBringsTheFaceBack) {
    AvatarInfo worn = vrcftAvatar();
    worn.values = {{"AFK", 1}};
    launch(worn);
    start();
    ASSERT_TRUE(until([&] { return status().vrchat.isAfk && !status().tracked; }));
    worn.values = {{"AFK", 0}};
    launch(worn);
    // This comes first, as a frame from before the AFK may still be on its way.
    EXPECT_TRUE(until([&] { return !status().vrchat.isAfk && status().tracked; }));
    EXPECT_TRUE(gets("Mine/v2/JawOpen", 0.75));
}

TEST_F(Healing, TrackingThatIsOffAtTheStartLeavesTheLidsToVrchat) {
    AvatarInfo worn = decoderAvatar(fineLayout());
    worn.values = {{"Facewire/Enabled", 0}};
    launch(worn);
    start();
    const auto holdsTheEyes = [&] {
        return vrchat.latest("/tracking/eye/EyesClosedAmount").has_value();
    };
    ASSERT_TRUE(until([&] { return status().vrchat.switchedOffInMenu; }));
    vrchat.forget();
    EXPECT_TRUE(holdsFor(1.5, std::not_fn(holdsTheEyes)));
    query->avatar.values = {{"Facewire/Enabled", 1}};  // Its message is lost.
    EXPECT_TRUE(until(holdsTheEyes));
}

TEST_F(Healing, VrchatsOwnGazeTakesOverFromASwitchedOffEyeToggle) {
    launch(vrcftAvatar());
    start();
    ASSERT_TRUE(gets("Mine/v2/JawOpen", 0.75));
    EXPECT_FALSE(vrchat.latest("/tracking/eye/LeftRightPitchYaw"));
    vrchat.send(oscPort, "/avatar/parameters/EyeTrackingActive", false);
    EXPECT_TRUE(
        until([&] { return vrchat.latest("/tracking/eye/LeftRightPitchYaw").has_value(); }));
}

TEST_F(Healing, EyeBonesLookAheadWhereShapesTurnTheEyesUnlessTheyAreChosen) {
    AvatarInfo worn = decoderAvatar(fineLayout());
    worn.inputs->push_back(inputNamed("Facewire/GazeByShapes", AvatarInput::Type::Bool));
    launch(worn);
    Face looking = faceWith({{shape::EyeLookOutLeft, 0.75}, {shape::EyeLookInRight, 0.75}});
    deriveGazeFromShapes(looking);
    meanwhile = [&] { phone.show(looking); };
    const auto bonesAreTurned = [&] {
        const auto gaze = vrchat.latest("/tracking/eye/LeftRightPitchYaw");
        return gaze && std::abs(gaze->numbers.at(1)) > 10;
    };
    start();
    ASSERT_TRUE(gets("Facewire/Shape/eyeLookOutLeft", 0.75));
    EXPECT_TRUE(holdsFor(1.2, std::not_fn(bonesAreTurned)));
    start({"output.gaze=bones"});
    EXPECT_TRUE(until(bonesAreTurned));
}

TEST_F(Healing, AVrchatThatAppliesNothingIsNamedUntilItDoes) {
    AvatarInfo worn = vrcftAvatar();
    worn.values = {{"Mine/v2/JawOpen", 0}};
    launch(worn);
    start();
    EXPECT_TRUE(tells(Link::Vrchat, "takes none of the values"));
    query->applies = &vrchat;
    EXPECT_TRUE(until([&] { return !status().vrchat.appliesNothing; }));
    EXPECT_TRUE(holdsFor(7, [&] { return !status().vrchat.appliesNothing; })) << "a still face";
}

TEST_F(Healing, OnePortForBothWaysIsNamedAndLeftToVrchat) {
    start({"output.address=127.0.0.1:" + std::to_string(oscPort)});
    EXPECT_TRUE(tells(Link::Vrchat, "where it also sends the face"));
    EXPECT_TRUE(QUdpSocket().bind(QHostAddress::LocalHost, oscPort, QUdpSocket::DontShareAddress));
}

TEST_F(Healing, ActionsHaveAPortOfTheirOwnThatTakesNothingElse) {
    std::mutex mutex;
    std::string asked;
    options.askFor = [&](const std::string& action) {
        const std::scoped_lock lock(mutex);
        asked = action;
    };
    start({"output.leave_port=true"});
    EXPECT_TRUE(until([&] {
        vrchat.send(actionPort, "/avatar/parameters/AFK", true);
        vrchat.send(actionPort, "/facewire/do/recentre", true);
        const std::scoped_lock lock(mutex);
        return asked == "recentre";
    }));
    EXPECT_FALSE(status().vrchat.isAfk);
    bridge.reset();
}

}  // namespace
}  // namespace facewire::test
