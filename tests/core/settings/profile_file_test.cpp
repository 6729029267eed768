#include "core/settings/storage/profile_file.h"

#include <gmock/gmock.h>

#include "core/avatar/read/models/corrections.h"
#include "core/workflows/fit_stamp.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class ProfileFile : public testing::Test {
protected:
    std::string import(const std::string& text) {
        return importProfile(other, folder.write("in.json", text), warnings);
    }

    TempDir folder;
    Configuration other{folder / "other"};
    Warnings warnings;
};

TEST_F(ProfileFile, EachImportGetsANameOfItsOwn) {
    const std::string text = R"({"format": "facewire-profile", "name": "ミア",
        "motions": {"emote/wave.csv": "time,jawOpen"}})";
    EXPECT_EQ(import(text), "ミア");
    EXPECT_EQ(import(text), "ミア 2");
    EXPECT_EQ(readFile(other.folder().motions("ミア 2") / "emote/wave.csv"), "time,jawOpen");
}

TEST_F(ProfileFile, Version1StaysReadableAndCannotChangeThisPcsSettings) {
    other.set("profile", import("\xEF\xBB\xBF"
                                R"({"format": "facewire-profile", "version": 1, "name": "Default",
        "settings": {"blink.idle_bpm": 9, "blink.hold": -1, "output.address": "10.0.0.1:1"}})"));
    EXPECT_EQ(other.settings().profile, "Default 2");
    EXPECT_EQ(other.settings().blink.idleBpm, 9);
    EXPECT_EQ(other.settings().output.address, OutputSettings().address);
    EXPECT_THAT(englishOf(warnings), ElementsAre(HasSubstr("blink.hold")));
}

TEST_F(ProfileFile, AnImportedOneKeepsItsValuesAndStoresOnlyWhatDiffers) {
    other.set({key::kSmoothingEyes.is(0.9), key::kBlinkIdleBpm.is(9)});
    folder.write("other/profiles/default/motions/emote/same.csv", "same");
    other.set("profile", import(R"({"format": "facewire-profile", "name": "mia",
        "settings": {"blink.idle_bpm": 9}, "motions": {"emote/same.csv": "same"}})"));
    EXPECT_EQ(other.settings().smoothing.eyes, 0.5);
    EXPECT_FALSE(isPresent(other.folder().motions("mia") / "emote/same.csv"));
    EXPECT_EQ(other.settings().blink.idleBpm, 9);
    EXPECT_FALSE(other.isAvatarsOwn(key::kBlinkIdleBpm));
}

TEST_F(ProfileFile, ARefusedFileLeavesNothingBehind) {
    for (const char* rest : {R"("version": 2)", R"("motions": {"../x.csv": ""})",
                             R"("motions": {"a/../../x.csv": ""})", R"("motions": {"a/x.exe": ""})",
                             R"("motions": {"a/x.csv": 1})", R"("motions": [])",
                             R"("layouts": {"x": "{}"})", R"("settings": 3)"}) {
        const std::string text = std::string(R"({"format": "facewire-profile", )") + rest + "}";
        EXPECT_THAT(errorOf([&] { import(text); }), HasSubstr("in.json")) << rest;
    }
    EXPECT_THAT(errorOf([&] { import(R"({"version": 1})"); }), HasSubstr("not a Facewire profile"));
    EXPECT_FALSE(std::filesystem::exists(folder / "other"));
}

TEST(Corrections, OverruleTheMatchUntilTheyAreTakenBack) {
    const ModelMesh mesh{"Face", {"jawOpen", "あ", "tongueOut"}};
    const auto corrected = [](const ModelMesh& one, const std::string& corrections) {
        std::vector<MeshBinding> bindings{matchShapes(one)};
        applyCorrections(corrections, {one}, bindings);
        return bindings[0];
    };
    const MeshBinding automatic = matchShapes(mesh);
    std::string text = withCorrection("", automatic, shape::JawOpen, "あ");
    text = withCorrection(text, automatic, shape::TongueOut, "");
    EXPECT_EQ(corrected(mesh, text).nameOf(shape::JawOpen), "あ");
    EXPECT_EQ(corrected(mesh, text).nameOf(shape::TongueOut), "");
    EXPECT_EQ(corrected({"Face", {"jawOpen"}}, text).nameOf(shape::JawOpen), "jawOpen");
    text = withCorrection(text, automatic, shape::JawOpen, "jawOpen");
    EXPECT_EQ(withCorrection(text, automatic, shape::TongueOut, "tongueOut"), "");
    EXPECT_THAT(errorOf([&] { corrected(mesh, R"({"Face": 1})"); }), HasSubstr("avatar.matches"));
}

TEST(FitStamp, OnlyANewCalibrationOfTheChosenLayoutCallsForANewFit) {
    const TempDir dir;
    dir.write("layouts/abc123.json", "");
    Configuration configuration(dir.path());
    configuration.set({key::kAvatarLayout.is("abc123"), key::kBlinkIdleBpm.is(9),
                       key::kAvatarFitStamp.is(fitStamp("abc123", {}))});
    EXPECT_FALSE(needsNewFit(configuration));
    configuration.set("calibration.headYaw.rest", 12.);
    EXPECT_FALSE(needsNewFit(configuration)) << "recentring";
    configuration.set("calibration.jawOpen.rest", 0.1);
    EXPECT_TRUE(needsNewFit(configuration));
    configuration.set({key::kAvatarLayout.is("fine")});
    EXPECT_FALSE(needsNewFit(configuration));
    configuration.set({key::kOutputLayout.is("abc123")});
    EXPECT_TRUE(needsNewFit(configuration)) << "it is still the one that is sent";
}

}  // namespace
}  // namespace facewire::test
