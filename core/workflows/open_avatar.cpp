#include "core/workflows/open_avatar.h"

#include "core/avatar/making/making.h"
#include "core/avatar/passes.h"
#include "core/avatar/read/project/avatar_files.h"

namespace facewire {

OpenedAvatar openAvatar(const AvatarSource& source, const picture::ImageReader& readImage,
                        const Progress& progress) {
    report(progress, 0.02);
    project::AvatarFiles files(
        keptOpen(source, [&](double fraction) { report(progress, 0.02 + 0.13 * fraction); }));
    report(progress, 0.15);
    Model model = files.model(ModelDetail::Picture);
    report(progress, 0.4);

    OpenedAvatar avatar{studyModel(model, files.setup(), files.tools()), {}};
    if (avatar.study.made) {
        making::addToModel(*avatar.study.made, model);
    }

    avatar.puppet = makePuppet(model, avatar.study, readImage, avatar.study.notes,
                               [&](double fraction) { report(progress, 0.65 + 0.35 * fraction); });
    if (!avatar.canBeDrawn() && avatar.study.notes.empty()) {
        avatar.study.notes.push_back(
            Phrase::tr("The model {0} has no triangles, so it cannot be drawn.")
                .with(describe(source.file)));
    }
    report(progress, 1);
    return avatar;
}

}  // namespace facewire
