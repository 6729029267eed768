#include "ui/pages/page.h"

#include "core/settings/catalogue.h"
#include "ui/status/vrchat_widgets.h"

namespace facewire::ui {
namespace {

std::vector<std::string> keysUnder(const std::vector<std::string>& prefixes) {
    std::vector<std::string> keys;
    for (const Setting& setting : allSettings()) {
        if (std::any_of(prefixes.begin(), prefixes.end(), [&](const std::string& prefix) {
                return setting.key.starts_with(prefix);
            })) {
            keys.push_back(setting.key);
        }
    }
    return keys;
}

QPushButton* pageResetButton(Controller& controller, const std::vector<std::string>& keys) {
    QPushButton* reset = button(
        "reset-page", Ui::tr("Reset this page"), [&controller, keys] { controller.reset(keys); },
        "quiet");
    controller.onSettings(reset, [=, &controller] {
        reset->setEnabled(std::ranges::any_of(
            keys, [&](const std::string& key) { return controller.isChanged(key); }));
    });
    return reset;
}

QString avatarInUse(const Controller& controller) {
    const std::string& profile = controller.settings().profile;
    const auto worn = controller.configuration().avatars().find(controller.service().wornAvatar());
    if (profile != kDefaultProfile) {
        return profileTitle(controller, profile);
    }
    return worn && !worn->name.empty() ? qt(worn->name) : Ui::tr("this avatar");
}

QString describeOwner(const Controller& controller, Whose whose) {
    if (whose == Whose::ThisPcs) {
        return Ui::tr("Editing: this PC");
    }
    if (whose == Whose::ThisPcsAndAvatars) {
        return Ui::tr("Editing: this PC, and how the face is sent to %1")
            .arg(avatarInUse(controller));
    }
    if (whose == Whose::Avatars || !controller.settings().sharing.shares) {
        return Ui::tr("Editing: only %1").arg(avatarInUse(controller));
    }
    return controller.offersReach() ? Ui::tr("Editing:") : Ui::tr("Editing: all your avatars");
}

QWidget* ownerLine(Controller& controller, Whose whose) {
    QLabel* text = label({}, "help");
    text->setObjectName("editing");
    auto* choice = new Dropdown;
    choice->setObjectName("reach");
    choice->setAccessibleName(Ui::tr("Whom the changes are for"));
    choice->addItems({Ui::tr("All your avatars"), ""});
    choice->setFixedWidth(260);
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                     [&controller](int index) { controller.setReach(static_cast<Reach>(index)); });
    QWidget* line = row({text, choice});
    line->layout()->setContentsMargins(0, 4, 0, 0);
    controller.onStatus(line, [=, &controller] {
        const bool chooses = whose == Whose::Yours && controller.offersReach();
        const QSignalBlocker quiet(choice);
        text->setText(describeOwner(controller, whose));
        text->setAlignment((chooses ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        choice->setVisible(chooses);
        choice->setItemText(1, Ui::tr("Only %1").arg(avatarInUse(controller)));
        choice->setCurrentIndex(static_cast<int>(controller.reach()));
    });
    return line;
}

}  // namespace

void Page::addHeader(const QString& title, const QString& subtitle, Whose whose,
                     const std::vector<std::string>& resetPrefixes) const {
    std::vector<QWidget*> line{label(title, "title")};
    if (!resetPrefixes.empty()) {
        line.push_back(pageResetButton(controller, keysUnder(resetPrefixes)));
    }
    auto* header = body.add(new Column(0));
    header->add(row(line));
    header->add(label(subtitle, "subtitle"));
    if (whose != Whose::Nobodys) {
        header->add(ownerLine(controller, whose));
    }
}

Column& Page::addCard(const QString& title, const std::vector<std::string>& keys) const {
    Column* result = body.add(card(title));
    for (const std::string& key : keys) {
        result->add(settingRow(controller, key));
    }
    return *result;
}

QWidget* Page::advanced(const std::vector<std::string>& prefixes,
                        const std::vector<std::string>& leftOut) const {
    return fold("advanced/" + qt(prefixes.front()), Ui::tr("Advanced"),
                [=, *this](Column& content) {
                    for (const std::string& key : keysUnder(prefixes)) {
                        if (body.findChild<QWidget*>(qt(key) + "/reset") == nullptr &&
                            std::find(leftOut.begin(), leftOut.end(), key) == leftOut.end()) {
                            content.add(settingRow(controller, key));
                        }
                    }
                });
}

}  // namespace facewire::ui
