#include "net/service/folder_channel.h"

#include <QCryptographicHash>
#include <QDir>

namespace facewire {

FolderChannel::FolderChannel(const Path& configFolder, const QString& purpose)
    : name_(nameOf(configFolder, purpose)), lock_(QDir::temp().filePath(name_ + ".lock")) {
    lock_.setStaleLockTime(0);  // Only the end of its owner makes it stale.
    server_.setSocketOptions(QLocalServer::UserAccessOption);
}

QString FolderChannel::nameOf(const Path& configFolder, const QString& purpose) {
    std::error_code ignored;
    const Path whole = std::filesystem::weakly_canonical(
        std::filesystem::absolute(configFolder, ignored), ignored);
    const QByteArray path = QByteArray::fromStdString(utf8(whole / ""));
    return "facewire-" +
           QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().first(16) + purpose;
}

bool FolderChannel::claim() {
    if (!isClaimed_ && (lock_.tryLock(0) || lock_.error() != QLockFile::LockFailedError)) {
        isClaimed_ = true;
        QLocalServer::removeServer(name_);
        server_.listen(name_);
    }
    return isClaimed_;
}

}  // namespace facewire
