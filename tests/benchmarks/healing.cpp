// How long the face takes to be right again after each of VRChat's habits, beside a plain change of
// avatar. Each is tried at five moments, spread over the bridge's slowest rhythm.
#include <QElapsedTimer>

#include <fmt/format.h>

#include "core/face/layouts/stock_layouts.h"
#include "net/bridge/bridge.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {
namespace {

class Scene {
public:
    explicit Scene(const AvatarInfo& worn) {
        launch(worn);
        BridgeOptions options;
        options.localOnly = true;
        options.vrchatHome = home_.path();
        bridge_.emplace(setupWith({"tracker.listen_port=" + std::to_string(port_),
                                   "output.address=" + vrchat_.address(),
                                   "output.listen_port=" + std::to_string(oscPort_)}),
                        options);
    }

    void launch(const AvatarInfo& worn) {
        query_.emplace(vrchat_.port(), worn);
        home_.write(fmt::format("{}output_log_{}.txt", kVrchatFolder, ++launches_),
                    query_->logLine());
    }

    void change(const AvatarInfo& next, double listIsLateBy) {
        query_->staleList = std::exchange(query_->avatar, next);
        vrchat_.send(oscPort_, "/avatar/change", next.id);
        wait(listIsLateBy);
        query_->staleList.reset();
    }

    void wait(double seconds) {
        if (seconds > 0) {
            secondsUntil([] { return false; }, seconds);
        }
    }

    double secondsUntilTheJawOpens() {
        vrchat_.forget();
        return secondsUntil([&] { return vrchat_.parameter("Mine/v2/JawOpen") > 0.7; });
    }

    double secondsUntilTheEyesAreLetGo() {
        return secondsUntil([&] { return bridge_->status().vrchat.switchedOffInMenu; });
    }

private:
    double secondsUntil(const std::function<bool()>& done, double limit = 20) {
        QElapsedTimer clock;
        clock.start();
        eventually(
            [&] {
                phone_.show(faceWith({{shape::JawOpen, 0.75}}));
                return done();
            },
            limit);
        return static_cast<double>(clock.elapsed()) / 1000;
    }

    TempDir home_;
    int port_ = freePort();
    int oscPort_ = freePort();
    int launches_ = 0;
    FakeVrchat vrchat_;
    FakePhone phone_{port_};
    std::optional<FakeOscQuery> query_;
    std::optional<Bridge> bridge_;
};

void report(const char* habit, const std::function<double(double moment)>& secondsFor) {
    std::vector<double> times;
    for (const double moment : {0., 0.25, 0.5, 0.75, 1.}) {
        times.push_back(secondsFor(moment));
    }
    std::ranges::sort(times);
    fmt::print("| {} | {:.2f} s | {:.2f} s |\n", habit, times[times.size() / 2], times.back());
}

double changeOfAvatar(double listIsLateBy) {
    Scene scene(plainAvatar());
    scene.wait(1);
    scene.change(vrcftAvatar(), listIsLateBy);
    return scene.secondsUntilTheJawOpens();
}

double restartDuringAfk(double moment) {
    AvatarInfo worn = vrcftAvatar();
    worn.values = {{"AFK", 1}};
    Scene scene(worn);
    scene.wait(3 + moment);
    worn.values = {{"AFK", 0}};
    scene.launch(worn);
    return scene.secondsUntilTheJawOpens();
}

double offAtTheStart(double /*moment*/) {
    AvatarInfo worn = decoderAvatar(fineLayout());
    worn.values = {{"Facewire/Enabled", 0}};
    return Scene(worn).secondsUntilTheEyesAreLetGo();
}

}  // namespace
}  // namespace facewire::test

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on a failure.
int main() {
    using namespace facewire::test;
    fmt::print("| | Median | Longest |\n|---|---|---|\n");
    report("A plain change of avatar", [](double /*moment*/) { return changeOfAvatar(0); });
    report("Its list comes 3 to 4 s late",
           [](double moment) { return changeOfAvatar(3 + moment); });
    report("VRChat restarts during AFK", restartDuringAfk);
    report("Face Tracking is off at the start", offAtTheStart);
}
