#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

// A face that the avatar's artist made, such as its joy, or that the user combined of its shapes.
// A decoder shows one at a time, by its number.
namespace facewire {

inline constexpr std::size_t kMaxExpressions = 48;
inline constexpr std::size_t kMaxShapesOfExpression = 64;
inline constexpr std::size_t kMaxExpressionNameBytes = 120;

// The parts of a face that an expression may leave no room in.
namespace region {
enum Index : std::size_t {
    LeftLid,
    RightLid,
    BothLids,  // For a blink that cannot close one eye alone.
    Eyes,      // Squints and wide eyes.
    Opening,
    Lips,
    Brows
};
}  // namespace region
inline constexpr std::array<std::string_view, 7> kRegionNames{
    "leftLid", "rightLid", "bothLids", "eyes", "opening", "lips", "brows"};

// Each 0..1.
using RegionShares = std::array<float, kRegionNames.size()>;

struct ExpressionShape {
    // Wide eyes make way for a blink, and an open mouth for VRChat's lip sync.
    enum class Yields { Never, ToBlink, ToVoice };

    std::string mesh;
    std::string shape;
    float weight = 1;  // What it goes to, from wherever it rests.
    Yields yields = Yields::Never;

    bool operator==(const ExpressionShape&) const = default;
};

struct Expression {
    std::string name;  // Its first one. Hotkeys and triggers keep it when the user renames it.
    std::vector<ExpressionShape> shapes{};
    RegionShares takes{};        // Tracking gets the rest of each region.
    float eyesClosedAmount = 0;  // What it asks of VRChat's own lids.

    bool hasShapeThatYields(ExpressionShape::Yields to) const;
    bool isWink() const;
    bool operator==(const Expression&) const = default;
};
using Expressions = std::vector<Expression>;

// Any text as a name that an action, a hotkey and a menu can carry. It may come out empty.
std::string asExpressionName(std::string_view text);

// The whole name, such as "avatar/joy", beside "emote/smile" and "shape/blush".
inline constexpr std::string_view kOwnMotif = "avatar/";
std::string wholeNameOf(const Expression& expression);

// Counted from 1, as the decoder's Int is. 0 if there is none of that whole name.
std::size_t numberOfExpression(std::string_view wholeName, std::span<const Expression> all);

}  // namespace facewire
