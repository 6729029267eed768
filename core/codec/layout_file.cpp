#include "core/codec/layout_file.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/codec/layout_id.h"
#include "core/codec/stock_layouts.h"

namespace facewire {
namespace {

constexpr int kLayoutVersion = 1;

std::string formatTable(const PoseTable& table) {
    std::vector<std::string> names;
    names.reserve(table.shapes.size());
    for (const std::size_t index : table.shapes) {
        names.push_back(fmt::format("\"{}\"", kShapeNames[index]));
    }
    std::vector<std::string> poses;
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        poses.push_back(fmt::format("[{}]", fmt::join(table.pose(number), ",")));
    }
    return fmt::format("{{\"name\": {},\n \"shapes\": [{}],\n \"poses\": [\n{}\n]}}",
                       Json(table.parameter).dump(), joined(names), joined(poses, ",\n"));
}

[[noreturn]] void refuse(const std::string& place, const std::string& fault) {
    throw UserError(fmt::format("{} {}.", place, fault),
                    "Use a file made by \"facewire-cli fit\" or \"facewire-cli layout\", or "
                    "restore a copy.");
}

const Json& listIn(const Json& object, const char* key, const std::string& place) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_array() || found->empty()) {
        refuse(place, fmt::format("has no list of \"{}\"", key));
    }
    return *found;
}

std::string textIn(const Json& object, const char* key, const std::string& place) {
    const auto found = object.find(key);
    if (found == object.end()) {
        return "";
    }
    if (!found->is_string()) {
        refuse(place, fmt::format("has a value for \"{}\" that is not text", key));
    }
    return found->get<std::string>();
}

std::vector<std::size_t> parseShapes(const Json& names, const std::string& place) {
    std::vector<std::size_t> shapes;
    for (const Json& entry : names) {
        const std::string name = entry.is_string() ? entry.get<std::string>() : entry.dump();
        const std::optional<std::size_t> found = findShape(trimmed(name));
        if (!found) {
            refuse(place, fmt::format("names {}, which is not an ARKit shape", inQuotes(name)));
        }
        if (std::ranges::count(shapes, *found) > 0) {
            refuse(place, fmt::format("names {} twice", inQuotes(name)));
        }
        shapes.push_back(*found);
    }
    return shapes;
}

PoseTable parseTable(const Json& parameter, const std::string& place) {
    PoseTable table;
    table.parameter = textIn(parameter, "name", place);
    table.shapes = parseShapes(listIn(parameter, "shapes", place), place);
    const Json& poses = listIn(parameter, "poses", place);
    if (poses.size() != kPoseCount) {
        refuse(place, fmt::format("has {} poses instead of {}", poses.size(), kPoseCount));
    }
    const auto isWeight = [](const Json& value) {
        return value.is_number() && value.get<double>() >= 0 && value.get<double>() <= 1;
    };
    for (std::size_t number = 0; number < kPoseCount; ++number) {
        const Json& pose = poses[number];
        if (!pose.is_array() || pose.size() != table.shapes.size() ||
            !std::all_of(pose.begin(), pose.end(), isWeight)) {
            refuse(place, fmt::format("has a pose, number {}, that is not {} weights from 0 to 1",
                                      number, table.shapes.size()));
        }
        for (const Json& weight : pose) {
            table.weights.push_back(roundedWeight(weight.get<float>()));
        }
    }
    if (std::ranges::max(table.pose(0)) > 0) {
        refuse(place, "has a first pose that is not all zeros");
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
            fmt::format("{} was changed: its poses or names no longer match its id {}.", origin,
                        inQuotes(claimed.id)),
            "Restore a copy, or remove the \"id\" to make it a new layout and export the avatar "
            "again.");
    }
}

}  // namespace

std::string formatLayout(const Layout& layout) {
    std::vector<std::string> tables;
    for (const PoseTable& table : layout.tables) {
        tables.push_back(formatTable(table));
    }
    return fmt::format("{{\"version\": {},\n\"id\": {},\n\"parameters\": [\n{}\n]}}\n",
                       kLayoutVersion, Json(layout.id).dump(), joined(tables, ",\n"));
}

Layout parseLayout(std::string_view text, const std::string& origin) {
    if (text.size() > kMaxLayoutBytes) {
        refuse(origin, fmt::format("is larger than the limit of {} MB", kMaxLayoutBytes >> 20U));
    }
    const Json document = parseJson(text, origin);
    requireKnownVersion(document, kLayoutVersion, origin);
    const Json& parameters = listIn(document, "parameters", origin);
    if (parameters.size() != kIntCount) {
        refuse(origin,
               fmt::format("has {} parameters instead of {}", parameters.size(), kIntCount));
    }

    Layout claimed;
    claimed.id = lowerCase(trimmed(textIn(document, "id", origin)));
    for (std::size_t index = 0; index < kIntCount; ++index) {
        claimed.tables[index] =
            parseTable(parameters[index], fmt::format("{}, parameter {},", origin, index));
    }
    Layout layout = claimed.isClassic() ? classicLayout() : identifiedLayout(claimed.tables);
    if (!claimed.id.empty()) {
        requireSameIdentity(claimed, layout, origin);
    }
    return layout;
}

Layout readLayout(const Path& path) {
    return parseLayout(readTextFile(path, kMaxLayoutBytes), describe(path));
}

}  // namespace facewire
