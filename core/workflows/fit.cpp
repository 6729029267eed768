#include "core/workflows/fit.h"

#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/live/calibration/calibration.h"
#include "core/live/in/takes/take_reader.h"
#include "core/settings/storage/layout_store.h"
#include "core/workflows/fit_stamp.h"

namespace facewire {
namespace {

std::vector<Weights> calibratedFaces(const RowSource& rows, const Calibration& calibration) {
    std::vector<Weights> faces;
    while (const std::optional<TakeRow> row = rows()) {
        if (row->frame.tracked) {
            faces.push_back(calibration.apply(row->frame).weights);
        }
        if (faces.size() > kMaxRowsInMemory) {
            throw UserError(Phrase::tr("The takes have more than the limit of {0} tracked frames.")
                                .with(kMaxRowsInMemory),
                            Phrase::tr("Fit to fewer or shorter ones: a few minutes are plenty."));
        }
    }
    return faces;
}

}  // namespace

FitOutcome fitLayout(const FitRequest& request, const Settings& settings,
                     const ConfigFolder& folder, const Progress& progress) {
    const std::vector<Weights> faces = calibratedFaces(request.rows, Calibration(settings));
    std::optional<AtomicFile> file;  // Opened first, so that a wrong folder costs no wait.
    if (request.file) {
        file.emplace(*request.file);
    }
    const PersonalFit fit = fitPersonalLayout(faces, request.seed, progress);
    if (file) {
        file->write(formatLayout(fit.layout));
        file->commit();
    } else {
        LayoutStore(folder).keep(fit.layout);
    }
    return {fit, {{key::kAvatarFitStamp.is(fitStamp(fit.layout.id, settings))}}};
}

}  // namespace facewire
