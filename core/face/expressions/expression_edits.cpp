#include "core/face/expressions/expression_edits.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr int kEditsVersion = 1;
constexpr const char* kEditsKey = "avatar.expressions";

bool isSoundName(const std::string& name) {
    return !name.empty() && asExpressionName(name) == name;
}

bool areSoundWeights(const NamedWeights& weights) {
    return weights.size() <= kMaxShapesOfExpression &&
           std::ranges::all_of(
               weights, [](const auto& entry) { return entry.second >= 0 && entry.second <= 1; });
}

bool areSound(const ExpressionEdits& edits) {
    return edits.made.size() <= kMaxExpressions &&
           std::ranges::all_of(edits.made,
                               [](const auto& entry) {
                                   return isSoundName(entry.first) && areSoundWeights(entry.second);
                               }) &&
           std::ranges::all_of(edits.titles,
                               [](const auto& entry) { return isSoundName(entry.second); });
}

std::optional<ExpressionEdits> editsIn(const Json& document) {
    ExpressionEdits edits;
    try {
        edits.made = document.value("made", edits.made);
        edits.titles = document.value("titles", edits.titles);
        edits.deleted = document.value("deleted", edits.deleted);
    } catch (const Json::type_error&) {
        return std::nullopt;
    }
    return areSound(edits) ? std::optional(edits) : std::nullopt;
}

// `renamed` may keep its own.
std::string freeTitle(std::string_view wanted, const Expression* renamed,
                      std::span<const Expression> all, const ExpressionEdits& edits) {
    std::string title = asExpressionName(wanted);
    if (title.empty()) {
        throw UserError(Phrase::tr("An expression needs a name."),
                        Phrase::tr("Type one, such as Shy."));
    }
    const Expression* same = findExpression(title, all, edits);
    if (same != nullptr && (renamed == nullptr || same->name != renamed->name)) {
        throw UserError(Phrase::tr("The name {0} belongs to the expression {1}.")
                            .with(inQuotes(title), inQuotes(edits.titleOf(*same))),
                        Phrase::tr("Choose another name."));
    }
    return title;
}

}  // namespace

const std::string& ExpressionEdits::titleOf(const Expression& expression) const {
    const auto found = titles.find(expression.name);
    return found == titles.end() ? expression.name : found->second;
}

void ExpressionEdits::add(std::string_view title, NamedWeights weights,
                          std::span<const Expression> all) {
    const std::string name = freeTitle(title, nullptr, all, *this);
    if (all.size() >= kMaxExpressions) {
        throw UserError(
            Phrase::tr("An avatar can have up to {0} expressions.").with(kMaxExpressions),
            Phrase::tr("Delete one that you do not use."));
    }
    reshape(name, std::move(weights));
    deleted.erase(name);
}

void ExpressionEdits::reshape(const std::string& name, NamedWeights weights) {
    if (weights.empty() || weights.size() > kMaxShapesOfExpression) {
        throw UserError(
            Phrase::tr("An expression needs 1 to {0} shapes.").with(kMaxShapesOfExpression),
            Phrase::tr("Click a shape to add it or to take it out."));
    }
    made[name] = std::move(weights);
}

void ExpressionEdits::rename(const Expression& expression, std::string_view title,
                             std::span<const Expression> all) {
    const std::string wanted = freeTitle(title, &expression, all, *this);
    titles.erase(expression.name);
    if (wanted != expression.name) {
        titles.emplace(expression.name, wanted);
    }
}

// One that the user made is noted too, since an upload may still have it.
void ExpressionEdits::remove(const Expression& expression) {
    made.erase(expression.name);
    titles.erase(expression.name);
    deleted.insert(expression.name);
}

ExpressionEdits parseExpressionEdits(const std::string& text) {
    if (trimmed(text).empty()) {
        return {};
    }
    const Json document = parseJson(text, kEditsKey);
    requireKnownVersion(document, kEditsVersion, kEditsKey);
    const std::optional<ExpressionEdits> edits = editsIn(document);
    if (!edits) {
        throw UserError(
            Phrase::tr(
                "The setting avatar.expressions does not hold names and weights from 0 to 1."),
            Phrase::tr("Reset it, and edit the expressions on the window's Avatars page."));
    }
    return *edits;
}

std::string formatExpressionEdits(const ExpressionEdits& edits) {
    if (edits == ExpressionEdits()) {
        return "";
    }
    constexpr double kSteps = 1000;
    Json made = Json::object();
    for (const auto& [name, weights] : edits.made) {
        made[name] = Json::object();
        for (const auto& [shape, weight] : weights) {
            made[name][shape] = std::round(weight * kSteps) / kSteps;
        }
    }
    const Json document{{"version", kEditsVersion},
                        {"made", made},
                        {"titles", edits.titles},
                        {"deleted", edits.deleted}};
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Expression* findExpression(std::string_view given, std::span<const Expression> all,
                                 const ExpressionEdits& edits) {
    const std::string_view name = trimmed(given);
    const auto found = std::ranges::find_if(all, [&](const Expression& one) {
        return !edits.isDeleted(one) &&
               (equalsIgnoringCase(edits.titleOf(one), name) ||
                equalsIgnoringCase(one.name, name) || equalsIgnoringCase(wholeNameOf(one), name));
    });
    return found == all.end() ? nullptr : &*found;
}

const Expression* findExpressionByEnding(std::string_view given, std::span<const Expression> all,
                                         const ExpressionEdits& edits) {
    const std::string ending = lowerCase(trimmed(given));
    const auto endsSo = [&](const Expression& one) {
        const std::string name = lowerCase(one.name);
        return !edits.isDeleted(one) &&
               std::ranges::any_of(std::string_view("_-. "),
                                   [&](char gap) { return name.ends_with(gap + ending); });
    };
    return std::ranges::count_if(all, endsSo) == 1 ? &*std::ranges::find_if(all, endsSo) : nullptr;
}

}  // namespace facewire
