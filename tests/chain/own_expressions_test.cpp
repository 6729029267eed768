// An avatar's own expressions, from its files to the mesh that its wearer and a viewer see.
#include <gmock/gmock.h>

#include "tests/chain/staged_avatar.h"
#include "tests/simulator/audit.h"
#include "tests/support/faces.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using simulator::Avatar;

// An animator reads the room a frame after it is written, which is this much of a fade.
constexpr float kFrameOfAFade = 0.06F;

const Doing kBlinking{faceWith({{shape::EyeBlinkLeft, 1}, {shape::EyeBlinkRight, 1}}).weights};
const Doing kGaping{faceWith({{shape::JawOpen, 1}}).weights};

TestModel faceWithArkitShapes() {
    TestModel model = drawableFace();
    const std::map<std::size_t, std::string> copies{{shape::EyeBlinkLeft, "blink_L"},
                                                    {shape::EyeBlinkRight, "blink_R"},
                                                    {shape::JawOpen, "あ"},
                                                    {shape::MouthSmileLeft, "mouth_smile"}};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        copyShape(model, copies.contains(index) ? copies.at(index) : "vrc.v_pp",
                  std::string(kShapeNames[index]));
    }
    return model;
}

// Gestures for joy and a smile, and a menu of faces. No layer puts the menu's shapes back.
MadeProject projectWithFaces(const TestModel& model, int eyelids) {
    MadeProject project(model);
    project.files["Mia.prefab"] = madePrefab({}, eyelids);
    project.files["Sleepy.anim"] = madeClip({{"eye_half", {100}}, {"brow_sad", {100}}});
    project.files["Surprised.anim"] =
        madeClip({{"eye_wide", {100}}, {"brow_up", {100}}, {"あ", {80}}});
    project.files["Wink.anim"] = madeClip({{"eye_smile_L", {100}}});
    project.files["Asleep.anim"] = madeClip({{"blink", {100}}});
    std::vector<MadeState> menu{{"Nothing.anim", {{{"Face", 6, 0}}}, false}};
    for (const char* clip : {"Sleepy.anim", "Surprised.anim", "Wink.anim", "Asleep.anim"}) {
        menu.push_back({clip, {{{"Face", 6, static_cast<int>(menu.size())}}}, false});
    }
    project.files["FX.controller"] =
        madeController({{{"Reset.anim"}},
                        {{"Nothing.anim", {{{"GestureLeft", 7, 2}, {"GestureLeft", 7, 3}}}},
                         {"Joy.anim", {{{"GestureLeft", 6, 2}}}},
                         {"Smile.anim", {{{"GestureLeft", 6, 3}}}}},
                        {{"Nothing.anim", {{{"Shy", 2}}}}, {"Blush.anim", {{{"Shy", 1}}}}},
                        menu});
    return project;
}

enum class Kind { Recipe, Arkit, VrchatsLids, Classic };

class OwnExpressions : public testing::TestWithParam<Kind> {
protected:
    OwnExpressions() {
        if (GetParam() == Kind::VrchatsLids) {
            removeShapes(model, {"blink_L", "blink_R"});
        }
        const std::vector<std::string>& names = model[0].shapes;
        const auto eyelids = static_cast<int>(std::ranges::find(names, "blink") - names.begin());
        const TempDir folder;
        avatar = staged(projectWithFaces(model, eyelids).writeTo(folder), "Body", "blink",
                        GetParam() == Kind::Classic ? "classic" : "fine");
        avatar.upload.ownFx = loadController(simulator::importFolder(folder.path()),
                                             "FX.controller", simulator::MissingClips::Skip);
    }

    void forEachBuild(const std::function<void()>& check,
                      const std::vector<std::string>& settings = {}) {
        for (const bool writeDefaults : {true, false}) {
            SCOPED_TRACE(testing::Message() << "Write Defaults " << writeDefaults);
            avatar.upload.writeDefaults = writeDefaults;
            live.emplace(avatar, settings,
                         writeDefaults ? simulator::Tool::VrcFury : simulator::Tool::ModularAvatar);
            live->openApp();
            live->run(0.6, {});
            check();
        }
    }

    // How far the mesh has gone where that shape moves it most, as a share of the shape.
    std::function<float(const Avatar&)> gaugeOf(const std::string& name, float side) {
        const auto depthOf = [&](const Offset& offset) {
            return model[0].points[offset.vertex].x * side > 0 ? -offset.by.y : 0;
        };
        const Offset deepest = std::ranges::max(shapeOf(model, name), {}, depthOf);
        ShapeWeights shares;
        for (const std::string& other : model[0].shapes) {
            const Offsets& offsets = shapeOf(model, other);
            const auto found = std::ranges::find(offsets, deepest.vertex, &Offset::vertex);
            if (found != offsets.end()) {
                shares[other] = found->by.y / deepest.by.y;
            }
        }
        // The avatar's own menu has VRChat's blink in a clip, which by one account stops it.
        const simulator::Account account = GetParam() == Kind::VrchatsLids
                                               ? simulator::Account::VrchatWins
                                               : simulator::Account::ClipWins;
        return [shares, account](const Avatar& copy) {
            float sum = 0;
            for (const auto& [shape, share] : shares) {
                sum += share * copy.blendshape("Body", shape, account);
            }
            return sum;
        };
    }

    // The most that the wearer and the viewer each see of it.
    std::array<float, 2> peaksOf(const std::function<float(const Avatar&)>& gauge,
                                 std::initializer_list<std::pair<double, Doing>> steps) {
        std::array<float, 2> peaks{-1, -1};
        for (const auto& [seconds, doing] : steps) {
            live.value().run(seconds, doing, [&](const Avatar& copy) {
                float& peak = peaks.at(&copy == &live.value().room.wearer ? 0 : 1);
                peak = std::max(peak, gauge(copy));
            });
        }
        return peaks;
    }

    void show(const std::string& name, const Doing& doing = {}) {
        live.value().show(name);
        live.value().run(0.7, doing);
    }

    std::array<float, 2> seen(const std::string& shape) {
        return {live.value().room.wearer.blendshape("Body", shape),
                live.value().room.viewer.blendshape("Body", shape)};
    }

    static testing::Matcher<std::array<float, 2>> bothNear(float value, float within = 0.02F) {
        return testing::Each(testing::FloatNear(value, within));
    }

    TestModel model = GetParam() == Kind::Arkit ? faceWithArkitShapes() : drawableFace();
    StagedAvatar avatar;
    std::optional<LiveRoom> live;
};

TEST_P(OwnExpressions, ComeChangeAndGoWithoutAPopForEightBits) {
    checkReferences(avatar.package);
    const simulator::Prefab prefab = loadPrefab(avatar.package, simulator::Tool::ModularAvatar);
    const Layout& layout = avatar.options.layout;
    EXPECT_EQ(prefab.syncedBits(),
              exportedSyncedBits(layout.tables.size(), layout.form, false, true) + 8);
    EXPECT_EQ(prefab.toggles.at("Facewire/Expressions/Joy"), "Facewire/Hold/avatar/joy");

    const std::vector<std::string> shapes{"face_joy", "eye_half", "brow_sad", "blush",
                                          "mouth_smile"};
    forEachBuild([&] {
        std::map<std::pair<const Avatar*, std::string>, float> before;
        float largestStep = 0;
        const auto watch = [&](const Avatar& copy) {
            for (const std::string& shape : shapes) {
                const float weight = copy.blendshape("Body", shape);
                largestStep = std::max(largestStep, std::abs(weight - before[{&copy, shape}]));
                before[{&copy, shape}] = weight;
            }
        };
        const std::vector<std::pair<std::string, std::set<std::string>>> steps{
            {"avatar/sleepy", {"eye_half", "brow_sad"}},
            {"avatar/joy", {"face_joy"}},
            {"avatar/smile", {"mouth_smile", "blush"}},
            {"avatar/sleepy", {"eye_half", "brow_sad"}},
            {"", {}}};
        for (const auto& [name, lit] : steps) {
            live->show(name);
            live->run(0.8, {}, watch);
            for (const std::string& shape : shapes) {
                EXPECT_THAT(seen(shape), bothNear(lit.contains(shape) ? 1 : 0)) << name << shape;
            }
        }
        for (const char* name : {"avatar/joy", "", "avatar/sleepy", "avatar/joy", "", ""}) {
            live->show(name);
            live->run(0.2, {}, watch);
        }
        EXPECT_LT(largestStep, 2 * kFrameOfAFade);
    });
}

TEST_P(OwnExpressions, LetTheEyesBlinkButNeverCloseTwice) {
    const auto leftLid = gaugeOf("blink", 1);
    const auto rightLid = gaugeOf("blink", -1);
    const std::initializer_list<std::pair<double, Doing>> blink{{0.15, kBlinking}, {0.6, {}}};
    const bool isExact = GetParam() != Kind::Classic && GetParam() != Kind::VrchatsLids;
    forEachBuild([&] {
        show("avatar/sleepy");
        EXPECT_THAT(peaksOf(leftLid, {{0.5, kBlinking}, {0.5, {}}}),
                    bothNear(1, isExact ? 0.03F : 0.13F));
        if (isExact) {
            EXPECT_THAT(peaksOf(leftLid, blink), bothNear(1, 0.03F));
            show("avatar/surprised");
            EXPECT_THAT(peaksOf(leftLid, blink), bothNear(1, 0.03F)) << "wide eyes make way";
            show("avatar/wink");
            EXPECT_THAT(peaksOf(rightLid, blink), bothNear(1, 0.03F));
            EXPECT_THAT(peaksOf(leftLid, blink), bothNear(0.7F));
        }
        show("avatar/joy");
        EXPECT_THAT(peaksOf(leftLid, blink), bothNear(0.7F)) << "these lids are shut already";
        show("avatar/asleep");
        EXPECT_THAT(peaksOf(leftLid, blink), bothNear(1)) << "its shape is VRChat's own";

        // The eyes stay shut while one comes and goes.
        show("", kBlinking);
        for (const char* name : {"avatar/joy", ""}) {
            live->show(name);
            EXPECT_THAT(peaksOf(leftLid, {{0.7, kBlinking}}),
                        testing::Each(testing::Le(isExact ? 1 + kFrameOfAFade : 1.25F)));
        }
    });
}

TEST_P(OwnExpressions, LetTheMouthTalkButNeverOpenTwice) {
    const auto jaw = gaugeOf("あ", 1);
    const float within = GetParam() == Kind::Classic ? 0.2F : 0.06F;
    forEachBuild([&] {
        show("avatar/joy", kGaping);
        EXPECT_THAT(peaksOf(jaw, {{0.3, kGaping}}), bothNear(1, within));
        show("avatar/surprised", kGaping);
        EXPECT_THAT(peaksOf(jaw, {{0.3, kGaping}}), bothNear(1, within));
        if (GetParam() != Kind::Arkit) {
            const Doing speaking{kGaping.face, 0.5, kVisemeAa};
            live->run(0.3, speaking);
            EXPECT_THAT(peaksOf(jaw, {{0.3, speaking}}), bothNear(1, within));
            EXPECT_THAT(seen("brow_up"), bothNear(1));
        }
    });
}

TEST_P(OwnExpressions, TakeNothingAwayFromTogglesAndGestures) {
    forEachBuild([&] {
        live->room.wearer.setBuiltIn("Shy", 1);
        live->run(0.3, {});
        EXPECT_THAT(seen("blush"), bothNear(1));
        show("avatar/sleepy");
        EXPECT_THAT(seen("blush"), bothNear(1)) << "it has no blush, and leaves the toggle's";

        live->room.wearer.setBuiltIn("GestureLeft", 2);
        live->run(0.8, {});
        EXPECT_THAT(seen("face_joy"), bothNear(1));
        EXPECT_THAT(seen("eye_half"), bothNear(0));
        live->room.wearer.setBuiltIn("GestureLeft", 0);
        live->run(1, {});
        EXPECT_THAT(seen("face_joy"), bothNear(0));
        EXPECT_THAT(seen("eye_half"), bothNear(1));

        live->closeApp();
        live->run(1.2, {});
        EXPECT_THAT(seen("eye_half"), bothNear(0));
        EXPECT_THAT(seen("blush"), bothNear(1));
    });
}

TEST_P(OwnExpressions, AreSetOffByTheFaceWithOneSwitch) {
    using namespace shape;
    const auto leftLid = gaugeOf("blink", 1);
    const auto rightLid = gaugeOf("blink", -1);
    forEachBuild(
        [&] {
            live->run(1.3,
                      {faceWith({{MouthSmileLeft, 0.9}, {MouthSmileRight, 0.9}, {JawOpen, 0.4}})
                           .weights});
            EXPECT_THAT(seen("face_joy"), bothNear(1));
            EXPECT_THAT(seen(GetParam() == Kind::Arkit ? "mouthSmileLeft" : "mouth_smile"),
                        bothNear(0))
                << "joy has a smile of its own";

            const Doing otherEye{faceWith({{EyeBlinkRight, 1}}).weights};
            live->run(1.3, otherEye);
            EXPECT_THAT(seen("face_joy"), bothNear(0));
            EXPECT_THAT(peaksOf(leftLid, {{0.1, otherEye}}), bothNear(0.7F));
            EXPECT_THAT(peaksOf(rightLid, {{0.1, otherEye}}), bothNear(0, 0.05F));
        },
        {"trigger.suggested=true"});
}

TEST(HimikosOwnExpressions, ShowOverHerOwnControllerAndTakeHerBlink) {
    const Path prefab = sample("avatars/himiko/Himiko_2022_Test.prefab");
    StagedAvatar himiko = staged(prefab, "body_face", "");
    himiko.upload.ownFx = loadController(simulator::importFolder(prefab.parent_path()),
                                         "hp2022_fx.controller", simulator::MissingClips::Skip);
    for (const bool writeDefaults : {true, false}) {
        himiko.upload.writeDefaults = writeDefaults;
        LiveRoom live(himiko);
        const auto seen = [&](const char* shape) {
            return live.room.viewer.blendshape("body_face", shape);
        };
        live.openApp();
        live.show("avatar/joy");
        live.run(1.2, {});
        live.run(
            0.6,
            {faceWith({{shape::EyeBlinkLeft, 1}, {shape::EyeBlinkRight, 1}, {shape::JawOpen, 1}})
                 .weights});
        EXPECT_NEAR(seen("face_joy"), 1, 0.01);
        EXPECT_NEAR(seen("e_mabataki_L"), 0, 0.01);
        EXPECT_GT(seen("m_aa"), 0.5);
        live.show("");
        live.run(0.8, kBlinking);
        EXPECT_NEAR(seen("face_joy"), 0, 0.01);
        EXPECT_NEAR(seen("e_mabataki_L"), 1, 0.01);
    }
}

INSTANTIATE_TEST_SUITE_P(Kinds, OwnExpressions,
                         testing::Values(Kind::Recipe, Kind::Arkit, Kind::VrchatsLids,
                                         Kind::Classic));

}  // namespace
}  // namespace facewire::test
