#include <algorithm>

#include "core/avatar/read/models/fbx_scene.h"
#include "core/avatar/read/models/model_formats.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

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
    AsciiFbxReader(const Path& model, GeometryStore* store)
        : model_(model), store_(store), scene_(model, store) {}

    SceneTree read() {
        TextFile file(model_, kMaxLineBytes);
        for (std::string line; file.readLine(line);) {
            if (!inText_ && depth_ <= 1) {
                readRecord(trimmed(line));
            } else if (!inText_ && inWantedObject_) {
                readContent(trimmed(line));
            } else if (!inText_ && store_ != nullptr && section_ == "GlobalSettings") {
                std::string_view rest = line;
                takeUntil(rest, ':');
                readProperty(rest);
            }
            followBraces(line);
            closeFinishedParts();
        }
        if (depth_ != 0 || !connected_) {
            refuseDamagedModel(model_, Phrase::tr("it is cut short"));
        }
        return std::move(scene_).build();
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
        } else if (section_ == "Objects" && scene_.wantsObject(type)) {
            FbxValues values = readValues(line);
            if (const auto classEnd = values[1].find("::"); classEnd != std::string::npos) {
                values[1].erase(0, classEnd + 2);
            }
            inWantedObject_ = scene_.addObject(type, values);
        }
    }

    // An array is "Vertices: *6 {", then "a: 1,2,3," and more lines of numbers, then "}".
    void readContent(std::string_view line) {
        if (line.starts_with(';')) {
            return;
        }
        if (!arrayName_.empty()) {
            return readNumbers(line);
        }
        const std::string_view type = takeUntil(line, ':');
        if (scene_.wantsArray(type)) {
            arrayName_ = type;
            arrayDepth_ = depth_;
            takeUntil(line, '*');
            const double count = parseNumber(trimmed(takeUntil(line, '{'))).value_or(0);
            arraySize_ = static_cast<std::size_t>(std::clamp(count, 0., 1e9));
            store_->expectNumbers(arraySize_);
            readNumbers(line);
        } else if (type == "P") {
            readProperty(line);
        } else if (scene_.wantsText(type)) {
            scene_.addText(readValues(line)[0]);
        }
    }

    void readNumbers(std::string_view line) {
        line = line.substr(0, line.find_first_of("};"));
        line.remove_prefix(line.find(':') + 1);
        while (!line.empty() && array_.size() <= arraySize_) {
            if (const std::string_view text = trimmed(takeUntil(line, ',')); !text.empty()) {
                array_.push_back(numberIn(text));
            }
        }
    }

    // Each has its name, three more texts and one number or three.
    void readProperty(std::string_view line) {
        if (const std::string_view name = takeValue(line); scene_.wantsProperty(name)) {
            for (int skipped = 0; skipped < 3; ++skipped) {
                takeValue(line);
            }
            const auto next = [&] { return line.empty() ? 0 : numberIn(takeValue(line)); };
            scene_.addProperty(name, {next(), next(), next()});
        }
    }

    float numberIn(std::string_view text) const {
        return store_->checked(parseNumber(text).value_or(NAN));
    }

    void closeFinishedParts() {
        if (!arrayName_.empty() && depth_ <= arrayDepth_) {
            if (array_.size() != arraySize_) {
                refuseDamagedModel(model_,
                                   Phrase::tr("a list of vertices is not as long as it says"));
            }
            scene_.addArray(std::exchange(arrayName_, {}), std::exchange(array_, {}));
        }
        if (inWantedObject_ && depth_ <= 1) {
            inWantedObject_ = false;
            scene_.endObject();
        }
    }

    FbxValues readValues(std::string_view rest) const {
        FbxValues values;
        for (std::string& value : values) {
            const std::string_view text = takeValue(rest);
            if (text.size() > kMaxModelNameBytes) {
                refuseOversizedModel(model_, kMaxModelNameBytes, Phrase::tr("bytes in a name"));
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
                refuseOversizedModel(model_, kMaxSceneDepth, Phrase::tr("levels of braces"));
            } else if (c == '}' && --depth_ < 0) {
                refuseDamagedModel(model_, Phrase::tr("a brace closes that was never opened"));
            }
        }
    }

    const Path& model_;
    GeometryStore* store_;
    FbxScene scene_;
    std::string section_;
    int depth_ = 0;
    bool inWantedObject_ = false;
    std::string arrayName_;
    int arrayDepth_ = 0;
    std::size_t arraySize_ = 0;
    std::vector<float> array_;
    bool inText_ = false;
    bool connected_ = false;
};

}  // namespace

SceneTree readAsciiFbx(const Path& model, GeometryStore* store) {
    return AsciiFbxReader(model, store).read();
}

}  // namespace facewire
