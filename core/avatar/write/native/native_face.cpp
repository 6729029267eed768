#include "core/avatar/write/native/native_face.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/avatar/write/native/limits.h"
#include "core/avatar/write/native/native_moves.h"
#include "core/avatar/write/native/plain_keys.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/face/expressions/expression_blend.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

// The descriptor's Eyelids, in its order.
enum Eyelid { Blinking, LookingUp, LookingDown };

class NativeFaceBuilder {
public:
    NativeFaceBuilder(const Layout& layout, const NativeMapping& mapping,
                      const NativeAvatar& avatar)
        : layout_(layout),
          mapping_(mapping),
          avatar_(avatar),
          recipe_(nativeMovesOf(layout, avatar)),
          sending_(nativeKeys().at(mapping.sendingKey)) {}

    // Only the first `yielding` expressions make way for the blink and the voice.
    NativeFace build(std::size_t yielding) const {
        const std::string& freesMouth = nativeKeys().at(mapping_.freesMouthKey);
        NativeFace face{.shapes = {},
                        .forwarded = {{std::string(parameter::kNativeSending), sending_},
                                      {std::string(parameter::kNativeFreesMouth),
                                       bySender(freesMouth, layout_.voiceOpensMouth ? "1" : "0")}},
                        .takesVisemes = takesVisemes(),
                        .shapesAreGuessed = avatar_.shapesAreGuessed,
                        .isVrm = avatar_.isVrm};
        for (const Carrier& carrier : mapping_.carriers) {
            // The Quest version may have no blendshape for a move of the PC's.
            if (!recipe_.moves[carrier.shape].shapes.empty()) {
                face.shapes.push_back(shapeOfMove(carrier));
            }
        }
        addEyelids(face);
        for (std::size_t index = 0; index < layout_.expressions.size(); ++index) {
            addExpression(index, index < yielding, face);
        }
        return face;
    }

private:
    static std::string named(std::string_view kind, std::string_view name) {
        return fmt::format("{}{}.{}", kMadePrefix, kind, name);
    }

    // Facewire sends finished values, and any other program a plain tracked face.
    std::string bySender(const std::string& ours, const std::string& plain) const {
        if (plain == ours) {
            return ours;
        }
        return plain == "0" ? fmt::format("{}*{}", sending_, ours)
                            : fmt::format("{0}*{1}+(1-{0})*{2}", sending_, ours, plain);
    }

    float restOf(const ShapeName& shape) const {
        const auto found = avatar_.resting.find(shape);
        return found == avatar_.resting.end() ? 0 : found->second;
    }

    // A jaw that flaps, and visemes that are in the avatar's own sets, stay as they are.
    bool takesVisemes() const {
        const bool hasVisemes = !avatar_.descriptor || avatar_.descriptor->visemes.size() > 1;
        return hasVisemes && std::ranges::any_of(mapping_.carriers, [this](const Carrier& one) {
                   const Move& move = recipe_.moves[one.shape];
                   return move.does == Feature::Jaw && !move.shapes.empty();
               });
    }

    NativeShape shapeOfMove(const Carrier& carrier) const {
        const Move& move = recipe_.moves[carrier.shape];
        NativeShape shape{named("move", move.name),
                          bySender(meanOfKeys(carrier.keys),
                                   move.from.empty() ? "0" : plainFormula(recipe_, carrier.shape)),
                          doublesAViseme(layout_, carrier.shape) ? kOpeningSet : kFaceSet};
        for (const ShapeTarget& target : move.shapes) {
            shape.parts.push_back({target.mesh, target.shape,
                                   spanAbove(restOf({target.mesh, target.shape}), target.weight,
                                             layout_.movesALid(carrier.shape))});
        }
        return shape;
    }

    // The lids' keys reach no formula while the descriptor's Eyelids are blendshapes. So the script
    // turns those off, and these do their work.
    void addEyelids(NativeFace& face) const {
        // FaceEmo removes the Eyelids later in the upload, and blinks in their place.
        if (avatar_.hasFaceEmo && avatar_.descriptor && !avatar_.descriptor->closesLids()) {
            return;
        }
        const auto add = [&](std::string_view name, std::string formula, const char* set,
                             Eyelid eyelid) {
            face.shapes.push_back({named("lids", name), std::move(formula), set, {}, eyelid});
        };
        add("blink", "min(EyeClosedLeft,EyeClosedRight)", kOwnLidsSet, Blinking);
        add("up", "max(EyeLookUpLeft,EyeLookUpRight)", "", LookingUp);
        add("down", "max(EyeLookDownLeft,EyeLookDownRight)", "", LookingDown);

        std::vector<std::string> shares;
        for (std::size_t index = 0; index < recipe_.moves.size(); ++index) {
            if (const float share = recipe_.moves[index].eyesClosedAmount; share > 0) {
                shares.push_back(fmt::format("{:.3f}*{}", share, plainFormula(recipe_, index)));
            }
        }
        add("tracked",
            bySender(nativeKeys().at(mapping_.eyesClosedKey),
                     shares.empty() ? "0" : "(" + joined(shares, "+") + ")"),
            kFaceSet, Blinking);
    }

    // What is left of wide eyes while the lids close.
    std::string openEyes() const {
        std::string open = "1";
        for (const Carrier& carrier : mapping_.carriers) {
            const std::optional<region::Index> place =
                layout_.recipe ? regionOf(recipe_.moves[carrier.shape]) : regionOf(carrier.shape);
            if (place && *place <= region::BothLids) {
                open += fmt::format("-{}*{}", shareOfBothEyes(*place), meanOfKeys(carrier.keys));
            }
        }
        return open;
    }

    void addExpression(std::size_t index, bool yields, NativeFace& face) const {
        const Expression& expression = layout_.expressions[index];
        const auto& [first, second, third] = mapping_.expressions.at(index);
        const std::vector<std::string>& keys = nativeKeys();
        const std::string level = fmt::format("min(min({},{}),min({},{}))", sending_, keys[first],
                                              keys[second], keys[third]);
        // In the order of ExpressionShape::Yields.
        std::array<NativeShape, 3> shapes{
            {{named("expression", expression.name), level, kFaceSet},
             {named("eyes", expression.name), level + "*(" + openEyes() + ")", kFaceSet},
             {named("mouth", expression.name), level, kOpeningSet}}};
        for (const ExpressionShape& part : expression.shapes) {
            const ShapeName shape(part.mesh, part.shape);
            if (!project::isWrittenByVrchat(avatar_.descriptor, shape)) {
                shapes.at(yields ? static_cast<std::size_t>(part.yields) : 0)
                    .parts.push_back({part.mesh, part.shape, part.weight - restOf(shape)});
            }
        }
        std::ranges::copy_if(shapes, std::back_inserter(face.shapes),
                             [](const NativeShape& shape) { return !shape.parts.empty(); });
    }

    const Layout& layout_;
    const NativeMapping& mapping_;
    const NativeAvatar& avatar_;
    Recipe recipe_;
    std::string sending_;
};

}  // namespace

NativeFace describeNativeFace(const Layout& layout, const NativeMapping& mapping,
                              const NativeAvatar& avatar) {
    const NativeFaceBuilder builder(layout, mapping, avatar);
    const std::vector<std::string> own =
        avatar.descriptor ? avatar.descriptor->nativeFormulas : std::vector<std::string>();
    for (std::size_t yielding = layout.expressions.size();; --yielding) {
        NativeFace face = builder.build(yielding);
        const Phrase limit = limitPassedBy(face, own);
        if (limit.empty()) {
            return face;
        }
        if (yielding == 0) {
            throw UserError(limit, Phrase::tr("Give the avatar fewer meshes or expressions, or a "
                                              "simpler recipe. Or export with the decoder."));
        }
    }
}

}  // namespace facewire::avatar
