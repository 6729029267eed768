#include "core/avatar/write/decoder/action_menu.h"

#include <QString>
#include <algorithm>

#include "core/face/layouts/parameters.h"
#include "core/settings/actions/action.h"
#include "core/settings/actions/menu_commands.h"

namespace facewire::avatar {
namespace {

using Kind = MenuControl::Kind;
using Controls = std::vector<MenuControl>;

constexpr std::size_t kControlsInAMenu = 8;

// VRChat would read <b> in a label as formatting.
std::string labelOf(const std::string& title) {
    QString name = QString::fromStdString(title);
    name.replace('<', QChar(0xff1c));
    return (name.left(1).toUpper() + name.mid(1)).toStdString();
}

MenuControl subMenu(const std::string& label, Controls controls) {
    if (controls.size() > kControlsInAMenu) {
        const Controls rest(controls.begin() + kControlsInAMenu - 1, controls.end());
        controls.resize(kControlsInAMenu - 1);
        controls.push_back(subMenu("More", rest));
    }
    return {Kind::SubMenu, label, "", 1, std::move(controls)};
}

void addButtons(Controls& controls, ShowAction::Kind kind) {
    for (const MenuCommand& command : menuCommands()) {
        if (const ShowAction action = parseAction(command.action); action.kind == kind) {
            controls.push_back({Kind::Button,
                                action.subject.empty()
                                    ? typeOf(kind).title
                                    : labelOf(action.subject.substr(action.subject.find('/') + 1)),
                                std::string(parameter::kCommand), command.number});
        }
    }
}

Controls buttons(std::initializer_list<ShowAction::Kind> kinds) {
    Controls controls;
    for (const ShowAction::Kind kind : kinds) {
        addButtons(controls, kind);
    }
    return controls;
}

}  // namespace

Controls actionMenu(const std::vector<HeldInMenu>& held) {
    using enum ShowAction::Kind;
    Controls expressions{subMenu("Play Once", buttons({Play}))};
    for (const auto& [name, title] : held) {
        std::string label = labelOf(title);
        // The avatar may have a wink of its own beside the built-in one.
        if (std::ranges::count(expressions, label, &MenuControl::label) > 0) {
            label += " (Facewire)";
        }
        expressions.push_back({Kind::Toggle, label, holdParameter(name)});
    }
    Controls more{{Kind::Toggle, "Eyes Off", std::string(parameter::kEyesOff)},
                  {Kind::Toggle, "Mouth Off", std::string(parameter::kMouthOff)},
                  {Kind::Toggle, "Hybrid Lip Sync", std::string(parameter::kHybrid)}};
    std::ranges::move(buttons({Pause, Resume, PretendLost, EyesOpen}), std::back_inserter(more));
    more.push_back(subMenu("Scene", buttons({Scene})));

    Controls menu = buttons({Recentre, Calibrate});
    menu.push_back(subMenu("Expressions", std::move(expressions)));
    menu.push_back(subMenu("More", std::move(more)));
    return menu;
}

}  // namespace facewire::avatar
