#include "core/live/pipeline/render.h"

#include "core/live/pipeline/pipeline.h"
#include "core/live/pipeline/viewer_model.h"

namespace facewire {
namespace {

// A row whose time was rounded up a little still belongs to its frame.
constexpr double kTimeTolerance = 0.002;

}  // namespace

void renderOutputs(const RowSource& rows, const Setup& setup, std::uint64_t seed,
                   const std::function<void(const PipelineOutput&)>& sink) {
    Pipeline pipeline(setup, seed);
    std::optional<TakeRow> row = rows();
    const double start = row ? row->time : 0;
    for (std::uint64_t frame = 0; row; ++frame) {
        const double now = start + static_cast<double>(frame) / kRenderRate;
        for (; row && row->time <= now + kTimeTolerance; row = rows()) {
            pipeline.setScriptedSpeech(row->speaking);
            pipeline.receive(std::min(row->time, now), row->frame);
        }
        sink(pipeline.advance(now));
    }
}

void renderTake(const RowSource& rows, const Setup& setup, std::uint64_t seed,
                std::optional<double> viewerSyncRate,
                const std::function<void(const TakeRow&)>& sink) {
    const Settings& settings = setup.settings;
    std::optional<ViewerModel> viewer;
    if (viewerSyncRate) {
        viewer.emplace(*setup.layout, settings.avatar, *viewerSyncRate);
    } else if (!settings.output.precise) {
        viewer.emplace(*setup.layout, settings.avatar, kRenderRate);  // The same, with no sync.
    }
    renderOutputs(rows, setup, seed, [&](const PipelineOutput& output) {
        TakeRow row{output.time, {output.face, output.tracked}, output.speaking};
        if (viewer) {
            const Face& shown = viewer->advance(output);
            row.frame.face = {shown.weights, viewerSyncRate ? shown.angles : output.face.angles};
        }
        sink(row);
    });
}

}  // namespace facewire
