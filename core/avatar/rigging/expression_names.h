#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

// What the name of an ordinary avatar's shape suggests, by resources/names/expressions.json.
namespace facewire::rigging {

enum class Role {
    Aa,
    Ih,
    Ou,
    E,
    Oh,
    Consonant,
    Blink,
    SmilingLids,
    HalfLids,
    Wide,
    Smile,
    Frown,
    BrowsUp,
    BrowsInner,
    BrowsDown,
    Tongue,
    Puff
};
inline constexpr std::array<std::string_view, 17> kRoleNames{
    "aa",      "ih",          "ou",        "e",      "oh",    "consonant",
    "blink",   "smilingLids", "halfLids",  "wide",   "smile", "frown",
    "browsUp", "browsInner",  "browsDown", "tongue", "puff"};
inline constexpr std::array kVowels{Role::Aa, Role::Ih, Role::Ou, Role::E, Role::Oh};

inline std::string nameOf(Role role) {
    return std::string(kRoleNames.at(static_cast<std::size_t>(role)));
}

// The avatar's own left and right.
enum class Side { Left, Right, Both };

struct ExpressionName {
    std::optional<Role> role{};  // If the whole name is a known one.
    std::size_t rank = 0;        // Among that role's names: the lower, the surer.
    Side side = Side::Both;
    std::bitset<kRoleNames.size()> hints{};  // From single words.
    bool isDecoration = false;
    bool isFollower = false;  // As "teeth_aa" is of "aa".
    // How surely the descriptor's Eyelids use it, should it be a blink. 0 is no sign of that.
    std::size_t descriptorSign = 0;
    std::string key{};  // The same for the parts of one expression on several meshes.

    bool suggests(Role one) const { return role == one || hints[static_cast<std::size_t>(one)]; }
    bool isVowel() const { return role && *role <= Role::Oh; }
    bool isViseme() const { return role && *role <= Role::Consonant; }
};

ExpressionName readExpressionName(std::string_view text);

}  // namespace facewire::rigging
