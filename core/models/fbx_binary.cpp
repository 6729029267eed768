#include <optional>

#include "core/models/fbx_scene.h"
#include "core/models/model_formats.h"

namespace facewire {
namespace {

constexpr std::uint64_t kVersionPosition = 23;
constexpr std::uint64_t kFirstVersionWithWideOffsets = 7500;

// Each record says where it ends, so all but the few wanted are stepped over unread.
class BinaryFbxReader {
public:
    explicit BinaryFbxReader(ModelFile& file) : file_(file), scene_(file.path()) {
        file_.seek(kVersionPosition);
        const std::uint64_t version = file_.readLittleEndian(4);
        scene_.checkVersion(version);
        offsetBytes_ = version >= kFirstVersionWithWideOffsets ? 8 : 4;
    }

    SceneTree read() {
        bool connected = false;
        while (const std::optional<Record> section = nextRecord(file_.size())) {
            if (section->type == "Objects" || section->type == "Connections") {
                readSection(*section);
            }
            connected = connected || section->type == "Connections";
            file_.seek(section->end);
        }
        if (!connected) {
            refuseDamagedModel(file_.path(), "it ends before its list of connections");
        }
        return scene_.build();
    }

private:
    struct Record {
        std::uint64_t end = 0;
        std::uint64_t valueCount = 0;
        std::uint64_t valuesEnd = 0;
        std::string type;
    };

    // Nothing at the end of a list. Leaves the file at the record's values.
    std::optional<Record> nextRecord(std::uint64_t listEnd) {
        if (file_.position() == listEnd) {
            return std::nullopt;
        }
        scene_.countRecord();
        Record record;
        record.end = file_.readLittleEndian(offsetBytes_);
        if (record.end == 0) {
            return std::nullopt;
        }
        record.valueCount = file_.readLittleEndian(offsetBytes_);
        const std::uint64_t valueBytes = file_.readLittleEndian(offsetBytes_);
        record.type = file_.read(file_.readLittleEndian(1));
        if (record.end > file_.size()) {
            refuseDamagedModel(file_.path(), "it is cut short");
        }
        if (record.end > listEnd || record.end < file_.position() ||
            valueBytes > record.end - file_.position()) {
            refuseDamagedModel(file_.path(), "a record has an impossible size");
        }
        record.valuesEnd = file_.position() + valueBytes;
        return record;
    }

    void readSection(const Record& section) {
        file_.seek(section.valuesEnd);
        while (const std::optional<Record> record = nextRecord(section.end)) {
            if (record->type == "C") {
                scene_.addConnection(readValues(*record));
            } else if (FbxScene::wantsObject(record->type)) {
                FbxValues values = readValues(*record);
                // A name is followed by a zero byte, a one and its class.
                values[1].resize(std::min(values[1].find('\0'), values[1].size()));
                scene_.addObject(record->type, values);
            }
            file_.seek(record->end);
        }
    }

    FbxValues readValues(const Record& record) {
        FbxValues values;
        for (std::size_t index = 0; index < values.size() && index < record.valueCount; ++index) {
            values[index] = readValue();
        }
        if (file_.position() > record.valuesEnd) {
            refuseDamagedModel(file_.path(), "a value runs past its record");
        }
        return values;
    }

    std::string readValue() {
        switch (file_.readLittleEndian(1)) {
            case 'L':
                return std::to_string(file_.readLittleEndian(8));
            case 'I':
                return std::to_string(file_.readLittleEndian(4));
            case 'S':
                return readText();
            default:
                refuseDamagedModel(file_.path(), "an object has no valid id or name");
        }
    }

    std::string readText() {
        const std::uint64_t length = file_.readLittleEndian(4);
        if (length > kMaxModelNameBytes) {
            refuseOversizedModel(file_.path(), kMaxModelNameBytes, "bytes in a name");
        }
        return file_.read(length);
    }

    ModelFile& file_;
    FbxScene scene_;
    std::size_t offsetBytes_ = 4;
};

}  // namespace

SceneTree readBinaryFbx(ModelFile& file) {
    return BinaryFbxReader(file).read();
}

}  // namespace facewire
