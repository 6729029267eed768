#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <string_view>

#include "core/base/phrase.h"

namespace facewire {

// The one translation context of the window's own words.
class Ui {
    Q_DECLARE_TR_FUNCTIONS(facewire::Ui)
};

inline QString qt(std::string_view utf8Text) {
    return QString::fromUtf8(utf8Text.data(), static_cast<qsizetype>(utf8Text.size()));
}

inline QStringList translated(const std::vector<Phrase>& phrases) {
    QStringList lines;
    for (const Phrase& phrase : phrases) {
        lines << qt(phrase.translated());
    }
    return lines;
}

}  // namespace facewire
