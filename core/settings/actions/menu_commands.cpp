#include "core/settings/actions/menu_commands.h"

#include <QByteArray>
#include <QCryptographicHash>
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

// A longer name would not be heard over OSC.
constexpr std::size_t kLongestParameter = 230;

std::string parameterSpelling(std::string_view name) {
    const QByteArray bytes = QByteArray::fromStdString(std::string(name));
    return std::string(kHoldPrefix) + bytes.toPercentEncoding("/", "_.~", '_').toStdString();
}

}  // namespace

std::span<const MenuCommand> menuCommands() {
    return kCommands;
}

std::string_view actionOfCommand(int number) {
    const auto found = std::ranges::find(kCommands, number, &MenuCommand::number);
    return found == kCommands.end() ? "" : found->action;
}

std::string nameInMenu(std::string_view expression) {
    if (parameterSpelling(expression).size() <= kLongestParameter) {
        return std::string(expression);
    }
    constexpr int kDigits = 16;
    const QByteArray digest = QCryptographicHash::hash(
        QByteArray::fromStdString(std::string(expression)), QCryptographicHash::Sha256);
    return "long/" + digest.toHex().left(kDigits).toStdString();
}

std::string holdParameter(std::string_view expression) {
    return parameterSpelling(nameInMenu(expression));
}

std::optional<std::string> expressionHeldBy(std::string_view parameter) {
    if (!parameter.starts_with(kHoldPrefix)) {
        return std::nullopt;
    }
    const std::string name(parameter.substr(kHoldPrefix.size()));
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(name), '_').toStdString();
}

}  // namespace facewire
