#include <QBuffer>
#include <QDateTime>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/settings_in_force.h"
#include "app/commands/use_avatar.h"
#include "app/common/log.h"
#include "core/avatar/picture/painter.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/settings/storage/wearing.h"
#include "core/workflows/add_avatar.h"
#include "core/workflows/kept_exports.h"
#include "core/workflows/open_avatar.h"
#include "core/workflows/output_guard.h"
#include "core/workflows/quest_version.h"
#include "ui/images/images.h"

namespace facewire {
namespace {

constexpr int kPictureSide = 256;

struct AvatarsArguments {
    CommonArguments common;
    std::optional<std::string> add;
    std::optional<std::string> avatar;
    std::optional<std::string> rename;
    std::optional<std::string> share;
    std::optional<std::string> exportId;
    std::optional<std::string> package;
    bool wear = false;
    bool restore = false;
    bool remove = false;
};

std::string localDate(Date date) {
    return QDateTime::fromSecsSinceEpoch(date).toString("yyyy-MM-dd HH:mm").toStdString();
}

// What VRChat was last seen to wear. Without a list of its parameters, the avatar in use counts.
Wearing lastWearing(const Configuration& configuration) {
    const AvatarList& list = configuration.avatars();
    const AvatarEntry worn = list.find(list.lastWorn()).value_or(AvatarEntry());
    return wearingOf(configuration, worn.upload,
                     worn.upload.isListed ? worn.profile : configuration.settings().profile);
}

void printExport(const AvatarExport& one, const StoredAvatar& avatar, const Wearing& wearing) {
    const bool isWorn = wearing.profile == avatar.profile && wearing.exportId == one.id;
    const char* worn = wearing.isCertain ? ", worn" : ", in use";
    fmt::print("  Export {} of {}, layout {}{}{}{}{}\n", one.id, localDate(one.date), one.layoutId,
               one.isQuest ? ", for Quest" : "", one.hasHead ? ", with the head" : "",
               one.id == avatar.current ? ", current" : "", isWorn ? worn : "");
}

void printAvatar(const Configuration& configuration, const StoredAvatar& avatar,
                 const Wearing& wearing) {
    const bool isWearing = wearing.profile == avatar.profile;
    const bool isInUse = avatar.profile == configuration.settings().profile;
    fmt::print("{}{}\n", avatar.name,
               isWearing && wearing.isCertain ? " (worn)"
               : isInUse                      ? " (in use)"
                                              : "");
    if (!avatar.file.empty()) {
        fmt::print("  From {}{}{}\n", describe(avatar.file),
                   avatar.inFile.empty() ? "" : ", as " + inQuotes(avatar.inFile),
                   isPresent(avatar.file) ? "" : ", which is gone. Add it from where it is now.");
    }
    if (const std::string quest = ownText(configuration, avatar.profile, key::kAvatarQuestModel);
        !quest.empty() && quest != kNoQuestVersion) {
        fmt::print("  Quest version: {}\n", describe(pathFromUtf8(quest)));
    }
    if (avatar.exports.empty()) {
        fmt::print("  Not exported yet\n");
        return;
    }
    fmt::print("  In Unity: {}\n",
               printable(unityFolderOf(unityNameFor(configuration, {avatar.profile}))));
    for (const AvatarExport& one : avatar.exports) {
        printExport(one, avatar, wearing);
    }
    if (isWearing && wearing.isOutOfDate) {
        fmt::print("  The upload is out of date. Import the current export, and upload again.\n");
    } else if (isWearing && wearing.exportId.empty()) {
        fmt::print("  The upload has none of these exports.\n");
    }
    if (avatar.isChangedSinceExport) {
        fmt::print("  It has changed since, so its export is out of date. Export it again.\n");
    }
}

void printAvatars(const Configuration& configuration) {
    const std::vector<StoredAvatar> avatars = listAvatars(configuration);
    const Wearing wearing = lastWearing(configuration);
    for (const StoredAvatar& avatar : avatars) {
        printAvatar(configuration, avatar, wearing);
    }
    if (avatars.empty()) {
        fmt::print("You have no avatars yet. Add one with \"facewire-cli avatars --add FILE\".\n");
    }
}

// The avatar is added whether or not it gets one.
void drawPicture(const OpenedAvatar& opened, const ConfigFolder& folder,
                 const std::string& profile) {
    if (!opened.canBeDrawn()) {
        return;
    }
    picture::Painter painter;
    QBuffer png;
    ui::viewOf(painter.paint(opened.puppet, {}, {kPictureSide, kPictureSide})).save(&png, "PNG");
    try {
        keepPicture(folder, profile, png.data().toStdString());
    } catch (const UserError& error) {
        logWarning(error.what());
    }
}

void addFromFile(const AvatarsArguments& arguments, Configuration& configuration) {
    const Path file = pathFromUtf8(arguments.add.value_or(""));
    const Date now = QDateTime::currentSecsSinceEpoch();
    AddedAvatar added;
    if (isFacewiresFile(file)) {
        Warnings warnings;
        added = addFacewiresFile(configuration, file, now, warnings);
        logWarnings(warnings);
    } else {
        const AvatarSource source = keptOpen({file, arguments.avatar.value_or("")});
        const OpenedAvatar opened = openAvatar(source, ui::readImage);
        requireBlendshapes(opened.study);
        added = addAvatar(configuration, source, opened.study, now);
        if (!added.isQuestVersion) {
            drawPicture(opened, configuration.folder(), added.profile);
        }
    }
    useUnlessRunning(configuration, added.profile);
    const std::string name = inQuotes(avatarName(configuration, added.profile));
    if (added.isQuestVersion) {
        fmt::print("Added it as the Quest version of {}.\n", name);
        return;
    }
    fmt::print("{}\n", added.isNew ? "Added " + name + "." : name + " is in the list already.");
}

void changeAvatar(const AvatarsArguments& arguments, Configuration& configuration) {
    const std::string profile = avatarCalled(configuration, arguments.avatar.value_or(""));
    const std::string name = inQuotes(avatarName(configuration, profile));
    if (arguments.rename) {
        renameAvatar(configuration, profile, *arguments.rename);
        fmt::print("{} is now called {}.\n", name, inQuotes(avatarName(configuration, profile)));
    } else if (arguments.share) {
        const Path file = pathFromUtf8(*arguments.share);
        requireSafeOutput(file, {}, configuration.folder());
        shareAvatar(configuration, profile, file);
        fmt::print("Wrote {} to {}, with no paths or addresses.\n", name, describe(file));
    } else if (arguments.remove) {
        removeAvatar(configuration, profile, "");
        configuration.save();
        fmt::print("Moved {} to {}.\n", name, describe(configuration.folder().deleted()));
    } else if (arguments.restore) {
        const auto package =
            arguments.package ? std::optional(pathFromUtf8(*arguments.package)) : std::nullopt;
        const std::vector<Path> written =
            restoreExport(configuration, profile, arguments.exportId.value_or(""), package);
        fmt::print("Restored that export of {}.\n", name);
        for (const Path& file : written) {
            fmt::print("Wrote {}.\n", describe(file));
        }
    } else {
        noteWornExport(configuration, profile, arguments.exportId.value_or(""));
        SettingsInForce(arguments.common).apply({{key::kProfile.is(profile)}});
        giveToLastWorn(configuration, profile);
        fmt::print("You are wearing {}.\n", name);
    }
}

// The number of changes asked for, which is 0 or 1.
int checkedChanges(const AvatarsArguments& given) {
    const std::array asked{given.add.has_value(),   given.rename.has_value(),
                           given.share.has_value(), given.wear,
                           given.restore,           given.remove};
    const auto changes = static_cast<int>(std::ranges::count(asked, true));
    const bool lacksSome =
        (changes == 1 && !given.add && !given.avatar) || (given.restore && !given.exportId);
    const bool hasSpare = changes > 1 || (changes == 0 && given.avatar) ||
                          (given.exportId && !given.wear && !given.restore) ||
                          (given.package && !given.restore);
    if (lacksSome || hasSpare) {
        throw UserError(
            Phrase::tr("Those options do not go together."),
            Phrase::tr("Give --add FILE, or --avatar NAME with one of --wear, --rename NAME, "
                       "--share FILE, --remove and --restore --export ID."));
    }
    return changes;
}

void manageAvatars(const AvatarsArguments& arguments) {
    const int changes = checkedChanges(arguments);
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    if (changes == 0) {
        printAvatars(configuration);
    } else if (arguments.add) {
        addFromFile(arguments, configuration);
    } else {
        changeAvatar(arguments, configuration);
    }
    logWarnings(configuration.takeWarnings());
}

}  // namespace

Command avatarsCommand() {
    const auto arguments = std::make_shared<AvatarsArguments>();
    const Options options{
        {"--add", "FILE",
         "Adds one from a prefab, scene, model, shared file, or a package that Facewire exported.",
         &arguments->add},
        {"--avatar", "NAME", "The avatar to change. With --add, which of a scene's to add.",
         &arguments->avatar},
        {"--wear", "", "Says that you wear it, where VRChat does not tell.", &arguments->wear},
        {"--rename", "NAME", "Gives it another name.", &arguments->rename},
        {"--share", "FILE.json", "Writes it alone to a file that others can add.",
         &arguments->share},
        {"--remove", "", "Takes it off the list.", &arguments->remove},
        {"--restore", "", "Makes an older export its current one again.", &arguments->restore},
        {"--export", "ID", "The export to wear or to restore.", &arguments->exportId},
        {"-o,--output", "FILE.unitypackage", "With --restore, also writes that export's package.",
         &arguments->package}};
    return {"avatars", "Lists your avatars and their exports, or changes the list.",
            options + arguments->common.options(), [arguments] { manageAvatars(*arguments); }};
}

}  // namespace facewire
