#include "core/avatar/prefab_facts.h"
#include "ui/avatar/avatar_cards.h"

namespace facewire::ui {
namespace {

void addFindings(Column& content, Controller& controller) {
    auto* summary = content.add(new NoticeBox);
    auto* doubts = content.add(new NoticeBox);
    controller.onSelected(summary, [=, &controller] {
        const OwnAvatar& avatar = controller.selected();
        if (!avatar.opened()) {
            return;
        }
        const ModelStudy& study = avatar.opened()->study;
        Notice found = describePlan(avatar.draft().plan);
        QStringList lines = QStringList{found.body} + translated(prefabFacts(study));
        if (!study.isPrefab) {
            lines << Ui::tr(
                "With its prefab in place of this file, Facewire also knows the avatar's gestures "
                "and free bits.");
        }
        lines.removeAll(QString());
        found.body = lines.join('\n');
        summary->setNotice(found);

        const QString unused = translated(avatarDoubts(study, avatar.draft().plan)).join('\n');
        doubts->setNotice(unused.isEmpty()
                              ? Notice()
                              : Notice{Tone::Warning, Ui::tr("Not everything could be used"),
                                       controller.discreet(unused)});
    });
}

}  // namespace

QWidget* findingsFold(Controller& controller) {
    QLabel* hint = label({}, "caution");
    QWidget* whole =
        fold("findings", Ui::tr("What Facewire found"),
             [&controller](Column& content) { addFindings(content, controller); }, {hint});
    controller.onSelected(whole, [whole, hint, &avatar = controller.selected()] {
        const bool isUsable = avatar.opened() && !avatar.draft().refusal;
        const bool hasDoubts =
            isUsable && !avatarDoubts(avatar.opened()->study, avatar.draft().plan).empty();
        hint->setText(hasDoubts ? Ui::tr("Not everything could be used") : "");
        showIf(*whole, isUsable);
    });
    return whole;
}

}  // namespace facewire::ui
