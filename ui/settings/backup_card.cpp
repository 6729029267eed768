#include "ui/settings/backup_card.h"

#include <QDate>

#include "core/base/user_error.h"
#include "core/settings/storage/backup.h"
#include "core/workflows/output_guard.h"

namespace facewire::ui {

BackupCard::BackupCard(Controller& controller) : controller_(controller) {
    setObjectName(kName);
    setProperty("role", "card");
    layout()->setContentsMargins(16, 14, 16, 14);
    const auto pickAndOffer = [this] {
        const Path file =
            pick(Platform::FileUse::Open, Ui::tr("Restore a backup"), controller_.platform().home);
        if (!file.empty()) {
            offerRestore(file);
        }
    };
    add(row({label(Ui::tr("Backup"), "heading"),
             button("back-up", Ui::tr("Back up…"), [this] { backUp(); }),
             button("restore-backup", Ui::tr("Restore…"), pickAndOffer)}));
    add(label(Ui::tr("One file holds all your settings, motions and avatars, but not their Unity "
                     "projects. It has your addresses too, so keep it to yourself."),
              "help"));
    add(question_)->hide();
    add(outcome_);
}

void BackupCard::offerRestore(const Path& file) {
    outcome_->setNotice({});
    question_->clear();
    auto* box = question_->add(
        new NoticeBox({Tone::Warning, Ui::tr("Restore %1?").arg(qtPath(file.filename())),
                       Ui::tr("Its settings and avatars take the place of yours. What you have "
                              "added since stays.")}));
    box->add(
        row({button(
                 "confirm-restore", Ui::tr("Restore"), [this, file] { restore(file); }, "primary"),
             button(
                 "cancel-restore", Ui::tr("Cancel"), [this] { question_->hide(); }, "quiet"),
             nullptr}));
    question_->show();
    bringIntoView(question_);
}

Path BackupCard::pick(Platform::FileUse use, const QString& title, const Path& start) const {
    const QString filter = Ui::tr("Facewire backup") + " (*" + kBackupExtension + ')';
    return controller_.platform().pickFile(use, title, start, filter);
}

void BackupCard::backUp() {
    const QString name =
        "Facewire " + QDate::currentDate().toString(Qt::ISODate) + kBackupExtension;
    const Path file = pick(Platform::FileUse::Save, Ui::tr("Backup"),
                           controller_.platform().home / pathFromUtf8(name.toStdString()));
    if (file.empty()) {
        return;
    }
    question_->hide();
    try {
        requireSafeOutput(file, {}, controller_.configuration().folder());
        controller_.service().editProfiles(
            [&](Configuration& configuration) { writeBackup(configuration, file); });
        outcome_->report({Tone::Good, Ui::tr("Backed up"), controller_.discreet(qtPath(file))});
    } catch (const UserError& error) {
        outcome_->report(controller_.failure(Ui::tr("No backup was made"), error));
    }
}

void BackupCard::restore(const Path& file) {
    question_->hide();
    try {
        Path replaced;
        controller_.service().editProfiles(
            [&](Configuration& configuration) { replaced = restoreBackup(configuration, file); });
        controller_.service().reload();
        outcome_->report(
            {Tone::Good, Ui::tr("Restored"),
             replaced.empty()
                 ? ""
                 : controller_.discreet(
                       Ui::tr("What it replaced is kept in %1").arg(qtPath(replaced)))});
    } catch (const UserError& error) {
        outcome_->report(controller_.failure(Ui::tr("Nothing was restored"), error));
    }
}

}  // namespace facewire::ui
