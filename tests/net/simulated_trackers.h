#pragma once

#include <QCoreApplication>
#include <QThread>

#include <gmock/gmock.h>

#include "core/live/health/diagnosis/diagnosis.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/live/health/status/trace_buffer.h"
#include "core/live/pipeline/pipeline.h"
#include "core/settings/catalogue.h"
#include "net/sources/frame_gate.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/osc_bytes.h"
#include "tests/harness/pc_trackers.h"
#include "tests/harness/waiting.h"
#include "tests/support/faces.h"
#include "tests/support/rendering.h"

namespace facewire::test {

// The way from a datagram to the face and the doctor's words, on a clock that the test turns.
class SimulatedTrackers : public testing::Test {
protected:
    static Endpoint device(const char* host, quint16 port = 1) {
        return {QHostAddress(QString(host)), port};
    }

    void start(const std::vector<std::string>& assignments = {}) {
        needQt();
        setup = setupWith(assignments);
        pipeline_ = std::make_unique<Pipeline>(setup, 1);
        const auto deliver = [this](double time, const FaceFrame& frame) {
            pipeline_->receive(time, frame);
            input_ = frame;
        };
        const auto deliverSecond = [this](double time, const FaceFrame& frame) {
            pipeline_->receiveSecond(time, frame);
            input_ = input_.value_or(FaceFrame{{}, false});
        };
        gate = std::make_unique<FrameGate>(
            SourceHost{options_, [this] { return now; }, deliver, [] {}, deliverSecond},
            [](double /*now*/, const Sender& /*sender*/) {});
        gate->configure(setup.settings.tracker);
    }

    void change(const SettingValues& values) {
        applyValues(values, setup.settings);
        pipeline_->configure(setup);
    }

    void send(const std::string& datagram, const Endpoint& from = device("127.0.0.1")) {
        gate->read(datagram, from);
    }

    // For a frame that only a pause ends.
    void sendBurst(const std::vector<std::string>& datagrams, quint16 port = 2) {
        for (const std::string& datagram : datagrams) {
            send(datagram, device("127.0.0.1", port));
        }
        QThread::msleep(4);
        QCoreApplication::processEvents();
    }

    // A camera's values never stay the same.
    Face alive(Face face) const {
        for (const std::size_t index : {shape::MouthDimpleLeft, shape::MouthDimpleRight,
                                        shape::MouthPressLeft, shape::BrowDownLeft}) {
            face.weights[index] += sway(0.02F);
        }
        return face;
    }
    float sway(float middle) const {
        return middle * (1 + static_cast<float>(std::sin(7 * now)) / 2);
    }

    // Calls `sendFrame` 30 times a second. What went in and came out is kept until the next call.
    void run(double seconds, const std::function<void()>& sendFrame) {
        heard.clear();
        shown.clear();
        for (int frame = 0; frame < seconds * 30; ++frame) {
            now += 1. / 30;
            input_.reset();
            sendFrame();
            if (input_) {
                input_ = pipeline_->trackedFace().together(now, *input_);
                heard.push_back({now, *input_, std::nullopt});
            }
            const PipelineOutput& output = pipeline_->advance(now);
            shown.push_back({now, {output.face, output.tracked}, std::nullopt});
            trace_->add({input_, {}, output});
            history_.follow(status());
        }
    }

    float last(std::size_t channel) const { return shown.back().frame.face.channel(channel); }

    BridgeStatus status() const {
        BridgeStatus status;
        status.now = now;
        status.tracker = gate->status();
        status.tracker.ports = {1};
        trace_->describe(status);
        return status;
    }

    // All that it says of the tracker.
    std::string doctor() const {
        std::string text;
        for (const Finding& finding : diagnose({status(), history_, setup.settings, {}}).findings) {
            if (linkOf(finding.symptom) == Link::Phone) {
                const Words words = wordsOf(finding, Tongue::English);
                text += words.heading + " " + words.fix + " " + words.checks + "\n";
            }
        }
        return text;
    }

    double now = 0;
    facewire::Setup setup;
    std::unique_ptr<FrameGate> gate;
    Take heard;
    Take shown;

private:
    BridgeOptions options_;
    std::unique_ptr<Pipeline> pipeline_;
    std::optional<FaceFrame> input_;
    std::unique_ptr<TraceBuffer> trace_ = std::make_unique<TraceBuffer>();
    History history_;
};

}  // namespace facewire::test
