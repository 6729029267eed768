#include "ui/avatar/avatar_cards.h"
#include "ui/avatar/own_expressions_card.h"
#include "ui/pages/page.h"

namespace facewire::ui {

void buildAvatarPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Avatars"),
                   Ui::tr("Export and upload each avatar once, and everyone sees your face."));
    page.body.add(listCard(controller));
    page.body.add(selectedCard(controller));
    page.body.add(movesCard(controller));
    auto* own = page.body.add(new OwnExpressionsCard(
        [&controller](const SettingsChange& change) { controller.editSelected(change); }));
    controller.onSelected(own, [own, &avatar = controller.selected()] {
        own->follow(avatar.opened(), avatar.settings().avatar.expressions);
    });
    page.body.add(optionsCard(controller));
    page.body.add(exportCard(controller, ExportFor::Anyone));
}

}  // namespace facewire::ui
