#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace facewire {

// Words that can be given in English, for the log and the commands, or in the window's language:
//
//     Phrase::tr("The texture {0} is missing.").with(describe(file))
//
// No string turns into one by itself, so the compiler finds words that could not be translated.
class Phrase {
public:
    Phrase() = default;

    // lupdate collects the texts of calls by this name. A table marks its texts with
    // QT_TRANSLATE_NOOP("Phrase", "..."), and they are passed here later.
    static Phrase tr(const char* english);

    // Text that is the same in every language, such as a name, or that comes from outside.
    static Phrase verbatim(std::string_view text);

    // Two sentences, of which either may be empty.
    static Phrase inTurn(const Phrase& first, const Phrase& second);
    static Phrase joined(const std::vector<Phrase>& parts, std::string_view separator = ", ");

    // Fills {0}, {1} and so on with phrases, names or numbers. A number is written as fmt's "{}"
    // writes it; for another form, pass the formatted text.
    template <typename... Values>
    Phrase with(const Values&... values) const {
        Phrase filled = *this;
        filled.values_ = {asPhrase(values)...};
        return filled;
    }

    std::string english() const { return worded(false); }
    std::string translated() const { return worded(true); }
    bool empty() const { return text_.empty(); }

    bool operator==(const Phrase& other) const;

private:
    template <typename Value>
    static Phrase asPhrase(const Value& value) {
        if constexpr (std::is_same_v<Value, Phrase>) {
            return value;
        } else if constexpr (std::is_same_v<Value, char>) {
            return verbatim(std::string_view(&value, 1));
        } else if constexpr (std::is_integral_v<Value>) {
            return verbatim(std::to_string(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            return ofNumber(value);
        } else {
            return verbatim(value);
        }
    }
    static Phrase ofNumber(float number);
    static Phrase ofNumber(double number);
    std::string worded(bool translates) const;

    std::string text_;
    std::vector<Phrase> values_;
    bool isTranslatable_ = false;

    // Only lupdate reads this. Without it, a text's context depends on whether lupdate has followed
    // the includes as far as this class, which differs between files and between its versions.
#ifdef FACEWIRE_READ_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Phrase)
#endif
};

}  // namespace facewire
