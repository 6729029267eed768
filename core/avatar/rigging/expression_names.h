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

struct ExpressionName {
    std::optional<slot::Index> role{};  // If the whole name is a known one.
    std::size_t rank = 0;               // Among that role's names: the lower, the surer.
    Side side = Side::Both;
    std::bitset<kRowsOfSlots> hints{};  // From single words.
    bool isDecoration = false;
    bool isFollower = false;  // As "teeth_aa" is of "aa".
    // How surely the descriptor's Eyelids use it, should it be a blink. 0 is no sign of that.
    std::size_t descriptorSign = 0;
    std::string key{};  // The same for the parts of one expression on several meshes.

    bool suggests(slot::Index one) const { return role == one || hints[one]; }
    bool isVowel() const { return role && isTalk(slotAt(*role).does); }
    bool isViseme() const { return isVowel() || role == slot::Consonant; }
};

ExpressionName readExpressionName(std::string_view text);

// As "Head" and "J_Bip_C_Head" are, and "HeadTop_End" is not.
bool isHeadBone(std::string_view name);

}  // namespace facewire::rigging
