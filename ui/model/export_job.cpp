#include "ui/model/export_job.h"

#include <QDateTime>

#include "ui/model/controller.h"

namespace facewire::ui {

ExportJob::ExportJob(Controller& controller)
    : controller_(controller), work_([this] { Q_EMIT progressed(); }) {}

void ExportJob::start(const Path& file, bool createsFolder) {
    if (work_.isBusy()) {
        return;
    }
    subject_ = selectedSubject();
    result_.reset();
    const ExportRequest asked{.files = {file},
                              .now = QDateTime::currentSecsSinceEpoch(),
                              .profile = subject_.first,
                              .createsFolder = createsFolder};
    const auto exportIt = [this, asked,
                           found = controller_.configuration()](const Progress& progress) {
        Warnings warnings;
        ExportRequest request = asked;
        request.warn = [&](const Phrase& warning) { warnings.push_back(warning); };
        Configuration configuration = found;
        ExportOutcome exported = exportPackage(configuration, request, progress);
        return [this, warnings, outcome = std::move(exported)] { finish(outcome, warnings); };
    };
    work_.start(exportIt, [this](const std::exception& error) { fail(asUserError(error)); });
}

std::shared_ptr<const ExportJob::Result> ExportJob::result() const {
    return result_ && subject_ == selectedSubject() ? result_ : nullptr;
}

ExportJob::Subject ExportJob::selectedSubject() const {
    const OwnAvatar& avatar = controller_.selected();
    return {avatar.profile(), optionsDigest(avatar.settings())};
}

void ExportJob::finish(const ExportOutcome& outcome, const Warnings& warnings) {
    const bool isStillSelected = subject_ == selectedSubject();
    controller_.service().reload();
    // Else the face that is now sent would be shown on another avatar.
    if (!outcome.profile.empty() && outcome.profile != controller_.settings().profile) {
        controller_.editAvatars([&, worn = controller_.service().wornAvatar()](Configuration& all) {
            useIfNoneIsWorn(all, outcome.profile, worn);
        });
    }
    if (isStillSelected) {
        subject_ = selectedSubject();  // A first export may settle options, such as its name.
    }
    const ExportOptions& options = outcome.options;
    const bool isGuess = !options.study && !options.layout.recipe;
    result_ = std::make_shared<const Result>(
        ExportedPackage{.file = outcome.package,
                        .unityName = options.name,
                        .prefab = prefabFor(options.studyOrNull()),
                        .hasHead = options.decoder.head,
                        .plan = isGuess ? std::nullopt : std::optional(options.plan()),
                        .quest = outcome.quest,
                        .warnings = warnings});
}

void ExportJob::fail(const UserError& error) {
    result_ = std::make_shared<const Result>(error);
    if (!result()) {
        Q_EMIT failedOutOfSight(subject_.first, error);
    }
}

}  // namespace facewire::ui
