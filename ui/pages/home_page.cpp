#include "ui/pages/page.h"
#include "ui/status/chain_view.h"
#include "ui/status/client_choice.h"
#include "ui/status/tracker_setup.h"
#include "ui/status/troubleshooter.h"

namespace facewire::ui {

void buildHomePage(const Page& page) {
    Controller& controller = page.controller;
    page.addHeader(Ui::tr("Home"), Ui::tr("The way from your face to your avatar."));
    Column& chain = page.addCard({});
    chain.add(chainView(controller));
    chain.add(troubleshooter(controller, [page] { page.go(PageId::Avatars); }));
    Column& tracker = page.addCard({});
    tracker.add(row({label(Ui::tr("Your tracker"), "heading"), demoButton(controller)}));
    tracker.add(trackerSetup(controller));
    page.body.add(clientChoice(controller));
}

}  // namespace facewire::ui
