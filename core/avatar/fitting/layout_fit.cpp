#include "core/avatar/fitting/layout_fit.h"

#include "core/avatar/fitting/anchor_poses.h"
#include "core/avatar/fitting/table_fit.h"
#include "core/face/layouts/layout_id.h"

namespace facewire {

Layout fitLayout(std::span<const Weights> faces, std::span<const FaceStep> steps,
                 const FitEffort& effort, Random& random, const Progress& progress) {
    std::vector<PoseTable> tables(kIntCount);
    for (std::size_t index = 0; index < kIntCount; ++index) {
        // A stream for each table, so that the effort of ordering changes no other table's poses.
        Random tableRandom(random.next());
        const Region& region = fineRegions()[index];
        PoseTable table = fitTable(region, anchorPoses(region), faces, effort.rounds, tableRandom);
        removeNoise(table, mirroredShape);
        tables[index] = withPosesOrdered(table, steps, effort.orderAttempts, tableRandom);
        report(progress, static_cast<double>(index + 1) / kIntCount);
    }
    return identifiedLayout(tables);
}

}  // namespace facewire
