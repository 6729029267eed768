// A native export in use: from a tracker, through the keys and the descriptor, to the mesh.
#include "core/face/layouts/parameters.h"
#include "core/live/health/self_check/questions.h"
#include "core/live/out/routes/native_route.h"
#include "tests/net/linked_bridge.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"
#include "tests/unity/native_stage.h"

namespace facewire::test {
namespace {

constexpr int kAaViseme = 10;
constexpr float kExactly = 0.01F;

Weights faceWith(std::initializer_list<std::size_t> shapes) {
    Weights face{};
    for (const std::size_t index : shapes) {
        face.at(index) = 1;
    }
    return face;
}

const Weights kOpenSmile =
    faceWith({shape::JawOpen, shape::MouthSmileLeft, shape::MouthSmileRight});

// Every move at every frame, and the whole mesh now and then.
void expectThePreviewOfATake(NativeRoom& worn) {
    const Layout& layout = worn.exported.options.layout;
    worn.track(2.5, {});
    float worstMove = 0;
    float worstVertex = 0;
    for (const TakeRow& row : sampleTake("d_expressive")) {
        const PipelineOutput& output = worn.track(row.frame);
        const Weights values =
            withinRoom(layout.recipe ? output.moves : output.face.weights, layout.recipeOrNull(),
                       roomUnder(output.expression, layout.expressions));
        for (const std::size_t move : layout.shownShapes()) {
            const float shown = worn.room.wearer.blendshape(
                worn.exported.plain.path, "Facewire.move." + std::string(layout.nameOf(move)));
            worstMove = std::max(worstMove, std::abs(shown - values[move]));
        }
        if (worn.room.frame % 60 == 0) {
            worstVertex = std::max(worstVertex, worn.astrayFromPreview(output));
        }
    }
    EXPECT_LT(worstMove, kExactly);
    EXPECT_LT(worstVertex, 2 * kExactly) << "Several moves' roundings add up on one vertex.";
    EXPECT_LE(worn.room.wearer.nativeFace().operations(), 2000);
    EXPECT_LE(worn.exported.prefab.syncedBits(), 4);
}

// The most that VRChat's own blink closes the lids within one of its periods.
float ownBlinkOf(NativeRoom& worn) {
    float most = 0;
    for (int frame = 0; frame < 200; ++frame) {
        worn.room.run(1. / 60);
        most = std::max(most, worn.seen("Facewire.lids.blink"));
    }
    return most;
}

TEST(NativeAvatar, ShowsThePreviewOfARecipeWithLiveStrengthsAndEdits) {
    const NativeExport mia = nativeMia();
    NativeRoom worn(mia, kUsualDescriptor, {"strength.smile=1.7", "strength.brows=0.6"});
    Layout edited = mia.options.layout;
    for (Move& move : edited.recipe->moves) {
        move.full = (move.start + move.full) / 2;
    }
    worn.setup.edited = std::make_shared<const Layout>(edited);
    worn.pipeline.configure(worn.setup);
    EXPECT_TRUE(worn.choice.isMapped);
    EXPECT_TRUE(mia.options.layout.recipe->hasMadeShapes());
    expectThePreviewOfATake(worn);
}

TEST(NativeAvatar, ShowsThePreviewOfArkitsShapes) {
    const NativeExport arkit = nativeArkit();
    NativeRoom worn(arkit, kUsualDescriptor);
    expectThePreviewOfATake(worn);
}

TEST(NativeAvatar, ShowsThePreviewOfHimiko) {
    const Path model = sample("avatars/himiko/FBX/hp220718FullMesh.fbx");
    const NativeExport himiko = nativeExportOf(model, model);
    NativeRoom worn(himiko, "");
    expectThePreviewOfATake(worn);
}

TEST(NativeAvatar, FadesFromOneOfItsExpressionsToTheNext) {
    const NativeExport mia = nativeMia();
    NativeRoom worn(mia, kUsualDescriptor);
    worn.track(2.5, kOpenSmile);
    ASSERT_GE(mia.options.layout.expressions.size(), 2);
    for (const Expression& expression : mia.options.layout.expressions) {
        worn.pipeline.expressions().release("");
        worn.pipeline.expressions().hold(worn.now(), wholeNameOf(expression), Holder::User);
        for (const bool isHalfway : {true, false}) {
            worn.track(isHalfway ? 0.15 : 0.3, kOpenSmile);
            const PipelineOutput& output = worn.track({{kOpenSmile}});
            EXPECT_EQ(output.expression.share < 1, isHalfway);
            EXPECT_LT(worn.astrayFromPreview(output), 2 * kExactly) << expression.name;
        }
    }
}

TEST(NativeAvatar, TalksAndBlinksAsBeforeWithoutASender) {
    const NativeExport arkit = nativeArkit();
    NativeRoom worn(arkit, kUsualDescriptor);
    for (const bool wasTracked : {false, true}) {
        if (wasTracked) {
            worn.track(1, kOpenSmile);
            EXPECT_EQ(worn.seen("vrc.v_aa"), 0) << "ARKit's mouth is tracked, even in speech.";
            EXPECT_NEAR(worn.seen("Facewire.move.jawOpen"), 1, kExactly);
            worn.room.run(3);  // Facewire has crashed.
        }
        worn.hear(0.5F, kAaViseme);
        EXPECT_EQ(ownBlinkOf(worn), 1);
        EXPECT_EQ(worn.seen("vrc.v_aa"), 1);
        EXPECT_EQ(worn.seen("Facewire.move.jawOpen"), 0);
    }
}

TEST(NativeAvatar, LeavesAMouthOfVowelsToTheVoiceUnlessToldToTrackIt) {
    const NativeExport mia = nativeMia();
    for (const bool tracks : {false, true}) {
        NativeRoom worn(mia, kUsualDescriptor,
                        {tracks ? "output.lip_sync=tracking" : "output.lip_sync=auto"});
        worn.track(2.5, kOpenSmile);
        const float open = worn.seen("Facewire.move.aa");
        EXPECT_GT(open, 0.5);
        worn.hear(0.5F, kAaViseme);
        worn.track(0.2, kOpenSmile);
        EXPECT_EQ(worn.seen("vrc.v_aa"), tracks ? 0 : 1);
        EXPECT_NEAR(worn.seen("Facewire.move.aa"), tracks ? open : 0, 0.05);
        EXPECT_GT(worn.seen("Facewire.move.smile"), 0.9);
        worn.hear(0, 0);
        worn.track(1, kOpenSmile);
        EXPECT_NEAR(worn.seen("Facewire.move.aa"), open, 0.05);
    }
}

TEST(NativeAvatar, TakesTurnsWithGesturesAndObeysItsMenu) {
    const NativeExport mia = nativeMia();
    NativeRoom worn(mia, kUsualDescriptor);
    simulator::Avatar& wearer = worn.room.wearer;
    const auto expectShown = [&](float tracked, float gesture, const char* when) {
        worn.sendPlain(1, kOpenSmile);
        EXPECT_NEAR(worn.seen("Facewire.move.smile"), tracked, kExactly) << when;
        EXPECT_NEAR(worn.seen("face_joy"), gesture, kExactly) << when;
    };
    worn.room.run(2);
    expectShown(1, 0, "with idle hands");
    wearer.setBuiltIn("GestureLeft", 2);
    expectShown(0, 1, "with a gesture");
    wearer.toggle("Facewire/Tracking Always Wins", true);
    expectShown(1, 0, "when tracking wins");
    wearer.toggle("Facewire/Face Tracking", false);
    expectShown(0, 1, "switched off");
    wearer.toggle("Facewire/Face Tracking", true);
    wearer.setBuiltIn("InStation", 1);
    expectShown(0, 1, "in a dance");
    wearer.toggle("Facewire/Track in Stations", true);
    expectShown(1, 0, "tracked in a dance");
}

TEST(NativeAvatar, GetsItsOwnEyesBackWhenSwitchedOff) {
    const NativeExport arkit = nativeArkit();
    NativeRoom worn(arkit, kUsualDescriptor);
    worn.room.run(2);
    const Weights shut = faceWith({shape::EyeBlinkLeft, shape::EyeBlinkRight});
    worn.track(0.6, shut);
    EXPECT_GT(worn.seen("Facewire.move.eyeBlinkLeft"), 0.9);
    EXPECT_EQ(worn.seen("Facewire.lids.blink"), 0) << "The lids must not close twice.";
    worn.room.wearer.toggle("Facewire/Face Tracking", false);
    worn.state.switchedOn = false;
    worn.track(0.5, shut);
    EXPECT_EQ(worn.seen("Facewire.lids.blink") + worn.seen("Facewire.move.eyeBlinkLeft"), 0);
    worn.track(2, shut);
    EXPECT_FALSE(worn.room.viewer.nativeFace().hasSender());
}

TEST(NativeAvatar, TurnsItsHeadOnlyForFacewire) {
    const NativeExport arkit = nativeArkit(true);
    EXPECT_EQ(arkit.prefab.syncedBits(), 3 + 24);
    NativeRoom worn(arkit, kUsualDescriptor);
    worn.sendPlain(3, kOpenSmile);
    EXPECT_FALSE(worn.room.viewer.isAnimated("Head"));
    worn.track(2, kOpenSmile);
    EXPECT_NEAR(worn.room.viewer.muscle("Head Turn Left-Right"), 0.25, 0.05);
    worn.room.run(3);
    EXPECT_FALSE(worn.room.viewer.isAnimated("Head"));
}

TEST(NativeAvatar, PassesTheSelfCheckOnlyIfItsScriptHasRun) {
    const NativeExport arkit = nativeArkit();
    NativeRoom worn(arkit, kUsualDescriptor);
    const auto checked = [&](simulator::Avatar& avatar) {
        ReadBack readBack(worn.choice, arkit.info());
        while (!readBack.isDone()) {
            ParameterValues values;
            for (const Message& message : readBack.messages()) {
                if (const auto* blob = std::get_if<FaceBlob>(&message.value)) {
                    avatar.receiveFace(*blob);
                } else {
                    avatar.receive(message.address.substr(kParameterPrefix.size()),
                                   std::get<bool>(message.value));
                }
            }
            avatar.run(0.1);
            for (const auto& entry : arkit.prefab.parameters) {
                values[entry.first] = avatar.parameter(entry.first);
            }
            readBack.read(values, true);
        }
        return readBack.result();
    };
    EXPECT_EQ(checked(worn.room.wearer).verdict, Verdict::Good);
    simulator::Avatar withoutScript(arkit.prefab);
    EXPECT_THAT(checked(withoutScript).heading.english(), testing::HasSubstr("own face tracking"));
}

using NativeBridge = LinkedBridge;

TEST_F(NativeBridge, SendsATakeThatTheAvatarShowsAsThePreviewDoes) {
    const std::vector<Weights> faces = trackedFaces(sampleTake("d_expressive"));
    const NativeExport mia = nativeMia();
    NativeRoom worn(mia, kUsualDescriptor);
    worn.track(2.5, {});
    facewire::Setup setup = setupFor(kUnfiltered);
    setup.layout = worn.setup.layout;
    options.localOnly = true;
    options.vrchatHome = home.path();
    bridge.emplace(setup, options);
    for (std::size_t frame = 0; frame < faces.size(); frame += 60) {
        meanwhile = [&] { phone.show({faces[frame]}); };
        ASSERT_TRUE(shows(shape::MouthSmileLeft, faces[frame][shape::MouthSmileLeft]));
        EXPECT_TRUE(until([&] {
            const PipelineOutput output = latest();
            const std::string bytes =
                vrchat.latest(kNativeFaceAddress).value_or(OscMessage()).bytes;
            if (bytes.empty()) {
                return false;
            }
            worn.room.wearer.receiveFace(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
            worn.room.run(1. / 60);
            return output.tracked && worn.astrayFromPreview(output) < 2 * kExactly;
        })) << frame;
    }
}

}  // namespace
}  // namespace facewire::test
