#include "core/live/motion/expressions/expression_names.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/actions/menu_commands.h"

namespace facewire {
namespace {

constexpr std::string_view kEmotes = "emote/";

std::vector<std::string> allExpressions(const MotionLibrary& motions, const Layout& layout) {
    std::vector<std::string> names = motions.names();
    std::ranges::move(extraExpressions(layout.recipe), std::back_inserter(names));
    return names;
}

}  // namespace

std::vector<std::string> holdableEmotes(const MotionLibrary& motions) {
    std::set<std::string> names;
    for (const auto& [name, motion] : motions.variants()) {
        if (name.bare.starts_with(kEmotes) &&
            (std::ranges::max(motion.peak.weights) > 0 || !motion.extras.empty())) {
            names.insert(name.bare);
        }
    }
    return {names.begin(), names.end()};
}

std::string expressionBehindMenuName(const std::string& inMenu, const MotionLibrary& motions,
                                     const Layout& layout) {
    const std::vector<std::string> names = allExpressions(motions, layout);
    const auto found = std::ranges::find(names, inMenu, nameInMenu);
    return found == names.end() ? inMenu : *found;
}

std::string wholeExpressionName(const std::string& given, const MotionLibrary& motions,
                                const Layout& layout) {
    const std::vector<std::string> names = allExpressions(motions, layout);
    for (const std::string_view motif : {std::string_view(), kEmotes, kExtraMotif}) {
        std::string name = std::string(motif) + lowerCase(trimmed(given));
        if (std::ranges::count(names, name) > 0) {
            return name;
        }
    }
    throw UserError(
        Phrase::tr("There is no motion {0}.").with(inQuotes(given)),
        given.starts_with(kExtraMotif)
            ? Phrase::tr("Add that shape on the Avatar page, then export and upload.")
            : Phrase::tr("The window's Show page and \"facewire-cli play\" list them."));
}

}  // namespace facewire
