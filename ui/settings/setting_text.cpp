#include "ui/settings/setting_text.h"

#include "core/settings/catalogue.h"
#include "ui/kit/text.h"

namespace facewire::ui {
namespace {

QString settingWords(const char* english) {
    return QCoreApplication::translate("Setting", english);
}

}  // namespace

QString settingLabel(const Setting& setting) {
    return settingWords(setting.words.label);
}

QString settingHelp(const Setting& setting) {
    const Setting::Words& words = setting.words;
    return settingWords(words.helpInWindow != nullptr ? words.helpInWindow : words.help);
}

QString settingUnit(const Setting& setting) {
    const Phrase unit = Phrase::tr(setting.unit);
    return unit.english() == "a second" ? Ui::tr("/s") : qt(unit.translated());
}

QString choiceLabel(std::string_view key, std::string_view name) {
    for (const Setting::LabelledName& known : findSetting(key).labelledNames) {
        if (known.name == name) {
            return settingWords(known.label);
        }
    }
    return qt(name);
}

}  // namespace facewire::ui
