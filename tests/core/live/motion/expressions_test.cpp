#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/live/motion/library/motion_file.h"
#include "core/live/motion/library/packs.h"
#include "core/live/out/vrchat/avatar_driver.h"
#include "core/live/pipeline/pipeline.h"
#include "core/settings/actions/action.h"
#include "core/settings/actions/menu_commands.h"
#include "tests/support/avatars.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

using namespace shape;
using testing::ElementsAre;

const Face kTalking = faceWith({{JawOpen, 0.6}, {MouthSmileLeft, 0.5}, {BrowInnerUp, 0.4}});

// The pipeline and VRChat's rules, at 60 frames a second of a clock of our own.
class Show : public testing::Test {
protected:
    void start(const std::vector<std::string>& settings = {},
               const AvatarInfo& avatar = decoderAvatar(fineLayout())) {
        setup = setupWith(settings);
        pipeline.emplace(setup, 1);
        const auto keep = [this](double /*now*/, std::span<const Message> messages) {
            for (const Message& message : messages) {
                sent[message.address] = message.value;
            }
        };
        const auto feedBack = [this](const Feedback& feedback) {
            for (const std::string& unknown : pipeline.value().hear(now, feedback)) {
                asked.push_back("hold/" + unknown);
            }
        };
        driver.emplace(AvatarDriver::Outlets{
            keep, [] {}, [](auto&) {}, [](bool) {}, feedBack,
            [this](const Message& one) { sentOnce.emplace_back(one.address, one.value); },
            [this](const std::string& action) { asked.push_back(action); }});
        driver->configure(now, setup);
        wear(avatar);
    }

    void wear(const AvatarInfo& avatar) {
        auto report = std::make_shared<ScoutReport>();
        report->avatar = avatar;
        driver.value().see(now, report);
    }

    void hear(const std::string& parameter, double value) {
        driver.value().hear(now, {"/avatar/parameters/" + parameter, value, {}});
    }

    // Returns the largest step of any shape but the lids.
    float run(double seconds, const Face& face) {
        float largest = 0;
        for (const double end = now + seconds; now < end; now += 1. / 60) {
            if (voice) {
                hear("Voice", *voice);
            }
            pipeline.value().receive(now, {face});
            const Weights before = shown;
            output = pipeline.value().advance(now);
            driver.value().send(output);
            shown = output.face.weights;
            for (std::size_t index = 0; index < kShapeCount; ++index) {
                largest =
                    std::max(largest, isLid(index) ? 0 : std::abs(shown[index] - before[index]));
            }
        }
        return largest;
    }

    Message::Value parameter(const std::string& name) { return sent["/avatar/parameters/" + name]; }
    HeldExpressions& expressions() { return pipeline.value().expressions(); }

    facewire::Setup setup;
    std::optional<Pipeline> pipeline;
    std::optional<AvatarDriver> driver;
    double now = 0;
    std::optional<double> voice;
    PipelineOutput output;
    Weights shown{};
    std::map<std::string, Message::Value> sent;
    std::vector<std::pair<std::string, Message::Value>> sentOnce;
    std::vector<std::string> asked;
};

TEST_F(Show, AHeldExpressionBlendsInStaysOverTheLiveFaceAndBlendsOut) {
    start();
    const Face open = faceWith({{JawOpen, 0.5}});
    run(1, open);
    ASSERT_TRUE(expressions().hold(now, "emote/smile", Holder::User));
    EXPECT_LT(run(10, open), 0.1);
    EXPECT_NEAR(shown[MouthSmileLeft], 0.9, 0.01);
    EXPECT_NEAR(shown[JawOpen], 0.5, 0.01);

    pipeline->configure(setupWith({"idle.scene=reading"}));
    EXPECT_LT(run(1, open), 0.001) << "the motions were read anew";
    expressions().release("");
    EXPECT_LT(run(0.1, open), 0.1);
    expressions().hold(now, "emote/smile", Holder::User);
    EXPECT_LT(run(0.05, open), 0.1) << "it turns round on the way";
    expressions().release("emote/smile");
    run(1, open);
    EXPECT_EQ(shown[MouthSmileLeft], 0);
    EXPECT_FALSE(expressions().hold(now, "emote/unknown", Holder::User));
}

TEST_F(Show, EyesThatAreHeldWideStillBlinkShut) {
    start({"idle.enabled=false"});
    expressions().hold(now, "emote/surprise", Holder::User);
    run(1, {});
    ASSERT_GT(shown[EyeWideLeft], 0.5);
    run(0.5, faceWith({{EyeBlinkLeft, 1}, {EyeBlinkRight, 1}}));
    EXPECT_NEAR(shown[EyeWideLeft], 0, 0.01);
}

TEST(Peak, IsWhatLastsAndNotABlinkOnTheWay) {
    const Motion motion = parseMotion(R"({"keys": [
        {"time": 0.1, "eyeBlink": 1, "eyeSquint": 1}, {"time": 0.2, "eyeBlink": 0, "eyeSquint": 0},
        {"time": 0.5, "cheekPuff": 0}, {"time": 0.8, "cheekPuff": 0.7},
        {"time": 1.5, "cheekPuff": 0.7}, {"time": 2, "cheekPuff": 0}]})",
                                      "it");
    EXPECT_EQ(motion.findPeak(), faceWith({{CheekPuff, 0.7F}}));
}

TEST_F(Show, ATriggerNeedsItsMovementHeldAndEndsOnlyItsOwnHold) {
    start({"trigger.smile.expression=pout"});
    const Face smile = faceWith({{MouthSmileLeft, 0.9}, {MouthSmileRight, 0.9}});
    run(0.3, smile);
    run(1, {});
    EXPECT_THAT(expressions().heldNames(), ElementsAre());
    run(1.5, smile);
    EXPECT_GT(shown[CheekPuff], 0.8);
    expressions().hold(now, "emote/pout", Holder::User);
    run(1, {});
    EXPECT_GT(shown[CheekPuff], 0.8);
    expressions().release("", Holder::User);
    run(1, {});
    EXPECT_EQ(shown[CheekPuff], 0);
}

TEST_F(Show, TheIdleFaceSetsOffNoTrigger) {
    start({"trigger.smile.parameter=Hat", "trigger.smile.level=0.1", "trigger.smile.delay=0",
           "idle.fidget_interval=0.5"});
    pipeline->setPretendLost(true);
    run(60, {});
    EXPECT_THAT(sentOnce, ElementsAre());
}

TEST(Triggers, DoNotFlickerAtTheThreshold) {
    for (const TriggerSettings& settings : ShowSettings().triggers) {
        Random random(3);
        Trigger trigger;
        int changes = 0;
        bool wasOn = false;
        for (int frame = 0; frame < 3600; ++frame) {
            const double noise = frame % 500 == 499 ? -1 : random.uniform(-0.03, 0.03);
            const double strength = settings.level + 0.08 * std::sin(frame / 50.) + noise;
            const bool isOn = trigger.follow(frame / 60., static_cast<float>(strength), settings);
            changes += isOn != std::exchange(wasOn, isOn) ? 1 : 0;
        }
        EXPECT_EQ(changes, 1);
    }
}

TEST_F(Show, ATriggerThatTogglesStaysOnUntilTheNextTime) {
    start({"trigger.tongue.expression=emote/smile", "trigger.tongue.toggles=true"});
    for (const double smile : {0.9, 0., 0.9}) {
        run(1, faceWith({{TongueOut, 1}}));
        run(2, {});
        EXPECT_NEAR(shown[MouthSmileLeft], smile, 0.01);
    }
}

TEST_F(Show, ATriggerSetsTheAvatarsParameterOnceAndPutsBackWhatItWas) {
    AvatarInfo avatar = vrcftAvatar();
    avatar.inputs->push_back({"My Outfit", "/avatar/parameters/My_Outfit", AvatarInput::Type::Int});
    start({"trigger.cheeks.parameter=my outfit=3", "trigger.tongue.parameter=Tail"}, avatar);
    hear("My_Outfit", 7);
    run(3, faceWith({{CheekPuff, 1}, {TongueOut, 1}}));
    hear("My_Outfit", 3);  // VRChat's echo.
    run(3, {});
    run(1, faceWith({{CheekPuff, 1}}));
    driver->signOff(now);
    const auto is = [](int value) {
        return std::pair<std::string, Message::Value>("/avatar/parameters/My_Outfit", value);
    };
    EXPECT_EQ(sentOnce, (std::vector{is(3), is(7), is(3), is(7)}));
    VrchatStatus status;
    driver->describe(status);
    EXPECT_THAT(status.missingParameters, ElementsAre("Tail"));
}

TEST_F(Show, ATriggerPutsBackWhatTheAvatarHadFromTheStart) {
    AvatarInfo avatar = vrcftAvatar();
    avatar.id = "avtr_first";
    avatar.inputs->push_back(inputNamed("Outfit", AvatarInput::Type::Int));
    start({}, avatar);
    const auto valueAfterAPuff = [this] {
        run(1, faceWith({{CheekPuff, 1}}));
        EXPECT_EQ(sentOnce.at(sentOnce.size() - 1).second, Message::Value(3));
        driver->read(now, {{"Outfit", 3}});
        run(1, {});
        driver->read(now, {{"Outfit", 3}});  // An answer that was on its way.
        return sentOnce.back().second;
    };
    driver->read(now, {{"Outfit", 2}});
    setup = setupWith({"trigger.cheeks.parameter=Outfit=3"});
    pipeline->configure(setup);
    driver->configure(now, setup);
    EXPECT_EQ(valueAfterAPuff(), Message::Value(2)) << "read before there was a trigger";
    EXPECT_EQ(valueAfterAPuff(), Message::Value(2));

    // VRChat tells of a new avatar's values before its parameters have been looked up.
    avatar.id = "avtr_second";
    driver->hear(now, {"/avatar/change", std::nullopt, avatar.id});
    hear("Outfit", 5);
    wear(avatar);
    EXPECT_EQ(valueAfterAPuff(), Message::Value(5));
    avatar.id = "avtr_third";
    wear(avatar);
    EXPECT_EQ(valueAfterAPuff(), Message::Value(0)) << "and not another avatar's";
}

TEST_F(Show, AnActionSetsOrSwitchesAParameterAndATriggerPutsThatBack) {
    AvatarInfo avatar = vrcftAvatar();
    avatar.inputs->push_back(inputNamed("Ears", AvatarInput::Type::Bool));
    avatar.inputs->push_back(inputNamed("Outfit", AvatarInput::Type::Int));
    start({"trigger.cheeks.parameter=Outfit=3"}, avatar);
    const auto set = [this](const std::string& text) {
        return driver->setParameter(
            parseParameterChange(parseAction("set/" + text).subject).value());
    };
    hear("Ears", 1);
    EXPECT_TRUE(set("ears") && set("Ears") && set("Ears=true") && set("Outfit=5"));
    EXPECT_FALSE(set("Tail"));
    run(1, faceWith({{CheekPuff, 1}}));
    run(1, {});
    std::vector<Message::Value> values;
    std::ranges::transform(sentOnce, std::back_inserter(values),
                           [](auto& one) { return one.second; });
    EXPECT_EQ(values, (std::vector<Message::Value>{false, true, true, 5, 3, 5}));
}

TEST_F(Show, TheAvatarsOwnExpressionsGoOnlyToAnUploadThatHasThem) {
    const auto layout =
        std::make_shared<const Layout>(withExpressions(fineLayout(), {{"joy"}, {"smile"}}));
    const auto number = [&] { return parameter(layout->expressionParameter()); };
    const auto whole = [this](const char* name) {
        return expressionNamesFor(setup, driver->routeChoice()).whole(name);
    };
    start({"trigger.tongue.expression=joy"}, decoderAvatar(*layout));
    run(1, faceWith({{JawOpen, 1}}));
    EXPECT_EQ(driver->routeChoice().layout->id, fineLayout().id) << "its file is on another PC";
    EXPECT_EQ(driver->routeChoice().kind, RouteKind::Decoder);

    driver->see(now, std::make_shared<ScoutReport>(ScoutReport{
                         .search = {}, .avatar = decoderAvatar(*layout), .layout = layout}));
    EXPECT_EQ(whole("smile"), "avatar/smile");
    hear("Facewire/Hold/avatar/smile", 1);
    run(1, faceWith({{TongueOut, 1}}));
    EXPECT_EQ(number(), Message::Value(2)) << "the menu comes before the face";
    hear("Facewire/Hold/avatar/smile", 0);
    run(0.5, faceWith({{TongueOut, 1}}));
    EXPECT_EQ(number(), Message::Value(1));
    run(1, {});
    EXPECT_EQ(number(), Message::Value(0));

    setup.layout = layout;
    driver->configure(now, setup);
    wear(vrcftAvatar());
    EXPECT_EQ(whole("smile"), "emote/smile");
    EXPECT_FALSE(expressions().hold(now, "avatar/joy", Holder::User));
}

TEST_F(Show, ExpressivenessScalesAllButLidsAndGazeAndLeavesTriggersAlone) {
    Face face = kTalking;
    face.weights[EyeBlinkLeft] = face.weights[EyeBlinkRight] = 0.2;
    face.weights[EyeLookInLeft] = 0.3;
    face.weights[TongueOut] = 1;
    for (const float size : {0.3F, 1.5F}) {
        start({"face.expressiveness=" + std::to_string(size), "trigger.tongue.parameter=Tail"});
        run(1.5, face);
        for (const std::size_t index : {JawOpen, MouthSmileLeft, BrowInnerUp}) {
            EXPECT_NEAR(shown[index], size * face.weights[index], 0.001);
        }
        EXPECT_FLOAT_EQ(shown[EyeBlinkLeft], 0.2);
        EXPECT_FLOAT_EQ(shown[EyeLookInLeft], 0.3);
        EXPECT_THAT(output.triggered, testing::Contains(true));
    }
}

TEST_F(Show, SymmetryEvensLidsAndMouthButNotAWinkOrABrow) {
    const Face crooked = faceWith({{EyeBlinkLeft, 0.3},
                                   {EyeBlinkRight, 0.1},
                                   {MouthSmileRight, 0.8},
                                   {MouthLeft, 0.4},
                                   {BrowOuterUpLeft, 0.6}});
    for (const float share : {0.5F, 1.F}) {
        start({"face.symmetry=" + std::to_string(share)});
        run(1, crooked);
        EXPECT_NEAR(shown[EyeBlinkLeft] - shown[EyeBlinkRight], 0.2 * (1 - share), 0.001);
        EXPECT_NEAR(shown[MouthSmileLeft], 0.4 * share, 0.001);
        EXPECT_NEAR(shown[MouthSmileRight], 0.8 - 0.4 * share, 0.001);
        EXPECT_NEAR(shown[MouthLeft], 0.4 * (1 - share), 0.001);
        EXPECT_EQ(shown[BrowOuterUpRight], 0);
        run(1, faceWith({{EyeBlinkLeft, 0.1}, {EyeBlinkRight, 0.9}}));
        EXPECT_NEAR(shown[EyeBlinkLeft], 0.1, 0.001);
        EXPECT_NEAR(shown[EyeBlinkRight], 0.9, 0.001);
    }
}

TEST_F(Show, EyesThatAreKeptOpenWinkButDoNotBlinkUntilTheTimeIsUp) {
    start({"blink.mode=always", "blink.idle_bpm=60"});
    const Face smiling = faceWith({{EyeSquintLeft, 0.4}});
    const Face shut = faceWith({{EyeBlinkLeft, 0.9}, {EyeBlinkRight, 0.8}, {EyeSquintLeft, 0.4}});
    run(1, smiling);
    pipeline->openEyes().keep(now, true);
    run(1, smiling);
    const BlinkSignal before = output.blinkSignal;
    for (int frame = 0; frame < 240; ++frame) {
        run(0.001, frame % 60 < 6 ? shut : smiling);
        ASSERT_EQ(output.synced[EyeBlinkLeft] + output.synced[EyeBlinkRight], 0) << frame;
        ASSERT_NEAR(shown[EyeSquintLeft], 0.4, 0.1) << frame;
        ASSERT_EQ(output.blinkSignal.toggle, before.toggle);
    }
    pipeline->configure(setupWith());
    run(1, faceWith({{EyeBlinkLeft, 0.9}, {EyeBlinkRight, 0.1}}));
    EXPECT_NEAR(shown[EyeBlinkLeft], 0.9, 0.01);
    run(OpenEyes::kSeconds - 5, smiling);
    run(0.2, shut);
    EXPECT_EQ(shown[EyeBlinkRight], 1);
}

TEST_F(Show, HybridGivesTheVoiceTheOpeningOnlyWhileItSpeaks) {
    start({"output.lip_sync=hybrid"});
    run(1, kTalking);
    EXPECT_NEAR(shown[JawOpen], 0.6, 0.01);
    EXPECT_EQ(parameter("Facewire/MouthFree"), Message::Value(false));
    voice = 0.5;
    EXPECT_LT(run(1, kTalking), 0.15);
    EXPECT_EQ(shown[JawOpen], 0);
    EXPECT_NEAR(shown[MouthSmileLeft], 0.5, 0.01);
    voice = 0;
    run(0.3, kTalking);
    EXPECT_EQ(parameter("Facewire/MouthFree"), Message::Value(true)) << "between two words";
    run(1, kTalking);
    EXPECT_NEAR(shown[JawOpen], 0.6, 0.01);
    voice = 0.5;
    hear("MuteSelf", 1);
    run(1, kTalking);
    EXPECT_NEAR(shown[JawOpen], 0.6, 0.01) << "no viseme plays while muted";
    EXPECT_EQ(parameter("Facewire/MouthFree"), Message::Value(false));
}

TEST_F(Show, AVrcftAvatarGetsHybridOnlyIfItCanPlayVisemes) {
    voice = 0.5;
    AvatarInfo avatar = vrcftAvatar();
    start({"output.lip_sync=hybrid"}, avatar);
    run(1, kTalking);
    EXPECT_NEAR(shown[JawOpen], 0.6, 0.01);
    avatar.inputs->push_back(inputNamed("VisemesEnable", AvatarInput::Type::Bool));
    wear(avatar);
    run(1, kTalking);
    EXPECT_EQ(parameter("Mine/v2/JawOpen"), Message::Value(0.F));
    EXPECT_EQ(parameter("VisemesEnable"), Message::Value(true));
    pipeline->configure(setupWith());
    run(1, kTalking);
    EXPECT_EQ(parameter("VisemesEnable"), Message::Value()) << "it is the wearer's again";
}

TEST_F(Show, TheMenuSwitchesOffEyesAndMouthEachByItself) {
    start();
    driver->read(now, {{"Facewire/MouthOff", 1}});
    Face face = kTalking;
    face.weights[EyeSquintLeft] = 0.8;
    run(1, face);
    EXPECT_EQ(shown[JawOpen] + shown[MouthSmileLeft], 0) << "it was saved as off";
    EXPECT_NEAR(shown[EyeSquintLeft], 0.8, 0.01);
    EXPECT_EQ(parameter("Facewire/MouthFree"), Message::Value(true));

    driver->read(now, {{"Facewire/MouthOff", 0}});
    hear("Facewire/EyesOff", 1);
    const auto blinks = output.blink.count;
    EXPECT_LT(run(7, face), 0.1);
    EXPECT_NEAR(shown[JawOpen], 0.6, 0.01);
    EXPECT_EQ(shown[EyeSquintLeft], 0);
    EXPECT_GT(output.blink.count, blinks);
    EXPECT_EQ(sent["/tracking/eye/LeftRightPitchYaw"], Message::Value()) << "VRChat looks about";

    hear("Facewire/Hold/emote/smile", 1);
    driver->hear(now, {"/avatar/change", std::nullopt, "avtr_other"});
    run(1, face);
    EXPECT_NEAR(shown[EyeSquintLeft], 0.8, 0.01);
    EXPECT_THAT(expressions().heldNames(), ElementsAre());
}

TEST_F(Show, AMenuButtonThatIsHeardTwiceActsOnce) {
    start();
    for (const int number : {5, 5, 0, 0, 5, 0, 99, 0}) {
        hear("Facewire/Command", number);
    }
    hear("Facewire/Hold/emote/gone", 1);
    EXPECT_THAT(asked,
                ElementsAre("pretend-lost", "pretend-lost", "menu command 99", "hold/emote/gone"));
}

TEST_F(Show, AMenuHoldThatAnActionReleasedReturnsOnlyWithANewPress) {
    start();
    hear("Facewire/Hold/emote/smile", 1);
    EXPECT_THAT(expressions().heldNames(), ElementsAre("emote/smile"));
    expressions().release("");
    voice = 0.5;
    run(1, {});
    EXPECT_THAT(expressions().heldNames(), ElementsAre());
    hear("Facewire/Hold/emote/smile", 1);
    EXPECT_THAT(expressions().heldNames(), ElementsAre("emote/smile"));
    hear("Facewire/Hold/emote/smile", 0);
    EXPECT_THAT(expressions().heldNames(), ElementsAre());
}

TEST_F(Show, AnExpressionOfAnyLengthIsHeldFromTheMenu) {
    std::string name = "emote/";
    for (int letters = 0; letters < 30; ++letters) {
        name += "照";
    }
    const TempDir dir;
    dir.write("profiles/default/motions/" + name + ".json",
              R"({"keys": [{"time": 1, "cheekPuff": 1}]})");
    start();
    Warnings warnings;
    setup.motions =
        std::make_shared<MotionLibrary>(loadPacks({dir.path()}, setup.settings, warnings));
    pipeline.emplace(setup, 1);
    EXPECT_LT(holdParameter(name).size(), 50);
    hear(holdParameter(name), 1);
    EXPECT_THAT(expressions().heldNames(), ElementsAre(name));
    hear(holdParameter(name), 0);
    EXPECT_THAT(expressions().heldNames(), ElementsAre());
}

TEST_F(Show, BeingAfkCanLeaveTrackingOn) {
    for (const bool idles : {true, false}) {
        start({idles ? "idle.when_afk=true" : "idle.when_afk=false"});
        hear("AFK", 1);
        run(1, kTalking);
        EXPECT_EQ(output.tracked, !idles);
    }
}

TEST_F(Show, ALimitHoldsForExpressionsAndCompletedBlinksToo) {
    start({"shape.mouthSmileLeft.limit=0.4", "shape.eyeBlinkLeft.limit=0.8"});
    expressions().hold(now, "emote/smile", Holder::User);
    run(1, {});
    run(0.2, faceWith({{EyeBlinkLeft, 0.9}, {EyeBlinkRight, 0.9}}));
    EXPECT_FLOAT_EQ(shown[MouthSmileLeft], 0.4);
    EXPECT_NEAR(shown[EyeBlinkLeft], 0.8, 0.001);
}

TEST_F(Show, SmoothingAboveOneSoftensALargeMove) {
    const auto secondsTo90 = [this](const std::string& control) {
        start({"smoothing.mouth=" + control});
        run(1, {});
        const double from = now;
        while (shown[JawOpen] < 0.9) {
            run(0.001, faceWith({{JawOpen, 1}}));
        }
        return now - from;
    };
    EXPECT_LT(secondsTo90("1"), 0.07) << "as stored values have it";
    EXPECT_NEAR(secondsTo90("1.5"), 0.2, 0.04);
    EXPECT_NEAR(secondsTo90("2"), 0.37, 0.05);
    run(3, {});
    EXPECT_EQ(shown[JawOpen], 0);
}

}  // namespace
}  // namespace facewire::test
