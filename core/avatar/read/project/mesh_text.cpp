#include "core/avatar/read/project/mesh_text.h"

#include <QByteArray>

#include "core/avatar/read/models/model_file.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::project {
namespace {

constexpr std::size_t kMostOffsetsOfMesh = 10'000'000;
constexpr std::size_t kLongestOffsetText = 1000;
constexpr std::size_t kMostMegabytesOfOtherFields = 16;

bool isOfOldSkin(std::string_view key) {
    return key.starts_with("- weight[") || key.starts_with("weight[") ||
           key.starts_with("boneIndex[");
}

std::string bytesOfHex(std::string_view digits) {
    const QByteArrayView view(digits);
    return QByteArray::fromHex(QByteArray::fromRawData(view.data(), view.size())).toStdString();
}

}  // namespace

void refuseDamagedMesh(const Path& file) {
    throw UserError(Phrase::tr("The mesh in {0} is damaged or cut short.").with(describe(file)),
                    Phrase::tr("Import the avatar into Unity again, or restore a copy."));
}

void MeshText::take(std::string_view line) {
    std::string_view value = trimmed(line);
    const std::string_view key = takeUntil(value, ':');
    inOffsets_ = inOffsets_ ? key != "shapes" : key == "- vertex";
    if (inOffsets_) {
        if (store_ != nullptr) {
            takeOffsetLine(key, key == "- vertex" || key == "index" ? value : line);
        }
    } else if (key == "m_IndexBuffer" || key == "_typelessdata" || isOfOldSkin(key)) {
        if (store_ != nullptr) {
            takeBulk(key, trimmed(value));
        }
    } else if (key != "m_Data" && !key.starts_with("m_Baked")) {
        others_.append(line).append("\n");
        if (others_.size() > kMostMegabytesOfOtherFields << 20U) {
            refuseOversizedModel(file_, kMostMegabytesOfOtherFields,
                                 Phrase::tr("MB of mesh and shape names"));
        }
    }
}

Yaml MeshText::otherFields() const {
    std::optional<Yaml> document = parseYaml(others_);
    if (!document || document->children.empty()) {
        refuseDamagedMesh(file_);
    }
    return std::move(document->children.front());
}

// An entry has "vertex: {x: 1, y: 2, z: 3}", a normal, a tangent, and last its "index".
void MeshText::takeOffsetLine(std::string_view key, std::string_view line) {
    if (key == "- vertex") {
        offset_ = line;
    } else if (key == "index") {
        std::string_view rest = offset_;
        for (const char end : {',', ',', '}'}) {
            takeUntil(rest, ':');
            offsets.push_back(numberIn(takeUntil(rest, end)));
        }
        movedVertices.push_back(numberIn(line));
        offset_.clear();
    } else if (offset_.find('}') == std::string::npos && offset_.size() < kLongestOffsetText) {
        offset_ += line;
    }
    if (movedVertices.size() > kMostOffsetsOfMesh) {
        passGeometryLimit(kMostOffsetsOfMesh, Phrase::tr("offsets in the shapes of one mesh"));
    }
}

void MeshText::takeBulk(std::string_view key, std::string_view value) {
    if (key == "m_IndexBuffer") {
        indexBytes = bytesOfHex(value);
    } else if (key == "_typelessdata") {
        vertexBytes = bytesOfHex(value);
    } else if (oldWeights.size() + oldBones.size() > 2 * kMostOffsetsOfMesh) {
        passGeometryLimit(kMostOffsetsOfMesh, Phrase::tr("numbers in its meshes and shapes"));
    } else {
        (key.starts_with("boneIndex") ? oldBones : oldWeights).push_back(numberIn(value));
    }
}

float MeshText::numberIn(std::string_view text) const {
    const std::optional<double> number = parseNumber(trimmed(text));
    if (!number) {
        refuseDamagedMesh(file_);
    }
    return store_->checked(*number);
}

}  // namespace facewire::project
