#include "core/live/motion/expressions/expression_names.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/expressions/feelings.h"
#include "core/settings/actions/menu_commands.h"

namespace facewire {
namespace {

constexpr std::string_view kEmotes = "emote/";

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

ExpressionNames::ExpressionNames(const MotionLibrary& motions, const Layout& layout,
                                 std::span<const Expression> own, const Settings& settings)
    : motions_(motions),
      layout_(layout),
      own_(own),
      show_(settings.show),
      edits_(parseExpressionEdits(settings.avatar.expressions)) {}

std::vector<std::string> ExpressionNames::ownIfDeleted(bool isDeleted) const {
    std::vector<std::string> names;
    for (const Expression& expression : own_) {
        if (edits_.isDeleted(expression) == isDeleted) {
            names.push_back(wholeNameOf(expression));
        }
    }
    return names;
}

std::string ExpressionNames::whole(const std::string& given) const {
    if (const Expression* found = findExpression(given, own_, edits_)) {
        return wholeNameOf(*found);
    }
    const std::vector<std::string> names = motionsAndExtras();
    for (const std::string_view motif : {std::string_view(), kEmotes, kExtraMotif}) {
        std::string name = std::string(motif) + lowerCase(trimmed(given));
        if (std::ranges::count(names, name) > 0) {
            return name;
        }
    }
    if (const Expression* found = findExpressionByEnding(given, own_, edits_)) {
        return wholeNameOf(*found);
    }
    if (given.starts_with(kOwnMotif)) {
        throw UserError(Phrase::tr("The avatar that you wear has no expression {0}.")
                            .with(inQuotes(given.substr(kOwnMotif.size()))),
                        Phrase::tr("Look for it on the Avatars page, then export and upload."));
    }
    throw UserError(
        Phrase::tr("There is no motion {0}.").with(inQuotes(given)),
        given.starts_with(kExtraMotif)
            ? Phrase::tr("Add that shape on the Avatars page, then export and upload.")
            : Phrase::tr("The window's Show page and \"facewire-cli play\" list them."));
}

std::string ExpressionNames::chosenBy(const TriggerSettings& trigger) const {
    const std::string& chosen = trigger.expression;
    return chosen.empty() || equalsIgnoringCase(chosen, kNoExpression) ? "" : whole(chosen);
}

std::string ExpressionNames::ofTrigger(std::size_t trigger) const {
    if (!show_.triggers.at(trigger).expression.empty()) {
        try {
            return chosenBy(show_.triggers.at(trigger));
        } catch (const UserError&) {
            return "";  // The diagnosis says so.
        }
    }
    return show_.suggestedPairs ? suggestedFor(trigger) : "";
}

std::string ExpressionNames::suggestedFor(std::size_t trigger) const {
    const Expression* suggested = expressionForTrigger(kTriggerNames.at(trigger), own_, edits_);
    return suggested == nullptr ? "" : wholeNameOf(*suggested);
}

std::string ExpressionNames::titleOfOwn(const std::string& wholeName) const {
    const std::size_t number = numberOfExpression(wholeName, own_);
    return number == 0 ? wholeName.substr(kOwnMotif.size()) : edits_.titleOf(own_[number - 1]);
}

std::string ExpressionNames::ofMenu(const std::string& held) const {
    std::vector<std::string> names = motionsAndExtras();
    std::ranges::transform(own_, std::back_inserter(names), wholeNameOf);
    const auto found = std::ranges::find(names, held, nameInMenu);
    return found == names.end() ? held : *found;
}

std::vector<std::string> ExpressionNames::motionsAndExtras() const {
    std::vector<std::string> names = motions_.names();
    std::ranges::move(extraExpressions(layout_.recipe), std::back_inserter(names));
    return names;
}

}  // namespace facewire
