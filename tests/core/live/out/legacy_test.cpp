#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/core/live/out/sent_values.h"
#include "tests/support/faces.h"

namespace facewire::test {
namespace {

using namespace shape;

// The avatar has just these parameters.
void expectDriven(const Face& face, const std::map<std::string, float>& expected) {
    std::vector<std::string> names;
    names.reserve(expected.size());
    for (const auto& parameter : expected) {
        names.push_back(parameter.first);
    }
    expectFloats(sentToAvatarWith(joined(names, " "), face), expected);
}

TEST(LegacyNames, TheMouthHasVrcFaceTrackingsV1Values) {
    expectDriven(faceWith({{JawOpen, 0.7F},
                           {MouthClose, 0.2F},
                           {JawLeft, 0.3F},
                           {MouthRight, 0.4F},
                           {MouthPucker, 0.5F},
                           {MouthFunnel, 0.4F},
                           {MouthUpperUpLeft, 0.1F},
                           {MouthSmileRight, 0.6F},
                           {MouthDimpleLeft, 0.1F},
                           {MouthFrownLeft, 0.8F},
                           {CheekPuff, 0.15F},
                           {TongueOut, 0.75F}}),
                 {{"JawOpen", 0.5F},
                  {"MouthApeShape", 0.2F},
                  {"JawX", -0.3F},
                  {"FT/MouthUpper", 0.4F},
                  {"MouthPout", 0.5F},
                  {"MouthLowerOverturn", 0.4F},
                  {"MouthUpperUpLeft", 0.3F},
                  {"MouthLowerDownRight", 0.2F},
                  {"MouthSmileLeft", 0.1F},
                  {"MouthSadLeft", 0.3F},
                  {"MouthSadRight", 0},
                  {"SmileSadLeft", -0.2F},
                  {"SmileSadRight", 0.6F},
                  {"SmileSad", 0.2F},
                  {"PuffSuck", 0.15F},
                  {"JawOpenApe", 0.3F},
                  {"JawOpenPuffLeft", 0.35F},
                  {"SmileRightPout", 0.1F},
                  {"MouthUpperUpLeftApe", 0.1F},
                  {"MouthUpperInsideOverturn", -0.4F},
                  {"TongueLongStep1", 1},
                  {"TongueLongStep2", 0.5F},
                  {"TongueSteps", 0.5F}});
}

TEST(LegacyNames, SoHaveTheEyesAndBrows) {
    Face face = faceWith({{EyeBlinkLeft, 1},
                          {EyeSquintLeft, 0.6F},
                          {EyeWideRight, 0.5F},
                          {BrowDownLeft, 0.4F},
                          {BrowDownRight, 0.2F}});
    face.angles = {0, 0, 0, 45, 30, 45, 0};
    expectDriven(face, {{"LeftEyeX", 0.577F},
                        {"RightEyeX", 0},
                        {"EyesY", -1},
                        {"LeftEyeLid", 0},
                        {"CombinedEyeLid", 0.5F},
                        {"RightEyeWiden", 0.5F},
                        {"RightEyeLidExpanded", 0.9F},
                        {"LeftEyeLidExpandedSqueeze", -0.6F},
                        {"BrowsDown", 0.4F},
                        {"BrowDownRight", 0.2F}});
}

TEST(LegacyNames, BitsHoldAMixOrThePieceOfALidThatItsToggleNames) {
    const char* names =
        "?SmileSad1 ?SmileSad2 ?SmileSadNegative ?TongueLongStep21 ?LeftEyeLidExpanded1 "
        "?LeftEyeLidExpanded2 ?LeftEyeWidenToggle";
    EXPECT_EQ(trueBools(sentToAvatarWith(names, {})), "LeftEyeLidExpanded1 LeftEyeLidExpanded2");
    EXPECT_EQ(trueBools(sentToAvatarWith(names, faceWith({{EyeWideLeft, 0.3F},
                                                          {MouthFrownLeft, 0.6F},
                                                          {MouthFrownRight, 0.6F},
                                                          {TongueOut, 1}}))),
              "LeftEyeLidExpanded1 LeftEyeWidenToggle SmileSad2 SmileSadNegative TongueLongStep21");
}

// These are the channels of three versions of Adjerry91's template.
TEST(LegacyNames, EveryChannelOfTheUsualTemplateIsDrivenInEachForm) {
    std::string names;
    for (std::string_view rest =
             "LeftEyeLid RightEyeLid LeftEyeLidExpandedSqueeze RightEyeLidExpandedSqueeze EyesX "
             "EyesY "
             "LeftEyeX RightEyeX EyesDilation JawOpen JawOpenSuck JawX MouthUpper MouthLower "
             "MouthPout "
             "MouthUpperUpLeft MouthUpperUpLeftPuffLeft MouthUpperUpRightPuffRight "
             "MouthLowerDownLeft "
             "MouthLowerDownLeftOverlay MouthLowerDownRightApe MouthUpperOverturn "
             "MouthLowerOverturn "
             "MouthLowerOverlay MouthLowerInside SmileSadLeft SmileSadRight SmileRightPout "
             "PuffSuckLeft "
             "TongueLongStep2 TongueX TongueY TongueRoll";
         !rest.empty();) {
        names += fmt::format("{0} ?{0}1 ?{0}2 ?{0}4 ?{0}8 ?{0}Negative ", takeUntil(rest, ' '));
    }
    const Sent sent = sentToAvatarWith(names + "?FaceTracking ?EyeTracking ?Hue1 ?Hue2", {});
    EXPECT_EQ(sent.size(), 33 * 6 + 2) << "and VRChat's own gaze and lids, but none of the toggles";
}

TEST(LegacyNames, AShortNameCountsOnlyAmongOthersOfTheSet) {
    for (const char* own : {"JawOpen", "JawOpen ?TongueUp ?MouthPout", "JawOpen v2/TongueOut",
                            "JawOpen v3/MouthPout", "JawOpen JawOpenWide"}) {
        EXPECT_FALSE(sentToAvatarWith(own, {}).contains("JawOpen")) << own;
    }
    EXPECT_FALSE(sentToAvatarWith("CheekPuffLeft CheekPuffRight", {}).contains("CheekPuffLeft"));
    for (const char* set : {"JawOpen MouthPout", "JawOpen ?LipTrackingActive"}) {
        EXPECT_TRUE(sentToAvatarWith(set, {}).contains("JawOpen")) << set;
    }
}

}  // namespace
}  // namespace facewire::test
