#include "core/face/recipes/recipe_file.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/face/recipes/shape_choices.h"

namespace facewire {
namespace {

constexpr int kVersion = 1;
constexpr const char* kFormat = "facewire-recipe";
constexpr std::size_t kLongestName = 40;
constexpr std::size_t kMostSums = 8;
constexpr auto kMostExtras = static_cast<std::ptrdiff_t>(kMaxChosenShapes);
constexpr double kLargestFactor = 10;

[[noreturn]] void refuse(const Phrase& cause) {
    throw UserError(cause, Phrase::tr("Correct that in a text editor, or restore a copy."));
}

// Reads the fields of one JSON object. A list may also be given as its only entry.
class Fields {
public:
    Fields(const Json& object, Phrase place) : object_(object), place_(std::move(place)) {
        if (!object.is_object()) {
            fail(Phrase::tr("{0} is not an object in braces."));
        }
    }

    // In `fault`, {0} is the object's place in its file.
    template <typename... Values>
    [[noreturn]] void fail(const Phrase& fault, const Values&... values) const {
        refuse(fault.with(place_, values...));
    }
    const Phrase& place() const { return place_; }

    void allowOnly(const std::vector<std::string>& keys) const {
        for (const auto& [key, value] : object_.items()) {
            if (std::ranges::count(keys, key) == 0) {
                fail(Phrase::tr("{0} has {1}, which is none of {2}."), inQuotes(key), joined(keys));
            }
        }
    }

    Json list(const char* key, std::size_t most) const {
        const Json value = object_.value(key, Json());
        Json entries = value.is_array()  ? value
                       : value.is_null() ? Json::array()
                                         : Json::array({value});
        if (entries.size() > most) {
            fail(Phrase::tr("{0} has more than the limit of {1} entries in {2}."), most,
                 inQuotes(key));
        }
        return entries;
    }

    std::string text(const Json& value, std::string_view key) const {
        if (!value.is_string()) {
            fail(Phrase::tr("{0} needs text in quotation marks for {1}."), inQuotes(key));
        }
        return value.get<std::string>();
    }
    std::string text(const char* key) const { return text(object_.value(key, Json()), key); }

    float number(const Json& value, std::string_view key, double low, double high) const {
        const std::optional<double> given =
            parseNumber(trimmed(value.is_string() ? value.get<std::string>() : value.dump()));
        if (!given || *given < low || *given > high) {
            fail(Phrase::tr("{0} needs a number from {1} to {2} for {3}."), fmt::to_string(low),
                 fmt::to_string(high), inQuotes(key));
        }
        return static_cast<float>(std::lround(*given * 1000)) / 1000;
    }
    float number(const char* key, double usual, double high) const {
        const Json value = object_.value(key, Json());
        return number(value.is_null() ? Json(usual) : value, key, 0, high);
    }

    template <typename Names>
    std::size_t choice(const std::string& name, const Names& names) const {
        const auto found = std::ranges::find_if(
            names, [&](std::string_view one) { return equalsIgnoringCase(one, trimmed(name)); });
        if (found == names.end()) {
            fail(Phrase::tr("{0} names {1}, which is none of {2}."), inQuotes(name),
                 fmt::to_string(fmt::join(names, ", ")));
        }
        return found - names.begin();
    }

private:
    const Json& object_;
    Phrase place_;
};

// It becomes part of a parameter's name, an OSC address and a file's name.
std::string nameIn(const Fields& fields, const std::vector<Move>& earlier) {
    std::string name(trimmed(fields.text("name")));
    const auto isPlain = [](char c) {
        return (lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z') || (c >= '0' && c <= '9');
    };
    if (name.empty() || name.size() > kLongestName || !std::ranges::all_of(name, isPlain)) {
        fields.fail(Phrase::tr("{0} needs a \"name\" of 1 to {1} English letters and digits."),
                    kLongestName);
    }
    if (std::ranges::any_of(earlier,
                            [&](const Move& one) { return equalsIgnoringCase(one.name, name); })) {
        fields.fail(Phrase::tr("{0} repeats the name {1}."), inQuotes(name));
    }
    return name;
}

Sum sumOf(const Json& terms, const Fields& fields) {
    if (!terms.is_object()) {
        fields.fail(Phrase::tr("{0} needs shapes and factors in \"from\", such as {1}."),
                    R"({"jawOpen": 1})");
    }
    Sum sum;
    for (const auto& [name, factor] : terms.items()) {
        const std::optional<std::size_t> shape = findShape(trimmed(name));
        if (!shape || std::ranges::count(sum, *shape, &Term::shape) > 0) {
            fields.fail(Phrase::tr("{0} names {1}, which is not an ARKit shape or is there twice."),
                        inQuotes(name));
        }
        sum.push_back({*shape, fields.number(factor, name, -kLargestFactor, kLargestFactor)});
    }
    std::ranges::sort(sum, {}, &Term::shape);
    return sum;
}

void readRange(const Fields& fields, Move& move) {
    const Json range = fields.list("range", 2);
    if (range.size() == 2) {
        move.start = fields.number(range[0], "range", 0, kLargestFactor);
        move.full = fields.number(range[1], "range", 0, kLargestFactor);
    }
    if (range.size() == 1 || move.full <= move.start) {
        fields.fail(Phrase::tr("{0} needs a \"range\" of two rising numbers, such as [0.1, 0.8]."));
    }
}

ShapeTarget targetOf(const Json& entry, const Phrase& place) {
    const Fields fields(entry, Phrase::tr("{0} in its \"shapes\",").with(place));
    fields.allowOnly({"mesh", "shape", "weight"});
    ShapeTarget target{fields.text("mesh"), fields.text("shape"), fields.number("weight", 1, 1)};
    const std::string names = target.mesh + target.shape;
    if (target.shape.empty() || printable(names, SIZE_MAX) != names) {
        fields.fail(Phrase::tr("{0} needs the names of a mesh and a shape, each on one line."));
    }
    return target;
}

std::string inJson(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string formatSum(const Sum& sum) {
    std::vector<std::string> terms;
    for (const Term& term : sum) {
        terms.push_back(fmt::format("{}: {}", inJson(kShapeNames[term.shape]), term.factor));
    }
    return "{" + joined(terms) + "}";
}

std::string formatMove(const Move& move, const Recipe& recipe) {
    std::vector<std::string> lines{
        fmt::format(R"("name": {}, "does": {}, "strength": {})", inJson(move.name),
                    inJson(kFeatureNames.at(static_cast<std::size_t>(move.does))), move.strength)};
    std::vector<std::string> entries;
    const auto endList = [&](std::string_view key, std::string_view between = ", ") {
        if (!entries.empty()) {
            lines.push_back(
                fmt::format("\"{}\": [{}]", key, joined(std::exchange(entries, {}), between)));
        }
    };
    std::ranges::transform(move.from, std::back_inserter(entries), formatSum);
    endList("from", ",\n               ");
    lines.push_back(fmt::format("\"range\": [{}, {}]", move.start, move.full));
    for (const std::size_t earlier : move.minus) {
        entries.push_back(inJson(recipe.moves[earlier].name));
    }
    endList("minus");
    for (std::size_t index = 0; index < kPartNames.size(); ++index) {
        if (move.shares[index]) {
            entries.push_back(inJson(kPartNames[index]));
        }
    }
    endList("shares");
    if (move.eyesClosedAmount > 0) {
        lines.push_back(fmt::format("\"eyesClosedAmount\": {}", move.eyesClosedAmount));
    }
    for (const ShapeTarget& target : move.shapes) {
        entries.push_back(fmt::format(R"({{"mesh": {}, "shape": {}, "weight": {}}})",
                                      inJson(target.mesh), inJson(target.shape), target.weight));
    }
    endList("shapes", ",\n                 ");
    return "    {\n      " + joined(lines, ",\n      ") + "\n    }";
}

}  // namespace

std::string formatRecipe(const Recipe& recipe) {
    std::vector<std::string> moves;
    moves.reserve(recipe.moves.size());
    for (const Move& move : recipe.moves) {
        moves.push_back(formatMove(move, recipe));
    }
    return fmt::format(
        "{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"moves\": [\n{}\n  ]\n}}\n", kFormat,
        kVersion, joined(moves, ",\n"));
}

Move moveFromJson(const Json& entry, const std::vector<Move>& earlier, const std::string& origin) {
    const Fields fields(entry, Phrase::tr("{0}, move {1},").with(origin, earlier.size() + 1));
    fields.allowOnly({"name", "does", "strength", "from", "range", "minus", "shares",
                      "eyesClosedAmount", "shapes"});
    Move move{nameIn(fields, earlier),
              static_cast<Feature>(fields.choice(fields.text("does"), kFeatureNames))};
    move.slot = slotOfMove(move.name);
    move.strength = fields.number("strength", 1, kLargestFactor);
    move.eyesClosedAmount = fields.number("eyesClosedAmount", 0, 1);
    readRange(fields, move);
    for (const Json& terms : fields.list("from", kMostSums)) {
        move.from.push_back(sumOf(terms, fields));
    }
    for (const Json& name : fields.list("minus", kMaxMoves)) {
        const auto found = std::ranges::find(earlier, fields.text(name, "minus"), &Move::name);
        if (found == earlier.end()) {
            fields.fail(Phrase::tr("{0} subtracts {1}, which is no earlier move."),
                        inQuotes(name.get<std::string>()));
        }
        move.minus.push_back(found - earlier.begin());
    }
    for (const Json& name : fields.list("shares", kPartNames.size())) {
        move.shares.set(fields.choice(fields.text(name, "shares"), kPartNames));
    }
    for (const Json& target : fields.list("shapes", kMaxShapesOfMove)) {
        move.shapes.push_back(targetOf(target, fields.place()));
    }
    return move;
}

Recipe recipeFromJson(const Json& document, const std::string& origin) {
    requireKnownVersion(document, kVersion, origin);
    if (document.value("format", Json()) != kFormat) {
        throw UserError(
            Phrase::tr("{0} is not a Facewire recipe.").with(origin),
            Phrase::tr("Choose a file from the folder \"recipes\" of a Facewire configuration."));
    }
    Recipe recipe;
    for (const Json& entry : Fields(document, Phrase::verbatim(origin)).list("moves", kMaxMoves)) {
        recipe.moves.push_back(moveFromJson(entry, recipe.moves, origin));
    }
    // A blink may be left to VRChat's own lids.
    if (std::ranges::all_of(recipe.moves, [](const Move& move) {
            return move.shapes.empty() && move.does != Feature::Blink;
        })) {
        refuse(Phrase::tr("{0} has no entry in \"moves\" with any \"shapes\".").with(origin));
    }
    if (std::ranges::count(recipe.moves, Feature::Extra, &Move::does) > kMostExtras) {
        refuse(Phrase::tr("{0} has more than the limit of {1} extra moves.")
                   .with(origin, kMostExtras));
    }
    return recipe;
}

Recipe parseRecipe(std::string_view text, const std::string& origin) {
    if (text.size() > kMaxRecipeBytes) {
        refuse(Phrase::tr("{0} is larger than the limit of {1} MB.")
                   .with(origin, kMaxRecipeBytes >> 20U));
    }
    return recipeFromJson(parseJson(text, origin), origin);
}

Recipe readRecipe(const Path& path) {
    return parseRecipe(readTextFile(path, kMaxRecipeBytes), describe(path));
}

}  // namespace facewire
