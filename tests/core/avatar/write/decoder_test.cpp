#include <cmath>

#include <gtest/gtest.h>

#include "core/face/layouts/head_ints.h"
#include "core/face/layouts/layout_id.h"
#include "tests/audience/exported.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using namespace simulator;

constexpr float kSettled = 0.005F;
constexpr float kGesture = kGestureValue / 100;
constexpr PackedFace kSomePoses{228, 27, 200, 91, 150, 13, 255, 64, 180, 99, 33, 121};

// Each Int goes through all its values, each in another order.
float worstSettledError(Avatar& avatar, const Layout& layout) {
    avatar.receive("Facewire/Active", true);
    float worst = 0;
    for (std::size_t round = 0; round < kPoseCount; ++round) {
        PackedFace packed{};
        for (std::size_t index = 0; index < kIntCount; ++index) {
            packed[index] = (round * (2 * index + 1) + 37 * index) % kPoseCount;
        }
        sendPoses(avatar, layout, packed);
        avatar.run(0.8, 20);
        worst = std::max(worst, largestDifference(shownBy(avatar), decode(layout, packed)));
    }
    return worst;
}

void expectFace(const Room& room, const Weights& face) {
    EXPECT_LT(largestDifference(shownBy(room.wearer), face), kSettled);
    EXPECT_LT(largestDifference(shownBy(room.viewer), face), kSettled);
}

void expectFacewireHasTheFace(const Room& room, const Weights& face) {
    expectFace(room, face);
    for (const Avatar* avatar : {&room.wearer, &room.viewer}) {
        EXPECT_TRUE(avatar->isAnimated("Mouth"));
        EXPECT_FALSE(avatar->isAnimated("Eyes"));
        EXPECT_EQ(avatar->parameter("FacialExpressionsDisabled"), 1);
    }
}

void expectAvatarHasItsOwnFace(Room& room) {
    expectFace(room, {});
    for (Avatar* avatar : {&room.wearer, &room.viewer}) {
        EXPECT_FALSE(avatar->isAnimated("Mouth"));
        EXPECT_FALSE(avatar->isAnimated("Eyes"));
        EXPECT_EQ(avatar->parameter("FacialExpressionsDisabled"), 0);
        EXPECT_FALSE(avatar->fx().isAnimating("Body|blendShape.eyeBlinkLeft"));
    }
    Weights smile{};
    smile[shape::MouthSmileLeft] = kGesture;
    room.wearer.setBuiltIn("GestureLeft", 1);
    room.run(0.2);
    expectFace(room, smile);
    room.wearer.setBuiltIn("GestureLeft", 0);
    room.run(0.2);
    expectFace(room, {});
}

void goThroughAnEvening(const Prefab& prefab, const Layout& layout, const AvatarOptions& options) {
    const Weights face = decode(layout, kSomePoses);
    Room room(prefab, options);
    const auto expectAfter = [&](const char* what, double seconds, bool driven) {
        SCOPED_TRACE(what);
        room.run(seconds);
        driven ? expectFacewireHasTheFace(room, face) : expectAvatarHasItsOwnFace(room);
    };
    expectAfter("before the app starts", 2, false);

    room.startApp();
    sendPoses(room.wearer, layout, kSomePoses);
    room.wearer.setBuiltIn("GestureLeft", 1);
    expectAfter("tracking, over a gesture", 4, true);
    room.wearer.setBuiltIn("GestureLeft", 0);

    room.wearer.toggle("Facewire/Face Tracking", false);
    expectAfter("switched off", 1, false);
    room.wearer.toggle("Facewire/Face Tracking", true);
    expectAfter("switched on", 1, true);

    room.wearer.setBuiltIn("InStation", 1);
    expectAfter("dancing", 1, false);
    room.wearer.toggle("Facewire/Track in Stations", true);
    expectAfter("standing in a station", 1, true);
    room.wearer.toggle("Facewire/Track in Stations", false);
    expectAfter("dancing again", 1, false);
    room.wearer.setBuiltIn("Seated", 1);
    expectAfter("on a chair", 1, true);
    room.wearer.setBuiltIn("InStation", 0);
    room.wearer.fx().corruptDefaults(0.4F);
    room.viewer.fx().corruptDefaults(0.4F);
    expectAfter("after the station", 1, true);

    room.killApp();
    expectAfter("just after a crash", 2, true);
    expectAfter("once the heartbeat is missed", 2, false);
    room.startApp();
    expectAfter("restarted", 1, true);
    room.wearer.receive("Facewire/Active", false);
    expectAfter("closed", 1, false);
}

class Decoder : public testing::TestWithParam<const char*> {
protected:
    const ExportOptions options = defaultOptions(GetParam());
    const Layout& layout = options.layout;
};

TEST_P(Decoder, SettlesOnEveryPoseEvenWhenOptimised) {
    Avatar viewer(exportedPrefab(options), {.local = false, .upload = {.optimise = true}});
    EXPECT_LT(worstSettledError(viewer, layout), kSettled);
}

TEST_P(Decoder, TakesAndGivesBackTheFaceOnAnyAvatar) {
    const Project project = exportedProject(options);
    for (const Tool tool : {Tool::ModularAvatar, Tool::VrcFury}) {
        const Prefab prefab = loadPrefab(project, tool);
        for (const bool writeDefaults : {true, false}) {
            for (const Filler filler : {Filler::Default, Filler::LowerLayer}) {
                SCOPED_TRACE(testing::Message()
                             << "tool " << static_cast<int>(tool) << ", WD " << writeDefaults
                             << ", " << static_cast<int>(filler));
                goThroughAnEvening(prefab, layout, {.upload = {writeDefaults}, .filler = filler});
            }
        }
    }
}

TEST_P(Decoder, LeavesASaneFaceWhateverTheTiming) {
    const Prefab prefab = exportedPrefab(options);
    const Weights face = decode(layout, kSomePoses);
    Room room(prefab, {.upload = {.writeDefaults = false}});
    room.startApp();
    sendPoses(room.wearer, layout, kSomePoses);
    room.run(2);

    Avatar lateJoiner(prefab, {.local = false});
    lateJoiner.fx().corruptDefaults(0.4F);
    lateJoiner.run(0.2);
    lateJoiner.syncFrom(room.wearer);
    for (int frame = 0; frame < 60; ++frame) {
        lateJoiner.step(1.0F / 60);
        const Weights shown = shownBy(lateJoiner);
        for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
            ASSERT_LE(shown[shape], face[shape] + kSettled) << "a wrong pose showed on the way";
        }
    }
    EXPECT_LT(largestDifference(shownBy(lateJoiner), face), kSettled);
    lateJoiner.run(5);
    EXPECT_TRUE(lateJoiner.isAnimated("Mouth")) << "VRChat was deaf at first";
    EXPECT_EQ(lateJoiner.parameter("Facewire/Active"), 1) << "only the wearer has a heartbeat";

    for (const int frames : {1, 2, 3, 5, 14, 16, 29, 31}) {
        SCOPED_TRACE(frames);
        for (const bool on : {false, true}) {
            room.wearer.toggle("Facewire/Face Tracking", !on);
            room.run(frames / 60.0);
            room.wearer.toggle("Facewire/Face Tracking", on);
            room.run(1);
            on ? expectFacewireHasTheFace(room, face) : expectAvatarHasItsOwnFace(room);
        }
    }

    room.killApp();
    room.run(4);
    room.wearer.receive("Facewire/Active", true);
    room.run(4);
    EXPECT_EQ(room.wearer.parameter("Facewire/Active"), 0) << "it died before its first beat";
}

TEST_P(Decoder, ShowsTheWearerTheFloatsAndOthersTheInts) {
    Room room(exportedPrefab(options));
    room.startApp();
    sendPoses(room.wearer, layout, kSomePoses);
    Weights precise{};
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        precise[shape] = static_cast<float>(shape) / 51;
        room.wearer.receive(parameter::shapeFloat(kShapeNames[shape]), precise[shape]);
    }
    room.wearer.receive("Facewire/Precise", true);
    room.run(0.15);
    EXPECT_LT(largestDifference(shownBy(room.wearer), precise), kSettled);
    room.run(1);
    EXPECT_LT(largestDifference(shownBy(room.viewer), decode(layout, kSomePoses)), kSettled);

    room.wearer.receive("Facewire/Precise", false);
    room.run(1);
    expectFace(room, decode(layout, kSomePoses));
}

INSTANTIATE_TEST_SUITE_P(Layouts, Decoder, testing::Values("fine", "classic"),
                         [](const auto& layout) { return layout.param; });

TEST(FineDecoder, GivesTheMouthToLipSyncWhenAskedOrLost) {
    Room room(exportedPrefab(defaultOptions("fine")));
    room.startApp();
    room.run(3);
    const auto hasVisemes = [&] {
        room.run(0.3);
        return !room.viewer.isAnimated("Mouth");
    };
    EXPECT_FALSE(hasVisemes());
    room.wearer.toggle("Facewire/Lip Sync", true);
    EXPECT_TRUE(hasVisemes());
    room.wearer.toggle("Facewire/Lip Sync", false);
    EXPECT_FALSE(hasVisemes());
    room.wearer.receive("Facewire/MouthFree", true);
    EXPECT_TRUE(hasVisemes());

    // A hand gesture of the avatar's own freezes the eyes.
    room.viewer.setAnimated("Eyes", true);
    room.run(1.2);
    EXPECT_FALSE(room.viewer.isAnimated("Eyes"));
    room.wearer.toggle("Facewire/Face Tracking", false);
    room.run(0.5);
    room.viewer.setAnimated("Eyes", true);
    room.viewer.setAnimated("Mouth", true);
    room.run(5);
    EXPECT_TRUE(room.viewer.isAnimated("Eyes") && room.viewer.isAnimated("Mouth"));
}

// The time constant with which a shape falls back to neutral.
double measuredSmoothing(Avatar& avatar, const std::string& name, int fps) {
    avatar.run(3.0 / fps, fps);
    const double before = avatar.blendshape("Body", name);
    avatar.run(2.0 / fps, fps);
    return 2.0 / fps / std::log(before / avatar.blendshape("Body", name));
}

TEST(FineDecoder, SmoothsLidsFaceAndWearerAlikeAtAnyFrameRate) {
    ExportOptions options = defaultOptions("fine");
    options.decoder.smoothing = {0.04, 0.12, 0.07};
    const Prefab prefab = exportedPrefab(options);
    for (const int fps : {24, 30, 72, 90, 144, 360}) {
        for (const auto& [shape, precise, seconds] :
             {std::tuple(shape::EyeBlinkLeft, false, 0.04),
              std::tuple(shape::CheekPuff, false, 0.12), std::tuple(shape::JawOpen, true, 0.07)}) {
            PackedFace packed{};
            for (int number = 0; decode(options.layout, packed)[shape] < 0.5F; ++number) {
                packed.fill(number);
            }
            Avatar avatar(prefab);
            avatar.receive("Facewire/Active", true);
            avatar.receive("Facewire/Precise", precise);
            avatar.receive(parameter::shapeFloat(kShapeNames[shape]), 1.0F);
            sendPoses(avatar, options.layout, packed);
            avatar.run(1, fps);
            avatar.receive(parameter::shapeFloat(kShapeNames[shape]), 0.0F);
            sendPoses(avatar, options.layout, {});
            EXPECT_NEAR(measuredSmoothing(avatar, std::string(kShapeNames[shape]), fps), seconds,
                        seconds * 0.05)
                << fps << " fps";
        }
    }
}

TEST(OtherFaces, FaceEmoStandsDownAndIsMergedFirst) {
    Room room(exportedPrefab(defaultOptions("fine")), {.upload = {.faceEmo = FaceEmo()}});
    const auto expectShown = [&](float weight) {
        room.run(1);
        EXPECT_NEAR(room.wearer.blendshape("Body", kFaceEmoShape), weight, kSettled);
        EXPECT_NEAR(room.viewer.blendshape("Body", kFaceEmoShape), weight, kSettled);
    };
    expectShown(kFaceEmoWeight / 100);
    room.startApp();
    expectShown(0);
    EXPECT_EQ(room.viewer.parameter("CN_FORCE_BYPASS_ENABLE"), 1);
    EXPECT_EQ(room.viewer.fx().controller().layers.at(1).name, "FaceEmo Choice");
    room.wearer.receive("Facewire/Active", false);
    expectShown(kFaceEmoWeight / 100);
}

TEST_P(Decoder, TakesTurnsWithTheUsersExpressionsInFaceEmo) {
    const Prefab prefab = exportedPrefab(options);
    const Weights face = decode(layout, kSomePoses);
    Weights faceEmos{};
    faceEmos[shape::CheekPuff] = kFaceEmoWeight / 100;
    for (const char* prefix : {"FaceEmo_", ""}) {
        Room room(prefab, {.upload = {.faceEmo = FaceEmo{.prefix = prefix}}});
        room.startApp();
        sendPoses(room.wearer, layout, kSomePoses);
        room.run(3);
        expectFacewireHasTheFace(room, face);

        room.wearer.setBuiltIn("GestureLeft", 1);
        room.run(1);
        expectFace(room, faceEmos);  // The stock gesture's smile stays hidden.
        EXPECT_EQ(room.viewer.blendshape("Body", kFaceEmoExpression), 1);
        EXPECT_FALSE(room.viewer.isAnimated("Mouth"));

        room.wearer.setBuiltIn("GestureLeft", 0);
        room.run(0.6);
        EXPECT_FALSE(room.viewer.isAnimated("Eyes")) << "the bypass stopped them for a moment";
        room.run(1);
        expectFacewireHasTheFace(room, face);
        EXPECT_EQ(room.viewer.blendshape("Body", kFaceEmoExpression), 0);
    }
}

// That is why an export leaves out the prefab for VRCFury there.
TEST(OtherFaces, OnlyModularAvatarsPrefabKeepsTheGazeBesideFaceEmo) {
    ExportOptions options = defaultOptions("fine");
    for (const Tool tool : {Tool::ModularAvatar, Tool::VrcFury}) {
        Room room(exportedPrefab(options, tool), {.upload = {.faceEmo = FaceEmo()}});
        room.run(2);
        room.startApp();
        room.run(2);
        EXPECT_EQ(room.viewer.isAnimated("Eyes"), tool == Tool::VrcFury);
    }
    options.decoder.vrcFuryPrefab = false;
    EXPECT_THROW(exportedPrefab(options, Tool::VrcFury), Fault);
    EXPECT_EQ(exportedPrefab(options).controllers.size(), 2);
}

TEST(OtherFaces, TheUsersOwnToggleForGesturesIsRespected) {
    const std::string toggle = "FacialExpressionsDisabled";
    Prefab prefab = exportedPrefab(defaultOptions("fine"));
    prefab.parameters[toggle] = {Type::Bool, true, true};
    Room room(prefab);
    const auto expectAfter = [&](const std::string& parameter, bool value, float expected) {
        room.wearer.receive(parameter, value);
        room.run(2.5);
        EXPECT_EQ(room.wearer.parameter(toggle), expected) << parameter << value;
        EXPECT_EQ(room.viewer.parameter(toggle), expected) << parameter << value;
    };
    room.appIsAlive = true;
    expectAfter("Facewire/Active", true, 1);
    expectAfter(toggle, false, 0);
    expectAfter("Facewire/MouthFree", true, 0);
    expectAfter("Facewire/Active", false, 0);

    expectAfter(toggle, true, 1);
    expectAfter("Facewire/Active", true, 1);
    expectAfter("Facewire/Active", false, 1);
}

TEST(OtherFaces, OnlyLocalDriversWriteTheDecodersSyncedParameters) {
    const Prefab prefab = exportedPrefab(defaultOptions("fine", true));
    int local = 0;
    for (const Layer& layer : prefab.controllers.at(0).controller.layers) {
        for (const State& state : layer.states) {
            for (const Behaviour& behaviour : state.behaviours) {
                const bool writesSynced = std::ranges::any_of(behaviour.sets, [&](const auto& set) {
                    return prefab.parameters.contains(set.first);
                });
                EXPECT_EQ(behaviour.localOnly, writesSynced) << state.name;
                local += behaviour.localOnly ? 1 : 0;
            }
        }
    }
    EXPECT_EQ(local, 1);
}

TEST(FineDecoder, SumsAShapeThatSeveralTablesHave) {
    std::vector<PoseTable> tables(kIntCount);
    for (std::size_t index = 0; index < kIntCount; ++index) {
        tables[index].shapes = {index, index + 1};
        for (std::size_t number = 0; number < kPoseCount; ++number) {
            tables[index].weights.push_back(static_cast<float>(number) / 255);
            tables[index].weights.push_back(static_cast<float>(number % 7) / 10);
        }
    }
    ExportOptions options = defaultOptions("fine");
    options.layout = identifiedLayout(tables);
    options.decoder.smoothing = {};
    Avatar viewer(exportedPrefab(options), {.local = false});
    EXPECT_LT(worstSettledError(viewer, options.layout), kSettled);
}

// Each of these would pass unseen if the simulator were lenient.
TEST(FineDecoder, FailsTheSimulatorWhenASafeguardIsRemoved) {
    const ExportOptions options = defaultOptions("fine");
    const Prefab sound = exportedPrefab(options);
    const auto errorWith = [&](void (*damage)(State&)) {
        Prefab prefab = sound;
        for (Layer& layer : prefab.controllers.at(1).controller.layers) {
            std::for_each(layer.states.begin(), layer.states.end(), damage);
        }
        Avatar viewer(prefab, {.local = false, .upload = {.optimise = true}});
        viewer.fx().corruptDefaults(0.4F);
        return worstSettledError(viewer, options.layout);
    };
    EXPECT_LT(errorWith([](State&) {}), kSettled);
    EXPECT_GT(errorWith([](State& state) { state.behaviours.clear(); }), 0.2F);
    EXPECT_GT(errorWith([](State& state) { state.time.reset(); }), 0.2F);
    EXPECT_GT(errorWith([](State& state) {
                  if (!state.motion.children.empty()) {
                      state.motion.children.erase(state.motion.children.begin());  // The zeros.
                  }
              }),
              0.2F);
    EXPECT_THROW(errorWith([](State& state) { state.writeDefaults = false; }), Fault);
}

void expectHead(const Room& room, bool taken, float nod, float turn, float tilt) {
    for (const Avatar* avatar : {&room.wearer, &room.viewer}) {
        EXPECT_EQ(avatar->isAnimated("Head"), taken);
        EXPECT_NEAR(avatar->muscle("Head Nod Down-Up"), nod, kSettled);
        EXPECT_NEAR(avatar->muscle("Head Turn Left-Right"), turn, kSettled);
        EXPECT_NEAR(avatar->muscle("Head Tilt Left-Right"), tilt, kSettled);
    }
}

TEST(HeadDecoder, TurnsTheHeadOnDesktopOnly) {
    const Project project = exportedProject(defaultOptions("fine", true));
    for (const Tool tool : {Tool::ModularAvatar, Tool::VrcFury}) {
        Room room(loadPrefab(project, tool), {.upload = {.writeDefaults = false}});
        room.startApp();
        room.run(1.9);
        expectHead(room, false, 0, 0, 0);
        room.run(1);
        expectHead(room, true, 0, 0, 0);

        room.wearer.receive("Facewire/HeadPitch", headToInt(20));
        room.wearer.receive("Facewire/HeadYaw", headToInt(40));
        room.wearer.receive("Facewire/HeadRoll", headToInt(-10));
        room.viewer.setAnimated("Head", false);
        room.run(1.2);
        expectHead(room, true, -0.5F, 1, 0.25F);

        room.wearer.setBuiltIn("VRMode", 1);
        room.run(1);
        expectHead(room, false, 0, 0, 0);
        room.wearer.setBuiltIn("VRMode", 0);
        room.run(1);

        room.wearer.setBuiltIn("InStation", 1);
        room.run(1);
        expectHead(room, true, 0, 0, 0);
        room.wearer.setBuiltIn("InStation", 0);
        room.run(1);
        expectHead(room, true, -0.5F, 1, 0.25F);

        room.killApp();
        room.run(4);
        expectHead(room, false, 0, 0, 0);
    }
}

}  // namespace
}  // namespace facewire::test
