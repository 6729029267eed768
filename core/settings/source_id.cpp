#include "core/settings/source_id.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace facewire {
namespace {

constexpr qint64 kMetaBytesRead = 1024;

// With its size, this much tells one model from another, and a huge file costs no wait.
constexpr qint64 kSourceBytesHashed = qint64{4} << 20U;

QByteArray startOfFile(const QString& path, qint64 bytes) {
    QFile file(path);
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return isOpen ? file.read(bytes) : QByteArray();
}

}  // namespace

std::string sourceIdOf(const Path& file) {
    static const QRegularExpression kGuid(R"(\bguid:\s*([0-9a-fA-F]{32}))");
    const QString path = qtPath(file);
    const QRegularExpressionMatch guid =
        kGuid.match(QString::fromLatin1(startOfFile(path + ".meta", kMetaBytesRead)));
    if (guid.hasMatch()) {
        return guid.captured(1).toLower().toStdString();
    }
    const QByteArray start = startOfFile(path, kSourceBytesHashed);
    if (start.isEmpty()) {
        return "";
    }
    const QByteArray size = QByteArray::number(QFileInfo(path).size());
    return QCryptographicHash::hash(start + size, QCryptographicHash::Md5).toHex().toStdString();
}

}  // namespace facewire
