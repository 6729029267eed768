// Who has the mouth and the lids, from a face and a voice to the mesh of an exported avatar.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/picture/pose.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/layout_id.h"
#include "core/live/pipeline/lip_sync_model.h"
#include "tests/chain/staged_avatar.h"
#include "tests/support/lipped_face.h"
#include "tests/support/rendering.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using simulator::Account;
using ShapeList = std::vector<std::string>;

Weights fullyDoing(std::initializer_list<std::size_t> shapes) {
    Weights face{};
    for (const std::size_t shape : shapes) {
        face[shape] = 1;
    }
    return face;
}

const Weights kOpenSmile =
    fullyDoing({shape::JawOpen, shape::MouthSmileLeft, shape::MouthSmileRight});
const Doing kMouthing{kOpenSmile};
const Doing kSayingAa{kOpenSmile, 0.4F, kVisemeAa};
const Doing kSayingPp{{}, 0.4F, kVisemePp};
const Doing kShuttingEyes{fullyDoing({shape::EyeBlinkLeft, shape::EyeBlinkRight})};

// The least and the most that some shapes add up to on either copy, and the largest step of that.
struct Span {
    float least = HUGE_VALF;
    float most = 0;
    float step = 0;
};

// One for each account.
std::vector<Span> spansOf(LiveRoom& live, double seconds, const Doing& doing,
                          const ShapeList& shapes, const std::string& mesh = "Body") {
    const auto sum = [&](const simulator::Avatar& avatar, Account account) {
        float total = 0;
        for (const std::string& shape : shapes) {
            total += avatar.blendshape(mesh, shape, account);
        }
        return total;
    };
    std::map<std::pair<const simulator::Avatar*, Account>, float> last;
    for (const simulator::Avatar* avatar : {&live.room.wearer, &live.room.viewer}) {
        for (const Account account : simulator::kAccounts) {
            last[{avatar, account}] = sum(*avatar, account);
        }
    }
    std::vector<Span> spans(simulator::kAccounts.size());
    live.run(seconds, doing, [&](const simulator::Avatar& avatar) {
        for (const Account account : simulator::kAccounts) {
            Span& span = spans[static_cast<std::size_t>(account)];
            const float now = sum(avatar, account);
            float& before = last[{&avatar, account}];
            span = {std::min(span.least, now), std::max(span.most, now),
                    std::max(span.step, std::abs(now - before))};
            before = now;
        }
    });
    return spans;
}

auto staysWithin(float least, float most) {
    return testing::Each(testing::AllOf(testing::Field("least", &Span::least, testing::Ge(least)),
                                        testing::Field("most", &Span::most, testing::Le(most))));
}

auto stepsAtMost(float step) {
    return testing::Each(testing::Field("step", &Span::step, testing::Le(step)));
}

auto blinks() {
    return testing::Each(testing::AllOf(testing::Field("least", &Span::least, testing::Le(0.1F)),
                                        testing::Field("most", &Span::most, testing::Ge(0.85F))));
}

void PrintTo(const Span& span, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << span.least << " to " << span.most << " in steps of " << span.step;
}

TestModel faceWithout(const ShapeList& shapes) {
    TestModel model = drawableFace();
    removeShapes(model, shapes);
    return model;
}

StagedAvatar stagedModelFile(const TestModel& model) {
    const TempDir folder;
    return staged(folder.write("Mia.glb", glb(model)), "Body", "blink");
}

// Without her own FX controller, which has her Eyelids in a clip and so fails one account alone.
StagedAvatar stagedHimiko() {
    return staged(sample("avatars/himiko/hp220718Quest_FX.prefab"), "body_face", "e_blink");
}

struct PackageCase {
    const char* name;
    std::function<StagedAvatar()> make;
    ShapeList opening{"vrc.v_aa", "あ"};
    ShapeList leftLid{"blink", "blink_L"};
    bool mouthsInSilence = true;
};

void PrintTo(const PackageCase& tried,
             std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << tried.name;
}

class EveryPackage : public testing::TestWithParam<PackageCase> {
protected:
    std::vector<Span> watch(double seconds, const Doing& doing, const ShapeList& shapes) {
        return spansOf(live, seconds, doing, shapes, avatar.upload.descriptor.mesh);
    }

    void expectTalk() {
        live.run(0.6, kSayingAa);
        EXPECT_THAT(watch(0.3, kSayingAa, GetParam().opening), staysWithin(0.85F, 1.05F));
        live.run(0.6, kSayingPp);
        EXPECT_THAT(watch(0.2, kSayingPp, GetParam().opening), staysWithin(0, 0.05F));
    }

    const StagedAvatar avatar = GetParam().make();
    LiveRoom live{avatar};
};

TEST_P(EveryPackage, TalksAndBlinksUnderEachAccountWithFacewireOpenOrClosed) {
    const PackageCase& tried = GetParam();
    {
        SCOPED_TRACE("before Facewire is opened");
        expectTalk();
        EXPECT_THAT(watch(3, {}, tried.leftLid), blinks());
    }
    {
        SCOPED_TRACE("while it is open");
        live.openApp();
        live.run(1.5, {});
        expectTalk();
        EXPECT_THAT(watch(0.1, {}, tried.leftLid), staysWithin(0, 0.1F));
        live.run(0.6, kShuttingEyes);
        EXPECT_THAT(watch(0.1, kShuttingEyes, tried.leftLid), staysWithin(0.9F, 1.05F));
        live.run(1.2, kMouthing);
        EXPECT_THAT(watch(0.2, kMouthing, tried.opening),
                    tried.mouthsInSilence ? staysWithin(0.85F, 1.05F) : staysWithin(0, 0));
    }
    SCOPED_TRACE("after it is closed");
    live.closeApp();
    expectTalk();
    live.run(8.5, {});
    EXPECT_THAT(watch(3, {}, tried.leftLid), blinks());
}

const ShapeList kWinks{"blink_L", "blink_R", "eye_smile", "eye_smile_L", "eye_smile_R"};
const ShapeList kTwins{"あ", "い", "う", "え", "お"};

INSTANTIATE_TEST_SUITE_P(
    Avatars, EveryPackage,
    testing::Values(
        PackageCase{"Prefab", [] { return stagedProject(drawableFace(), "blink"); }},
        PackageCase{"States", [] { return stagedProject(drawableFace(), "blink", "classic"); }},
        PackageCase{"BlinkLoop", [] { return stagedProject(drawableFace(), ""); }},
        PackageCase{"OneBlink", [] { return stagedProject(faceWithout(kWinks), "blink"); }},
        PackageCase{.name = "NoTwin",
                    .make = [] { return stagedProject(faceWithout(kTwins), "blink"); },
                    .mouthsInSilence = false},
        PackageCase{"ModelFile", [] { return stagedModelFile(drawableFace()); }},
        PackageCase{"ModelFileWithOneBlink", [] { return stagedModelFile(faceWithout(kWinks)); }},
        PackageCase{"Arkit",
                    [] { return stagedArkit("fine"); },
                    {"vrc.v_aa", "jawOpen"},
                    {"blink", "eyeBlinkLeft"}},
        PackageCase{"Himiko", stagedHimiko, {"vrc.v_aa", "m_aa"}, {"e_blink", "e_mabataki_L"}}),
    [](const auto& tried) { return tried.param.name; });

// The test above would prove nothing if the accounts were all alike.
TEST(Accounts, EachFailsAVisemeInAClipInItsOwnWay) {
    StagedAvatar avatar = stagedProject(drawableFace(), "blink");
    avatar.upload.descriptor.visemes[kVisemeAa] = "あ";
    LiveRoom live(avatar);
    const auto shown = [&] {
        std::vector<float> weights;
        weights.reserve(simulator::kAccounts.size());
        for (const Account account : simulator::kAccounts) {
            weights.push_back(std::round(live.room.viewer.blendshape("Body", "あ", account)));
        }
        return weights;
    };
    live.run(2, kSayingAa);
    EXPECT_THAT(shown(), testing::ElementsAre(0, 1, 1)) << "silenced with Facewire closed";
    live.openApp();
    live.run(2, kMouthing);
    EXPECT_THAT(shown(), testing::ElementsAre(1, 0, 1)) << "overwritten in silence";
}

TEST(Accounts, TheWriterLeavesOutVrchatsShapesWhateverTheLayoutNames) {
    ExportOptions options = stagedProject(drawableFace(), "blink").options;
    for (Move& move : options.layout.recipe.value().moves) {
        move.shapes.push_back({"Body", move.movesALid() ? "blink" : "vrc.v_oh"});
    }
    options.decoder.gestures.ownShapes[{"Body", "vrc.v_pp"}] = 0;
    for (const bool hasDescriptor : {true, false}) {
        if (!hasDescriptor) {
            options.decoder.descriptor.reset();
        }
        simulator::Avatar avatar(exportedPrefab(options));
        EXPECT_TRUE(avatar.fx().hasCurveFor("Body|blendShape.あ"));
        for (const std::string shape : {"vrc.v_oh", "vrc.v_pp", "blink"}) {
            EXPECT_FALSE(avatar.fx().hasCurveFor("Body|blendShape." + shape)) << shape;
        }
    }
}

class VowelsOnly : public testing::TestWithParam<const char*> {
protected:
    const StagedAvatar avatar = stagedProject(drawableFace(), "blink", GetParam());
};

TEST_P(VowelsOnly, TheVoiceHasTheOpeningWhileItIsHeardAndTrackingKeepsTheSmile) {
    for (const simulator::Tool tool : {simulator::Tool::ModularAvatar, simulator::Tool::VrcFury}) {
        LiveRoom live(avatar, {}, tool);
        live.openApp();
        live.run(2, kMouthing);
        EXPECT_THAT(spansOf(live, 0.1, kMouthing, {"あ"}), staysWithin(0.95F, 1));

        EXPECT_THAT(spansOf(live, 0.15, kSayingAa, {"あ"}), stepsAtMost(0.3F));
        EXPECT_THAT(spansOf(live, 0.1, kSayingAa, {"あ"}), staysWithin(0, 0.15F));
        EXPECT_THAT(spansOf(live, 0.3, kMouthing, {"あ"}), staysWithin(0, 0.02F))
            << "between words";
        const Doing whispering{kOpenSmile, 0.01F, kVisemeAa};
        EXPECT_THAT(spansOf(live, 1, whispering, {"あ", "vrc.v_aa"}), staysWithin(1, 1.01F));
        EXPECT_THAT(spansOf(live, 0.3, kSayingAa, {"mouth_smile"}), staysWithin(0.9F, 1));

        EXPECT_THAT(spansOf(live, 0.8, kMouthing, {"あ"}), stepsAtMost(0.17F));
        EXPECT_THAT(spansOf(live, 0.1, kMouthing, {"あ"}), staysWithin(0.95F, 1));
    }
}

TEST_P(VowelsOnly, AViewerDecidesByItsOwnSoundWithNoSync) {
    LiveRoom live(avatar);
    live.openApp();
    live.run(2, kMouthing);
    simulator::Avatar& viewer = live.room.viewer;
    viewer.hear(kSayingAa.voice, kSayingAa.viseme);
    viewer.run(0.2);
    EXPECT_LT(viewer.blendshape("Body", "あ"), 0.05);
    EXPECT_EQ(viewer.blendshape("Body", "vrc.v_aa"), 1);
}

TEST_P(VowelsOnly, TheOtherChoicesKeepTheirMeaning) {
    // The tracked opening and the smile while speaking, the viseme then, and the opening in
    // silence.
    const std::map<std::string, std::array<float, 4>> expected{
        {"tracking", {1, 1, 0, 1}}, {"voice", {0, 0, 1, 0}}, {"hybrid", {0, 1, 1, 1}}};
    for (const auto& [choice, weights] : expected) {
        LiveRoom live(avatar, {"output.lip_sync=" + choice});
        const auto shown = [&](const char* shape) {
            return live.room.viewer.blendshape("Body", shape);
        };
        live.openApp();
        live.run(3, kMouthing);
        const float inSilence = shown("あ");
        live.run(1.5, kSayingAa);
        EXPECT_THAT((std::array{shown("あ"), shown("mouth_smile"), shown("vrc.v_aa"), inSilence}),
                    testing::Pointwise(testing::FloatNear(0.06F), weights))
            << choice;
    }
}

INSTANTIATE_TEST_SUITE_P(Layouts, VowelsOnly, testing::Values("fine", "classic"),
                         [](const auto& tried) { return tried.param; });

TEST(ArkitsMouth, StaysTrackedAndIsTakenOnlyWhenNoVisemeWouldFreeze) {
    LiveRoom live(stagedArkit("fine"));
    live.run(2, kSayingAa);
    live.openApp();
    EXPECT_THAT(spansOf(live, 1.5, kSayingAa, {"vrc.v_aa", "jawOpen"}), staysWithin(1, 1.05F));
    EXPECT_FALSE(live.room.viewer.isAnimated("Mouth"));
    live.run(0.5, kMouthing);
    EXPECT_THAT(spansOf(live, 2.5, kSayingAa, {"vrc.v_aa"}), staysWithin(0, 0));
    EXPECT_THAT(spansOf(live, 0.2, kSayingAa, {"jawOpen"}), staysWithin(0.9F, 1));
}

TEST(ArkitsMouth, NoLengthOfAPauseLeavesAVisemeFrozen) {
    const StagedAvatar avatar = stagedArkit("fine");
    LiveRoom live(avatar);
    live.run(2, {});
    for (int frames = 1; frames <= 6; ++frames) {
        live.closeApp();
        live.run(0.3, kSayingAa);
        live.openApp();
        live.run(0.6, kSayingAa);
        live.run(frames / 60., kMouthing);
        live.run(0.3, kSayingAa);
        live.run(0.1, kSayingPp);
        EXPECT_THAT(spansOf(live, 0.1, kSayingPp, {"vrc.v_aa"}), staysWithin(0, 0)) << frames;
    }
}

TEST(ArkitsMouth, AVisemeThatAnotherLayerFrozeIsCleared) {
    LiveRoom live(stagedArkit("fine"));
    live.openApp();
    live.run(3, {});
    live.run(0.1, kSayingAa);
    live.room.viewer.setAnimated("Mouth", false);
    live.run(0.1, kSayingAa);
    live.room.viewer.setAnimated("Mouth", true);
    live.run(0.1, {});
    EXPECT_EQ(live.room.viewer.blendshape("Body", "vrc.v_aa"), 1);
    live.run(2, {});
    EXPECT_EQ(live.room.viewer.blendshape("Body", "vrc.v_aa"), 0);
    EXPECT_TRUE(live.room.viewer.isAnimated("Mouth"));
}

TEST(ArkitsMouth, StaysTrackedThroughLongTalkEvenIfVisemeIsStillReported) {
    LiveRoom live(stagedArkit("fine"));
    live.room.viewer.setVisemeFreezes(false);
    live.openApp();
    live.run(3, kMouthing);
    for (int word = 0; word < 6; ++word) {
        for (const Doing& doing : {kSayingAa, kSayingAa, Doing{kOpenSmile, 0, kVisemeAa}}) {
            EXPECT_THAT(spansOf(live, 0.2, doing, {"jawOpen"}), staysWithin(0.9F, 1));
        }
    }
}

TEST(WhatARecipeLacks, WithNoMouthLipSyncGoesOnEvenIfTrackingIsChosen) {
    LiveRoom live(stagedProject(faceWithout(kTwins), "blink"), {"output.lip_sync=tracking"});
    live.openApp();
    live.run(3, kMouthing,
             [](const simulator::Avatar& avatar) { ASSERT_FALSE(avatar.isAnimated("Mouth")); });
    EXPECT_THAT(spansOf(live, 0.5, kSayingAa, {"vrc.v_aa"}), staysWithin(1, 1));
}

// The copy is not on the mesh if the build script has failed.
TEST(WhatARecipeLacks, WithOnlyCopiedVisemesLipSyncGoesOnEvenIfTrackingIsChosen) {
    const StagedAvatar avatar = stagedModelFile(bareLippedFace());
    PipelineOutput output;
    output.tracked = true;
    ASSERT_FALSE(output.freesMouth(false));
    EXPECT_TRUE(lipSyncIsOn(output, avatar.options.layout.recipe, false));
    LiveRoom live(avatar, {"output.lip_sync=tracking"});
    live.openApp();
    live.run(3, kMouthing);
    EXPECT_THAT(spansOf(live, 0.1, kMouthing, {"Facewire.vrc.v_aa"}), staysWithin(0.9F, 1));
    live.run(0.6, kSayingAa);
    EXPECT_THAT(spansOf(live, 0.3, kSayingAa, {"vrc.v_aa"}), staysWithin(1, 1));
    EXPECT_THAT(spansOf(live, 0.3, kSayingAa, {"Facewire.vrc.v_aa"}), staysWithin(0, 0.05F));
}

TEST(WhatARecipeLacks, WithNoBlinkTheAvatarsOwnGoesOn) {
    for (const char* eyelids : {"blink", ""}) {
        StagedAvatar avatar = stagedProject(drawableFace(), eyelids);
        for (Move& move : avatar.options.layout.recipe.value().moves) {
            if (move.does == Feature::Blink) {
                move.does = Feature::Wink;
                move.eyesClosedAmount = 0;
            }
        }
        avatar.package = exportedProject(avatar.options);
        LiveRoom live(avatar);
        live.openApp();
        live.run(1, {});
        EXPECT_THAT(spansOf(live, 3, {}, {"blink"}), blinks()) << eyelids;
    }
}

// Its clips may hold the visemes, and only a tracked mouth then talks under every account.
TEST(EarlierRecipe, IsDrivenByDefaultJustAsWithTracking) {
    const Layout current = stagedProject(drawableFace(), "blink").options.layout;
    const Layout earlier = identifiedLayout(current.tables, current.form, current.recipe);
    EXPECT_NE(earlier.id, current.id);
    EXPECT_EQ(parseLayout(formatLayout(current), "It"), current);
    EXPECT_EQ(parseLayout(formatLayout(earlier), "It"), earlier);

    const auto sentWith = [&](const Layout& layout, const std::vector<std::string>& settings) {
        facewire::Setup setup = setupWith(settings);
        setup.layout = std::make_shared<const Layout>(layout);
        Pipeline pipeline(setup, 1);
        DecoderRoute route(layout);
        std::vector<Message::Value> sent;
        for (int frame = 0; frame < 60; ++frame) {
            const double now = frame / 60.;
            pipeline.hear(now, {.voice = {now, 0.4}, .viseme = {now, kVisemeAa}});
            pipeline.receive(now, {{kOpenSmile}});
            std::ranges::transform(route.messages(pipeline.advance(now), {}),
                                   std::back_inserter(sent), &Message::value);
        }
        return sent;
    };
    EXPECT_TRUE(sentWith(earlier, {}) == sentWith(earlier, {"output.lip_sync=tracking"}));
    EXPECT_FALSE(sentWith(current, {}) == sentWith(current, {"output.lip_sync=tracking"}));
}

TEST(LipSyncPreview, FollowsTheExportedAvatar) {
    LiveRoom live(stagedProject(drawableFace(), "blink"));
    live.openApp();
    live.run(2, kMouthing);
    LipSyncModel model;
    PipelineOutput output;
    model.advance(output);
    for (const auto& [frames, doing] :
         {std::pair(20, kSayingAa), {10, kMouthing}, {10, kSayingAa}, {50, kMouthing}}) {
        for (int frame = 0; frame < frames; ++frame) {
            live.run(1. / 60, doing);
            output.time += 1. / 60;
            output.voiceIsHeard = doing.voice > 0;
            output.viseme = static_cast<std::size_t>(doing.viseme);
            model.advance(output);
            const float shown = live.room.wearer.blendshape("Body", "あ");
            // The animator is a few frames behind, which shows only in its quick first fade.
            if (frame > 6) {
                EXPECT_NEAR(model.spoken().trackedOpening, shown, 0.25) << output.time;
            }
        }
        EXPECT_EQ(model.spoken().visemes[kVisemeAa],
                  live.room.wearer.blendshape("Body", "vrc.v_aa"));
    }
}

TEST(LipSyncPreview, DrawsTheDescriptorsVisemeInPlaceOfTheTrackedOpening) {
    const ModelStudy study = studyModel(asRead(madeFace()));
    const Recipe recipe = planAvatar(study, "").recipe.value();
    SpokenMouth spoken{.trackedOpening = 0};
    spoken.visemes[kVisemeAa] = 1;
    ShapeValues added =
        picture::poseOf(recipe, recipe.valuesFor(kOpenSmile), {}, study, spoken).added;
    EXPECT_EQ((added[{"Body", "vrc.v_aa"}]), 1);
    EXPECT_EQ((added[{"Body", "あ"}]), 0);
    EXPECT_GT((added[{"Body", "mouth_smile"}]), 0.9);

    const Weights cartoon = withSpokenMouth(kOpenSmile, {.trackedOpening = 0});
    EXPECT_EQ(cartoon[shape::JawOpen], 0);
    EXPECT_EQ(cartoon[shape::MouthSmileLeft], 1);
    EXPECT_GT(withSpokenMouth({}, spoken)[shape::JawOpen], 0.5);
}

// FaceEmo's upload takes the descriptor's Eyelids away.
TEST(WithFaceEmo, ARecipeThatBlinksThroughVrchatLeavesItItsBlink) {
    StagedAvatar avatar = stagedProject(faceWithout(kWinks), "blink");
    avatar.upload.faceEmo.emplace();
    LiveRoom live(avatar);
    live.openApp();
    live.run(2, kMouthing);
    EXPECT_THAT(spansOf(live, 2.1, kMouthing, {"blink"}), blinks());
    EXPECT_THAT(spansOf(live, 0.1, kMouthing, {"あ"}), staysWithin(0.95F, 1));
}

TEST(WithFaceEmo, APrefabThatShowsItGetsTheTrackedBlinkAndKeepsItsGaze) {
    StagedAvatar avatar = stagedProject(faceWithout(kWinks), "blink", "fine",
                                        madeAddOn(AddOn::FaceEmoBlinkDisabler, 50, "m_Enabled: 1"));
    avatar.upload.faceEmo.emplace();
    LiveRoom live(avatar);
    live.run(2, {});
    live.openApp();
    live.run(1, {});
    EXPECT_THAT(spansOf(live, 2.1, {}, {"blink"}), staysWithin(0, 0.02F));
    EXPECT_THAT(spansOf(live, 0.6, kShuttingEyes, {"blink"}), blinks());
    EXPECT_FALSE(live.room.viewer.isAnimated("Eyes"));
    live.closeApp();
    EXPECT_THAT(spansOf(live, 3, {}, {"blink"}), blinks());
}

}  // namespace
}  // namespace facewire::test
