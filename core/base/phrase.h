#pragma once

#include <string>
#include <type_traits>
#include <vector>

namespace facewire {

// Words that can be given in English, for the log and the commands, or in the window's language:
//
//     Phrase::tr("The texture {0} is missing.").with(describe(file))
class Phrase {
public:
    Phrase() = default;
    // Text that is the same in every language, such as a name.
    Phrase(std::string text) : text_(std::move(text)) {}
    Phrase(const char* text) : text_(text) {}

    // lupdate collects the texts of calls by this name.
    static Phrase tr(const char* english);

    static Phrase inTurn(const Phrase& first, const Phrase& second);

    // Fills {0} to {3}.
    template <typename... Values>
    Phrase with(const Values&... values) const {
        Phrase filled = *this;
        filled.values_ = {asPhrase(values)...};
        return filled;
    }

    std::string english() const { return worded(false); }
    std::string translated() const { return worded(true); }
    bool isTranslatable() const { return isTranslatable_; }
    bool empty() const { return text_.empty(); }

private:
    template <typename Value>
    static Phrase asPhrase(const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            return std::to_string(value);
        } else {
            return value;
        }
    }
    std::string worded(bool translates) const;

    std::string text_;
    std::vector<Phrase> values_;
    bool isTranslatable_ = false;
};

}  // namespace facewire
