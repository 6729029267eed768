#include <algorithm>
#include <numeric>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/recipes/slots.h"
#include "core/settings/catalogue.h"
#include "core/settings/keys.h"

namespace facewire {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

const Setting& nearestSetting(std::string_view key) {
    const Setting* nearest = &allSettings().front();
    std::size_t shortest = SIZE_MAX;
    for (const Setting& setting : allSettings()) {
        const std::size_t distance = editDistance(key.substr(0, 60), setting.key);
        if (distance < shortest) {
            shortest = distance;
            nearest = &setting;
        }
    }
    return *nearest;
}

// Indexed, because each change looks up every saved key, and a calibration saves over a hundred.
const Setting* lookUp(std::string_view key) {
    static const auto byKey = [] {
        std::unordered_map<std::string, const Setting*> index;
        for (const Setting& setting : allSettings()) {
            index.emplace(lowerCase(setting.key), &setting);
        }
        return index;
    }();
    const auto found = byKey.find(lowerCase(key));
    return found == byKey.end() ? nullptr : found->second;
}

}  // namespace

bool isSetting(std::string_view key) {
    return lookUp(key) != nullptr;
}

const Setting& findSetting(std::string_view key) {
    if (const Setting* setting = lookUp(key)) {
        return *setting;
    }
    throw UserError(Phrase::tr("There is no setting {0}.").with(inQuotes(key)),
                    Phrase::tr("Did you mean {0}? \"facewire-cli settings\" lists them all.")
                        .with(nearestSetting(key).key));
}

SettingValues parseAssignments(const std::vector<std::string>& assignments) {
    SettingValues values;
    for (const std::string& assignment : assignments) {
        if (assignment.find('=') == std::string::npos) {
            throw UserError(Phrase::tr("{0} gives no value.").with(inQuotes(assignment)),
                            Phrase::tr("Write KEY=VALUE, such as blink.idle_bpm=20."));
        }
        std::string_view rest = assignment;
        const Setting& setting = findSetting(trimmed(takeUntil(rest, '=')));
        values[setting.key] = setting.checked(std::string(rest));
    }
    return values;
}

void applyValues(const SettingValues& values, Settings& settings) {
    for (const auto& [key, value] : values) {
        findSetting(key).set(settings, value);
    }
}

std::string shapeKey(std::size_t shape, std::string_view field) {
    return fmt::format("shape.{}.{}", kShapeNames.at(shape), field);
}

std::string triggerKey(std::size_t trigger, std::string_view field) {
    return fmt::format("trigger.{}.{}", kTriggerNames.at(trigger), field);
}

std::string moveKey(std::size_t slot, std::string_view field) {
    return fmt::format("move.{}.{}", slotAt(slot).name, field);
}

std::string strengthKey(std::size_t slot) {
    return moveKey(slot, "strength");
}

std::string calibrationKey(Tracker tracker, std::size_t channel, std::string_view field) {
    // In the order of Tracker. The phone's keys name none.
    constexpr std::array kInfixes{"", "", "vmc.", "foxyface.", "babble.", "eyetrackvr."};
    return fmt::format("calibration.{}{}.{}", kInfixes.at(static_cast<std::size_t>(tracker)),
                       channelName(channel), field);
}

}  // namespace facewire
