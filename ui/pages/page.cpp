#include "ui/pages/page.h"

#include "core/settings/catalogue.h"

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

// One slip would otherwise undo an evening's tuning, so the same button takes it back.
QPushButton* pageResetButton(Controller& controller, const std::vector<std::string>& keys) {
    const auto undone = std::make_shared<SettingValues>();
    const auto changed = [&controller, keys] {
        SettingValues values;
        for (const std::string& key : keys) {
            if (controller.configuration().isChanged(key)) {
                values[key] = controller.configuration().value(key);
            }
        }
        return values;
    };
    QPushButton* reset = button("reset-page", {}, {}, "quiet");
    QObject::connect(reset, &QPushButton::clicked, reset, [=, &controller] {
        if (!undone->empty()) {
            controller.set(SettingValues(*undone));
            return;
        }
        SettingValues values = changed();
        controller.reset(keys);
        *undone = std::move(values);
        reset->setText(Ui::tr("Undo the reset"));
        reset->setEnabled(true);
    });
    controller.onSettings(reset, [=] {
        undone->clear();
        reset->setText(Ui::tr("Reset this page"));
        reset->setEnabled(!changed().empty());
    });
    return reset;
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
    header->add(label(subtitle, "subtitle"));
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
