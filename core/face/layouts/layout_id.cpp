#include "core/face/layouts/layout_id.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace facewire {
namespace {

// 64-bit FNV-1a over 16-bit numbers, low byte first. Avatars carry the result: never change it.
class TableHash {
public:
    void add(std::size_t number) {
        for (const std::size_t byte : {number & 0xffU, (number >> 8U) & 0xffU}) {
            state_ = (state_ ^ byte) * 0x100000001b3ULL;
        }
    }
    void addWeight(float weight) { add(static_cast<std::uint16_t>(weightInSteps(weight))); }
    void addText(std::string_view text) {
        add(text.size());
        for (const char byte : text) {
            add(static_cast<unsigned char>(byte));
        }
    }
    std::string id() const {
        return fmt::format("{:08x}", static_cast<std::uint32_t>(state_ ^ (state_ >> 32U)));
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325ULL;
};

// Two recipes may get the same tables, and must still not share a file.
void addMove(TableHash& hash, const Move& move) {
    hash.addText(move.name);
    for (const float number : {move.start, move.full, move.strength, move.eyesClosedAmount}) {
        hash.addWeight(number);
    }
    for (const Sum& sum : move.from) {
        for (const Term& term : sum) {
            hash.add(term.shape);
            hash.addWeight(term.factor);
        }
    }
    for (const std::size_t earlier : move.minus) {
        hash.add(earlier);
    }
    hash.add(move.shares.to_ulong());
    for (const ShapeTarget& target : move.shapes) {
        hash.addText(target.mesh);
        hash.addText(target.shape);
        hash.addWeight(target.weight);
    }
}

void addExpression(TableHash& hash, Expression& expression) {
    const auto addRounded = [&](float& weight) {
        weight = roundedWeight(weight);
        hash.addWeight(weight);
    };
    hash.addText(expression.name);
    addRounded(expression.eyesClosedAmount);
    std::ranges::for_each(expression.takes, addRounded);
    hash.add(expression.shapes.size());
    for (ExpressionShape& part : expression.shapes) {
        hash.addText(part.mesh);
        hash.addText(part.shape);
        addRounded(part.weight);
        hash.add(static_cast<std::size_t>(part.yields));
    }
}

}  // namespace

int weightInSteps(float weight) {
    return static_cast<int>(std::lround(static_cast<double>(weight) * kWeightSteps));
}

float roundedWeight(float weight) {
    return static_cast<float>(weightInSteps(weight)) / kWeightSteps;
}

Layout identifiedLayout(std::vector<PoseTable> tables, DecoderForm form,
                        std::optional<Recipe> recipe, bool voiceOpensMouth) {
    TableHash hash;
    for (PoseTable& table : tables) {
        hash.add(table.shapes.size());
        for (const std::size_t index : table.shapes) {
            hash.add(index);
        }
        for (float& weight : table.weights) {
            weight = roundedWeight(weight);
            hash.addWeight(weight);
        }
    }
    if (recipe) {
        hash.add(static_cast<std::size_t>(form));
        for (const Move& move : recipe->moves) {
            addMove(hash, move);
        }
    }
    if (voiceOpensMouth) {
        hash.addText("voice");
    }
    Layout layout{hash.id(), std::move(tables), form, std::move(recipe), voiceOpensMouth};
    for (std::size_t index = 0; index < layout.tables.size(); ++index) {
        layout.tables[index].parameter = fmt::format("Facewire/{}/Face{}", layout.id, index);
    }
    return layout;
}

Layout withExpressions(Layout layout, Expressions expressions) {
    if (!layout.faceId.empty()) {
        layout.id = std::exchange(layout.faceId, {});
    }
    layout.native.reset();
    layout.expressions = std::move(expressions);
    if (layout.expressions.empty()) {
        return layout;
    }
    TableHash hash;
    hash.addText(layout.id);
    for (Expression& expression : layout.expressions) {
        addExpression(hash, expression);
    }
    layout.faceId = std::exchange(layout.id, hash.id());
    return layout;
}

Layout withNativeMapping(Layout layout, NativeMapping mapping) {
    TableHash hash;
    const auto addKeys = [&](std::span<const std::size_t> keys) {
        hash.add(keys.size());
        for (const std::size_t key : keys) {
            hash.add(key);
        }
    };
    hash.addText(layout.id + " native");
    addKeys(std::array{mapping.sendingKey, mapping.freesMouthKey, mapping.eyesClosedKey});
    hash.add(mapping.hasLidBones ? 1 : 0);
    for (const Carrier& carrier : mapping.carriers) {
        hash.add(carrier.shape);
        addKeys(carrier.keys);
    }
    std::ranges::for_each(mapping.expressions, addKeys);
    if (layout.faceId.empty()) {
        layout.faceId = layout.id;
    }
    layout.id = hash.id();
    layout.native = std::move(mapping);
    return layout;
}

}  // namespace facewire
