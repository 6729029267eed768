#include "core/settings/source_id.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace facewire {
namespace {

constexpr std::size_t kMetaBytesRead = 1024;

// With its size, this much tells one model from another, and a huge file costs no wait.
constexpr std::size_t kSourceBytesHashed = std::size_t{4} << 20U;

}  // namespace

std::string sourceIdOf(const Path& file) {
    static const QRegularExpression kGuid(R"(\bguid:\s*([0-9a-fA-F]{32}))");
    const QRegularExpressionMatch guid =
        kGuid.match(QString::fromStdString(bytesIfReadable(Path(file) += ".meta", kMetaBytesRead)));
    if (guid.hasMatch()) {
        return guid.captured(1).toLower().toStdString();
    }
    const std::string start = bytesIfReadable(file, kSourceBytesHashed);
    if (start.empty()) {
        return "";
    }
    const QByteArray hashed = QByteArray::fromStdString(start + std::to_string(stampOf(file).size));
    return QCryptographicHash::hash(hashed, QCryptographicHash::Md5).toHex().toStdString();
}

}  // namespace facewire
