#include "core/workflows/quest_version.h"

#include "core/avatar/quest/quest_pair.h"
#include "core/base/text.h"

namespace facewire {
namespace {

std::optional<AvatarSource> questVersionByName(const AvatarSource& pc) {
    if (!pc.name.empty()) {
        std::vector<ListedAvatar> others = avatarsIn(pc);
        std::erase_if(others, [&](const ListedAvatar& other) {
            return !isQuestVersionOf(pathFromUtf8(pc.name), pathFromUtf8(other.name));
        });
        if (others.size() == 1) {
            AvatarSource quest = pc;
            quest.name = others.front().name;
            return quest;
        }
    }
    return findQuestVersion(pc.file);
}

// Without reading any file.
bool isQuestVersionOfAvatar(const AvatarSource& source, const AvatarSettings& avatar) {
    const auto isItsFile = [&](const std::string& file) {
        std::error_code missing;
        return std::filesystem::equivalent(pathFromUtf8(file), source.file, missing);
    };
    if (equalsIgnoringCase(avatar.questModel, kNoQuestVersion)) {
        return false;
    }
    if (isPresent(pathFromUtf8(avatar.questModel))) {
        return isItsFile(avatar.questModel) && avatar.questInFile == source.name;
    }
    return isItsFile(avatar.model)
               ? isQuestVersionOf(pathFromUtf8(avatar.inFile), pathFromUtf8(source.name))
               : isQuestVersionOf(pathFromUtf8(avatar.model), source.file);
}

}  // namespace

std::optional<AvatarSource> questVersionOf(const AvatarSettings& avatar, const AvatarSource& pc) {
    if (equalsIgnoringCase(avatar.questModel, kNoQuestVersion)) {
        return std::nullopt;
    }
    if (isPresent(pathFromUtf8(avatar.questModel))) {
        return AvatarSource(pathFromUtf8(avatar.questModel), avatar.questInFile);
    }
    std::optional<AvatarSource> found =
        avatar.model.empty() ? std::nullopt : questVersionByName(pc);
    const bool hadOne =
        !avatar.questModel.empty() || currentExport(parseExports(avatar.exports), true) != nullptr;
    if (!found && hadOne) {
        throw UserError(
            Phrase::tr("Its file was not found."),
            Phrase::tr("Choose it again and export, or Quest players may see a wrong face."));
    }
    return found;
}

std::optional<std::string> avatarWithQuestVersion(const Configuration& configuration,
                                                  const AvatarSource& listed) {
    if (findAvatarBySource(configuration, listed.file, listed.name)) {
        return std::nullopt;
    }
    for (const std::string& profile : configuration.store().storedProfileNames()) {
        const AvatarSettings avatar = configuration.settingsOf(profile).avatar;
        if (isPresent(pathFromUtf8(avatar.model)) && isQuestVersionOfAvatar(listed, avatar)) {
            return profile;
        }
    }
    return std::nullopt;
}

void setQuestVersion(PendingAvatar& avatar, const AvatarSource& listed) {
    avatar.set(key::kAvatarQuestModel.is(utf8(listed.file)));
    avatar.set(key::kAvatarQuestInFile.is(listed.name));
}

Path packageBeside(const Path& other, bool isQuest) {
    Path name = other.stem();
    name += isQuest ? " (Quest)" : " (PC)";
    name += other.extension();
    return other.parent_path() / name;
}

}  // namespace facewire
