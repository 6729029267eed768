#include <QDir>
#include <algorithm>

#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/avatar/export.h"
#include "core/avatar/osc_config_cache.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

struct Arguments {
    CommonArguments common;
    std::optional<std::string> package;
    std::optional<std::string> description;
    std::optional<std::string> model;
    std::optional<std::string> naming;
    std::vector<std::string> meshes;
    std::string name;
    bool head = false;
    bool resetOscConfig = false;
    std::optional<std::string> avatarId;
};

Path home() {
    return pathFromUtf8(QDir::homePath().toStdString());
}

std::vector<MeshBinding> pickMeshes(const std::vector<MeshBinding>& ofModel,
                                    const std::vector<std::string>& wanted) {
    std::vector<std::string> known;
    known.reserve(ofModel.size());
    for (const MeshBinding& mesh : ofModel) {
        known.push_back(mesh.path);
    }
    std::vector<MeshBinding> picked;
    for (const std::string& path : wanted) {
        const auto found = std::find(known.begin(), known.end(), path);
        if (found == known.end()) {
            throw UserError(fmt::format("The model has no face mesh {}.", inQuotes(path)),
                            fmt::format("Choose among {}.", printable(joined(known))));
        }
        picked.push_back(ofModel[found - known.begin()]);
    }
    return picked;
}

AvatarSettings chosenSettings(const Arguments& arguments, AvatarSettings settings) {
    if (arguments.model && arguments.naming) {
        throw UserError("--model and --naming were both given.",
                        "Leave out --naming: the model says how its shapes are spelled.");
    }
    // Names on the command line win over a model in the settings.
    const bool named = arguments.naming || !arguments.meshes.empty();
    settings.model = arguments.model.value_or(named ? "" : settings.model);
    settings.naming = arguments.naming.value_or(settings.naming);
    settings.head = settings.head || arguments.head;
    return settings;
}

ExportOptions chosenOptions(const Arguments& arguments, const AvatarSettings& settings,
                            const LayoutStore& layouts) {
    ExportOptions options = exportOptions(settings, layouts);
    options.name = arguments.name;
    if (!arguments.meshes.empty()) {
        options.decoder.meshes = settings.model.empty()
                                     ? namedMeshes(arguments.meshes, settings.naming)
                                     : pickMeshes(options.decoder.meshes, arguments.meshes);
    }
    return options;
}

void printMeshes(const std::vector<MeshBinding>& meshes, bool fromModel) {
    for (const MeshBinding& mesh : meshes) {
        const auto first = std::find_if(mesh.names.begin(), mesh.names.end(),
                                        [](const std::string& name) { return !name.empty(); });
        if (first != mesh.names.end()) {
            fmt::print("Mesh \"{}\": {} {} of {} shapes, spelled like {}.\n", printable(mesh.path),
                       fromModel ? "found" : "assuming", kShapeCount - missingShapes({mesh}).size(),
                       kShapeCount, inQuotes(*first));
        }
    }
    const std::vector<std::string> missing = missingShapes(meshes);
    if (!missing.empty() && !meshes.empty()) {
        fmt::print("Missing from every mesh: {}.\n", joined(missing));
    }
}

void writePackage(const Arguments& arguments) {
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    const LayoutStore layouts(configuration.folder());
    const AvatarSettings settings = chosenSettings(arguments, configuration.settings().avatar);
    const ExportOptions options = chosenOptions(arguments, settings, layouts);
    printMeshes(options.decoder.meshes, !settings.model.empty());

    ExportFiles files{pathFromUtf8(*arguments.package)};
    if (arguments.description) {
        files.description = pathFromUtf8(*arguments.description);
    }
    exportAvatar(options, files, layouts);
    fmt::print("Wrote {} with the layout {}. It takes {} of the avatar's {} synced bits.\n",
               describe(files.package), options.layout.id, exportedSyncedBits(options.decoder.head),
               kAvatarSyncedBits);
    fmt::print(
        "Import it into Unity, drag one of its prefabs onto the avatar, and upload.\n"
        "Then choose Options > OSC > Reset Config in VRChat, or run\n"
        "\"facewire-cli export --reset-osc-config\", so that VRChat learns the parameters.\n");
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

void run(const Arguments& arguments) {
    if (!arguments.package && (!arguments.resetOscConfig || arguments.description)) {
        throw UserError("There is no file to export to.", "Name it with -o FILE.unitypackage.");
    }
    if (arguments.avatarId && !arguments.resetOscConfig) {
        throw UserError("--avatar-id does nothing by itself.", "Add --reset-osc-config.");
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
    const auto arguments = std::make_shared<Arguments>();
    const Options options{
        {"-o,--output", "FILE.unitypackage", "The package to write.", &arguments->package},
        {"--description", "FILE.json", "Also saves the decoder as JSON.", &arguments->description},
        {"--model", "FILE", "Reads meshes and spellings from an FBX, VRM or GLB file.",
         &arguments->model},
        {"--mesh", "PATH", "A face mesh below the avatar; Body by default. Repeatable.",
         &arguments->meshes},
        {"--naming", "STYLE",
         fmt::format("How the shapes are spelled: {}.", joined(namingStyleNames())),
         &arguments->naming},
        {"--head", "", "Adds head rotation for desktop mode.", &arguments->head},
        {"--name", "NAME", "Keeps this export apart from other avatars' in one Unity project.",
         &arguments->name},
        {"--reset-osc-config", "", "Moves VRChat's cached OSC config of Facewire avatars aside.",
         &arguments->resetOscConfig},
        {"--avatar-id", "ID", "Resets that avatar's config instead.", &arguments->avatarId}};
    return {"export", "Writes the avatar's decoder as a Unity package.",
            options + arguments->common.options(), [arguments] { run(*arguments); }};
}

}  // namespace facewire
