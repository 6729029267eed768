#include "ui/model/language.h"

#include <QApplication>
#include <QFont>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace facewire::ui {
namespace {

constexpr const char* kTranslatorName = "japanese";
constexpr int kFontPixels = 13;

bool wantsJapanese(WindowSettings::Language language) {
    if (language == WindowSettings::Language::System) {
        return QLocale::system().uiLanguages().value(0).startsWith("ja");
    }
    return language == WindowSettings::Language::Japanese;
}

QList<QTranslator*> translators() {
    return qApp->findChildren<QTranslator*>(kTranslatorName, Qt::FindDirectChildrenOnly);
}

void install(const QString& file) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(kTranslatorName);
    if (translator->load(file)) {
        QApplication::installTranslator(translator);
    }
}

}  // namespace

void useLanguage(WindowSettings::Language language) {
    const bool japanese = wantsJapanese(language);
    if (japanese == isTranslated() && QApplication::font().pixelSize() == kFontPixels) {
        return;
    }
    qDeleteAll(translators());
    QFont font = QApplication::font();
    if (japanese) {
        install(":/translations/ja.qm");
        // Qt's own menus and dialogs, where the system has their words.
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ja.qm");
        // Without these, a system in another language may draw kanji in their Chinese forms.
        font.setFamilies({"Yu Gothic UI", "Meiryo UI", "Noto Sans CJK JP", "sans-serif"});
    } else {
        font.setFamilies({"Segoe UI", "Noto Sans", "sans-serif"});
    }
    font.setPixelSize(kFontPixels);
    QApplication::setFont(font);
}

bool isTranslated() {
    return !translators().isEmpty();
}

}  // namespace facewire::ui
