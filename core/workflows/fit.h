#pragma once

#include "core/avatar/fitting/personal_fit.h"
#include "core/live/pipeline/row_source.h"
#include "core/settings/folders.h"
#include "core/settings/setting.h"
#include "core/settings/settings.h"

namespace facewire {

struct FitRequest {
    RowSource rows;  // Of the user's face, as the phone sent it.
    std::uint64_t seed = 1;
    std::optional<Path> file{};  // Without one, the layout is kept in the configuration folder.
};

struct FitOutcome {
    PersonalFit fit;
    SettingsChange stamp;  // To be saved, so that a later calibration is noticed.

    bool isBetter() const { return fit.personalError < fit.stockError; }
};

// Fits a layout to the face as these settings calibrate it, and writes it. Failures are UserErrors.
FitOutcome fitLayout(const FitRequest& request, const Settings& settings,
                     const ConfigFolder& folder, const Progress& progress = {});

}  // namespace facewire
