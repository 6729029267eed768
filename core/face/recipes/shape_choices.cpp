#include "core/face/recipes/shape_choices.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {

ShapeChoices parseChoices(const std::string& text) {
    const Json lists = text.empty() ? Json::object() : parseJson(text, "avatar.choices");
    const auto isList = [](const Json& names) {
        return names.is_array() && names.size() <= kMaxChosenShapes &&
               std::all_of(names.begin(), names.end(),
                           [](const Json& name) { return name.is_string(); });
    };
    if (!lists.is_object() || !std::all_of(lists.begin(), lists.end(), isList)) {
        throw UserError(
            Phrase::tr("The setting avatar.choices does not hold lists of up to {0} blendshapes.")
                .with(kMaxChosenShapes),
            Phrase::tr("Reset it, and choose the shapes on the window's Avatars page."));
    }
    ShapeChoices choices;
    for (const Slot& row : allSlots().first(slot::Extras + 1)) {
        if (const auto shapes = lists.find(row.name);
            shapes != lists.end() && !isMadeSlot(row.index)) {
            choices[row.index] = shapes->get<std::vector<std::string>>();
        }
    }
    return choices;
}

ShapeChoices choicesFromOptions(const std::vector<std::string>& options) {
    const std::span<const Slot> rows = allSlots().first(slot::Extras + 1);
    ShapeChoices choices;
    for (const std::string& option : options) {
        std::string_view shape = option;
        const std::string_view move = trimmed(takeUntil(shape, '='));
        const auto row = std::ranges::find_if(
            rows, [&](const Slot& one) { return equalsIgnoringCase(one.name, move); });
        if (row == rows.end() || option.find('=') == std::string::npos ||
            choices[row->index].size() == kMaxChosenShapes) {
            std::vector<std::string> moves;
            std::ranges::transform(rows, std::back_inserter(moves),
                                   [](const Slot& one) { return std::string(one.name); });
            throw UserError(
                Phrase::tr("{0} does not choose a shape for a move.").with(inQuotes(option)),
                Phrase::tr("Write MOVE=SHAPE, with up to {0} shapes for each of {1}.")
                    .with(kMaxChosenShapes, joined(moves)));
        }
        if (!shape.empty()) {
            choices[row->index].emplace_back(shape);
        }
    }
    return choices;
}

std::string formatChoices(const ShapeChoices& choices) {
    Json lists;
    for (const auto& [slot, shapes] : choices) {
        lists[std::string(slotAt(slot).name)] = shapes;
    }
    return choices.empty() ? "" : lists.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace facewire
