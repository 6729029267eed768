#include "core/settings/reference.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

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
A shape's or an angle's calibration is the phone's. `vmc`, `foxyface`, `babble` and `eyetrackvr` each
have their own, such as `calibration.babble.jawOpen.rest`.

| Key | Default | Takes | Belongs to | Meaning |
|---|---|---|---|---|
)";

// In the order of Setting::Scope.
constexpr std::array kOwners{"PC", "you", "avatar"};

// One row stands for all the settings of a kind, such as each shape's gain.
std::string pattern(std::string_view key) {
    const std::string_view group = takeUntil(key, '.');
    if (group == "move") {
        return "move.<move>.strength";
    }
    if (group == "trigger" && key.find('.') != std::string_view::npos) {
        return fmt::format("trigger.<trigger>{}", key.substr(key.find('.')));
    }
    if (group == "calibration" && std::ranges::count(key, '.') == 2) {
        takeUntil(key, '.');
    }
    std::string_view field = key;
    if (const auto channel = findChannel(takeUntil(field, '.')); channel && !field.empty()) {
        return fmt::format("{}.{}.{}", group, *channel < kShapeCount ? "<shape>" : "<angle>",
                           field);
    }
    return fmt::format("{}{}{}", group, key.empty() ? "" : ".", key);
}

using Row = std::vector<const Setting*>;

// What all have, or else what each has, such as "smile: 0.7, wink: 0.5".
std::string cellOf(const Row& row, const std::function<std::string(const Setting&)>& textOf) {
    const std::string first = textOf(*row.front());
    bool areAlike = true;
    std::vector<std::string> each;
    for (const Setting* setting : row) {
        std::string_view key = setting->key;
        takeUntil(key, '.');
        each.push_back(fmt::format("{}: {}", takeUntil(key, '.'), textOf(*setting)));
        areAlike = areAlike && textOf(*setting) == first;
    }
    return areAlike ? first : joined(each);
}

std::string lineOfRow(const Row& row) {
    const Setting& first = *row.front();
    return fmt::format(
        "| `{}` | {} | {} | {} | {} |\n", pattern(first.key),
        cellOf(row, [](const Setting& one) { return formatValue(one.defaultValue()); }),
        first.kind == Setting::Kind::Text ? "text" : first.describeRange().english(),
        cellOf(row,
               [](const Setting& one) { return kOwners.at(static_cast<std::size_t>(one.scope)); }),
        first.words.help);
}

}  // namespace

std::string settingsReference() {
    std::map<std::string, Row> rows;
    for (const Setting& setting : allSettings()) {
        rows[pattern(setting.key)].push_back(&setting);
    }
    std::string page(kIntroduction);
    for (const Setting& setting : allSettings()) {
        if (const Row& row = rows.at(pattern(setting.key)); row.front() == &setting) {
            page += lineOfRow(row);
        }
    }
    return page;
}

}  // namespace facewire
