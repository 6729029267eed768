#include "core/trackers/ifacialmocap.h"
#include "net/osc/osc_reader.h"
#include "tests/fuzz/targets.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/osc_bytes.h"

namespace facewire::test {
namespace {

bool acceptsOsc(std::string_view input) {
    std::string heard;
    return readOsc(input, [&](const ReceivedMessage& message) {
        heard.append(message.address).append(message.text);
    });
}

bool acceptsTracker(std::string_view input) {
    const std::optional<FaceFrame> frame = parseIFacialMocap(input);
    requireInRange(frame.value_or(FaceFrame{}).face);
    return frame.has_value();
}

}  // namespace

std::vector<FuzzTarget> networkTargets() {
    const std::string change = encodeOsc("/avatar/change", std::string("avtr_1"));
    return {
        {"osc",
         acceptsOsc,
         {change,
          encodeOscBundle({encodeOsc("/a", 0.5F), encodeOscBundle({encodeOsc("/b", true), change}),
                           encodeOsc("/c", 3)})}},
        {"trackers", acceptsTracker, {iFacialMocapText({})}},
    };
}

}  // namespace facewire::test
