#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

#include "core/face/recipes/slots.h"

// What the name of an ordinary avatar's shape suggests, by resources/names/expressions.json.
namespace facewire::rigging {

// The avatar's own left and right.
enum class Side { Left, Right, Both };

inline constexpr std::array<std::string_view, 4> kFeelingNames{"glad", "sad", "angry", "startled"};
using Feelings = std::bitset<kFeelingNames.size()>;

struct ExpressionName {
    std::optional<slot::Index> role{};  // If the whole name is a known one.
    std::size_t rank = 0;               // Among that role's names: the lower, the surer.
    Side side = Side::Both;
    std::bitset<kRowsOfSlots> hints{};  // From single words.
    std::string_view part{};            // Such as "brows", if it names one.
    Feelings feelings{};
    bool isDecoration = false;
    bool isFollower = false;  // As "teeth_aa" is of "aa".
    // How surely the descriptor's Eyelids use it, should it be a blink. 0 is no sign of that.
    std::size_t descriptorSign = 0;
    std::string key{};  // The same for the parts of one expression on several meshes.

    bool suggests(slot::Index one) const { return role == one || hints[one]; }
    bool isVowel() const { return role && isTalk(slotAt(*role).does); }
    bool isViseme() const { return isVowel() || role == slot::Consonant; }
    bool isOfPartOf(slot::Index one) const;
    bool isOfAnotherPart(slot::Index one) const;
};

ExpressionName readExpressionName(std::string_view text);

// Whether a move shows one of these feelings, and whether it must never show any of them.
bool goWith(const Feelings& feelings, slot::Index role);
bool goAgainst(const Feelings& feelings, slot::Index role);

// As "Head" and "J_Bip_C_Head" are, and "HeadTop_End" is not.
bool isHeadBone(std::string_view name);

}  // namespace facewire::rigging
