#include <QtEndian>
#include <bit>
#include <optional>

#include <zlib.h>

#include "core/avatar/read/models/fbx_scene.h"
#include "core/avatar/read/models/model_formats.h"

namespace facewire {
namespace {

// The version follows it.
constexpr std::uint64_t kByteOrderPosition = 22;
constexpr std::uint64_t kFirstVersionWithWideOffsets = 7500;

// No deflated stream grows by more.
constexpr std::uint64_t kMostInflation = 1040;

// Each record says where it ends, so all but the few wanted are stepped over unread.
class BinaryFbxReader {
public:
    BinaryFbxReader(ModelFile& file, GeometryStore* store)
        : file_(file), store_(store), scene_(file.path(), store) {
        file_.seek(kByteOrderPosition);
        isBigEndian_ = readInteger(1) == 1;
        const std::uint64_t version = readInteger(4);
        scene_.checkVersion(version);
        offsetBytes_ = version >= kFirstVersionWithWideOffsets ? 8 : 4;
    }

    SceneTree read() {
        bool connected = false;
        while (const std::optional<Record> section = nextRecord(file_.size())) {
            scene_.countRecord();
            if (section->type == "Objects" || section->type == "Connections") {
                readSection(*section);
            } else if (section->type == "GlobalSettings" && store_ != nullptr) {
                readSettings(*section);
            }
            connected = connected || section->type == "Connections";
            file_.seek(section->end);
        }
        if (!connected) {
            refuseDamagedModel(file_.path(), Phrase::tr("it ends before its list of connections"));
        }
        return std::move(scene_).build();
    }

private:
    struct Record {
        std::uint64_t end = 0;
        std::uint64_t valueCount = 0;
        std::uint64_t valuesEnd = 0;
        std::string type;
    };

    std::uint64_t readInteger(std::size_t bytes) {
        const quint64 value = file_.readLittleEndian(bytes);
        return isBigEndian_ ? qbswap(value) >> (8 * (sizeof value - bytes)) : value;
    }

    template <typename Number>
    std::vector<float> numbersIn(const std::string& bytes) const {
        std::vector<float> numbers(bytes.size() / sizeof(Number));
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            const char* at = &bytes[index * sizeof(Number)];
            numbers[index] = store_->checked(isBigEndian_ ? qFromBigEndian<Number>(at)
                                                          : qFromLittleEndian<Number>(at));
        }
        return numbers;
    }

    // Nothing at the end of a list. Leaves the file at the record's values.
    std::optional<Record> nextRecord(std::uint64_t listEnd) {
        if (file_.position() == listEnd) {
            return std::nullopt;
        }
        Record record;
        record.end = readInteger(offsetBytes_);
        if (record.end == 0) {
            return std::nullopt;
        }
        record.valueCount = readInteger(offsetBytes_);
        const std::uint64_t valueBytes = readInteger(offsetBytes_);
        record.type = file_.read(readInteger(1));
        if (record.end > file_.size()) {
            refuseDamagedModel(file_.path(), Phrase::tr("it is cut short"));
        }
        if (record.end > listEnd || record.end < file_.position() ||
            valueBytes > record.end - file_.position()) {
            refuseDamagedModel(file_.path(), Phrase::tr("a record has an impossible size"));
        }
        record.valuesEnd = file_.position() + valueBytes;
        return record;
    }

    void readSection(const Record& section) {
        file_.seek(section.valuesEnd);
        while (const std::optional<Record> record = nextRecord(section.end)) {
            scene_.countRecord();
            if (record->type == "C") {
                scene_.addConnection(readValues(*record));
            } else if (scene_.wantsObject(record->type)) {
                FbxValues values = readValues(*record);
                // A name is followed by a zero byte, a one and its class.
                values[1].resize(std::min(values[1].find('\0'), values[1].size()));
                if (scene_.addObject(record->type, values)) {
                    readContent(*record, true);
                    scene_.endObject();
                }
            }
            file_.seek(record->end);
        }
    }

    void readSettings(const Record& section) {
        file_.seek(section.valuesEnd);
        while (const std::optional<Record> record = nextRecord(section.end)) {
            if (record->type == "Properties70") {
                readProperties(*record);
            }
            file_.seek(record->end);
        }
    }

    void readContent(const Record& object, bool hasLayers) {
        file_.seek(object.valuesEnd);
        while (const std::optional<Record> record = nextRecord(object.end)) {
            if (record->valueCount > 0 && scene_.wantsArray(record->type)) {
                scene_.addArray(record->type, readArray());
            } else if (record->type == "Properties70") {
                readProperties(*record);
            } else if (hasLayers &&
                       (record->type == "LayerElementUV" || record->type == "LayerElementColor" ||
                        record->type == "LayerElementMaterial")) {
                readContent(*record, false);
            } else if (record->valueCount > 0 && scene_.wantsText(record->type)) {
                scene_.addText(readValue());
            } else if (record->valueCount > 0 && scene_.wantsImage(record->type) &&
                       file_.read(1) == "R") {
                const std::uint64_t size = readInteger(4);
                scene_.addImage(file_.position(), size);
            }
            file_.seek(record->end);
        }
    }

    // Each has its name, three more texts and one number or three.
    void readProperties(const Record& list) {
        file_.seek(list.valuesEnd);
        while (const std::optional<Record> record = nextRecord(list.end)) {
            const bool isVector = record->valueCount == 7;
            if (const std::string name = isVector || record->valueCount == 5 ? readValue() : "";
                scene_.wantsProperty(name)) {
                for (int skipped = 0; skipped < 3; ++skipped) {
                    readValue();
                }
                scene_.addProperty(name, isVector ? Vec3{readNumber(), readNumber(), readNumber()}
                                                  : Vec3{readNumber()});
            }
            file_.seek(record->end);
        }
    }

    float readNumber() {
        const std::uint64_t type = readInteger(1);
        if (type == 'C') {
            return static_cast<float>(readInteger(1) & 1U);
        }
        if (type == 'D') {
            return store_->checked(std::bit_cast<double>(readInteger(8)));
        }
        const auto bits = static_cast<std::uint32_t>(readInteger(4));
        return type == 'F' ? store_->checked(std::bit_cast<float>(bits))
                           : store_->checked(std::bit_cast<std::int32_t>(bits));
    }

    std::vector<float> readArray() {
        const std::uint64_t type = readInteger(1);
        const std::uint64_t count = readInteger(4);
        const bool isDeflated = readInteger(4) != 0;
        std::string bytes = file_.read(readInteger(4));
        const std::uint64_t size = count * (type == 'd' ? 8 : 4);
        if ((type != 'd' && type != 'f' && type != 'i') ||
            (isDeflated ? size > bytes.size() * kMostInflation : size != bytes.size())) {
            refuseDamagedModel(file_.path(),
                               Phrase::tr("a list of vertices has an impossible size"));
        }
        store_->expectNumbers(count);
        if (isDeflated && size > 0) {
            bytes = inflated(bytes, size);
        }
        bytes.resize(size);
        return type == 'd'   ? numbersIn<double>(bytes)
               : type == 'f' ? numbersIn<float>(bytes)
                             : numbersIn<std::int32_t>(bytes);
    }

    std::string inflated(const std::string& packed, std::size_t size) const {
        std::string bytes(size, '\0');
        uLongf written = size;
        if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                       reinterpret_cast<const Bytef*>(packed.data()), packed.size()) != Z_OK ||
            written != size) {
            refuseDamagedModel(file_.path(), Phrase::tr("a list of vertices cannot be unpacked"));
        }
        return bytes;
    }

    FbxValues readValues(const Record& record) {
        FbxValues values;
        for (std::size_t index = 0; index < values.size() && index < record.valueCount; ++index) {
            values[index] = readValue();
        }
        if (file_.position() > record.valuesEnd) {
            refuseDamagedModel(file_.path(), Phrase::tr("a value runs past its record"));
        }
        return values;
    }

    std::string readValue() {
        switch (readInteger(1)) {
            case 'L':
                return std::to_string(readInteger(8));
            case 'I':
                return std::to_string(readInteger(4));
            case 'S':
                return readText();
            default:
                refuseDamagedModel(file_.path(), Phrase::tr("an object has no valid id or name"));
        }
    }

    std::string readText() {
        const std::uint64_t length = readInteger(4);
        if (length > kMaxModelNameBytes) {
            refuseOversizedModel(file_.path(), kMaxModelNameBytes, Phrase::tr("bytes in a name"));
        }
        return file_.read(length);
    }

    ModelFile& file_;
    GeometryStore* store_;
    FbxScene scene_;
    std::size_t offsetBytes_ = 4;
    bool isBigEndian_ = false;
};

}  // namespace

SceneTree readBinaryFbx(ModelFile& file, GeometryStore* store) {
    return BinaryFbxReader(file, store).read();
}

}  // namespace facewire
