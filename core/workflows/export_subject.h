#pragma once

#include "core/workflows/export_package.h"

namespace facewire {

// Whose export a request is, and what it is made from.
struct ExportSubject {
    PendingAvatar avatar;
    Settings settings;     // With the request's options, and its name in Unity.
    bool isListed = true;  // Otherwise the avatar only lends its settings, and nothing is saved.
};

// Failures are UserErrors.
ExportSubject subjectOf(const Configuration& configuration, const ExportRequest& request);

}  // namespace facewire
