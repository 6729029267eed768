#include "core/face/expressions/expression_json.h"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::array<std::string_view, 3> kYieldNames{"never", "toBlink", "toVoice"};

std::string quotedInJson(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string formatExpression(const Expression& expression) {
    std::vector<std::string> takes;
    takes.reserve(kRegionNames.size());
    for (std::size_t place = 0; place < kRegionNames.size(); ++place) {
        takes.push_back(fmt::format(R"("{}": {})", kRegionNames[place], expression.takes[place]));
    }
    std::vector<std::string> shapes;
    shapes.reserve(expression.shapes.size());
    for (const ExpressionShape& part : expression.shapes) {
        shapes.push_back(fmt::format(R"({{"mesh": {}, "shape": {}, "weight": {}, "yields": "{}"}})",
                                     quotedInJson(part.mesh), quotedInJson(part.shape), part.weight,
                                     kYieldNames.at(static_cast<std::size_t>(part.yields))));
    }
    return fmt::format(
        "{{\"name\": {}, \"eyesClosedAmount\": {},\n \"takes\": {{{}}},\n \"shapes\": [{}]}}",
        quotedInJson(expression.name), expression.eyesClosedAmount, joined(takes),
        joined(shapes, ",\n  "));
}

class ExpressionListReader {
public:
    explicit ExpressionListReader(const std::string& origin) : origin_(origin) {}

    Expressions read(const Json& list) const {
        require(list.is_array() && list.size() <= kMaxExpressions);
        Expressions all;
        for (const Json& entry : list) {
            Expression expression = expressionOf(entry);
            require(numberOfExpression(wholeNameOf(expression), all) == 0);
            all.push_back(std::move(expression));
        }
        return all;
    }

private:
    void require(bool isSound) const {
        if (!isSound) {
            throw UserError(Phrase::tr("{0} has a damaged list of \"expressions\".").with(origin_),
                            Phrase::tr("Restore a copy, or export the avatar again."));
        }
    }

    const Json& field(const Json& object, std::string_view key) const {
        require(object.is_object() && object.contains(key));
        return object.at(key);
    }

    std::string text(const Json& object, std::string_view key) const {
        require(field(object, key).is_string());
        std::string value = object.at(key).get<std::string>();
        require(printable(value, SIZE_MAX) == value);
        return value;
    }

    float share(const Json& object, std::string_view key) const {
        const Json& value = field(object, key);
        require(value.is_number() && value >= 0 && value <= 1);
        return value.get<float>();
    }

    Expression expressionOf(const Json& entry) const {
        Expression expression{.name = text(entry, "name"),
                              .eyesClosedAmount = share(entry, "eyesClosedAmount")};
        require(!expression.name.empty() && asExpressionName(expression.name) == expression.name);
        for (std::size_t place = 0; place < kRegionNames.size(); ++place) {
            expression.takes[place] = share(field(entry, "takes"), kRegionNames[place]);
        }
        const Json& shapes = field(entry, "shapes");
        require(shapes.is_array() && shapes.size() <= kMaxShapesOfExpression);
        for (const Json& part : shapes) {
            const auto yields = std::ranges::find(kYieldNames, text(part, "yields"));
            require(yields != kYieldNames.end());
            expression.shapes.push_back(
                {text(part, "mesh"), text(part, "shape"), share(part, "weight"),
                 static_cast<ExpressionShape::Yields>(yields - kYieldNames.begin())});
        }
        return expression;
    }

    const std::string& origin_;
};

}  // namespace

std::string formatExpressions(const Expressions& expressions) {
    std::vector<std::string> entries;
    std::ranges::transform(expressions, std::back_inserter(entries), formatExpression);
    return "[\n" + joined(entries, ",\n") + "\n]";
}

Expressions expressionsFromJson(const Json& list, const std::string& origin) {
    return ExpressionListReader(origin).read(list);
}

}  // namespace facewire
