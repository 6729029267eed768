#include "core/base/phrase.h"

#include <QCoreApplication>

#include <fmt/args.h>
#include <fmt/format.h>

namespace facewire {

Phrase Phrase::tr(const char* english) {
    Phrase phrase = verbatim(english);
    phrase.isTranslatable_ = true;
    return phrase;
}

Phrase Phrase::verbatim(std::string_view text) {
    Phrase phrase;
    phrase.text_ = text;
    return phrase;
}

Phrase Phrase::inTurn(const Phrase& first, const Phrase& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return joined({first, second}, " ");
}

Phrase Phrase::joined(const std::vector<Phrase>& parts, std::string_view separator) {
    Phrase whole;
    whole.isTranslatable_ = true;
    for (const Phrase& part : parts) {
        if (!whole.values_.empty()) {
            whole.values_.push_back(verbatim(separator));
        }
        whole.values_.push_back(part);
    }
    for (std::size_t index = 0; index < whole.values_.size(); ++index) {
        whole.text_ += "{}";
    }
    return whole;
}

bool Phrase::operator==(const Phrase& other) const {
    return text_ == other.text_ && values_ == other.values_ &&
           isTranslatable_ == other.isTranslatable_;
}

Phrase Phrase::ofNumber(float number) {
    return verbatim(fmt::to_string(number));
}

Phrase Phrase::ofNumber(double number) {
    return verbatim(fmt::to_string(number));
}

std::string Phrase::worded(bool translates) const {
    if (!isTranslatable_) {
        return text_;
    }
    std::string form =
        translates ? QCoreApplication::translate("Phrase", text_.c_str()).toStdString() : text_;
    // With nothing to fill in, a brace is only a brace.
    if (values_.empty()) {
        return form;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Phrase& value : values_) {
        values.push_back(value.worded(translates));
    }
    return fmt::vformat(form, values);
}

}  // namespace facewire
