#include <QProgressBar>

#include "core/avatar/export.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/pages/page.h"

namespace facewire::ui {
namespace {

QWidget* syncedBitsRow(Controller& controller) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximum(kAvatarSyncedBits);
    QLabel* figure = label({}, "strong");
    figure->setObjectName("synced-bits");
    figure->setWordWrap(false);
    controller.onSettings(bar, [=, &controller] {
        bar->setValue(exportedSyncedBits(controller.settings().avatar.head));
        figure->setText(QString("%1 / %2").arg(bar->value()).arg(kAvatarSyncedBits));
    });
    return labelledRow(Ui::tr("Synced bits"), row({bar, figure}),
                       Ui::tr("Your avatar needs this many free in its expression parameters."));
}

void addTestCard(const Page& page) {
    Controller& controller = page.controller;
    Column* test = page.aside.add(card());
    test->layout()->setSpacing(4);
    auto* running = new Switch;
    running->setObjectName("test-pattern");
    running->setAccessibleName(Ui::tr("Test pattern"));
    test->add(row({label(Ui::tr("Test pattern"), "heading"), running}));
    QLabel* caption = test->add(label({}, "help"));
    running->setChecked(controller.chain().face == Chain::Face::TestPattern);
    QObject::connect(running, &Switch::toggled, running,
                     [&controller](bool on) { controller.bridge().setTestPattern(on); });
    controller.onStatus(caption, [caption, &controller] {
        const std::optional<std::size_t> shape = controller.history().latest().output.testedShape;
        caption->setText(
            shape ? Ui::tr("Moving %1 (%2 of 52)").arg(qt(kShapeNames.at(*shape))).arg(*shape + 1)
                  : Ui::tr("Moves each shape in turn. Watch in a VRChat mirror."));
    });
}

}  // namespace

void buildAvatarPage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Avatar"),
                   Ui::tr("Give your avatar the decoder, once, so that everyone sees your face."));
    auto* exporter = page.body.add(new ExportCard(controller));
    page.body.add(modelCard(controller));
    Column& options = page.addCard(Ui::tr("Options"));
    options.add(settingRow(controller, "avatar.layout",
                           [&controller] { return layoutChoices(controller); }));
    options.add(settingRow(controller, "avatar.head"));
    options.add(syncedBitsRow(controller));
    options.add(page.advanced({"avatar."}, {"avatar.model", "avatar.matches", "avatar.fit_stamp"}));
    addTestCard(page);
    page.aside.add(fitCard(controller, [exporter] { exporter->exportPackage(); }));
}

}  // namespace facewire::ui
