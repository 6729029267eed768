#include "core/settings/reference.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

constexpr std::string_view kIntroduction = R"(# Settings

<!-- Made by: facewire-cli settings --reference -->

Change a setting in the window, with `facewire-cli settings KEY=VALUE`, or for one run with
`--set KEY=VALUE`. [Files](files.md) tells where they are kept and how they layer. A setting belongs to
this PC, to one avatar, or to you. Yours are shared by all avatars, and each may have a value of its
own. `<trigger>` is `laugh`, `frown`, `surprise`, `wink`, `smile`, `tongue` or `cheeks`.
`<shape>` is an ARKit name such as `jawOpen`, and
`<angle>` is an angle's column in a take, such as `headYaw`. `<move>` is `blink`, `winkLeft`,
`winkRight`, `aa`, `smile`, `frown`, `browsUp`, `browsInner`, `browsDown`, `squint`, `wide`, `ih`, `ou`,
`e`, `oh`, `tongue` or `puff`; or of made shapes `smirk`, `mouthSideways`, `jawSideways`, `upperLip`,
`lowerLip`, `frownOnOneSide`, `oneBrowUp`, `oneBrowDown` or `outerBrows`.
`<program>` is `vmc`, `foxyface`, `babble` or `eyetrackvr`, and a
calibration without one is the phone's.

| Key | Default | Takes | Belongs to | Meaning |
|---|---|---|---|---|
)";

// In the order of Setting::Scope.
constexpr std::array kOwners{"PC", "you", "avatar"};

// One row stands for all the shapes' settings of a kind.
std::string pattern(std::string_view key) {
    const std::string_view group = takeUntil(key, '.');
    if (group == "move") {
        return "move.<move>.strength";
    }
    if (group == "trigger" && key.find('.') != std::string_view::npos &&
        !key.ends_with(".expression") && !key.ends_with(".level") && !key.ends_with(".delay")) {
        return fmt::format("trigger.<trigger>{}", key.substr(key.find('.')));
    }
    if (group == "calibration" && std::ranges::count(key, '.') == 2) {
        takeUntil(key, '.');
        return "calibration.<program>" + pattern(fmt::format(".{}", key));
    }
    std::string_view field = key;
    if (const auto channel = findChannel(takeUntil(field, '.')); channel && !field.empty()) {
        return fmt::format("{}.{}.{}", group, *channel < kShapeCount ? "<shape>" : "<angle>",
                           field);
    }
    return fmt::format("{}{}{}", group, key.empty() ? "" : ".", key);
}

}  // namespace

std::string settingsReference() {
    std::string page(kIntroduction);
    std::set<std::string> listed;
    for (const Setting& setting : allSettings()) {
        if (listed.insert(pattern(setting.key)).second) {
            page += fmt::format(
                "| `{}` | {} | {} | {} | {} |\n", pattern(setting.key),
                formatValue(setting.defaultValue()),
                setting.kind == Setting::Kind::Text ? "text" : setting.describeRange().english(),
                kOwners.at(static_cast<std::size_t>(setting.scope)), setting.words.help);
        }
    }
    return page;
}

}  // namespace facewire
