// The work of one frame, stage by stage, beside merely copying its datagram.
#include <benchmark/benchmark.h>

#include "core/live/in/trackers/ifacialmocap.h"
#include "core/live/in/trackers/vtube_studio.h"
#include "core/live/out/routes/decoder_route.h"
#include "core/live/pipeline/pipeline.h"
#include "core/live/pipeline/row_source.h"
#include "net/osc/osc_writer.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/phone_apps.h"
#include "tests/support/rendering.h"

namespace {

using namespace facewire;

enum class UpTo { Copy, Parse, Encode, Serialise };

void frame(benchmark::State& state, UpTo last) {
    std::vector<std::string> datagrams;
    for (const RowSource demo = demoFace(1); datagrams.size() < 1000;) {
        datagrams.push_back(test::iFacialMocapText(demo().value().frame.face));
    }
    const Setup setup = test::setupWith();
    Pipeline pipeline(setup, 1);
    DecoderRoute route(*setup.layout);
    OscWriter writer;
    const OscWriter::Sink sink = [](std::string_view datagram) {
        benchmark::DoNotOptimize(datagram.data());
    };

    std::string received;
    std::size_t count = 0;
    while (state.KeepRunning()) {
        const double now = static_cast<double>(++count) / 60;
        received = datagrams[count % datagrams.size()];
        benchmark::DoNotOptimize(received);
        if (last == UpTo::Copy) {
            continue;
        }
        const FaceFrame parsed = parseIFacialMocap(received).value();
        if (last == UpTo::Parse) {
            continue;
        }
        pipeline.receive(now, parsed);
        const PipelineOutput& output = pipeline.advance(now);
        if (last == UpTo::Serialise) {
            writer.write(route.messages(output, {}), kMaxLocalDatagram, sink);
        }
    }
}

// The one format that a general library reads.
void parseVTubeStudioJson(benchmark::State& state) {
    const std::string datagram = test::vTubeStudioJson(demoFace(1)().value().frame.face);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(parseVTubeStudio(datagram));
    }
}

BENCHMARK(parseVTubeStudioJson)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, copy, UpTo::Copy)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, parse, UpTo::Parse)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, parse_filter_encode, UpTo::Encode)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(frame, parse_filter_encode_serialise, UpTo::Serialise)
    ->Unit(benchmark::kMicrosecond);

}  // namespace

BENCHMARK_MAIN();
