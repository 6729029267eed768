#include "core/base/phrase.h"

#include <QCoreApplication>
#include <array>

#include <fmt/format.h>

namespace facewire {

Phrase Phrase::tr(const char* english) {
    Phrase phrase(english);
    phrase.isTranslatable_ = true;
    return phrase;
}

Phrase Phrase::inTurn(const Phrase& first, const Phrase& second) {
    constexpr const char* kInAnyLanguage = "{0} {1}";
    return tr(kInAnyLanguage).with(first, second);
}

std::string Phrase::worded(bool translates) const {
    if (!isTranslatable_) {
        return text_;
    }
    std::array<std::string, 4> values;
    for (std::size_t index = 0; index < values_.size(); ++index) {
        values.at(index) = values_[index].worded(translates);
    }
    std::string form = text_;
    // lupdate files a text under either name, by how much of its source it has understood.
    for (const char* context : {"facewire::Phrase", "Phrase"}) {
        if (translates && form == text_) {
            form = QCoreApplication::translate(context, text_.c_str()).toStdString();
        }
    }
    return fmt::format(fmt::runtime(form), values[0], values[1], values[2], values[3]);
}

}  // namespace facewire
