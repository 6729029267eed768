// The avatar's own FX controller merged with ours, in the simulator.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/face/layouts/encoder.h"
#include "core/face/layouts/parameters.h"
#include "tests/audience/exported.h"
#include "tests/simulator/audit.h"
#include "tests/support/made_project.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace simulator;

constexpr const char* kTrackingWins = "Facewire/Tracking Always Wins";

constexpr double kTurnSeconds = 0.6;

void holdOn(Avatar& avatar, int left, int right, float pull) {
    for (const auto& [hand, gesture] :
         {std::pair("GestureLeft", left), std::pair("GestureRight", right)}) {
        avatar.setBuiltIn(hand, static_cast<float>(gesture));
        avatar.setBuiltIn(std::string(hand) + "Weight", gesture == 0 ? 0 : pull);
    }
}

// Each gesture of one hand straight after each other, while the other hand holds `other`.
std::vector<std::pair<int, int>> everyOrderOf(bool rightHand, int other) {
    std::vector<std::pair<int, int>> order;
    for (int first = 0; first < 8; ++first) {
        for (int second = first + 1; second < 8; ++second) {
            for (const int gesture : {first, second}) {
                order.push_back(rightHand ? std::pair(other, gesture) : std::pair(gesture, other));
            }
        }
        order.push_back(rightHand ? std::pair(other, first) : std::pair(first, other));
    }
    return order;
}

// A wearer and another player, in each way that the avatar may be built.
class Stage {
public:
    Stage(const Path& prefab, const Path& project, const char* controller, const char* layout,
          std::string mesh)
        : mesh_(std::move(mesh)) {
        const TempDir config;
        AvatarSettings settings;
        settings.layout = layout;
        settings.model = utf8(prefab);
        options_ = exportOptions(settings, LayoutStore({config.path()}));
        const Project package = exportedProject(options_);
        checkReferences(package);
        prefabs_ = {loadPrefab(package, Tool::ModularAvatar), loadPrefab(package, Tool::VrcFury)};
        own = loadController(importFolder(project), controller, MissingClips::Skip);
    }

    // One build, with Modular Avatar.
    Room& build(UploadOptions upload) {
        upload.ownFx = own;
        room_ = std::make_unique<Room>(prefabs_[0], AvatarOptions{.upload = upload});
        return *room_;
    }

    void forEachBuild(const std::function<void()>& check) {
        for (const Prefab& prefab : prefabs_) {
            for (const bool writeDefaults : {true, false}) {
                SCOPED_TRACE(testing::Message() << "Write Defaults " << writeDefaults
                                                << ", VRCFury " << (prefab.tool == Tool::VrcFury));
                room_ = std::make_unique<Room>(
                    prefab,
                    AvatarOptions{.upload = {.writeDefaults = writeDefaults, .ownFx = own}});
                tool = prefab.tool;
                check();
            }
        }
    }

    Room& room() { return *room_; }
    int bits() const { return prefabs_[0].syncedBits(); }

    void track(std::initializer_list<std::size_t> slots) {
        Weights face{};
        for (const std::size_t slot : slots) {
            std::ranges::transform(face, poseOf(slot), face.begin(), std::plus());
        }
        const Layout& layout = options_.layout;
        const Weights values = layout.recipe.value().valuesFor(face);
        room().startApp();
        room().wearer.receive("Facewire/Precise", true);
        sendPoses(room().wearer, layout, Encoder(layout).nearest(values));
        for (const std::size_t move : layout.shownShapes()) {
            room().wearer.receive(parameter::shapeFloat(layout.nameOf(move)), values[move]);
        }
    }

    void hold(int left, int right, float pull = 1) { holdOn(room().wearer, left, right, pull); }

    // Runs for a second, and then checks what both see for another.
    void expect(const ShapeWeights& weights) {
        room().run(1);
        for (int step = 0; step < 20; ++step) {
            room().run(0.05);
            for (const auto& [shape, weight] : weights) {
                ASSERT_NEAR(room().wearer.blendshape(mesh_, shape), weight, 0.03)
                    << shape << " of the wearer";
                ASSERT_NEAR(room().viewer.blendshape(mesh_, shape), weight, 0.03)
                    << shape << " of the viewer";
            }
        }
    }

    // The least and the most that the wearer's shape shows in a second, and its largest step.
    struct Course {
        float least = 1;
        float most = 0;
        float step = 0;
    };
    Course courseOf(const std::string& shape) {
        Course course;
        for (int frame = 0; frame < 60; ++frame) {
            const float before = room().wearer.blendshape(mesh_, shape);
            room().run(1. / 60);
            const float now = room().wearer.blendshape(mesh_, shape);
            course = {std::min(course.least, now), std::max(course.most, now),
                      std::max(course.step, std::abs(now - before))};
        }
        return course;
    }

    // Holds the hands on a wearer with the app and on one without. Either the first shows the
    // other's expression and no tracking, or else tracking and neither shows an expression.
    void expectTurns(const std::vector<std::pair<int, int>>& order, const std::string& tracked,
                     const std::vector<std::string>& expressive) {
        Avatar plain(Prefab(), {.upload = {.ownFx = own}});
        Avatar& wearer = room().wearer;
        for (const auto& [left, right] : order) {
            hold(left, right);
            holdOn(plain, left, right, 1);
            wearer.receive("Facewire/Heartbeat", wearer.parameter("Facewire/Heartbeat") == 0);
            wearer.run(kTurnSeconds, 20);
            plain.run(kTurnSeconds, 20);
            float expression = 0;
            for (const std::string& shape : expressive) {
                expression = std::max(expression, plain.blendshape(mesh_, shape));
                ASSERT_NEAR(wearer.blendshape(mesh_, shape), plain.blendshape(mesh_, shape), 0.03)
                    << shape << " at " << left << ", " << right;
            }
            ASSERT_NEAR(wearer.blendshape(mesh_, tracked), expression > 0.05F ? 0 : 1, 0.03)
                << "at " << left << ", " << right;
        }
    }

    Controller own;
    Tool tool = Tool::ModularAvatar;

private:
    std::string mesh_;
    ExportOptions options_;
    std::vector<Prefab> prefabs_;
    std::unique_ptr<Room> room_;
};

TEST(Himiko, HerGesturesTakeTurnsWithTracking) {
    const Path prefab = sample("avatars/himiko/hp220718Quest_FX.prefab");
    Stage stage(prefab, prefab.parent_path(), "hp2022_fx.controller", "fine", "body_face");
    EXPECT_EQ(stage.bits(), 80);
    stage.forEachBuild([&] {
        Room& room = stage.room();
        room.run(2);
        stage.track({slot::Aa, slot::WinkLeft});
        const ShapeWeights tracked{
            {"m_aa", 1}, {"e_mabataki_L", 1}, {"face_joy", 0}, {"face_mabataki", 0}, {"e_tare", 1}};
        stage.expect(tracked);

        stage.hold(4, 0);
        EXPECT_LT(stage.courseOf("m_aa").step, 0.15);
        stage.expect({{"m_aa", 0}, {"e_mabataki_L", 0}, {"face_joy", 1}, {"e_tare", 1}});
        EXPECT_TRUE(room.viewer.isAnimated("Eyes") && room.viewer.isAnimated("Mouth"))
            << "as that gesture asks";
        stage.hold(2, 0);
        stage.expect({{"m_aa", 0}, {"face_fun", 1}});
        EXPECT_FALSE(room.viewer.isAnimated("Mouth")) << "this one keeps lip sync";
        stage.hold(0, 0);
        EXPECT_LT(stage.courseOf("m_aa").step, 0.2);
        stage.expect(tracked);

        // An empty clip, a right hand that cancels the left, and a fist with no pull show nothing.
        for (const auto& [left, right] : {std::pair(0, 7), {4, 2}, {1, 0}}) {
            stage.hold(left, right, left == 1 ? 0 : 1);
            stage.expect(tracked);
            // Under VRCFury, the Animation that her own layers set for those hands wins.
            if (stage.tool == Tool::ModularAvatar) {
                EXPECT_TRUE(!room.viewer.isAnimated("Eyes") && room.viewer.isAnimated("Mouth"));
            }
        }
        stage.hold(1, 0);
        stage.expect({{"m_aa", 0}, {"face_mabataki", 1}});

        room.wearer.toggle(kTrackingWins, true);
        stage.expect(tracked);
        stage.hold(4, 0);
        EXPECT_LT(stage.courseOf("face_joy").most, 0.01);
        room.wearer.setBuiltIn("small_eye_toggle", 1);
        stage.expect({{"e_small", 1}, {"m_aa", 1}});

        room.wearer.receive("Facewire/Active", false);
        stage.expect(
            {{"m_aa", 0}, {"e_mabataki_L", 0}, {"face_joy", 1}, {"e_small", 1}, {"e_tare", 1}});
    });
}

// Her right hand's transition to Peace is muted, so that gesture keeps the face of the one before.
TEST(Himiko, HerExpressionsAndTrackingNeverAddUpInAnyOrder) {
    const Path prefab = sample("avatars/himiko/hp220718Quest_FX.prefab");
    Stage stage(prefab, prefab.parent_path(), "hp2022_fx.controller", "fine", "body_face");
    const std::vector<std::string> faces{
        "face_zito", "face_wink",    "face_surprised", "face_sorrow", "face_joy",
        "face_fun",  "face_dislike", "face_angry",     "face_satori", "face_mabataki"};
    stage.build({}).run(2);
    stage.track({slot::Aa});
    stage.expectTurns(everyOrderOf(false, 0), "m_aa", faces);
    for (int left = 0; left < 8; ++left) {
        stage.expectTurns(everyOrderOf(true, left), "m_aa", faces);
    }
    // The left hand changes while the right keeps each face, and then both change at once.
    for (int right = 0; right < 8; ++right) {
        for (int left = 0; left < 8; ++left) {
            stage.expectTurns({{0, 0}, {0, right}, {left, 4}, {7 - left, 4}}, "m_aa", faces);
        }
    }
}

TEST(Himiko, HasHerEyesBackIfFacewireClosesDuringAGesture) {
    const Path prefab = sample("avatars/himiko/hp220718Quest_FX.prefab");
    Stage stage(prefab, prefab.parent_path(), "hp2022_fx.controller", "fine", "body_face");
    stage.forEachBuild([&] {
        Room& room = stage.room();
        room.run(2);
        stage.track({});
        stage.hold(4, 0);
        room.run(0.5);
        room.wearer.receive("Facewire/Active", false);
        room.run(0.5);
        stage.hold(0, 0);
        room.run(0.5);
        EXPECT_FALSE(room.viewer.isAnimated("Eyes") || room.viewer.isAnimated("Mouth"));
    });
}

class MadeAvatar : public testing::TestWithParam<const char*> {
protected:
    Stage stageOf(const MadeProject& project) const {
        return {project.writeTo(folder), folder.path(), "FX.controller", GetParam(), "Body"};
    }

    TempDir folder;
};

TEST_P(MadeAvatar, StopsItsBlinkLoopAndKeepsItsTogglesAndItsLock) {
    Stage stage = stageOf(MadeProject());
    stage.forEachBuild([&] {
        Room& room = stage.room();
        EXPECT_GT(stage.courseOf("blink").most, 0.9);
        stage.track({slot::Aa});
        stage.hold(0, 4);
        stage.expect({{"blink", 0}, {"あ", 1}, {"ears_down_L", 1}});

        // The gesture's smile is the very shape that tracking has.
        stage.hold(3, 0);
        EXPECT_LT(stage.courseOf("mouth_smile").step, 0.25);
        stage.expect({{"mouth_smile", 1}, {"blush", 1}, {"あ", 0}});
        room.wearer.setBuiltIn("Locked", 1);
        stage.expect({{"mouth_smile", 0}, {"あ", 1}});
        room.wearer.setBuiltIn("Locked", 0);

        room.wearer.toggle(kTrackingWins, true);
        stage.hold(3, 4);
        stage.expect({{"mouth_smile", 0}, {"blush", 0}, {"あ", 1}, {"ears_down_L", 1}});
        stage.hold(0, 0);
        room.wearer.setBuiltIn("Shy", 1);
        stage.expect({{"blush", 1}, {"blink", 0}});

        room.wearer.receive("Facewire/Active", false);
        stage.expect({{"blush", 1}, {"あ", 0}});
        EXPECT_GT(stage.courseOf("blink").most, 0.9);
    });
}

TEST_P(MadeAvatar, KeepsItsRestingWeightsWhileTrackingAndAfter) {
    const std::vector<std::string> names = drawableFace()[0].shapes;
    const ShapeWeights resting{{"blink_L", 0.2F}, {"brow_up", 0.3F}, {"tears", 0.5F}};
    std::vector<Override> overrides;
    for (const auto& [shape, weight] : resting) {
        const std::string index = std::to_string(std::ranges::find(names, shape) - names.begin());
        overrides.push_back({kBodyRenderer, "m_BlendShapeWeights.Array.data[" + index + "]",
                             std::to_string(std::lround(100 * weight))});
    }
    MadeProject project;
    project.files["Mia.prefab"] = madePrefab(overrides);
    Stage stage = stageOf(project);
    for (const auto& [shape, weight] : resting) {
        stage.own.sceneValues["Body|blendShape." + shape] = 100 * weight;
    }
    stage.forEachBuild([&] {
        stage.track({});
        EXPECT_GT(stage.courseOf("brow_up").least, 0.29);
        stage.expect(resting);
        stage.track({slot::WinkLeft, slot::BrowsUp});
        stage.expect({{"blink_L", 1}, {"brow_up", 1}, {"tears", 0.5F}});
        stage.hold(2, 0);
        stage.expect(resting);
        stage.hold(0, 0);
        stage.expect({{"blink_L", 1}, {"brow_up", 1}});
        stage.room().wearer.receive("Facewire/Active", false);
        stage.expect(resting);
    });
}

TEST_P(MadeAvatar, AnExpressionThatOutlastsItsGestureKeepsTheFaceUntilItIsCleared) {
    MadeProject project;
    project.files["FX.controller"] =
        madeController({{{"Reset.anim"}},
                        {{"Nothing.anim", {{{"GestureRight", 6, 7}}}},
                         {"Joy.anim", {{{"GestureLeft", 6, 2}, {"GestureRight", 7, 7}}}}}});
    Stage stage = stageOf(project);
    stage.build({});
    stage.track({slot::Aa});
    stage.expectTurns({{0, 0}, {2, 0}, {0, 0}, {5, 3}, {5, 7}, {2, 7}, {0, 7}, {0, 0}, {2, 0}},
                      "あ", {"face_joy"});
}

TEST_P(MadeAvatar, ALockThatKeepsTheExpressionKeepsTrackingAway) {
    const MadeCondition unlocked{"Locked", 2};
    MadeProject project;
    project.files["FX.controller"] =
        madeController({{{"Reset.anim"}},
                        {{"Nothing.anim", {{{"GestureLeft", 7, 2}, unlocked}}},
                         {"Joy.anim", {{{"GestureLeft", 6, 2}, unlocked}}}}});
    Stage stage = stageOf(project);
    Room& room = stage.build({});
    stage.track({slot::Aa});
    for (const int before : {2, 0}) {
        const float joy = before == 2 ? 1 : 0;
        room.wearer.setBuiltIn("Locked", 0);
        stage.hold(before, 0);
        room.run(0.5);
        room.wearer.setBuiltIn("Locked", 1);
        stage.hold(2 - before, 0);
        stage.expect({{"face_joy", joy}, {"あ", 1 - joy}});
    }
}

TEST_P(MadeAvatar, AFaceThatWriteDefaultsOffLeavesBehindIsClearedForTracking) {
    MadeProject project;
    project.files["FX.controller"] =
        madeController({{{"Reset.anim", {{{"GestureLeft", 6, 0}}}, false},
                         {"Joy.anim", {{{"GestureLeft", 6, 2}}}, false},
                         {"Nothing.anim", {{{"GestureLeft", 6, 3}}}, false}}});
    Stage stage = stageOf(project);
    stage.build({.writeDefaults = false});
    stage.track({slot::Aa});
    stage.hold(2, 0);
    stage.expect({{"face_joy", 1}, {"あ", 0}});
    stage.hold(3, 0);
    stage.expect({{"face_joy", 0}, {"あ", 1}});
}

TEST_P(MadeAvatar, WithTooManyOrdersToFollowALeftOverFaceIsClearedForTracking) {
    // Each of these layers remembers one pair of gestures, until the left hand gives 7.
    std::vector<std::vector<MadeState>> layers{
        {{"Reset.anim"}},
        {{"Nothing.anim", {{{"GestureLeft", 6, 0}}}}, {"Joy.anim", {{{"GestureLeft", 6, 2}}}}}};
    for (int gesture = 0; gesture < 8; ++gesture) {
        layers.push_back({{"Nothing.anim", {{{"GestureLeft", 6, 7}}}},
                          {"Ear.anim", {{{"GestureRight", 6, gesture}, {"GestureLeft", 6, 6}}}}});
    }
    MadeProject project;
    project.files["FX.controller"] = madeController(layers);
    Stage stage = stageOf(project);
    stage.build({});
    stage.track({slot::Aa});
    stage.hold(2, 0);
    stage.expect({{"face_joy", 1}, {"あ", 0}});
    stage.hold(3, 0);
    stage.expect({{"face_joy", 0}, {"あ", 1}});
}

TEST_P(MadeAvatar, UnderFaceEmoAGestureShowsTheUsersFaceAndNotTheStockOne) {
    Stage stage = stageOf(MadeProject());
    // The stock gestures have a face for 2, and none for 5.
    for (const int gesture : {2, 5}) {
        Room& room = stage.build(
            {.faceEmo = FaceEmo{.leftGesture = gesture}, .descriptor = {"Body", {}, "blink"}});
        stage.track({slot::Aa});
        stage.hold(gesture, 0);
        stage.expect({{kFaceEmoExpression, 1}, {"face_joy", 0}, {"あ", 0}});
        stage.hold(3, 0);
        stage.expect({{kFaceEmoExpression, 0}, {"mouth_smile", 0}, {"blush", 0}});
        stage.hold(0, 0);
        stage.expect({{kFaceEmoExpression, 0}, {"blink", 0}, {"あ", 1}});
        stage.hold(gesture, 0);
        room.run(1);
        room.wearer.toggle(kTrackingWins, true);
        stage.expect({{kFaceEmoExpression, 0}, {"face_joy", 0}, {"あ", 1}});
    }
}

INSTANTIATE_TEST_SUITE_P(Layouts, MadeAvatar, testing::Values("fine", "classic"),
                         [](const auto& tried) { return tried.param; });

}  // namespace
}  // namespace facewire::test
