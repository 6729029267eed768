#include "core/workflows/fit_stamp.h"

#include <fmt/format.h>
#include <zlib.h>

#include "core/settings/catalogue.h"

namespace facewire {

std::string fitStamp(const std::string& layoutId, const Settings& settings) {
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

bool needsNewFit(const Settings& settings) {
    const AvatarSettings& avatar = settings.avatar;
    return avatar.fitStamp.starts_with(avatar.layout + ":") &&
           avatar.fitStamp != fitStamp(avatar.layout, settings);
}

}  // namespace facewire
