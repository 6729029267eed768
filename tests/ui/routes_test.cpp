#include "tests/harness/fake_oscquery.h"
#include "tests/harness/phone_apps.h"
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

TEST_F(WindowWithVrchat, NamesTheAvatarAndItsRouteAndEachKeepsItsProfile) {
    open("Status");
    EXPECT_TRUE(
        shows("Avatar: Decoder <b>きつね</b>\nSent as: Facewire's decoder\nProfile: Default"));
    EXPECT_TRUE(shows("Classic layout"));
    EXPECT_TRUE(eventually([&] {
        phone.show(faceWith({{shape::JawOpen, 1}}));
        return controller->preview().viewerFace().weights[shape::JawOpen] > 0.9;
    })) << "the preview decodes with the avatar's layout";
    choose("output.route", "Native face tracking");
    EXPECT_TRUE(shows("does not take the chosen route"));

    const AvatarInfo first = std::exchange(query.avatar, vrcftAvatar());
    EXPECT_TRUE(shows("Sent as: VRCFaceTracking parameters\nProfile: Template"));
    query.avatar = first;
    EXPECT_TRUE(shows("Sent as: VRChat's native face tracking\nProfile: Default"));
}

TEST_F(WindowWithVrchat, HintsAtThePhonesModeAndTheDoctorChecksEachLink) {
    open("Status");
    phone.send(faceMotionV3Packet());
    EXPECT_TRUE(shows("Face Motion v3"));
    ASSERT_TRUE(shows("Connected"));
    ASSERT_TRUE(shows("Receiving", Face()));
    click("doctor");
    EXPECT_TRUE(shows("iFacialMocap streams from 127.0.0.1", Face()));
    EXPECT_TRUE(shows("VRChat is running"));
    EXPECT_TRUE(eventually([&] { return shownText().find("streams from") == std::string::npos; }))
        << "its findings follow the phone as it stops";
}

}  // namespace
}  // namespace facewire::test
