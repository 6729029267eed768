#include "core/avatar/read/project/unity_yaml.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include <yaml.h>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMaxDepth = 64;
constexpr std::size_t kMaxValuesOfObject = 1'000'000;
constexpr std::string_view kObjectMark = "\n--- !u!";

[[noreturn]] void refuseDamaged(const Path& file, std::size_t line) {
    throw UserError(Phrase::tr("{0} is damaged near line {1}.").with(describe(file), line),
                    Phrase::tr("Open it in Unity and save it again, or restore a copy."));
}

std::string readAsset(const Path& file) {
    if (isPresent(file) && stampOf(file).size > kMaxAssetBytes &&
        std::filesystem::is_regular_file(file)) {
        throw UserError(Phrase::tr("{0} is larger than the limit of {1} MB.")
                            .with(describe(file), kMaxAssetBytes >> 20U),
                        Phrase::tr("Make a prefab of the avatar alone, or choose its model file."));
    }
    return readTextFile(file, kMaxAssetBytes);
}

ObjectId integerIn(std::string_view text) {
    ObjectId number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

// Builds the tree from libyaml's events. Unity writes no aliases, so they are not expanded.
class Parser {
public:
    explicit Parser(std::string_view text) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    ~Parser() { yaml_parser_delete(&parser_); }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;

    // Nothing if the text is faulty. It stops when an object's field `last` is complete.
    std::optional<Yaml> parse(std::string_view last) {
        for (std::size_t count = 0; count < kMaxValuesOfObject && open_.size() < kMaxDepth;
             ++count) {
            yaml_event_t event;
            if (yaml_parser_parse(&parser_, &event) == 0) {
                break;
            }
            const yaml_event_type_t type = event.type;
            take(event);
            yaml_event_delete(&event);
            const std::vector<Yaml>& done = open_.back().node.children;
            if (type == YAML_STREAM_END_EVENT || type == YAML_DOCUMENT_END_EVENT ||
                (!last.empty() && open_.size() == 3 && !done.empty() && done.back().key == last)) {
                while (open_.size() > 1) {
                    close();
                }
                return std::move(open_[0].node);
            }
        }
        return std::nullopt;
    }

    std::size_t line() const { return parser_.mark.line; }

private:
    struct Open {
        Yaml node{};
        bool isMapping = false;
        std::optional<std::string> key{};
    };

    void take(const yaml_event_t& event) {
        if (event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT) {
            open_.push_back({{}, event.type == YAML_MAPPING_START_EVENT});
        } else if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            close();
        } else if (event.type == YAML_SCALAR_EVENT) {
            add({.text = {reinterpret_cast<const char*>(event.data.scalar.value),
                          event.data.scalar.length}});
        } else if (event.type == YAML_ALIAS_EVENT) {
            add({});
        }
    }

    void close() {
        Yaml node = std::move(open_.back().node);
        open_.pop_back();
        add(std::move(node));
    }

    void add(Yaml node) {
        Open& parent = open_.back();
        if (parent.isMapping && !parent.key) {
            parent.key = std::move(node.text);
            return;
        }
        node.key = std::exchange(parent.key, std::nullopt).value_or("");
        parent.node.children.push_back(std::move(node));
    }

    yaml_parser_t parser_{};
    std::vector<Open> open_{1};
};

Yaml firstChild(Yaml parent) {
    return parent.children.empty() ? Yaml() : std::move(parent.children.front());
}

// `part` lies in `whole`, which is the text of `file`.
Yaml parsePart(std::string_view part, std::string_view last, const std::string& whole,
               const Path& file) {
    Parser parser(part);
    std::optional<Yaml> documents = parser.parse(last);
    if (!documents) {
        const auto start = whole.begin() + (part.data() - whole.data());
        refuseDamaged(file, std::count(whole.begin(), start, '\n') + parser.line() + 1);
    }
    return firstChild(std::move(*documents));
}

}  // namespace

const Yaml& Yaml::operator[](std::string_view name) const {
    static const Yaml kAbsent;
    const auto found = std::ranges::find(children, name, &Yaml::key);
    return found == children.end() ? kAbsent : *found;
}

Yaml& Yaml::field(std::string_view name) {
    const auto found = std::ranges::find(children, name, &Yaml::key);
    return found == children.end() ? children.emplace_back(Yaml{std::string(name)}) : *found;
}

float Yaml::number(float usual) const {
    return static_cast<float>(std::clamp(parseNumber(text).value_or(usual), -1e9, 1e9));
}

ObjectId Yaml::id() const {
    return integerIn(text);
}

Reference Yaml::reference() const {
    return {(*this)["fileID"].id(), lowerCase((*this)["guid"].text)};
}

void Yaml::setReference(const Reference& reference) {
    children = {{"fileID", std::to_string(reference.id)}, {"guid", reference.guid}};
}

std::optional<Yaml> parseYaml(std::string_view text) {
    std::optional<Yaml> documents = Parser(text).parse("");
    return documents ? std::optional(firstChild(std::move(*documents))) : std::nullopt;
}

void requireUnityText(std::string_view opening, const Path& file) {
    if (opening.empty()) {
        throw UserError(Phrase::tr("{0} is empty.").with(describe(file)),
                        Phrase::tr("Open it in Unity and save it again, or restore a copy."));
    }
    if (!trimmed(opening.substr(0, 200)).starts_with("%YAML")) {
        throw UserError(Phrase::tr("{0} is not one of Unity's text files.").with(describe(file)),
                        Phrase::tr("In Unity, set Project Settings > Editor > Asset Serialization "
                                   "to Force Text, or choose the avatar's model file."));
    }
}

Yaml readMetaFile(const Path& asset) {
    const Path file = Path(asset) += ".meta";
    const std::string text = isPresent(file) ? readAsset(file) : "";
    return parsePart(text, "", text, file);
}

UnityFile::UnityFile(const Path& path) : path_(path), text_(readAsset(path)) {
    requireUnityText(text_, path);
    const std::string_view text = text_;
    for (std::size_t mark = text.find(kObjectMark); mark != std::string::npos;) {
        const std::size_t start = mark + kObjectMark.size();
        const std::size_t body = text.find('\n', start);  // The text ends with one.
        mark = text.find(kObjectMark, body);
        std::string_view header = trimmed(text.substr(start, body - start));
        const auto classId = static_cast<int>(integerIn(takeUntil(header, '&')));
        entries_.emplace(integerIn(header), Entry{classId, header.ends_with("stripped"),
                                                  text.substr(body, mark - body)});
    }
}

Reference UnityFile::Entry::peek(std::string_view name) const {
    const auto after = [](std::string_view whole, std::string_view key) {
        const std::size_t at = whole.find(std::string(key) + ":");
        return at == std::string::npos ? std::string_view() : whole.substr(at + key.size() + 1);
    };
    std::string_view rest = after(text, name);
    const std::string_view reference = takeUntil(rest, '}');
    std::string_view guid = after(reference, "guid");
    return {integerIn(trimmed(after(reference, "fileID"))),
            lowerCase(trimmed(takeUntil(guid, ',')))};
}

int UnityFile::classOf(ObjectId id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? 0 : found->second.classId;
}

Yaml UnityFile::fields(ObjectId id, std::string_view last) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? Yaml()
                                   : firstChild(parsePart(found->second.text, last, text_, path_));
}

}  // namespace facewire::project
