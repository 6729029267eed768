#include "core/live/pipeline/face_packer.h"

#include <algorithm>

#include "core/face/layouts/jaw_and_lips.h"

namespace facewire {
namespace {

constexpr double kSettleSeconds = 0.2;

Weights withExtras(Weights moves, const Weights& extras) {
    std::ranges::transform(moves, extras, moves.begin(),
                           [](float move, float extra) { return std::max(move, extra); });
    return moves;
}

}  // namespace

FacePacker::FacePacker(std::shared_ptr<const Layout> layout)
    : layout_(std::move(layout)), encoder_(*layout_) {}

void FacePacker::configure(std::shared_ptr<const Layout> layout, const Settings& settings) {
    if (layout->id != layout_->id) {
        encoder_ = Encoder(*layout);
        lead_.forget();
    }
    layout_ = std::move(layout);
    strengths_ = settings.strengths;
    leadAmount_ = static_cast<float>(settings.output.sharpen) *
                  leadFor(layout_->form, settings.avatar.faceSmoothing);
}

void FacePacker::pack(const Weights& extras, bool isTestPattern, PipelineOutput& output) {
    const double now = output.time;
    const Layout& layout = *layout_;
    const auto bounded = [&](const Weights& values) {
        return isTestPattern ? values : withLipsWithinJaw(values, layout);
    };
    const auto forViewers = [&](const Weights& values) {
        return encode(now, bounded(asSentUnder(output.expression, layout, values)), isTestPattern);
    };
    if (!layout.recipe) {
        output.eyesClosedAmount =
            eyesClosedUnder(output.expression, layout.expressions, nullptr, {});
        output.packed = forViewers(lead_.apply(now, output.synced, leadAmount_, layout));
        return;
    }
    const Recipe& recipe = *layout.recipe;
    const auto movesOf = [&](const Weights& face) {
        return recipe.withinShares(
            withExtras(recipe.valuesFor(face, strengths_, output.reading), extras));
    };
    output.moves = bounded(movesOf(output.face.weights));
    output.eyesClosedAmount =
        eyesClosedUnder(output.expression, layout.expressions, &recipe, output.moves);
    const Weights moves = movesOf(output.synced);
    output.packed = forViewers(recipe.withinShares(lead_.apply(now, moves, leadAmount_, layout)));
}

// The encoder holds on to a pose against trembling. Values that have stopped altogether get the
// nearest one, whichever way they came.
PackedFace FacePacker::encode(double now, const Weights& values, bool isTestPattern) {
    if (values != encoded_) {
        encoded_ = values;
        settlesAt_ = now + kSettleSeconds;
    } else if (now >= settlesAt_) {
        settlesAt_ = HUGE_VAL;
        encoder_.reset();
    }
    // The test pattern shows each shape alone.
    return encoder_.encode(
        values, isTestPattern ? Encoder::Lips::Nearest : Encoder::Lips::WithinJaw, lead_.moving());
}

}  // namespace facewire
