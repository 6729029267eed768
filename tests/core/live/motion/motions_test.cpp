#include <set>

#include <gmock/gmock.h>

#include "core/live/motion/library/motion_file.h"
#include "core/live/motion/library/motion_player.h"
#include "core/live/motion/library/packs.h"
#include "tests/support/checks.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using Personality = IdleSettings::Personality;
using testing::HasSubstr;

std::string steadyJaw(double weight) {
    const std::string value = std::to_string(weight);
    return R"({"keys": [{"time": 0, "jawOpen": )" + value + R"(}, {"time": 1, "jawOpen": )" +
           value + "}]}";
}

// The options of the variants of "m/a" that are picked.
std::set<std::string> picks(const std::vector<std::string>& options, const MotionContext& context,
                            Situations situations = {}) {
    MotionLibrary library;
    for (const std::string& option : options) {
        library.add(MotionName::parse("m/a" + option), {});
    }
    const MotionPicker picker(library, context);
    Random random(1);
    std::set<std::string> picked;
    for (int draw = 0; draw < 30; ++draw) {
        const Motion* motion = picker.pick("m/a", situations, random);
        for (std::size_t index = 0; index < options.size(); ++index) {
            if (motion == &library.variants()[index].motion) {
                picked.insert(options[index]);
            }
        }
    }
    return picked;
}

TEST(MotionNames, TheHighestPriorityThatHoldsWins) {
    using Picked = std::set<std::string>;
    const std::vector<std::string> all{"",      "--LIVELY", "--LEFTY",   "--LEFTY--LIVELY",
                                       "--mia", "--&afk",   "--mia&afk", "--&speaking--PURE"};
    const Situations afk{false, false, true};
    EXPECT_EQ(picks(all, {"bo", false, Personality::Pure}), Picked{""});
    EXPECT_EQ(picks(all, {"bo", false, Personality::Lively}), Picked{"--LIVELY"});
    EXPECT_EQ(picks(all, {"bo", true, Personality::Pure}), Picked{"--LEFTY"});
    EXPECT_EQ(picks(all, {"bo", true, Personality::Lively}), Picked{"--LEFTY--LIVELY"});
    EXPECT_EQ(picks(all, {"mia", true, Personality::Lively}), Picked{"--mia"});
    EXPECT_EQ(picks(all, {"bo", true, Personality::Lively}, afk), Picked{"--&afk"});
    EXPECT_EQ(picks(all, {"mia", true, Personality::Lively}, afk), Picked{"--mia&afk"});
    EXPECT_EQ(picks(all, {"mia", true, Personality::Pure}, {true, false, false}),
              Picked{"--&speaking--PURE"});
    EXPECT_EQ(picks({"--&muted"}, {}), Picked{});
    EXPECT_EQ(
        picks({"--RAND0", "--PURE--RAND0", "--RAND1--PURE"}, {"bo", false, Personality::Pure}),
        (Picked{"--PURE--RAND0", "--RAND1--PURE"}));
}

TEST(MotionNames, WrongOnesAreRefused) {
    for (const char* name : {"smile", "a/b/c", "../x", "m/a--", "m/a--GRUMPY", "m/a--&asleep",
                             "m/a--PURE--LIVELY", "m/a--RAND", "m/a--../../x"}) {
        EXPECT_THROW(MotionName::parse(name), UserError) << name;
    }
}

TEST(MotionFile, KeysEaseAndShorthandsSetBothSides) {
    const Motion motion = parseMotion(
        R"({"keys": [{"time": 1, "mouthSmile": 0.8, "gazeYaw": -17.85}, {"time": 2, "headRoll": 4}]})",
        "it");
    EXPECT_EQ(motion.duration, 2);
    EXPECT_FLOAT_EQ(motion.at(0.25).weights[shape::MouthSmileRight], 0.125F);
    const Face end = motion.at(2);
    EXPECT_FLOAT_EQ(end.weights[shape::MouthSmileLeft], 0.8F);
    EXPECT_FLOAT_EQ(end.weights[shape::EyeLookOutLeft], 0.5F);
    EXPECT_FLOAT_EQ(end.weights[shape::EyeLookInRight], 0.5F);
    EXPECT_EQ(end.weights[shape::EyeLookInLeft], 0);
    EXPECT_EQ(end.angles, (Angles{0, 0, 4, 0, -17.85F, 0, -17.85F}));
}

TEST(MotionFile, NamesWhatIsWrong) {
    const auto error = [](const char* json) {
        return errorOf([&] { parseMotion(json, "wave.json"); });
    };
    EXPECT_THAT(error(R"({"keys": [{"time": 1, "jawOpn": 1}]})"), HasSubstr("\"jawOpn\""));
    EXPECT_THAT(error(R"({"keys": [{"time": 1, "jawOpen": 80}]})"), HasSubstr("from 0 to 1"));
    EXPECT_THAT(error(R"({"keys": [{"time": 2}, {"time": 1}]})"), HasSubstr("order of time"));
    EXPECT_THAT(error(R"({"keys": [7]})"), HasSubstr("\"time\""));
    EXPECT_THAT(error(R"({"keys": []})"), HasSubstr("lasts 0 s"));
    EXPECT_THAT(error(R"({"version": 2})"), HasSubstr("newer Facewire"));
    EXPECT_THAT(error("{"), HasSubstr("wave.json is not valid JSON"));
}

class Packs : public testing::Test {
protected:
    float jawOf(const std::string& name) {
        const MotionLibrary library = loadPacks(folder, settings, warnings);
        Random random(1);
        const Motion* motion =
            MotionPicker(library, MotionContext::of(settings)).pick(name, {}, random);
        return motion != nullptr ? motion->at(0.5).weights[shape::JawOpen] : -1;
    }

    TempDir dir;
    ConfigFolder folder{dir.path()};
    Settings settings;
    Warnings warnings;
};

TEST_F(Packs, TheAvatarsOverridesTheScenesWhichOverridesTheBuiltIn) {
    dir.write("scenes/chatting/emote/nod.json", steadyJaw(0.25));
    dir.write("profiles/mia/motions/emote/nod.JSON", steadyJaw(0.5));
    EXPECT_EQ(jawOf("emote/nod"), 0);
    EXPECT_EQ(jawOf("fidget/read-chat"), -1);
    settings.idle.scene = "chatting";
    EXPECT_EQ(jawOf("emote/nod"), 0.25);
    EXPECT_EQ(jawOf("fidget/read-chat"), 0);
    settings.profile = "mia";
    EXPECT_EQ(jawOf("emote/nod"), 0.5);
    EXPECT_THAT(englishOf(warnings), testing::IsEmpty());
}

TEST_F(Packs, ABrokenFileIsNamedAndSkipped) {
    dir.write("profiles/default/motions/emote/nod.json", "{oops");
    dir.write("profiles/default/motions/emote/odd--GRUMPY.json", steadyJaw(1));
    dir.write("profiles/default/motions/emote/sound.json", steadyJaw(1));
    EXPECT_EQ(jawOf("emote/sound"), 1);
    EXPECT_THAT(englishOf(warnings),
                testing::ElementsAre(HasSubstr("nod.json"), HasSubstr("odd--GRUMPY")));
    EXPECT_EQ(jawOf("emote/nod"), 0);
}

TEST_F(Packs, ARecordingBecomesACalibratedMotion) {
    settings.calibration.rest[shape::JawOpen] = 0.5;
    const Take take = makeTake(1, 60, [](double /*time*/) {
        return FaceFrame{faceWith({{shape::JawOpen, 0.75}})};
    });
    saveRecordedMotion(folder, settings, "emote/あくび", take);
    EXPECT_EQ(jawOf("emote/あくび"), 0.5);
    EXPECT_THROW(saveRecordedMotion(folder, settings, "emote/あくび", take), UserError);
    EXPECT_THROW(saveRecordedMotion(folder, settings, "emote/empty", lostTake(1)), UserError);
}

TEST(IdleFace, EntersALoopAtTheNearestPoseAndFollowsTheSituation) {
    const auto library = std::make_shared<MotionLibrary>();
    library->add(
        MotionName::parse("idle/turn"),
        parseMotion(R"({"keys": [{"time": 5, "headYaw": 30}, {"time": 10, "headYaw": 0}]})", "it"));
    library->add(MotionName::parse("idle/turn--&afk"), parseMotion(steadyJaw(0.5), "it"));
    MotionPlayer player(1);
    player.configure({}, library);
    player.enterIdle(100, faceWith({{kShapeCount + angle::HeadYaw, 20}}));
    EXPECT_NEAR(player.idleFace(100).angles[angle::HeadYaw], 20, 0.2);

    player.setSituations({false, false, true});
    Face face;
    for (int frame = 1; frame < 200; ++frame) {
        face = player.idleFace(100 + frame / 60.);
    }
    EXPECT_EQ(face, faceWith({{shape::JawOpen, 0.5}}));
}

TEST(IdleFace, GlancesSwaysAndSmilesUnlessTurnedOff) {
    Face most;
    for (const TakeRow& row : rendered(lostTake(120), setupWith())) {
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            most.channel(channel) =
                std::max(most.channel(channel), std::abs(row.frame.face.channel(channel)));
        }
    }
    EXPECT_GT(most.angles[angle::LeftEyeYaw], 10);
    EXPECT_GT(most.angles[angle::HeadYaw], 2);
    EXPECT_GT(most.weights[shape::BrowInnerUp], 0.2);
    EXPECT_GT(most.weights[shape::MouthSmileLeft], 0.3);
    EXPECT_EQ(most.weights[shape::JawOpen], 0) << "the mouth belongs to lip sync";

    for (TakeRow& row : rendered(lostTake(30), setupWith({"idle.enabled=false"}))) {
        row.frame.face.weights[shape::EyeBlinkLeft] = row.frame.face.weights[shape::EyeBlinkRight] =
            0;
        ASSERT_EQ(row.frame.face, Face{});
    }
}

TEST(IdleFace, ThePersonalitiesDifferInLookAndBlinkRate) {
    std::vector<Weights> looks;
    std::set<double> rates;
    for (const std::string name : {"natural", "lively", "elegant", "pure", "stylish", "carefree"}) {
        const auto setup = setupWith({"idle.personality=" + name, "blink.mode=never"});
        rates.insert(setup.settings.blink.idleBpm);
        const Take take = rendered(lostTake(120), setup);
        Weights mean{};
        for (const TakeRow& row : take) {
            for (std::size_t index = 0; index < kShapeCount; ++index) {
                mean[index] += row.frame.face.weights[index] / static_cast<float>(take.size());
            }
        }
        for (const Weights& other : looks) {
            EXPECT_GT(largestDifference(mean, other), 0.1) << name;
        }
        looks.push_back(mean);
    }
    EXPECT_EQ(rates.size(), 6);
}

}  // namespace
}  // namespace facewire::test
