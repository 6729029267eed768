#include <QBuffer>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/use_avatar.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/expressions/expression_pose.h"
#include "core/avatar/passes.h"
#include "core/avatar/picture/painter.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/workflows/open_avatar.h"
#include "core/workflows/output_guard.h"
#include "core/workflows/place_avatar.h"
#include "ui/images/images.h"

namespace facewire {
namespace {

constexpr double kLargestSize = 2048;

struct PreviewArguments {
    CommonArguments common;
    std::optional<std::string> model;
    std::optional<std::string> avatar;
    std::vector<std::string> poses;
    std::optional<std::string> expression;
    std::string output;
    std::string size = "512";
    bool mirror = false;
};

Face faceOf(const std::vector<std::string>& poses) {
    Face face;
    for (std::string_view pose : poses) {
        const std::string_view name = trimmed(takeUntil(pose, '='));
        const std::optional<std::size_t> channel = findChannel(name);
        if (!channel) {
            throw UserError(Phrase::tr("--pose names {0}, which is no ARKit shape or angle.")
                                .with(inQuotes(name)),
                            Phrase::tr("Give a shape and a weight, such as jawOpen=0.8, or "
                                       "degrees, such as headYaw=20."));
        }
        const bool isShape = *channel < kShapeCount;
        face.channel(*channel) = static_cast<float>(
            numberOption(fmt::format("--pose {}", channelName(*channel)),
                         std::string(trimmed(pose)), isShape ? 0 : -90, isShape ? 1 : 90));
    }
    // A phone reports its gaze both ways.
    if (std::all_of(face.angles.begin() + angle::LeftEyePitch, face.angles.end(),
                    [](float turn) { return turn == 0; })) {
        deriveGazeFromShapes(face);
    }
    return face;
}

// An avatar that cannot be moved can still be looked at.
Recipe recipeFor(const ModelStudy& study, const AvatarSettings& settings,
                 const ConfigFolder& folder) {
    try {
        return planFor(study, settings, LayoutStore(folder).find(settings.layout)).moves();
    } catch (const UserError& error) {
        logWarning(error.what());
        return {};
    }
}

void previewAvatar(const PreviewArguments& arguments) {
    const Face face = faceOf(arguments.poses);
    const auto size = static_cast<int>(numberOption("--size", arguments.size, 16, kLargestSize));
    Configuration configuration = arguments.common.configuration();
    logWarnings(configuration.takeWarnings());
    const NamedAvatar named = namedAvatar(configuration, arguments.model, arguments.avatar);
    const Settings settings = named.source
                                  ? settingsForSource(configuration, listedSource(*named.source))
                                  : configuration.settingsOf(named.profile);
    const AvatarSource source = named.source.value_or(
        AvatarSource(pathFromUtf8(settings.avatar.model), settings.avatar.inFile));
    if (source.file.empty()) {
        throw UserError(Phrase::tr("There is no avatar to draw."),
                        Phrase::tr("Name its prefab or model file with --model."));
    }
    const Path output = pathFromUtf8(arguments.output);
    std::vector<Path> inputs{source.file, pathFromUtf8(settings.avatar.layout)};
    const OpenedAvatar avatar =
        openAvatar(source, [&inputs](const ImageSource& texture, int longestSide) {
            inputs.push_back(texture.file);
            return ui::readImage(texture, longestSide);
        });
    requireSafeOutput(output, inputs, configuration.folder());
    if (!avatar.canBeDrawn()) {
        throw UserError(avatar.study.notes.back(),
                        Phrase::tr("Choose the file that has the avatar's meshes."));
    }
    for (const Phrase& note : avatar.study.notes) {
        logWarning(note.english());
    }
    const Recipe recipe = recipeFor(avatar.study, settings.avatar, configuration.folder());
    Expressions shown;
    if (arguments.expression) {
        shown.push_back(
            expressions::expressionNamed(*arguments.expression, avatar.study,
                                         parseExpressionEdits(settings.avatar.expressions)));
    }
    const picture::Pose pose = picture::poseUnder(
        {shown, {.to = shown.size()}}, recipe, recipe.valuesFor(face.weights, settings.strengths),
        face.angles, avatar.study);
    picture::Painter painter;
    QBuffer png;
    ui::viewOf(painter.paint(avatar.puppet, pose, {size, size, arguments.mirror}))
        .save(&png, "PNG");
    writeFileAtomically(output, png.data().toStdString());
    fmt::print("Wrote {}.\n", describe(output));
}

}  // namespace

Command previewCommand() {
    const auto arguments = std::make_shared<PreviewArguments>();
    const Options options{
        {"--model", "FILE",
         "The avatar's scene, prefab, package or model. By default it is that of the avatar in "
         "use.",
         &arguments->model},
        {"--avatar", "NAME",
         "One of your avatars, or with --model one of those in that scene or package.",
         &arguments->avatar},
        {"--pose", "SHAPE=WEIGHT",
         "An ARKit shape from 0 to 1, or an angle such as headYaw in degrees. Repeatable.",
         &arguments->poses},
        {"--expression", "NAME",
         "One of the avatar's own expressions, such as joy, over that pose.",
         &arguments->expression},
        {"-o,--output", "FILE.png", "The picture to write.", &arguments->output, true},
        {"--size", "PIXELS", "Its width and height; 512 by default.", &arguments->size},
        {"--mirror", "", "Shows it as a mirror and the window do.", &arguments->mirror}};
    return {"preview", "Draws the avatar's face from the front.",
            options + arguments->common.options(), [arguments] { previewAvatar(*arguments); }};
}

}  // namespace facewire
