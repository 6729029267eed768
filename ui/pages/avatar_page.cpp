#include <QProgressBar>

#include "core/avatar/export.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/own_expressions_card.h"
#include "ui/pages/page.h"

namespace facewire::ui {
namespace {

class SyncedBits : public Column {
public:
    SyncedBits() {
        bar_->setTextVisible(false);
        bar_->setMaximum(kAvatarSyncedBits);
        figure_->setObjectName("synced-bits");
        figure_->setWordWrap(false);
        add(labelledRow(Ui::tr("Synced bits"), row({bar_, figure_}),
                        Ui::tr("Your avatar needs this many free in its expression parameters.")));
    }

    void setBits(int bits, std::optional<int> inUse) {
        bar_->setValue(std::min(bits + inUse.value_or(0), kAvatarSyncedBits));
        figure_->setText((inUse ? QString("%1 + ").arg(*inUse) : "") +
                         QString("%1 / %2").arg(bits).arg(kAvatarSyncedBits));
    }

private:
    QProgressBar* bar_ = new QProgressBar;
    QLabel* figure_ = label({}, "strong");
};

}  // namespace

void buildAvatarPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Avatars"),
                   Ui::tr("Give your avatar the decoder, once, so that everyone sees your face."));
    auto* bits = new SyncedBits;
    controller.onAvatar(bits, [bits, &avatar = controller.avatar()] {
        const auto* study = avatar.opened() ? &avatar.opened()->study : nullptr;
        bits->setBits(avatar.draft().bits, study != nullptr && study->descriptor
                                               ? study->descriptor->bitsInUse
                                               : std::nullopt);
    });
    page.body.add(modelCard(controller, Detail::Full));
    auto* exporter = page.body.add(new ExportCard(controller));
    page.body.add(movesCard(controller));
    auto* own = page.body.add(new OwnExpressionsCard(
        [&controller](const SettingsChange& change) { controller.apply(change); }));
    controller.onAvatar(own, [own, &controller] {
        own->follow(controller.avatar().opened(), controller.settings().avatar.expressions);
    });
    page.body.add(recipeCard(controller));
    Column& options = page.addCard(Ui::tr("Options"));
    options.add(settingRow(controller, key::kAvatarLayout,
                           [&controller] { return layoutChoices(controller); }));
    options.add(settingRow(controller, key::kAvatarHead));
    options.add(bits);
    addAdvanced(
        options, controller, {"avatar."},
        {key::kAvatarModel, key::kAvatarInFile, key::kAvatarMatches, key::kAvatarChoices,
         key::kAvatarExpressions, key::kAvatarExported, key::kAvatarFitStamp, key::kAvatarName,
         key::kAvatarSourceId, key::kAvatarExports, key::kAvatarWornExport});
    page.body.add(fitCard(controller, [exporter] { exporter->exportAsUsual(); }));
}

}  // namespace facewire::ui
