#include "core/face/layouts/layout_file.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/face/expressions/expression_json.h"
#include "core/face/layouts/layout_id.h"
#include "core/face/layouts/native_json.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire {
namespace {

constexpr int kLayoutVersion = 5;
constexpr std::array<std::string_view, 2> kFormNames{"lookup", "states"};

// The first that can hold it.
int versionOf(const Layout& layout) {
    if (layout.native) {
        return 5;
    }
    if (!layout.expressions.empty()) {
        return 4;
    }
    if (layout.voiceOpensMouth) {
        return 3;
    }
    return layout.recipe ? 2 : 1;
}

std::string formatTable(const PoseTable& table, const Layout& layout) {
    std::vector<std::string> names;
    names.reserve(table.shapes.size());
    for (const std::size_t index : table.shapes) {
        names.push_back(fmt::format("\"{}\"", layout.nameOf(index)));
    }
    std::vector<std::string> poses;
    poses.reserve(kPoseCount);
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        poses.push_back(fmt::format("[{}]", fmt::join(table.pose(number), ",")));
    }
    return fmt::format("{{\"name\": {},\n \"shapes\": [{}],\n \"poses\": [\n{}\n]}}",
                       Json(table.parameter).dump(), joined(names), joined(poses, ",\n"));
}

[[noreturn]] void refuse(const Phrase& cause) {
    throw UserError(cause, Phrase::tr("Use a file made by \"facewire-cli fit\" or \"facewire-cli "
                                      "layout\", or restore a copy."));
}

const Json& listIn(const Json& object, const char* key, const Phrase& place) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_array() || found->empty()) {
        refuse(Phrase::tr("{0} has no list of \"{1}\".").with(place, key));
    }
    return *found;
}

std::string textIn(const Json& object, const char* key, const Phrase& place) {
    const auto found = object.find(key);
    if (found == object.end()) {
        return "";
    }
    if (!found->is_string()) {
        refuse(Phrase::tr("{0} has a value for \"{1}\" that is not text.").with(place, key));
    }
    return found->get<std::string>();
}

std::optional<std::size_t> findIn(const Layout& layout, std::string_view name) {
    if (!layout.recipe) {
        return findShape(name);
    }
    for (const std::size_t move : layout.shownShapes()) {
        if (layout.nameOf(move) == name) {
            return move;
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> parseShapes(const Json& names, const Layout& layout, const Phrase& place) {
    std::vector<std::size_t> shapes;
    for (const Json& entry : names) {
        const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
        const std::optional<std::size_t> found = findIn(layout, trimmed(name));
        if (!found) {
            const Phrase cause =
                layout.recipe ? Phrase::tr("{0} names {1}, which is not a move of its recipe.")
                              : Phrase::tr("{0} names {1}, which is not an ARKit shape.");
            refuse(cause.with(place, inQuotes(name)));
        }
        if (std::ranges::count(shapes, *found) > 0) {
            refuse(Phrase::tr("{0} names {1} twice.").with(place, inQuotes(name)));
        }
        shapes.push_back(*found);
    }
    return shapes;
}

PoseTable parseTable(const Json& parameter, const Layout& layout, const Phrase& place) {
    PoseTable table;
    table.parameter = textIn(parameter, "name", place);
    table.shapes = parseShapes(listIn(parameter, "shapes", place), layout, place);
    const Json& poses = listIn(parameter, "poses", place);
    if (poses.size() != kPoseCount) {
        refuse(
            Phrase::tr("{0} has {1} poses instead of {2}.").with(place, poses.size(), kPoseCount));
    }
    const auto isWeight = [](const Json& value) {
        return value.is_number() && value.get<double>() >= 0 && value.get<double>() <= 1;
    };
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        const Json& pose = poses[number];
        if (!pose.is_array() || pose.size() != table.shapes.size() ||
            !std::all_of(pose.begin(), pose.end(), isWeight)) {
            refuse(Phrase::tr("{0} has a pose, number {1}, that is not {2} weights from 0 to 1.")
                       .with(place, number, table.shapes.size()));
        }
        for (const Json& weight : pose) {
            table.weights.push_back(roundedWeight(weight.get<float>()));
        }
    }
    if (std::ranges::max(table.pose(0)) > 0) {
        refuse(Phrase::tr("{0} has a first pose that is not all zeros.").with(place));
    }
    return table;
}

// An avatar finds its Ints by name, so other tables under a known name would garble its face.
void requireSameIdentity(const Layout& claimed, const Layout& actual, const std::string& origin) {
    const auto sameTable = [](const PoseTable& read, const PoseTable& known) {
        return read.shapes == known.shapes && read.weights == known.weights &&
               (read.parameter.empty() || equalsIgnoringCase(read.parameter, known.parameter));
    };
    if (!equalsIgnoringCase(claimed.id, actual.id) ||
        !std::ranges::equal(claimed.tables, actual.tables, sameTable)) {
        throw UserError(
            Phrase::tr("{0} was changed: its poses or names no longer match its id {1}.")
                .with(origin, inQuotes(claimed.id)),
            Phrase::tr("Restore a copy, or remove the \"id\" to make it a new layout and export "
                       "the avatar again."));
    }
}

}  // namespace

std::string formatLayout(const Layout& layout) {
    std::vector<std::string> tables;
    tables.reserve(layout.tables.size());
    for (const PoseTable& table : layout.tables) {
        tables.push_back(formatTable(table, layout));
    }
    const std::string ofRecipe =
        layout.recipe ? fmt::format("\"form\": \"{}\",\n\"recipe\": {},\n",
                                    kFormNames.at(static_cast<std::size_t>(layout.form)),
                                    trimmed(formatRecipe(*layout.recipe)))
                      : "";
    std::string additions;
    if (!layout.faceId.empty()) {
        additions += fmt::format("\"faceId\": {},\n", Json(layout.faceId).dump());
    }
    if (!layout.expressions.empty()) {
        additions += fmt::format("\"expressions\": {},\n", formatExpressions(layout.expressions));
    }
    if (layout.native) {
        additions += fmt::format("\"native\": {},\n", formatNativeMapping(*layout.native, layout));
    }
    return fmt::format("{{\"version\": {},\n\"id\": {},\n{}{}{}\"parameters\": [\n{}\n]}}\n",
                       versionOf(layout), Json(layout.id).dump(),
                       layout.voiceOpensMouth ? "\"voiceOpensMouth\": true,\n" : "", ofRecipe,
                       additions, joined(tables, ",\n"));
}

Layout parseLayout(std::string_view text, const std::string& origin) {
    if (text.size() > kMaxLayoutBytes) {
        refuse(Phrase::tr("{0} is larger than the limit of {1} MB.")
                   .with(origin, kMaxLayoutBytes >> 20U));
    }
    const Json document = parseJson(text, origin);
    requireKnownVersion(document, kLayoutVersion, origin);
    const Phrase place = Phrase::verbatim(origin);
    const Json& parameters = listIn(document, "parameters", place);
    Layout claimed;
    if (document.contains("recipe")) {
        claimed.recipe = recipeFromJson(document["recipe"], "The recipe of " + origin);
        const bool isStates = equalsIgnoringCase(textIn(document, "form", place), kFormNames[1]);
        claimed.form = isStates ? DecoderForm::States : DecoderForm::PoseLookup;
        claimed.voiceOpensMouth = document.value("voiceOpensMouth", Json()) == true;
    }
    if (claimed.recipe ? parameters.size() > kIntCount : parameters.size() != kIntCount) {
        refuse(Phrase::tr("{0} has {1} parameters instead of {2}.")
                   .with(origin, parameters.size(), kIntCount));
    }

    claimed.id = lowerCase(trimmed(textIn(document, "id", place)));
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        claimed.tables.push_back(parseTable(parameters[index], claimed,
                                            Phrase::tr("{0}, parameter {1},").with(origin, index)));
    }
    Layout layout = claimed.id == kClassicId || textIn(document, "faceId", place) == kClassicId
                        ? classicLayout()
                        : identifiedLayout(claimed.tables, claimed.form, claimed.recipe,
                                           claimed.voiceOpensMouth);
    if (document.contains("expressions")) {
        layout = withExpressions(std::move(layout),
                                 expressionsFromJson(document["expressions"], origin));
    }
    if (document.contains("native")) {
        NativeMapping mapping = nativeMappingFromJson(document["native"], layout, origin);
        layout = withNativeMapping(std::move(layout), std::move(mapping));
    }
    if (!claimed.id.empty()) {
        requireSameIdentity(claimed, layout, origin);
    }
    return layout;
}

Layout readLayout(const Path& path) {
    return parseLayout(readTextFile(path, kMaxLayoutBytes), describe(path));
}

}  // namespace facewire
