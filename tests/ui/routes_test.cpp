#include <QClipboard>

#include "tests/harness/face_motion_bytes.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/ui/window_fixture.h"

namespace facewire::test {
namespace {

class WindowWithVrchat : public Window {
protected:
    WindowWithVrchat() {
        folder.write("home/" + kVrchatFolder + "output_log_1.txt", query.logLine());
    }

    FakeOscQuery query{vrchat.port(), decoderAvatar(classicLayout())};
};

TEST_F(WindowWithVrchat, NamesTheAvatarAndWhatItIsSentAndEachKeepsItsChoice) {
    open("Home");
    EXPECT_TRUE(shows("Avatar\nWhole face\nDecoder <b>きつね</b>"));
    EXPECT_TRUE(shows("Through the decoder"));
    EXPECT_TRUE(eventually([&] {
        phone.show(faceWith({{shape::JawOpen, 1}}));
        return controller->preview().viewerFace().weights[shape::JawOpen] > 0.9;
    })) << "the preview decodes with the avatar's layout";
    click("page/Settings");
    click("advanced/output.");
    choose("output.route", "Native face tracking");
    click("page/Home");
    EXPECT_TRUE(shows("does not take what it is sent"));
    EXPECT_TRUE(shows("Avatar: Gets no face"));

    const AvatarInfo first = std::exchange(query.avatar, vrcftAvatar());
    EXPECT_TRUE(shows("\nVRCFaceTracking parameters\n"));
    query.avatar = first;
    EXPECT_TRUE(shows("\nVRChat's native face tracking\n"));
}

TEST_F(WindowWithVrchat, TheFacesShowVrchatsVisemesOnlyWhileLipSyncIsOn) {
    open("My face");
    click("advanced/face.");
    const auto whileSayingAa = [&] {
        phone.show(faceWith({{shape::JawOpen, 1}}));
        vrchat.send(oscPort, "/avatar/parameters/Viseme", 10);
        return controller->preview().spoken();
    };
    ASSERT_TRUE(eventually([&] {
        whileSayingAa();
        const PipelineOutput& output = controller->history().latest().output;
        return output.tracked && output.viseme == 10;
    }));
    EXPECT_EQ(whileSayingAa().visemes[10], 0) << "by default, ARKit's mouth stays tracked";
    choose("output.lip_sync", "Both (hybrid)");
    EXPECT_TRUE(eventually([&] {
        const SpokenMouth spoken = whileSayingAa();
        return spoken.visemes[10] == 1 && spoken.trackedOpening == 0;
    }));
}

TEST_F(WindowWithVrchat, OffersAChoiceOnlyWhileSeveralVrchatsRun) {
    open("Home");
    ASSERT_TRUE(shows("Decoder <b>"));
    EXPECT_EQ(visible("vrchat-client"), nullptr);
    FakeVrchat camera;
    const FakeOscQuery cameraQuery(camera.port(), vrcftAvatar());
    folder.write("home/" + kVrchatFolder + "output_log_2.txt", cameraQuery.logLine());
    const QString entry = QString("Port %1  ../../Template").arg(camera.port());
    auto& box = find<QComboBox>("vrchat-client");
    ASSERT_TRUE(eventually([&] { return box.findText(entry) >= 0; }));
    EXPECT_TRUE(camera.datagrams().empty());

    choose("vrchat-client", entry);
    EXPECT_TRUE(shows("VRCFaceTracking parameters"));
    EXPECT_TRUE(eventually([&] { return camera.parameter("Mine/v2/JawOpen").has_value(); }));
}

TEST_F(Window, OneClickLeavesVrchatsReplyPortAndAnAddressStartsVmc) {
    open("Show");
    const auto isFree = [&] {
        return QUdpSocket().bind(QHostAddress::LocalHost, oscPort, QUdpSocket::DontShareAddress);
    };
    EXPECT_FALSE(isFree());
    click("advanced/vmc.");
    click("output.leave_port");
    EXPECT_TRUE(eventually(isFree));

    FakeVrchat renderer;
    type("vmc.out", qt(renderer.address()));
    EXPECT_TRUE(eventually([&] { return renderer.latest("/VMC/Ext/Blend/Apply").has_value(); }));
}

TEST_F(Window, TheGuideOffersAWebcamAndThenAsksForNoPhone) {
    openGuideAt(2);
    EXPECT_TRUE(shows("A webcam is enough"));
    choose("tracker.source", "FoxyFace");
    EXPECT_TRUE(shows("Have it send to 127.0.0.1, port " + std::to_string(port)));
    EXPECT_EQ(visible("tracker.phone"), nullptr);
}

TEST_F(WindowWithVrchat, TheSelfCheckAsksItsQuestionsAndEndsWithAReport) {
    query.applies = &vrchat;
    open("Home");
    click("doctor");
    click("self-check");
    EXPECT_TRUE(shows("VRChat took all"));
    for (const char* answer :
         {"Yes", "Yes", "The other side", "Yes", "Nothing moves", "Yes", "Something else"}) {
        click(QString("answer/") + answer);
    }
    EXPECT_TRUE(shows("3 of 7 moves looked wrong"));
    click("copy-report");
    const std::string report = QGuiApplication::clipboard()->text().toStdString();
    EXPECT_THAT(report, testing::HasSubstr("on your left? - The other side"));
    EXPECT_THAT(report, testing::Not(testing::HasSubstr("きつね")));
}

TEST_F(WindowWithVrchat, HintsAtThePhonesModeAndOneButtonChecksEachLink) {
    open("Home");
    phone.send(v3::variableSchema(7));
    EXPECT_TRUE(shows("Face Motion v3"));
    ASSERT_TRUE(shows("Connected"));
    ASSERT_TRUE(shows("Receiving", Face()));
    click("doctor");
    click("passed");
    EXPECT_TRUE(shows("iFacialMocap streams from 127.0.0.1", Face()));
    EXPECT_TRUE(shows("VRChat is running"));
    EXPECT_TRUE(shows("stopped")) << "its findings follow the phone as it stops";
    EXPECT_TRUE(eventually([&] { return shownText().find("streams from") == std::string::npos; }));
}

}  // namespace
}  // namespace facewire::test
