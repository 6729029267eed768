#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/out/routes/route_choice.h"
#include "core/live/out/routes/vrcft_route.h"
#include "tests/core/live/out/sent_values.h"
#include "tests/support/avatars.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::ElementsAre;
using testing::Key;
using Type = AvatarInput::Type;

// Not constants, which every test's process would have to parse as it starts.
const std::shared_ptr<const Layout>& sharedFine() {
    static const auto layout = std::make_shared<const Layout>(fineLayout());
    return layout;
}

const std::shared_ptr<const Layout>& sharedClassic() {
    static const auto layout = std::make_shared<const Layout>(classicLayout());
    return layout;
}

AvatarInfo merged(AvatarInfo avatar, const AvatarInfo& other) {
    avatar.inputs->insert(avatar.inputs->end(), other.inputs->begin(), other.inputs->end());
    return avatar;
}

TEST(RouteChoice, TakesTheBestThatTheAvatarHas) {
    const auto best = [](const AvatarInfo& avatar) {
        return chooseRoute(RouteKind::Auto, avatar, sharedFine(), nullptr).kind;
    };
    const AvatarInfo both = merged(nativeAvatar(), vrcftAvatar());
    EXPECT_EQ(best(merged(both, decoderAvatar(*sharedFine()))), RouteKind::Decoder);
    EXPECT_EQ(best(both), RouteKind::Native);
    EXPECT_EQ(best(vrcftAvatar()), RouteKind::Vrcft);
    EXPECT_EQ(best(plainAvatar()), RouteKind::Eyes);
    EXPECT_EQ(best({}), RouteKind::Decoder);
    EXPECT_EQ(best({"avtr_unread", "", std::nullopt, true}), RouteKind::Native);
}

TEST(RouteChoice, UsesTheLayoutThatTheAvatarNamesOrSendsNoFace) {
    const AvatarInfo avatar = decoderAvatar(*sharedClassic());
    EXPECT_EQ(chooseRoute(RouteKind::Auto, avatar, sharedFine(), sharedClassic()).layout,
              sharedClassic());
    for (const RouteKind wanted : {RouteKind::Auto, RouteKind::Decoder}) {
        EXPECT_EQ(chooseRoute(wanted, avatar, sharedFine(), nullptr).missingLayout, "classic");
        EXPECT_THAT(sentTo(avatar, {}, wanted),
                    ElementsAre(Key("/tracking/eye/EyesClosedAmount"),
                                Key("/tracking/eye/LeftRightPitchYaw")));
    }
}

TEST(RouteChoice, TakesNeitherAPathNorAnotherToolsIntsForALayout) {
    AvatarInfo avatar = plainAvatar();
    avatar.inputs->push_back(inputNamed("PerfectSyncValue0", Type::Int));
    EXPECT_THAT(layoutIdsOf(avatar), ElementsAre());
    avatar.inputs = {{inputNamed("Facewire/../Face0", Type::Int),
                      inputNamed("Facewire/C:\\x/Face0", Type::Int)}};
    EXPECT_THAT(layoutIdsOf(avatar), ElementsAre());
}

TEST(RouteChoice, AChoiceByHandWinsAndIsFlaggedIfItCannotWork) {
    EXPECT_TRUE(
        sentTo(decoderAvatar(*sharedFine()), {}, RouteKind::Native).contains("/tracking/face/v1"));
    EXPECT_TRUE(sentTo({}, {}, RouteKind::Vrcft).contains("FT/v2/JawOpen"));
    for (const RouteKind wanted : {RouteKind::Decoder, RouteKind::Native, RouteKind::Vrcft}) {
        EXPECT_TRUE(chooseRoute(wanted, plainAvatar(), sharedFine(), nullptr).isUnsupported);
        EXPECT_FALSE(chooseRoute(wanted, {}, sharedFine(), nullptr).isUnsupported);
    }
}

TEST(RouteChoice, ANativeExportThatTakesNoFaceStillGetsGazeAndBlink) {
    Layout native = fineLayout();
    native.native.emplace();
    const auto layout = std::make_shared<const Layout>(native);
    AvatarInfo avatar = plainAvatar();
    avatar.inputs->push_back(inputNamed(layout->nativeParameter(), Type::Bool));

    avatar.takesNativeFace = true;
    EXPECT_TRUE(chooseRoute(RouteKind::Auto, avatar, layout, nullptr).isMapped);
    avatar.takesNativeFace = false;
    const RouteChoice choice = chooseRoute(RouteKind::Auto, avatar, layout, nullptr);
    EXPECT_EQ(choice.kind, RouteKind::Eyes);
    EXPECT_FALSE(choice.isUnsupported);
    EXPECT_TRUE(chooseRoute(RouteKind::Native, avatar, layout, nullptr).isUnsupported);
}

TEST(DecoderRoute, SendsOnlyWhatTheAvatarHasWhereAndAsItDeclares) {
    AvatarInfo avatar = decoderAvatar(*sharedFine());
    EXPECT_EQ(sentTo({}, {}).size() - sentTo(avatar, {}).size(), 3) << "the head";
    avatar.inputs->push_back({"Facewire/HeadYaw", "/moved", Type::Float});
    EXPECT_EQ(sentTo(avatar, {}).at("/moved"), Value(128.F));
}

TEST(NativeRoute, PutsEachShapeInItsBytes) {
    const std::map<std::size_t, std::set<int>> expected{{EyeLookOutRight, {0}},
                                                        {EyeLookInRight, {1}},
                                                        {EyeLookUpRight, {2}},
                                                        {EyeLookDownRight, {3}},
                                                        {EyeLookOutLeft, {4}},
                                                        {EyeLookInLeft, {5}},
                                                        {EyeLookUpLeft, {6}},
                                                        {EyeLookDownLeft, {7}},
                                                        {EyeBlinkRight, {8}},
                                                        {EyeBlinkLeft, {9}},
                                                        {EyeSquintRight, {14}},
                                                        {EyeSquintLeft, {15}},
                                                        {EyeWideRight, {16}},
                                                        {EyeWideLeft, {17}},
                                                        {BrowDownRight, {18, 20}},
                                                        {BrowDownLeft, {19, 21}},
                                                        {BrowInnerUp, {22, 23}},
                                                        {BrowOuterUpRight, {24}},
                                                        {BrowOuterUpLeft, {25}},
                                                        {CheekSquintRight, {30}},
                                                        {CheekSquintLeft, {31}},
                                                        {CheekPuff, {32, 33}},
                                                        {JawOpen, {36}},
                                                        {JawRight, {37}},
                                                        {JawLeft, {38}},
                                                        {JawForward, {39}},
                                                        {MouthClose, {}},
                                                        {MouthRollUpper, {44, 45}},
                                                        {MouthRollLower, {46, 47}},
                                                        {MouthFunnel, {50, 51, 52, 53}},
                                                        {MouthPucker, {54, 55, 56, 57}},
                                                        {MouthUpperUpRight, {58, 60}},
                                                        {MouthUpperUpLeft, {59, 61}},
                                                        {NoseSneerRight, {62}},
                                                        {NoseSneerLeft, {63}},
                                                        {MouthLowerDownRight, {64}},
                                                        {MouthLowerDownLeft, {65}},
                                                        {MouthRight, {66, 68}},
                                                        {MouthLeft, {67, 69}},
                                                        {MouthSmileRight, {70, 72}},
                                                        {MouthSmileLeft, {71, 73}},
                                                        {MouthFrownRight, {74}},
                                                        {MouthFrownLeft, {75}},
                                                        {MouthStretchRight, {76}},
                                                        {MouthStretchLeft, {77}},
                                                        {MouthDimpleRight, {78}},
                                                        {MouthDimpleLeft, {79}},
                                                        {MouthShrugUpper, {80}},
                                                        {MouthShrugLower, {81}},
                                                        {MouthPressRight, {82}},
                                                        {MouthPressLeft, {83}},
                                                        {TongueOut, {86}}};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        FaceBlob blob{};
        for (const int position : expected.at(index)) {
            blob.at(position) = 153;
        }
        EXPECT_EQ(sentTo(nativeAvatar(), faceWith({{index, 0.6F}})).at("/tracking/face/v1"),
                  Value(blob))
            << kShapeNames[index];
    }
    EXPECT_EQ(nativeKeys().size(), 102);
    EXPECT_EQ(nativeKeys().back(), "NeckFlexLeft");
}

TEST(VrcftRoute, MixesAsVrcFaceTrackingDoes) {
    Face face = faceWith({{EyeBlinkLeft, 0.4F},
                          {EyeWideRight, 0.8F},
                          {BrowInnerUp, 0.2F},
                          {BrowDownLeft, 0.6F},
                          {MouthSmileRight, 0.9F},
                          {MouthFrownRight, 0.2F},
                          {JawLeft, 0.3F},
                          {MouthRight, 0.25F},
                          {NoseSneerLeft, 0.5F}});
    face.angles = {45, -9, 18, 45, 30, 45, -45};
    const Sent sent = sentTo({}, face, RouteKind::Vrcft);
    const std::map<std::string, float> expected{{"EyeLidLeft", 0.45F},
                                                {"EyeLidRight", 0.95F},
                                                {"BrowExpressionLeft", -0.5F},
                                                {"BrowExpressionRight", 0.1F},
                                                {"SmileFrownRight", 0.7F},
                                                {"SmileFrownLeft", 0},
                                                {"JawX", -0.3F},
                                                {"MouthX", 0.25F},
                                                {"NoseSneer", 0.25F},
                                                {"EyeLeftX", 0.577F},
                                                {"EyeRightX", -1},
                                                {"EyeY", -1},
                                                {"Head/Pitch", 0.5F},
                                                {"Head/Yaw", -0.1F},
                                                {"Head/Roll", 0.2F}};
    for (const auto& [name, value] : expected) {
        EXPECT_EQ(sent.at("FT/v2/" + name), Value(value)) << name;
    }
    EXPECT_EQ(sent.at("/tracking/eye/EyesClosedAmount"), Value());
}

TEST(NativeRoute, SendsTheBlobAloneWithTheGazeInIt) {
    Face face;
    face.angles[angle::LeftEyePitch] = 15;
    const Sent sent = sentTo(nativeAvatar(), face);
    ASSERT_THAT(sent, ElementsAre(Key("/tracking/face/v1")));
    EXPECT_NEAR(std::get<FaceBlob>(sent.begin()->second).at(7), 128, 1);
}

TEST(VrcftRoute, AppliesTheDefaultCorrectorsAndDeepensTheUpperLip) {
    const Sent sent = sentToAvatarWith(
        "v2/MouthClosed v2/LipSuckUpperLeft v2/LipSuckUpperRight v2/LipSuckLower "
        "v2/MouthUpperDeepenLeft v2/MouthUpperDeepenRight",
        faceWith({{JawOpen, 0.3F},
                  {MouthClose, 0.7F},
                  {MouthRollUpper, 0.8F},
                  {MouthUpperUpLeft, 0.25F},
                  {MouthRollLower, 0.4F},
                  {MouthLowerDownRight, 0.5F}}));
    expectFloats(sent, {{"v2/MouthClosed", 0.3F},
                        {"v2/LipSuckUpperLeft", 0.6F},
                        {"v2/LipSuckUpperRight", 0.8F},
                        {"v2/LipSuckLower", 0.3F},
                        {"v2/MouthUpperDeepenLeft", 0.25F},
                        {"v2/MouthUpperDeepenRight", 0}});
}

TEST(VrcftRoute, ALoneBoolHasVrcFaceTrackingsSense) {
    const char* names = "?v2/JawOpen ?v2/EyeClosedLeft ?v2/EyeClosed ?v2/BrowDown ?v2/BrowDownLeft";
    Face all;
    all.weights.fill(1);
    EXPECT_EQ(trueBools(sentToAvatarWith(names, {})), "v2/BrowDown v2/EyeClosed v2/EyeClosedLeft");
    EXPECT_EQ(trueBools(sentToAvatarWith(names, all)), "v2/BrowDownLeft v2/JawOpen");
}

TEST(VrcftRoute, KnowsAParameterByItsAddress) {
    AvatarInfo avatar = plainAvatar();
    avatar.inputs->push_back({"Tongue of mine", "/avatar/parameters/v2/TongueOut", Type::Float});
    EXPECT_EQ(sentTo(avatar, faceWith({{TongueOut, 0.5}})).at("v2/TongueOut"), Value(0.5F));
}

TEST(VrcftRoute, VrchatsOwnEyesTakeOverWhileTheAvatarsAreSwitchedOff) {
    VrcftRoute route(vrcftTemplateInputs());
    RouteState state;
    state.eyesSwitchedOn = false;
    PipelineOutput output;
    output.face = faceWith({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}, {EyeLookDownLeft, 0.5F}});
    const Sent sent = byName(route.messages(output, state));
    EXPECT_EQ(sent.at("/tracking/eye/EyesClosedAmount"), Value(1.F));
    EXPECT_EQ(sent.at("/tracking/eye/LeftRightPitchYaw"), Value(std::array{15.F, 0.F, 0.F, 0.F}));
}

TEST(VrcftRoute, CountsBitsForEachPrefixAndCutsNegativesWithoutASign) {
    std::vector<AvatarInput> inputs;
    for (const char* name :
         {"v2/JawX1", "v2/JawX2", "v2/JawX4", "v2/JawXNegative", "A/B/v2/JawX1", "A/B/v2/JawX2",
          "v2/JawX3", "v2/JawX99999999999", "Av2/JawX1", "v2/Unknown1"}) {
        inputs.push_back(inputNamed(name, Type::Bool));
    }
    inputs.push_back(inputNamed("v2/JawOpen", Type::Int));
    VrcftRoute route(inputs);
    const auto trueOnes = [&](std::size_t index, float weight) {
        return trueBools(sentBy(route, faceWith({{index, weight}})));
    };
    EXPECT_EQ(trueOnes(JawRight, 0.7F), "A/B/v2/JawX2 v2/JawX1 v2/JawX4");
    EXPECT_EQ(trueOnes(JawRight, 1), "A/B/v2/JawX1 A/B/v2/JawX2 v2/JawX1 v2/JawX2 v2/JawX4");
    EXPECT_EQ(trueOnes(JawLeft, 0.3F), "v2/JawX2 v2/JawXNegative");
    EXPECT_EQ(sentBy(route, {}).size(), 6 + 2) << "and VRChat's own gaze and lids";
}

TEST(VrcftRoute, GivesTheMouthToLipSyncOnceTheFaceHasComeToRest) {
    VrcftRoute route(vrcftTemplateInputs());
    EXPECT_EQ(sentBy(route, {}, 0, true).at("LipTrackingActive"), Value(true));
    EXPECT_EQ(sentBy(route, {}, 0.5, false).at("LipTrackingActive"), Value(true));
    EXPECT_EQ(sentBy(route, {}, 2, false).at("LipTrackingActive"), Value(false));
    EXPECT_EQ(sentBy(route, {}, 2, false).at("EyeTrackingActive"), Value(true));
}

std::set<std::string> movedParameters(Route& route) {
    const Sent atRest = sentBy(route, {});
    std::set<std::string> moved;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        for (const auto& [name, value] :
             sentBy(route, faceWith({{channel, channelScale(channel)}}))) {
            if (value != atRest.at(name)) {
                moved.insert(name);
            }
        }
    }
    // Both sides at once, for the highest bit of a mean.
    Face all;
    all.weights.fill(1);
    for (const auto& [name, value] : sentBy(route, all)) {
        if (value != atRest.at(name)) {
            moved.insert(name);
        }
    }
    return moved;
}

TEST(VrcftRoute, DrivesEveryFaceParameterOfTheRealTemplate) {
    VrcftRoute route(vrcftTemplateInputs());
    const std::set<std::string> moved = movedParameters(route);
    std::set<std::string> inTemplate;
    for (const char* file : {"10_modular_avatar.prefab", "11_vrcfury.prefab"}) {
        const std::string text = readFile(sample(std::string("unity/") + file));
        for (std::size_t at = 0; (at = text.find("FT/v2/", at)) != std::string::npos; ++at) {
            inTemplate.insert(text.substr(at, text.find_first_of("\r\n", at) - at));
        }
    }
    EXPECT_EQ(inTemplate.size(), 7 + 6 * 5 + 18 * 4);
    EXPECT_THAT(inTemplate, testing::IsSubsetOf(moved));
}

TEST(EyesRoute, BlinksAndLooksEvenIfOnlyTheShapesLook) {
    const Sent sent =
        sentTo(plainAvatar(),
               faceWith({{EyeBlinkLeft, 1}, {EyeBlinkRight, 0.6F}, {EyeLookDownLeft, 0.5F}}));
    EXPECT_EQ(sent.at("/tracking/eye/EyesClosedAmount"), Value(0.8F));
    EXPECT_EQ(sent.at("/tracking/eye/LeftRightPitchYaw"), Value(std::array{15.F, 0.F, 0.F, 0.F}));
}

}  // namespace
}  // namespace facewire::test
