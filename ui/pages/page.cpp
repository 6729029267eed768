#include "ui/pages/page.h"

#include "core/settings/storage/avatars.h"

namespace facewire::ui {
namespace {

QWidget* pageResetButton(Controller& controller, const std::vector<std::string>& keys) {
    QPushButton* reset = button(
        "reset-page", Ui::tr("Reset this page"),
        [&controller, keys] { SettingsOf(controller).reset(keys); }, "quiet");
    QWidget* place = row({reset});
    controller.onSettings(reset, [=, &controller] {
        reset->setVisible(std::ranges::any_of(
            keys, [&](const std::string& key) { return controller.isChanged(key); }));
    });
    return place;
}

QString avatarInUse(const Controller& controller) {
    const std::string& profile = controller.settings().profile;
    if (profile != kDefaultProfile) {
        return qt(avatarName(controller.configuration(), profile));
    }
    const auto worn = controller.configuration().avatars().find(controller.service().wornAvatar());
    return worn && !worn->name.empty() ? qt(worn->name) : Ui::tr("this avatar");
}

}  // namespace

void Page::addHeader(const QString& title, const QString& subtitle,
                     const std::vector<std::string>& resetPrefixes) const {
    std::vector<QWidget*> line{label(title, "title")};
    if (!resetPrefixes.empty()) {
        line.push_back(pageResetButton(controller, keysUnder(resetPrefixes)));
    }
    auto* header = body.add(new Column(0));
    header->add(row(line));
    if (!subtitle.isEmpty()) {
        header->add(label(subtitle, "subtitle"));
    }
}

void Page::addReachChoice() const {
    auto* choice = new Dropdown;
    choice->setObjectName("reach");
    choice->setAccessibleName(Ui::tr("Changes here are for"));
    choice->addItems({Ui::tr("All your avatars"), ""});
    choice->setFixedWidth(240);
    QObject::connect(
        choice, &QComboBox::currentIndexChanged, choice,
        [&owner = controller](int index) { owner.setReach(static_cast<Reach>(index)); });
    QLabel* question = label(choice->accessibleName(), "help");
    question->setWordWrap(false);
    QWidget* line = body.add(row({question, choice, nullptr}));
    controller.onStatus(&body, [choice, line, &owner = controller] {
        // An avatar that shares nothing leaves no choice, but the user must know of that.
        const bool isApart = !owner.settings().sharing.shares;
        line->setVisible(owner.offersReach() || isApart);
        if (line->isHidden()) {
            return;
        }
        const QSignalBlocker quiet(choice);
        choice->setDisabled(isApart);
        choice->setItemText(1, Ui::tr("Only %1").arg(avatarInUse(owner)));
        choice->setCurrentIndex(static_cast<int>(isApart ? Reach::ThisAvatar : owner.reach()));
    });
}

Column& Page::addCard(const QString& title) const {
    return *body.add(card(title));
}

}  // namespace facewire::ui
