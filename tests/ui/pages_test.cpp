#include <QDropEvent>
#include <QMimeData>
#include <thread>

#include "core/live/pipeline/row_source.h"
#include "core/settings/storage/layout_store.h"
#include "core/workflows/export_package.h"
#include "tests/simulator/avatar.h"
#include "tests/support/made_face.h"
#include "tests/ui/window_fixture.h"
#include "ui/kit/task_bar.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Face kOpenJaw = faceWith({{shape::JawOpen, 0.66}});

class Pages : public Window {
protected:
    // As VRChat receives them, over so many seconds of the bridge's clock.
    int blinksIn(double seconds) {
        const std::size_t first = vrchat.datagrams().size();
        const double end = service->bridge().status().now + seconds;
        eventually(
            [&] { return !vrchat.datagrams().empty() && service->bridge().status().now > end; });
        int blinks = 0;
        bool shut = false;
        for (const auto& datagram : std::span(vrchat.datagrams()).subspan(first)) {
            for (const OscMessage& message : datagram) {
                if (message.address.ends_with("Shape/eyeBlinkLeft")) {
                    const bool now = message.numbers.at(0) > 0.6;
                    blinks += now && !shut ? 1 : 0;
                    shut = now;
                }
            }
        }
        return blinks;
    }

    // The exported package on another player's client, fed with what the fake VRChat has.
    float blendshapeForOthers(const std::string& mesh, const std::string& name,
                              const Layout& exported = fineLayout()) {
        using namespace simulator;
        // First, since the phone is silent while the package loads.
        std::map<std::string, int> ints;
        for (const PoseTable& table : exported.tables) {
            ints[table.parameter] = static_cast<int>(vrchat.parameter(table.parameter).value_or(0));
        }
        const simulator::Prefab prefab = loadPrefab(
            importPackage(platform.exportFolder /
                          usualPackageName(service->configuration(), service->settings().profile)),
            Tool::ModularAvatar);
        Avatar avatar(prefab, {.local = false});
        avatar.receive("Facewire/Active", true);
        for (const auto& [parameter, value] : ints) {
            avatar.receive(parameter, value);
        }
        avatar.run(1.5);
        return avatar.blendshape(mesh, name);
    }

    // While the phone sends an open jaw.
    bool vrchatGetsMove(const std::string& move, double value) {
        return eventually([&] {
            phone.show(kOpenJaw);
            return std::abs(vrchat.parameter("Facewire/Shape/" + move).value_or(-1) - value) < 0.01;
        });
    }
};

TEST_F(Pages, TheBpmSliderChangesTheBlinksThatVrchatReceives) {
    open("My face", {{"blink.interval_cv", 0.}, {"idle.enabled", false}});
    press("blink.idle_bpm", Qt::Key_End);
    EXPECT_GE(blinksIn(4), 4);
    press("blink.idle_bpm", Qt::Key_Home);
    blinksIn(0.5);
    EXPECT_EQ(blinksIn(4), 0);
}

TEST_F(Pages, PretendingALossIgnoresThePhoneUntilItIsSwitchedOff) {
    open("My face");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    click("pretend-lost");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0, kOpenJaw));
    EXPECT_TRUE(shows("Aiming at", kOpenJaw));
    click("pretend-lost");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
}

TEST_F(Pages, TheWholeFaceIsCalmedAndTheEyesAreKeptOpen) {
    open("My face");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    press("face.expressiveness", Qt::Key_Home);
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.13, kOpenJaw));

    const Face shut = faceWith({{shape::EyeBlinkLeft, 1}, {shape::EyeBlinkRight, 1}});
    open("Show");
    ASSERT_TRUE(vrchatGets(shape::EyeBlinkLeft, 1, shut));
    click("eyes-open");
    EXPECT_TRUE(vrchatGets(shape::EyeBlinkLeft, 0, shut));
    click("eyes-open");
    EXPECT_TRUE(vrchatGets(shape::EyeBlinkLeft, 1, shut));
}

TEST_F(Pages, AShapeIsFoundTunedAndSwitchedOff) {
    open("My face");
    click("single-shapes");
    type("search", "JAW open");
    EXPECT_THAT(shownText(), Not(HasSubstr("Cheeks")));
    EXPECT_EQ(visible("shape/eyeBlinkLeft"), nullptr);
    press("shape.jawOpen.gain/number", Qt::Key_PageUp);
    EXPECT_DOUBLE_EQ(controller->settings().calibration.shapes[shape::JawOpen].gain, 1.1);
    click("shape.jawOpen.gain/reset");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    EXPECT_TRUE(find<QAbstractButton>("shape.jawOpen.off").isChecked()) << "lit means On";
    click("shape.jawOpen.off");
    EXPECT_TRUE(controller->settings().calibration.shapes[shape::JawOpen].off);
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0, kOpenJaw));
}

TEST_F(Pages, CalibrationNeedsThePhoneAndThenRemovesTheRestingFace) {
    open("My face");
    click("capture-neutral");
    EXPECT_TRUE(shows("Connect your tracker first"));
    const Face resting = faceWith({{shape::JawOpen, 0.33}});
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.33, resting));
    click("capture-neutral");
    EXPECT_TRUE(shows("Your resting face is learnt", resting));
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0, resting));
    click("clear-calibration");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.33, resting));
    click("undo");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0, resting));
    click("redo");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.33, resting));
}

TEST_F(Pages, TheGuidedMinuteFitsALayoutThatIsExportedSentAndLaterOutdated) {
    open("Avatars");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    click("advanced/avatar.");
    click("start-fit");
    window->resize(900, 500);  // That must not end the minute, nor a new language the fit.
    const RowSource performer = demoFace(1);
    bool wasAskedToFrown = false;
    const auto isCaptured = [&] {
        const std::string text = shownText();
        wasAskedToFrown = wasAskedToFrown || text.find("Frown") != std::string::npos;
        return text.find("Fitting") != std::string::npos || visible("fitted") != nullptr;
    };
    ASSERT_TRUE(fastForward([&] { return performer().value().frame.face; }, isCaptured))
        << shownText();
    for (const auto& [language, title] :
         {std::pair("ja", "アバター"), std::pair("en", "Avatars")}) {
        controller->set(SettingValues{{"window.language", std::string(language)}});
        ASSERT_TRUE(
            eventually([&] { return find<QAbstractButton>("page/Avatars").text() == title; }));
    }
    click("advanced/avatar.");
    ASSERT_TRUE(eventually([&] { return visible("fitted") != nullptr; }, 240)) << shownText();
    EXPECT_TRUE(wasAskedToFrown);
    EXPECT_TRUE(shows("on a part of the minute that the fit did not see"));
    EXPECT_EQ(service->bridge().status().layoutId, fineLayout().id)
        << "the avatar has only the old tables";

    click("export-fitted");
    find("exported");
    const Layout fitted = LayoutStore(service->configuration().folder()).find("auto");
    EXPECT_NE(fitted.id, fineLayout().id);
    ASSERT_TRUE(eventually([&] {
        phone.show(kOpenJaw);
        return std::abs(vrchat.face(fitted)[shape::JawOpen] - 0.66) < 0.1;
    }));
    EXPECT_NEAR(blendshapeForOthers("Body", "jawOpen", fitted), 0.66, 0.13);

    EXPECT_THAT(shownText(), testing::Not(testing::HasSubstr("earlier calibration")));
    controller->set({{"calibration.jawOpen.rest", 0.1}});
    EXPECT_TRUE(shows("fitted to an earlier calibration"));
}

TEST_F(Pages, ARecordedMotionIsListedAndPlays) {
    open("Show", {{"idle.enabled", false}});
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    click("motions");
    type("motion-name", "Big Yawn");
    press("motion-seconds", Qt::Key_Down);
    press("motion-seconds", Qt::Key_Down);
    click("record-motion");
    ASSERT_TRUE(shows("Saved as emote/big-yawn", kOpenJaw));
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0, {}));
    click("play/emote/big-yawn");
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.66, {}));
    click("undo");
    EXPECT_EQ(visible("play/emote/big-yawn"), nullptr);
    click("redo");
    find("play/emote/big-yawn");
}

TEST_F(Pages, TheExportButtonWritesAPackageThatTheSimulatorRuns) {
    open("Avatars");
    click("export");
    ASSERT_TRUE(shows("Facewire.unitypackage"));
    click("show-package");
    EXPECT_EQ(opened, platform.exportFolder);
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    EXPECT_NEAR(blendshapeForOthers("Body", "jawOpen"), 0.66, 0.07);
}

TEST_F(Pages, AnExportedLayoutIsSentAtOnce) {
    open("Avatars");
    click("advanced/avatar.");
    choose("avatar.layout", "Classic (fallback)");
    const std::string before = find<QLabel>("synced-bits").text().toStdString();
    click("avatar.head");
    EXPECT_EQ(std::stoi(find<QLabel>("synced-bits").text().toStdString()), std::stoi(before) + 24);
    click("export");
    EXPECT_TRUE(eventually([&] { return vrchat.parameter("PerfectSyncValue0").has_value(); }));
}

TEST_F(Pages, ACorrectedMatchSurvivesARestartAndIsExported) {
    open("Avatars");
    drop(folder.write("notes.fbx", "not a model"));
    EXPECT_TRUE(shows("The avatar could not be added"));
    EXPECT_EQ(controller->settings().avatar.model, "");
    drop(folder.write("ミア.glb", glb({{"Face", TestNode::Kind::Mesh, {"eyeBlink_L", "ぱか"}}})));
    click("findings");
    ASSERT_TRUE(shows("No shape was found for: jaw"));
    controller->set(key::kAvatarMatches, R"({"Face": {"tongueOut": ""}})");
    open("Avatars");
    click("advanced/avatar.");
    click("correct-matches");
    choose("match/jawOpen", "ぱか");
    open("Avatars", {{"output.sharpen", 0.}});  // The Ints are read while the jaw still moves.
    ASSERT_TRUE(shows("ぱか"));
    click("export");
    ASSERT_TRUE(shows("Exported"));
    ASSERT_TRUE(vrchatGetsMove("jawOpen", 0.66));
    EXPECT_NEAR(blendshapeForOthers("Face", "ぱか", *service->setup().layout), 0.66, 0.07);
}

TEST_F(Pages, AnOrdinaryAvatarIsExportedWithOneClickAndTunedLive) {
    open("Avatars");
    drop(folder.write("mia.glb", glb(madeFace())));
    ASSERT_TRUE(shows("mouth_smile"));
    EXPECT_EQ(find<QLabel>("synced-bits").text(), "55 / 256");
    click("export");
    find("exported");
    click("advanced/avatar.");
    ASSERT_TRUE(vrchatGetsMove("aa", 1));
    press("strength.mouth", Qt::Key_Home);
    EXPECT_TRUE(vrchatGetsMove("aa", 0));
}

TEST_F(Pages, OnlyTheWornAvatarsCachedOscConfigIsMovedAside) {
    const std::string cache = "home/AppData/LocalLow/VRChat/VRChat/OSC/usr_1/Avatars/";
    const Path worn = folder.write(cache + "avtr_1.json", R"({"id": "avtr_1", "name": "Mia"})");
    const Path other = folder.write(cache + "avtr_2.json", R"({"id": "avtr_2", "name": "Ren"})");
    open("Avatars");
    vrchat.send(oscPort, "/avatar/change", std::string("avtr_1"));
    ASSERT_TRUE(shows("Connected"));
    click("export");
    click("reset-config");
    EXPECT_TRUE(shows("Mia"));
    EXPECT_FALSE(std::filesystem::exists(worn));
    EXPECT_TRUE(std::filesystem::exists(other));
}

TEST_F(Pages, AFailedExportSaysWhyAndTheFaceGoesOn) {
    open("Avatars");
    picked = folder / "missing/a.unitypackage";
    click("export-as");
    EXPECT_TRUE(shows("Check that its folder exists"));
    EXPECT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
}

TEST_F(Pages, TheTestPatternGoesThroughTheInts) {
    open("Home");
    click("doctor");
    click("still-stuck");
    click("test-pattern");
    EXPECT_TRUE(vrchatGets(shape::BrowDownLeft, 1, {}));
    EXPECT_EQ(vrchat.parameter("Facewire/Precise"), 0);
    EXPECT_TRUE(shows("Now: Lower the brow"));
    click("doctor");
    EXPECT_TRUE(eventually([&] { return !service->status().testPattern; }))
        << "it ends with the report";
}

TEST_F(Pages, AnotherLanguageWaitsForACapture) {
    open("My face");
    ASSERT_TRUE(vrchatGets(shape::JawOpen, 0.66, kOpenJaw));
    click("capture-range");
    controller->set(SettingValues{{"window.language", std::string("ja")}});
    QApplication::processEvents();
    click("cancel-capture");
    EXPECT_TRUE(shows("自分の顔"));
}

TEST_F(Pages, AShapesTooltipHasItsEverydayName) {
    open("My face");
    openEveryFold();
    EXPECT_EQ(find("shape/mouthSmileLeft/more").toolTip(), "The curve and upper limit of “Smile”");
}

TEST_F(Pages, LongWorkCanBeCancelled) {
    open("Home");
    auto* task = new ui::TaskBar;
    window->layout()->addWidget(task);
    const auto endless = [](const Progress& progress) -> ui::Action {
        for (;;) {
            progress(0.5);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    };
    task->start("Working", endless,
                [](const std::exception& error) { ADD_FAILURE() << error.what(); });
    click("cancel");
    EXPECT_TRUE(eventually([&] { return task->isHidden(); }));
}

}  // namespace
}  // namespace facewire::test
