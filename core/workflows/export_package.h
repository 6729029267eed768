#pragma once

#include "core/avatar/export.h"
#include "core/settings/storage/profiles.h"

namespace facewire {

struct ExportRequest {
    ExportFiles files;
    ExportChoices choices{};
    std::optional<std::string> name{};          // In place of exportName().
    bool createsFolder = false;                 // The package's own, if it is missing.
    std::function<void(const Phrase&)> warn{};  // It is called before anything is written.
};

// Works out the decoder for the profile in use, writes it, and returns what went into it. Failures
// are UserErrors.
ExportOptions exportPackage(const ExportRequest& request, const Settings& settings,
                            const ConfigFolder& folder, const Progress& progress = {});

}  // namespace facewire
