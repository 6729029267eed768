#pragma once

#include <gmock/gmock.h>

#include "net/bridge/bridge.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/fake_vrchat.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/findings.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"

namespace facewire::test {

// A bridge between trackers on `port` and a fake VRChat.
class LinkedBridge : public testing::Test {
protected:
    facewire::Setup setupFor(std::vector<std::string> more) {
        more.insert(more.begin(), {"tracker.listen_port=" + std::to_string(port),
                                   "output.address=" + vrchat.address(),
                                   "output.listen_port=" + std::to_string(oscPort),
                                   "actions.port=" + std::to_string(actionPort)});
        return setupWith(more);
    }

    void start(const std::vector<std::string>& more = {}) {
        options.localOnly = true;
        options.vrchatHome = home.path();
        cursor_ = 0;
        setup_ = setupFor(more);
        bridge.emplace(setup_, options);
    }

    BridgeStatus status() const { return bridge.value().status(); }

    PipelineOutput latest() {
        for (const TraceFrame& frame : bridge.value().readTrace(cursor_)) {
            latest_ = frame.output;
        }
        return latest_;
    }

    // `meanwhile` is called about 60 times a second.
    bool until(const std::function<bool()>& done) {
        return eventually([&] {
            meanwhile();
            return done();
        });
    }

    bool shows(std::size_t shape, float weight) {
        return until([&] { return std::abs(latest().face.weights.at(shape) - weight) < 0.01; });
    }

    std::string hints(Link link) const { return pressingWords(status(), link, setup_.settings); }

    bool tells(Link link, const std::string& words) {
        return until([&] { return hints(link).find(words) != std::string::npos; });
    }

    // For something that must not happen.
    bool holdsFor(double seconds, const std::function<bool()>& isSo) {
        const double end = status().now + seconds;
        bool holds = true;
        until([&] {
            holds = isSo();
            return !holds || status().now > end;
        });
        return holds;
    }

    TempDir home;
    int port = freePort();
    int oscPort = freePort();
    int actionPort = freePort();
    FakeVrchat vrchat;
    FakePhone phone{port};
    std::function<void()> meanwhile = [] {};
    BridgeOptions options;
    std::optional<Bridge> bridge;

private:
    facewire::Setup setup_;
    std::uint64_t cursor_ = 0;
    PipelineOutput latest_;
};

}  // namespace facewire::test
