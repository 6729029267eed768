#include <QDateTime>
#include <QDir>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/use_avatar.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/avatar/export_report.h"
#include "core/avatar/prefab_choice.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/out/vrchat/osc_config_cache.h"
#include "core/workflows/export_package.h"
#include "core/workflows/quest_version.h"

namespace facewire {
namespace {

struct ExportArguments {
    CommonArguments common;
    std::optional<std::string> package;
    std::optional<std::string> description;
    std::optional<std::string> model;
    std::optional<std::string> avatar;
    std::optional<std::string> quest;
    std::optional<std::string> questAvatar;
    std::optional<std::string> recipe;
    std::optional<std::string> naming;
    std::vector<std::string> meshes;
    std::vector<std::string> shapes;
    std::optional<std::string> name;
    bool head = false;
    bool noHead = false;
    bool madeShapes = false;
    bool noMadeShapes = false;
    bool native = false;
    bool noNative = false;
    bool resetOscConfig = false;
    std::optional<std::string> avatarId;
};

Path home() {
    return pathFromUtf8(QDir::homePath().toStdString());
}

void checkArguments(const ExportArguments& arguments) {
    if (arguments.model && arguments.naming) {
        throw UserError(
            Phrase::tr("--model and --naming were both given."),
            Phrase::tr("Leave out --naming: the model says how its shapes are spelled."));
    }
    if (arguments.recipe &&
        (arguments.naming || !arguments.meshes.empty() || !arguments.shapes.empty())) {
        throw UserError(Phrase::tr("--recipe cannot go with --mesh, --naming or --choose."),
                        Phrase::tr("Leave those out: the recipe names its own meshes and shapes."));
    }
    if (arguments.questAvatar && !arguments.quest) {
        throw UserError(Phrase::tr("--quest-avatar does nothing by itself."),
                        Phrase::tr("Add --quest with the scene that has it."));
    }
    if (arguments.head && arguments.noHead) {
        throw UserError(Phrase::tr("--head and --no-head were both given."),
                        Phrase::tr("Choose one."));
    }
    if (arguments.native && arguments.noNative) {
        throw UserError(Phrase::tr("--native and --no-native were both given."),
                        Phrase::tr("Choose one."));
    }
    if (arguments.madeShapes && arguments.noMadeShapes) {
        throw UserError(Phrase::tr("--made-shapes and --no-made-shapes were both given."),
                        Phrase::tr("Choose one."));
    }
}

// Those that the avatar keeps for its next export.
SettingValues optionsOf(const ExportArguments& arguments, bool namesModel) {
    SettingValues options;
    const auto add = [&](const Key<std::string>& key, const std::optional<std::string>& value) {
        if (value) {
            options.insert(key.is(*value));
        }
    };
    add(key::kAvatarLayout, arguments.common.layout());
    add(key::kAvatarNaming, arguments.naming);
    add(key::kAvatarUnityName, arguments.name);
    if (arguments.quest == kNoQuestVersion) {
        add(key::kAvatarQuestModel, arguments.quest);
    }
    if (arguments.head || arguments.noHead) {
        options.insert(key::kAvatarHead.is(arguments.head));
    }
    if (arguments.madeShapes || arguments.noMadeShapes) {
        options.insert(key::kAvatarMadeShapes.is(arguments.madeShapes));
    }
    if (arguments.native || arguments.noNative) {
        options.insert(key::kAvatarNative.is(arguments.native));
    }
    if (namesModel && !arguments.meshes.empty()) {
        options.insert(key::kAvatarPickedMeshes.is(joined(arguments.meshes, "; ")));
    }
    return options;
}

ExportRequest requestOf(const ExportArguments& arguments, const Configuration& configuration) {
    const NamedAvatar named = namedAvatar(configuration, arguments.model, arguments.avatar);
    const bool namesModel = named.source || (arguments.avatar && !arguments.model &&
                                             hasSource(configuration, named.profile));
    if (namesModel && arguments.naming) {
        throw UserError(
            Phrase::tr("--naming cannot go with an avatar that has a model."),
            Phrase::tr("Leave out --naming: the model says how its shapes are spelled."));
    }
    const bool namesMeshes = arguments.naming || !arguments.meshes.empty();
    ExportRequest request{.files = {pathFromUtf8(arguments.package.value_or(""))},
                          .now = QDateTime::currentSecsSinceEpoch(),
                          .source = named.source,
                          .profile = named.profile,
                          .options = optionsOf(arguments, namesModel),
                          .shapes = choicesFromOptions(arguments.shapes),
                          .choices = {arguments.meshes},
                          .leavesOutModel = (namesMeshes && !namesModel) || arguments.model == ""};
    if (arguments.quest && arguments.quest != kNoQuestVersion) {
        request.quest.emplace(pathFromUtf8(*arguments.quest), arguments.questAvatar.value_or(""));
    }
    if (arguments.recipe) {
        request.choices.recipe = pathFromUtf8(*arguments.recipe);
    }
    if (arguments.description) {
        request.files.description = pathFromUtf8(*arguments.description);
    }
    request.warn = [](const Phrase& warning) { logWarning(warning.english()); };
    return request;
}

const char* prefabInWords(Prefab prefab) {
    switch (prefab) {
        case Prefab::ModularAvatar:
            return "the Modular Avatar prefab";
        case Prefab::VrcFury:
            return "the VRCFury prefab";
        default:
            return "one of the prefabs";
    }
}

void printQuestOutcome(const QuestOutcome& quest) {
    fmt::print("Wrote {} for the Quest version {}, with the same synced parameters.\n",
               describe(quest.package), describe(quest.source));
    for (const Phrase& sentence : quest.whatPlayersSee) {
        fmt::print("{}\n", sentence.english());
    }
    fmt::print(
        "Put the same tool's prefab from {} on that version, in the same place, and upload both.\n",
        unityFolder(quest.unityName));
}

void writePackage(const ExportArguments& arguments) {
    checkArguments(arguments);
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    const ExportRequest request = requestOf(arguments, configuration);
    const ExportOutcome outcome = exportPackage(configuration, request);
    if (!outcome.profile.empty()) {
        useUnlessRunning(configuration, outcome.profile);
    }
    const ExportOptions& options = outcome.options;
    fmt::print("{}", exportReport(options));
    fmt::print("Wrote {} with the layout {}. It takes {} of the avatar's {} synced bits.\n",
               describe(outcome.package), options.layout.id, exportedSyncedBits(options),
               kAvatarSyncedBits);
    if (options.layout.recipe) {
        fmt::print("Its recipe is {}. You can edit the strengths there at any time.\n",
                   describe(LayoutStore(configuration.folder()).recipeFile(options.layout.id)));
    }
    fmt::print(
        "Import it into Unity, drag {} in {} onto the avatar, and upload.\n"
        "Then choose Options > OSC > Reset Config in VRChat, or run\n"
        "\"facewire-cli export --reset-osc-config\", so that VRChat learns the parameters.\n",
        prefabInWords(prefabFor(options.studyOrNull())), unityFolder(options.name));
    if (options.decoder.head) {
        fmt::print(
            "Before you upload, turn off \"Use Auto-Footsteps\" in the avatar descriptor, under "
            "Lower Body,\nor the avatar walks away by itself.\n");
    }
    if (outcome.quest) {
        printQuestOutcome(*outcome.quest);
    }
}

void resetOscConfig(const std::optional<std::string>& avatarId) {
    const std::vector<CachedOscConfig> configs =
        avatarId ? findOscConfigsOf(home(), *avatarId) : findFacewireOscConfigs(home());
    for (const CachedOscConfig& config : configs) {
        fmt::print("Moved the OSC config of {} to {}.\n", inQuotes(config.avatarName),
                   describe(moveAside(config)));
    }
    if (configs.empty() && avatarId) {
        fmt::print("VRChat has no cached OSC config for {}.\n", inQuotes(*avatarId));
    } else if (configs.empty()) {
        fmt::print(
            "VRChat has no cached OSC config with Facewire's parameters. After an avatar's first "
            "install, name it with --avatar-id.\n");
    }
}

void exportAvatar(const ExportArguments& arguments) {
    if (!arguments.package && (!arguments.resetOscConfig || arguments.description)) {
        throw UserError(Phrase::tr("There is no file to export to."),
                        Phrase::tr("Name it with -o FILE.unitypackage."));
    }
    if (arguments.avatarId && !arguments.resetOscConfig) {
        throw UserError(Phrase::tr("--avatar-id does nothing by itself."),
                        Phrase::tr("Add --reset-osc-config."));
    }
    if (arguments.package) {
        writePackage(arguments);
    }
    if (arguments.resetOscConfig) {
        resetOscConfig(arguments.avatarId);
    }
}

}  // namespace

Command exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    const Options options{
        {"-o,--output", "FILE.unitypackage", "The package to write.", &arguments->package},
        {"--description", "FILE.json", "Also saves the decoder as JSON.", &arguments->description},
        {"--model", "FILE", "Works out the face from the avatar's scene, prefab, package or model.",
         &arguments->model},
        {"--avatar", "NAME",
         "One of your avatars, or with --model one of those in that scene or package.",
         &arguments->avatar},
        {"--choose", "MOVE=SHAPE",
         "Gives a move, such as frown, a blendshape of your choice. Repeatable.",
         &arguments->shapes},
        {"--quest", "FILE|none",
         "Also writes a matching package for this Quest version of the avatar.", &arguments->quest},
        {"--quest-avatar", "NAME", "The Quest version's name, in a scene with several.",
         &arguments->questAvatar},
        {"--recipe", "FILE.json", "Exports a recipe that you edited or were given.",
         &arguments->recipe},
        {"--mesh", "PATH", "A face mesh below the avatar; Body by default. Repeatable.",
         &arguments->meshes},
        {"--naming", "STYLE",
         fmt::format("How the shapes are spelled: {}.", joined(namingStyleNames())),
         &arguments->naming},
        {"--head", "", "Adds head rotation for desktop mode.", &arguments->head},
        {"--no-head", "", "Leaves it out again, since an avatar keeps its options.",
         &arguments->noHead},
        {"--no-made-shapes", "", "Writes plain assets alone, with no made shapes and no script.",
         &arguments->noMadeShapes},
        {"--made-shapes", "", "Makes the shapes that the avatar lacks again.",
         &arguments->madeShapes},
        {"--native", "", "Uses VRChat's own face tracking, which takes at most 4 synced bits.",
         &arguments->native},
        {"--no-native", "", "Goes back to the decoder.", &arguments->noNative},
        {"--name", "NAME",
         "Names the avatar's folder in Unity. By default it is the avatar's name at its first "
         "export.",
         &arguments->name},
        {"--reset-osc-config", "", "Moves VRChat's cached OSC config of Facewire avatars aside.",
         &arguments->resetOscConfig},
        {"--avatar-id", "ID", "Resets that avatar's config instead.", &arguments->avatarId}};
    return {"export", "Writes the avatar's decoder as a Unity package.",
            options + arguments->common.options(), [arguments] { exportAvatar(*arguments); }};
}

}  // namespace facewire
