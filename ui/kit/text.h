#pragma once

#include <QCoreApplication>
#include <QString>
#include <string_view>

namespace facewire {

// The one translation context of the window's own words.
class Ui {
    Q_DECLARE_TR_FUNCTIONS(facewire::Ui)
};

inline QString qt(std::string_view utf8Text) {
    return QString::fromUtf8(utf8Text.data(), static_cast<qsizetype>(utf8Text.size()));
}

}  // namespace facewire
