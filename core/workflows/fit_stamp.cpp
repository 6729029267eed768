#include "core/workflows/fit_stamp.h"

#include <algorithm>

#include <fmt/format.h>
#include <zlib.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/live/in/trackers/protocols.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/layout_store.h"
#include "core/settings/storage/wearing.h"

namespace facewire {
namespace {

std::array<std::string, 2> layoutsInUse(const Configuration& configuration) {
    const LayoutStore store(configuration.folder());
    const Settings& settings = configuration.settings();
    return {store.idOf(layoutToSend(configuration)), store.idOf(settings.avatar.layout)};
}

std::string stampedLayout(const Settings& settings) {
    return settings.avatar.fitStamp.substr(0, settings.avatar.fitStamp.find(':'));
}

std::string stampOfAll(const std::string& layoutId, const Settings& settings) {
    std::string values;
    for (const Setting& setting : allSettings()) {
        const std::string& key = setting.key;
        const bool shapesTheFace = key.starts_with("calibration.") || key.starts_with("shape.") ||
                                   key == key::kTrackerSwapSides.name;
        // Only what differs counts, so that a later release's new settings change no stamp.
        if (shapesTheFace && setting.get(settings) != setting.defaultValue()) {
            values += fmt::format("{}={};", key, formatValue(setting.get(settings)));
        }
    }
    return fmt::format("{}:{:08x}", layoutId,
                       crc32_z(0, reinterpret_cast<const Bytef*>(values.data()), values.size()));
}

}  // namespace

// Recentring is done all the time, and makes no layout fit less well. Nor does calibrating a
// program that is not in use.
std::string fitStamp(const std::string& layoutId, const Settings& settings) {
    Settings centred = settings;
    const auto centre = [](LearntFace& learnt) {
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            if (channel >= kShapeCount || isEyeLook(channel)) {
                learnt.rest[channel] = 0;
            }
        }
    };
    centre(centred.calibration);
    for (const Tracker program : kTrackingPrograms) {
        LearntFace& learnt = centred.calibration.programs.at(programIndex(program));
        if (program != trackerOf(settings.tracker.source) &&
            program != trackerOf(settings.tracker.mouthSource)) {
            learnt = CalibrationSettings().learntBy(program);
        }
        centre(learnt);
    }
    return stampOfAll(layoutId, centred);
}

bool needsNewFit(const Configuration& configuration) {
    const Settings& settings = configuration.settings();
    const std::string id = stampedLayout(settings);
    // The first release stamped head and gaze too.
    return !id.empty() && settings.avatar.fitStamp != fitStamp(id, settings) &&
           settings.avatar.fitStamp != stampOfAll(id, settings) &&
           std::ranges::count(layoutsInUse(configuration), id) > 0;
}

SettingValues missingFitStamp(const Configuration& configuration) {
    const Settings& settings = configuration.settings();
    SettingValues stamp;
    for (const std::string& id : layoutsInUse(configuration)) {
        if (id.empty() || findStockLayout(id) != nullptr) {
            continue;
        }
        if (id == stampedLayout(settings)) {
            return {};
        }
        if (!LayoutStore(configuration.folder()).hasRecipe(id)) {
            stamp.insert(key::kAvatarFitStamp.is(fitStamp(id, settings)));
        }
    }
    return stamp;
}

}  // namespace facewire
