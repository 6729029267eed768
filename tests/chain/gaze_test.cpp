// An avatar's eyes may be turned by its eye bones and by its gaze shapes. They must turn once.
#include <gmock/gmock.h>

#include "core/avatar/passes.h"
#include "core/avatar/picture/pose.h"
#include "core/avatar/quest/quest_export.h"
#include "core/live/out/routes/native_eyes.h"
#include "core/live/out/routes/route_choice.h"
#include "tests/chain/staged_avatar.h"
#include "tests/support/avatars.h"

namespace facewire::test {
namespace {

enum class GazeShapes { TurnEyeballs, MoveLids };

struct EyeRig {
    GazeShapes shapes = GazeShapes::TurnEyeballs;
    bool hasEyeBones = true;
};

constexpr int kHeadNode = 0;
constexpr std::uint32_t kPointsOfPatch = 4;
enum Patch : std::uint32_t { LeftEyeball, RightEyeball, LeftLid, RightLid };

void addPatch(TestNode& mesh, const Vec3& middle, int bone) {
    for (const Vec3& corner : {Vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
        mesh.points.push_back(middle + corner);
        mesh.boneOfPoint.push_back(bone);
    }
}

Patch patchMovedBy(std::size_t shape, GazeShapes gazeShapes) {
    const bool isLeft = kShapeNames[shape].ends_with("Left");
    if (isEyeLook(shape) && gazeShapes == GazeShapes::TurnEyeballs) {
        return isLeft ? LeftEyeball : RightEyeball;
    }
    return isLeft ? LeftLid : RightLid;
}

// ARKit's shapes on a few points, in centimetres.
TestModel headWithEyes(const EyeRig& rig) {
    TestNode body{.name = "Body", .kind = TestNode::Kind::Mesh};
    addPatch(body, {3, 160, 8}, rig.hasEyeBones ? 1 : kHeadNode);
    addPatch(body, {-3, 160, 8}, rig.hasEyeBones ? 2 : kHeadNode);
    addPatch(body, {3, 160, 9}, kHeadNode);
    addPatch(body, {-3, 160, 9}, kHeadNode);
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        body.shapes.emplace_back(kShapeNames[shape]);
        Offsets& offsets = body.offsets.emplace_back();
        const std::uint32_t first = kPointsOfPatch * patchMovedBy(shape, rig.shapes);
        for (std::uint32_t point = first; point < first + kPointsOfPatch; ++point) {
            offsets.push_back({point, {0.4F, 0, 0}});
        }
    }
    // With too few moving points, the mesh would count as a placeholder.
    for (std::uint32_t point = 16; point < 32; ++point) {
        body.points.push_back({static_cast<float>(point) / 4 - 6, 153, 9});
        body.boneOfPoint.push_back(kHeadNode);
        body.offsets[shape::JawOpen].push_back({point, {0, -2, 0}});
    }
    return {{.name = "Head", .translation = {0, 150, 0}},
            {.name = "LeftEye", .parent = kHeadNode, .translation = {3, 10, 7}},
            {.name = "RightEye", .parent = kHeadNode, .translation = {-3, 10, 7}},
            body};
}

Face lookingLeft() {
    Face face;
    face.weights[shape::EyeLookOutLeft] = face.weights[shape::EyeLookInRight] = 0.8F;
    deriveGazeFromShapes(face);
    return face;
}

class Gaze : public testing::Test {
protected:
    Path bareModel(const EyeRig& rig) {
        return folder.write("Head " + std::to_string(++models) + ".fbx",
                            binaryFbx(headWithEyes(rig), 7400));
    }

    // Its Eye Look is on.
    Path prefab(bool namesEyeBones) {
        MadeProject project(headWithEyes({}));
        std::string& text = project.files["Mia.prefab"];
        if (namesEyeBones) {
            text.insert(text.find("    eyelidType"),
                        "    leftEye: {fileID: 3}\n    rightEye: {fileID: 3}\n");
        }
        return project.writeTo(folder);
    }

    ExportOptions optionsFor(const Path& model, bool isNative = false) {
        AvatarSettings settings;
        settings.model = utf8(model);
        settings.native = isNative;
        return exportOptions(settings, LayoutStore({folder / "config"}));
    }

    // By the message that VRChat gets once the package is uploaded.
    static bool bonesTurn(const ExportOptions& options, const RouteState& state = {}) {
        AvatarInfo worn{"", "", std::vector<AvatarInput>(), false};
        for (const auto& entry : exportedPrefab(options).parameters) {
            worn.inputs->push_back(inputNamed(entry.first, AvatarInput::Type::Int));
        }
        const auto layout = std::make_shared<const Layout>(options.layout);
        const std::unique_ptr<Route> route =
            makeRoute(chooseRoute(RouteKind::Auto, worn, layout, nullptr), worn);
        PipelineOutput output;
        output.face = lookingLeft();
        for (const Message& message : route->messages(output, state)) {
            if (message.address == kGazeAddress) {
                return std::get<std::array<float, 4>>(message.value) != std::array<float, 4>();
            }
        }
        ADD_FAILURE() << "VRChat would turn the bones by itself";
        return true;
    }

    // For another player.
    static bool shapesMove(const ExportOptions& options) {
        LiveRoom live({options, exportedProject(options), {}}, {"idle.enabled=false"});
        live.openApp();
        live.run(1, {lookingLeft().weights});
        return live.room.viewer.blendshape("Body", "eyeLookOutLeft") > 0.6;
    }

    static bool nativeFaceHasGazeShapes(const ExportOptions& options) {
        const avatar::NativeFace face =
            avatar::describeDecoder(options.layout, options.decoder).native.value();
        return std::ranges::any_of(face.shapes, [](const avatar::NativeShape& shape) {
            return std::ranges::count(shape.parts, "eyeLookOutLeft",
                                      &avatar::NativeShape::Part::shape) > 0;
        });
    }

    TempDir folder;
    int models = 0;
};

TEST_F(Gaze, ShapesThatTurnTheEyeballsDoSoAlone) {
    for (const Path& model : {bareModel({}), prefab(true)}) {
        const ExportOptions options = optionsFor(model);
        EXPECT_TRUE(shapesMove(options));
        EXPECT_FALSE(bonesTurn(options));
        EXPECT_TRUE(bonesTurn(options, {.gazeIsOnlyBones = true}));
    }
}

TEST_F(Gaze, BonesStillTurnWhereNothingIsDoubled) {
    for (const EyeRig& rig :
         {EyeRig{.shapes = GazeShapes::MoveLids}, EyeRig{.hasEyeBones = false}}) {
        const ExportOptions options = optionsFor(bareModel(rig));
        EXPECT_TRUE(shapesMove(options));
        EXPECT_TRUE(bonesTurn(options));
    }
}

TEST_F(Gaze, BonesTurnIfTheDecoderLacksOneOfTheShapes) {
    ExportOptions options = optionsFor(bareModel({}));
    options.decoder.meshes.at(0).shapes[shape::EyeLookUpLeft].clear();
    EXPECT_TRUE(bonesTurn(options));
}

TEST_F(Gaze, AQuestVersionThatNeedsItsBonesKeepsThem) {
    ExportOptions pc = optionsFor(prefab(true));
    pairWithQuest(pc, bareModel({}));
    EXPECT_TRUE(shapesMove(pc));
    EXPECT_FALSE(bonesTurn(pc));

    pairWithQuest(pc, bareModel({.shapes = GazeShapes::MoveLids}));
    EXPECT_FALSE(shapesMove(pc));
    EXPECT_TRUE(bonesTurn(pc));
}

TEST_F(Gaze, ANativeExportLeavesItToBonesThatTheDescriptorHas) {
    EXPECT_FALSE(nativeFaceHasGazeShapes(optionsFor(prefab(true), true)));
    EXPECT_TRUE(nativeFaceHasGazeShapes(optionsFor(prefab(false), true)));
}

TEST_F(Gaze, ThePictureTurnsTheEyesOnceToo) {
    const auto yawOfBones = [this](const EyeRig& rig, const Weights& weights) {
        const ModelStudy study = studyModel(bareModel(rig));
        const Recipe moves = planAvatar(study, "").moves();
        return picture::poseOf(moves, moves.valuesFor(weights), lookingLeft().angles, study)
            .angles[angle::LeftEyeYaw];
    };
    const float yaw = lookingLeft().angles[angle::LeftEyeYaw];
    EXPECT_EQ(yawOfBones({}, lookingLeft().weights), 0);
    EXPECT_EQ(yawOfBones({}, {}), yaw);
    EXPECT_EQ(yawOfBones({.shapes = GazeShapes::MoveLids}, lookingLeft().weights), yaw);
}

}  // namespace
}  // namespace facewire::test
