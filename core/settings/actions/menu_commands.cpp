#include "core/settings/actions/menu_commands.h"

#include <QByteArray>
#include <algorithm>
#include <array>

namespace facewire {
namespace {

constexpr std::string_view kHoldPrefix = "Facewire/Hold/";

constexpr auto kCommands = std::to_array<MenuCommand>({
    {1, "recentre"},
    {2, "calibrate"},
    {3, "pause"},
    {4, "resume"},
    {5, "pretend-lost"},
    {10, "scene/none"},
    {11, "scene/chatting"},
    {12, "scene/singing"},
    {13, "scene/reading"},
    {20, "play/emote/smile"},
    {21, "play/emote/wink"},
    {22, "play/emote/surprise"},
    {23, "play/emote/pout"},
    {24, "play/emote/smirk"},
    {25, "play/emote/nod"},
    {26, "play/emote/shake"},
    {30, "eyes-open"},
});

}  // namespace

std::span<const MenuCommand> menuCommands() {
    return kCommands;
}

std::string_view actionOfCommand(int number) {
    const auto found = std::ranges::find(kCommands, number, &MenuCommand::number);
    return found == kCommands.end() ? "" : found->action;
}

std::string holdParameter(std::string_view expression) {
    const QByteArray name = QByteArray::fromStdString(std::string(expression));
    return std::string(kHoldPrefix) + name.toPercentEncoding("/", "_.~", '_').toStdString();
}

std::optional<std::string> expressionHeldBy(std::string_view parameter) {
    if (!parameter.starts_with(kHoldPrefix)) {
        return std::nullopt;
    }
    const std::string name(parameter.substr(kHoldPrefix.size()));
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(name), '_').toStdString();
}

}  // namespace facewire
