#include <algorithm>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/models/fbx_scene.h"
#include "core/models/model_formats.h"

namespace facewire {
namespace {

// An embedded texture can be one line.
constexpr std::size_t kMaxLineBytes = std::size_t{256} << 20;

std::string unescaped(std::string_view text) {
    constexpr std::string_view kQuote = "&quot;";
    std::string result(text);
    for (auto at = result.find(kQuote); at != std::string::npos; at = result.find(kQuote, at)) {
        result.replace(at, kQuote.size(), "\"");
    }
    return result;
}

// Removes one value and its comma from `rest`.
std::string_view takeValue(std::string_view& rest) {
    rest = trimmed(rest);
    if (!rest.starts_with('"')) {
        std::string_view number = takeUntil(rest, ',');
        return trimmed(takeUntil(number, ';'));
    }
    rest.remove_prefix(1);
    const std::string_view text = takeUntil(rest, '"');
    takeUntil(rest, ',');
    return text;
}

// A record starts a line, as in: Model: 7, "Model::Body", "Mesh" {
class AsciiFbxReader {
public:
    explicit AsciiFbxReader(const Path& model) : model_(model), scene_(model) {}

    SceneTree read() {
        TextFile file(model_, kMaxLineBytes);
        for (std::string line; file.readLine(line);) {
            if (!inText_ && depth_ <= 1) {
                readRecord(trimmed(line));
            }
            followBraces(line);
        }
        if (depth_ != 0 || !connected_) {
            refuseDamagedModel(model_, "it is cut short");
        }
        return scene_.build();
    }

private:
    void readRecord(std::string_view line) {
        if (line.starts_with(';') || line.find(':') == std::string_view::npos) {
            return;
        }
        scene_.countRecord();
        const std::string_view type = takeUntil(line, ':');
        if (depth_ == 0) {
            section_ = type;
            connected_ = connected_ || type == "Connections";
        } else if (type == "FBXVersion") {
            const double version = parseNumber(takeValue(line)).value_or(0);
            scene_.checkVersion(static_cast<std::uint64_t>(std::clamp(version, 0.0, 1e6)));
        } else if (section_ == "Connections" && type == "C") {
            scene_.addConnection(readValues(line));
        } else if (section_ == "Objects" && FbxScene::wantsObject(type)) {
            FbxValues values = readValues(line);
            if (const auto classEnd = values[1].find("::"); classEnd != std::string::npos) {
                values[1].erase(0, classEnd + 2);
            }
            scene_.addObject(type, values);
        }
    }

    FbxValues readValues(std::string_view rest) const {
        FbxValues values;
        for (std::string& value : values) {
            const std::string_view text = takeValue(rest);
            if (text.size() > kMaxModelNameBytes) {
                refuseOversizedModel(model_, kMaxModelNameBytes, "bytes in a name");
            }
            value = unescaped(text);
        }
        return values;
    }

    void followBraces(std::string_view line) {
        for (const char c : line) {
            if (c == '"') {
                inText_ = !inText_;
            } else if (inText_) {
                continue;
            } else if (c == ';') {
                return;
            } else if (c == '{' && ++depth_ > static_cast<int>(kMaxSceneDepth)) {
                refuseOversizedModel(model_, kMaxSceneDepth, "levels of braces");
            } else if (c == '}' && --depth_ < 0) {
                refuseDamagedModel(model_, "a brace closes that was never opened");
            }
        }
    }

    const Path& model_;
    FbxScene scene_;
    std::string section_;
    int depth_ = 0;
    bool inText_ = false;
    bool connected_ = false;
};

}  // namespace

SceneTree readAsciiFbx(const Path& model) {
    return AsciiFbxReader(model).read();
}

}  // namespace facewire
