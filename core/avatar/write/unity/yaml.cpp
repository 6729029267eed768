#include "core/avatar/write/unity/yaml.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::avatar {
namespace {

bool isLetter(char c) {
    return lowerAscii(c) >= 'a' && lowerAscii(c) <= 'z';
}

bool needsNoQuotes(std::string_view text) {
    constexpr std::array kKeywords{"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    const auto isPlain = [](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') ||
               std::string_view(" _-./()").find(c) != std::string_view::npos;
    };
    return isLetter(text.front()) && text.back() != ' ' &&
           std::all_of(text.begin(), text.end(), isPlain) &&
           std::none_of(kKeywords.begin(), kKeywords.end(),
                        [&](const char* word) { return equalsIgnoringCase(text, word); });
}

// Removes the first character of `rest`. Nothing if it is not UTF-8.
std::optional<char32_t> takeCharacter(std::string_view& rest) {
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const auto first = static_cast<unsigned char>(rest.front());
    const std::size_t ones = std::countl_one(first);
    const std::size_t length = std::max<std::size_t>(ones, 1);
    if (ones == 1 || ones > 4 || rest.size() < length) {
        return std::nullopt;
    }
    char32_t code = first & (0x7fU >> ones);
    for (const unsigned char next : rest.substr(1, length - 1)) {
        if (std::countl_one(next) != 1) {
            return std::nullopt;
        }
        code = (code << 6U) | (next & 0x3fU);
    }
    rest.remove_prefix(length);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < kLeastOfLength.at(length) || code > 0x10ffff || surrogate) {
        return std::nullopt;
    }
    return code;
}

std::string escaped(std::uint32_t code) {
    if (code == '"' || code == '\\') {
        return {'\\', static_cast<char>(code)};
    }
    if (code >= ' ' && code <= '~') {
        return {static_cast<char>(code)};
    }
    return code <= 0xffff ? fmt::format("\\u{:04X}", code) : fmt::format("\\U{:08X}", code);
}

}  // namespace

std::string yamlText(std::string_view text) {
    if (text.empty() || needsNoQuotes(text)) {
        return std::string(text);
    }
    std::string quoted = "\"";
    for (std::string_view rest = text; !rest.empty();) {
        const std::optional<char32_t> code = takeCharacter(rest);
        if (!code) {
            throw UserError(Phrase::tr("The name {0} is not valid UTF-8.").with(inQuotes(text)),
                            Phrase::tr("Type it again, or export the model with Unicode names."));
        }
        quoted += escaped(*code);
    }
    return quoted + '"';
}

std::string yamlNumber(float value) {
    std::array<char, 64> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::fixed);
    return {digits.data(), written.ptr};
}

std::string localReference(FileId id) {
    return fmt::format("{{fileID: {}}}", id);
}

std::string objectStart(int classId, FileId id, std::string_view type) {
    return fmt::format("--- !u!{} &{}\n{}:\n", classId, id, type);
}

std::string commonFields(bool hidden) {
    return fmt::format(R"(  m_ObjectHideFlags: {:d}
  m_CorrespondingSourceObject: {{fileID: 0}}
  m_PrefabInstance: {{fileID: 0}}
  m_PrefabAsset: {{fileID: 0}}
)",
                       hidden);
}

std::string listField(std::string_view name, const std::string& items) {
    return fmt::format("  {}:{}\n{}", name, items.empty() ? " []" : "", items);
}

std::string behaviourStart(const Script& script, const BehaviourPlace& place) {
    return objectStart(114, place.id, "MonoBehaviour") + commonFields(place.hidden) +
           fmt::format(R"(  m_GameObject: {{fileID: {}}}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {{fileID: {}, guid: {}, type: 3}}
  m_Name: {}
  m_EditorClassIdentifier: 
)",
                       place.gameObject, script.id, script.guid, yamlText(place.name));
}

}  // namespace facewire::avatar
