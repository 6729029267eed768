#include "core/avatar/fitting/personal_fit.h"

#include <algorithm>

#include "core/avatar/fitting/face_statistics.h"
#include "core/avatar/fitting/face_variations.h"
#include "core/avatar/fitting/layout_fit.h"
#include "core/base/user_error.h"
#include "core/face/face.h"
#include "core/face/layouts/fidelity.h"

namespace facewire {
namespace {

constexpr FitEffort kTrialEffort{.faces = 25'000, .rounds = 10, .orderAttempts = 0};
constexpr FitEffort kFinalEffort{.faces = 40'000, .rounds = 14, .orderAttempts = 6000};
constexpr std::size_t kMaxFaces = 40'000;
constexpr std::size_t kStepCount = 500;

constexpr float kVariation = 0.5F;
// Stock poses among the faces keep the tables good for expressions that the takes lack.
constexpr double kStockShare = 0.1;

// Neighbouring faces are nearly equal, so a fair test holds back whole stretches.
constexpr std::size_t kStretchCount = 16;
constexpr std::size_t kHeldBackEvery = 4;

constexpr float kMovingRange = 0.08F;
constexpr std::size_t kMinMovingShapes = 4;

Phrase adviceOnRecording() {
    return Phrase::tr("Record about a minute in which you talk, smile, frown and look around.");
}

// A still face blinks and glances too, so the eyes do not count.
void requireMotion(const Faces& faces) {
    const Weights low = quantile(faces, 0.02);
    const Weights high = quantile(faces, 0.98);
    std::size_t moving = 0;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (partOf(index) != FacePart::Eyes && high[index] - low[index] > kMovingRange) {
            ++moving;
        }
    }
    if (moving < kMinMovingShapes) {
        throw UserError(Phrase::tr("The face hardly moves in this recording."),
                        adviceOnRecording());
    }
}

Faces thinnedOut(std::span<const Weights> faces) {
    Faces kept;
    for (std::size_t row = 0; row < faces.size(); row += faces.size() / kMaxFaces + 1) {
        kept.push_back(faces[row]);
    }
    return kept;
}

Faces variationsOf(const Faces& own, const Layout& stock, std::size_t count, Random& random) {
    Faces faces(count);
    for (Weights& varied : faces) {
        const Weights& face = own[random.below(own.size())];
        const Weights& other = own[random.below(own.size())];
        varied = random.chance(kStockShare) ? anyFaceOf(stock, random)
                                            : variedFace(face, other, kVariation, random);
    }
    return faces;
}

Progress partOfProgress(const Progress& progress, double from, double to) {
    return [=](double fraction) { report(progress, from + fraction * (to - from)); };
}

}  // namespace

PersonalFit fitPersonalLayout(std::span<const Weights> faces, std::uint64_t seed,
                              const Progress& progress, const Layout& stock) {
    if (faces.size() < kMinFacesToFit) {
        throw UserError(Phrase::tr("The recording is too short: it has {0} tracked frames, and "
                                   "fitting needs at least {1}.")
                            .with(faces.size(), kMinFacesToFit),
                        adviceOnRecording());
    }
    const Faces all = thinnedOut(faces);
    requireMotion(all);
    report(progress, 0);

    Faces seen;
    Faces heldBack;
    for (std::size_t row = 0; row < all.size(); ++row) {
        const std::size_t stretch = row * kStretchCount / all.size();
        (stretch % kHeldBackEvery == 2 ? heldBack : seen).push_back(all[row]);
    }

    Random random(seed);
    const Layout trial = fitLayout(variationsOf(seen, stock, kTrialEffort.faces, random), {},
                                   kTrialEffort, random, partOfProgress(progress, 0, 0.25));
    return {.layout = fitLayout(variationsOf(all, stock, kFinalEffort.faces, random),
                                stepsOf(faces, kStepCount), kFinalEffort, random,
                                partOfProgress(progress, 0.25, 1)),
            .stockError = rmsError(heldBack, stock),
            .personalError = rmsError(heldBack, trial)};
}

}  // namespace facewire
