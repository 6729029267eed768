#pragma once

#include <QObject>
#include <variant>

#include "core/avatar/prefab_choice.h"
#include "core/base/user_error.h"
#include "core/workflows/export_package.h"
#include "ui/kit/background_work.h"

namespace facewire::ui {

class Controller;

// What the window says of a package, without the model that it was made from.
struct ExportedPackage {
    Path file;
    std::string unityName;
    Prefab prefab;
    bool hasHead = false;
    std::optional<AvatarPlan> plan;  // None if the avatar's shapes were guessed.
    std::optional<QuestOutcome> quest;
    Warnings warnings;
};

// The window's export. It outlives the pages, which are built anew for another language.
class ExportJob : public QObject {
    Q_OBJECT

public:
    using Result = std::variant<ExportedPackage, UserError>;

    explicit ExportJob(Controller& controller);

    // Of the selected avatar. It does nothing while another export runs.
    void start(const Path& file, bool createsFolder);
    void cancel() { work_.cancel(); }
    const BackgroundWork& work() const { return work_; }

    // Null unless the last export was of the selected avatar, with the options that it has now.
    std::shared_ptr<const Result> result() const;

Q_SIGNALS:
    // Also at the start and at the end.
    void progressed();

    // No page shows this failure, since another avatar or other options are selected by now.
    void failedOutOfSight(const std::string& profile, const facewire::UserError& error);

private:
    // A profile and the digest of its options.
    using Subject = std::pair<std::string, std::string>;

    Subject selectedSubject() const;
    void finish(const ExportOutcome& outcome, const Warnings& warnings);
    void fail(const UserError& error);

    Controller& controller_;
    Subject subject_;
    std::shared_ptr<const Result> result_;
    BackgroundWork work_;
};

}  // namespace facewire::ui
