#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// How the avatar's menu asks for actions. Uploaded avatars hold these numbers and names, so they
// never change.
namespace facewire {

struct MenuCommand {
    int number;  // The value of Facewire/Command.
    std::string_view action;
};

std::span<const MenuCommand> menuCommands();

// Empty for a number that this release does not know.
std::string_view actionOfCommand(int number);

// An expression's own name or, if that is too long for a parameter, "long/" and its digest.
std::string nameInMenu(std::string_view expression);

// The Bool that holds an expression while it is on, and back to its nameInMenu(). Bytes that a
// parameter's name or an OSC address may not keep are written as "_" and two hexadecimal digits.
std::string holdParameter(std::string_view expression);
std::optional<std::string> expressionHeldBy(std::string_view parameter);

}  // namespace facewire
