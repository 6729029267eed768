#include "core/base/json_edit.h"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include <nlohmann/json.hpp>

namespace facewire {
namespace {

constexpr std::string_view kJsonSpace = " \t\r\n\xEF\xBB\xBF";  // With a byte order mark.
constexpr std::size_t kJsonIndent = 2;

// From the start of a piece of the text to just past its end.
struct TextSpan {
    std::size_t from = 0;
    std::size_t to = 0;
};

// Finds the pieces of text that the library has accepted, so it checks nothing.
class JsonTokens {
public:
    JsonTokens(std::string_view text, std::size_t from) : text_(text), end_(from) {}

    // A string, a word, a mark or a comment.
    TextSpan nextOrComment() {
        const std::size_t from = text_.find_first_not_of(kJsonSpace, end_);
        end_ = endOfToken(from);
        return {from, end_};
    }

    TextSpan next() {
        TextSpan token = nextOrComment();
        while (text_[token.from] == '/') {
            token = nextOrComment();
        }
        return token;
    }

    TextSpan nextValue() {
        const TextSpan first = next();
        for (int depth = nestingOf(first); depth > 0;) {
            depth += nestingOf(next());
        }
        return {first.from, end_};
    }

private:
    int nestingOf(TextSpan token) const {
        const char mark = text_[token.from];
        if (mark == '{' || mark == '[') {
            return 1;
        }
        return mark == '}' || mark == ']' ? -1 : 0;
    }

    std::size_t endOfToken(std::size_t from) const {
        const std::string_view rest = text_.substr(from);
        if (rest.starts_with("/*")) {
            return from + rest.find("*/", 2) + 2;
        }
        if (rest.starts_with("//")) {
            return from + rest.find_first_of(std::string_view("\n\r\0", 3));
        }
        if (rest.starts_with('"')) {
            std::size_t length = 1;
            while (rest[length] != '"') {
                length += rest[length] == '\\' ? 2 : 1;
            }
            return from + length + 1;
        }
        return from + std::max<std::size_t>(1, rest.find_first_of("{}[]:,/ \t\r\n"));
    }

    std::string_view text_;
    std::size_t end_;
};

struct WrittenMember {
    std::string name;
    std::size_t from = 0;
    TextSpan value;
    std::optional<TextSpan> comma{};
};

struct WrittenObject {
    std::vector<WrittenMember> members;
    std::size_t closingBrace = 0;
};

class JsonEditor {
public:
    explicit JsonEditor(std::string_view text) : text_(text) {}

    void editObject(std::size_t openingBrace, const Json& wanted) {
        const WrittenObject object = readObject(openingBrace);
        // Of two members with one name, the last counts.
        std::map<std::string, const WrittenMember*> counting;
        const WrittenMember* lastKept = nullptr;
        for (const WrittenMember& member : object.members) {
            if (wanted.contains(member.name)) {
                counting[member.name] = &member;
                lastKept = &member;
            } else {
                remove(member);
            }
        }
        const std::string indent = indentOfMembers(openingBrace, object);
        std::string added;
        for (const auto& [name, value] : wanted.items()) {
            if (const auto written = counting.find(name); written != counting.end()) {
                editValue(written->second->value, value, indent);
            } else {
                added.append(added.empty() ? "\n" : ",\n").append(indent);
                added.append(textOf(name, "")).append(": ").append(textOf(value, indent));
            }
        }
        if (lastKept != nullptr) {
            placeComma(*lastKept, !added.empty());
        }
        if (!added.empty()) {
            append(added, openingBrace, object.closingBrace);
        }
    }

    std::string result() {
        std::ranges::stable_sort(
            splices_, {}, [](const Splice& one) { return std::pair(one.span.from, one.span.to); });
        std::string edited;
        std::size_t copied = 0;
        for (const Splice& splice : splices_) {
            edited.append(at({copied, splice.span.from})).append(splice.text);
            copied = splice.span.to;
        }
        return edited.append(text_.substr(copied));
    }

private:
    struct Splice {
        TextSpan span;
        std::string text{};
    };

    std::string_view at(TextSpan span) const {
        return text_.substr(span.from, span.to - span.from);
    }

    static std::string textOf(const Json& value, const std::string& indent) {
        std::string text;
        for (const char letter :
             value.dump(kJsonIndent, ' ', false, Json::error_handler_t::replace)) {
            text += letter;
            if (letter == '\n') {
                text += indent;
            }
        }
        return text;
    }

    WrittenObject readObject(std::size_t openingBrace) const {
        WrittenObject object;
        JsonTokens tokens(text_, openingBrace + 1);
        TextSpan token = tokens.next();
        while (at(token) != "}") {
            tokens.next();  // The colon.
            object.members.push_back(
                {Json::parse(at(token)).get<std::string>(), token.from, tokens.nextValue()});
            token = tokens.next();
            if (at(token) == ",") {
                object.members.back().comma = token;
                token = tokens.next();
            }
        }
        object.closingBrace = token.from;
        return object;
    }

    std::string indentOfLine(std::size_t position) const {
        const std::size_t start = text_.rfind('\n', position) + 1;  // Or 0, if there is none.
        return std::string(at({start, text_.find_first_not_of(" \t", start)}));
    }

    bool startsALine(std::size_t position) const {
        return text_[text_.find_last_not_of(" \t", position - 1)] == '\n';
    }

    std::string indentOfMembers(std::size_t openingBrace, const WrittenObject& object) const {
        if (!object.members.empty() && startsALine(object.members.front().from)) {
            return indentOfLine(object.members.front().from);
        }
        return indentOfLine(openingBrace) + std::string(kJsonIndent, ' ');
    }

    std::string commentsIn(TextSpan span) const {
        std::string comments;
        JsonTokens tokens(text_, span.from);
        for (TextSpan token; token.to < span.to;) {
            token = tokens.nextOrComment();
            if (at(token).starts_with('/')) {
                comments.append(at(token)).append("\n");
            }
        }
        return comments;
    }

    void editValue(TextSpan written, const Json& wanted, const std::string& indent) {
        if (wanted.is_object() && at(written).starts_with('{')) {
            editObject(written.from, wanted);
        } else if (Json::parse(at(written), nullptr, true, true) != wanted) {
            splices_.push_back({written, commentsIn(written) + textOf(wanted, indent)});
        }
    }

    void remove(const WrittenMember& member) {
        TextSpan span{member.from, member.comma.value_or(member.value).to};
        const std::string comments = commentsIn(span);
        const bool endsALine = text_[text_.find_first_not_of(" \t", span.to)] == '\n';
        if (comments.empty() && startsALine(span.from) && endsALine) {
            span.from = text_.rfind('\n', span.from);
        }
        splices_.push_back({span, comments});
    }

    void placeComma(const WrittenMember& member, bool isNeeded) {
        if (isNeeded && !member.comma) {
            splices_.push_back({{member.value.to, member.value.to}, ","});
        } else if (!isNeeded && member.comma) {
            splices_.push_back({*member.comma});
        }
    }

    // After the last comment, which is about what stands before it.
    void append(std::string members, std::size_t openingBrace, std::size_t closingBrace) {
        const std::size_t end = text_.find_last_not_of(" \t\r\n", closingBrace - 1) + 1;
        if (!startsALine(closingBrace)) {
            members += "\n" + indentOfLine(openingBrace);
        }
        splices_.push_back({{end, end}, std::move(members)});
    }

    std::string_view text_;
    std::vector<Splice> splices_;
};

}  // namespace

std::string editedJson(std::string_view text, const Json& wanted) {
    JsonEditor editor(text);
    editor.editObject(JsonTokens(text, 0).next().from, wanted);
    return editor.result();
}

}  // namespace facewire
