#pragma once

#include <QByteArray>
#include <string>

namespace facewire::avatar {

// Any text as one word of the build script's data.
inline std::string asWord(const std::string& text) {
    return QByteArray::fromStdString(text).toPercentEncoding("/(),*+").toStdString();
}

}  // namespace facewire::avatar
