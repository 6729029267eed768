#include "core/avatar/quest/quest_pair.h"

#include <QDir>
#include <QRegularExpression>

namespace facewire {
namespace {

// Only whole words count: "Request" and "Conquest" say nothing.
const QRegularExpression& questWord() {
    static const QRegularExpression kWord(
        "(?:(?<![A-Za-z])(?i:quest|android|mobile)|(?<=[a-z])(?:Quest|Android|Mobile))(?![a-z])"
        "|クエスト");
    return kWord;
}

QString withoutPlatform(QString name) {
    static const QRegularExpression kPcWord("(?:(?<![A-Za-z])(?i:pc)|(?<=[a-z])PC)(?![a-z])");
    static const QRegularExpression kPadding(
        R"((?i:(?<![a-z])(?:for|ver)(?![a-z]))|[\s_.()\[\]（）【】用版-])");
    return name.remove(questWord()).remove(kPcWord).remove(kPadding).toLower();
}

// Its names, without those that say no more than a platform.
QStringList namesWithoutPlatform(const Path& path) {
    QStringList names;
    for (const Path& name : path) {
        names.push_back(withoutPlatform(qtPath(name)));
    }
    names.removeAll(QString());
    return names;
}

qsizetype questWordsIn(const Path& path) {
    return qtPath(path).count(questWord());
}

Path wholePathOf(const Path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

std::vector<Path> entriesOf(const Path& folder, QDir::Filters kind) {
    std::vector<Path> entries;
    for (const QString& name : QDir(qtPath(folder)).entryList(kind | QDir::NoDotAndDotDot)) {
        entries.push_back(folder / pathFromUtf8(name.toStdString()));
    }
    return entries;
}

}  // namespace

bool isQuestVersionOf(const Path& pc, const Path& quest) {
    return !qtPath(pc.filename()).contains(questWord()) &&
           questWordsIn(wholePathOf(quest)) > questWordsIn(wholePathOf(pc)) &&
           namesWithoutPlatform(wholePathOf(pc)) == namesWithoutPlatform(wholePathOf(quest));
}

std::optional<Path> findQuestVersion(const Path& pc) {
    const Path home = wholePathOf(pc).parent_path();
    std::vector<Path> folders{home};
    for (const Path& parent : {home, home.parent_path()}) {
        for (const Path& folder : entriesOf(parent, QDir::Dirs)) {
            if (folder != home && qtPath(folder.filename()).contains(questWord())) {
                folders.push_back(folder);
            }
        }
    }
    std::vector<Path> found;
    for (const Path& folder : folders) {
        std::ranges::copy_if(entriesOf(folder, QDir::Files), std::back_inserter(found),
                             [&](const Path& file) { return isQuestVersionOf(pc, file); });
    }
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

}  // namespace facewire
