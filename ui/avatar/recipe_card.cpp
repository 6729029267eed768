#include "core/settings/storage/layout_store.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/settings/setting_controls.h"

namespace facewire::ui {

QWidget* recipeCard(Controller& controller) {
    Column* strengths = card();
    strengths->setObjectName("recipe-card");
    const auto showFile = [&controller] {
        controller.platform().open(LayoutStore(controller.configuration().folder())
                                       .recipeFile(controller.status().route.layout->id));
    };
    strengths->add(row({label(Ui::tr("Strengths of whole groups"), "heading"),
                        button("open-recipe", Ui::tr("Open the recipe"), showFile, "quiet")}));
    strengths->add(label(Ui::tr("These change your avatar at once, with no new upload."), "help"));
    for (const Key<double> key :
         {key::kStrengthMouth, key::kStrengthSmile, key::kStrengthBrows, key::kStrengthEyes}) {
        strengths->add(settingRow(controller, key));
    }
    strengths->hide();

    // A hidden widget is not told of the status, so another object listens for it.
    controller.onStatus(new QObject(strengths), [strengths, &controller] {
        const std::shared_ptr<const Layout>& sent = controller.status().route.layout;
        if (strengths->parentWidget() != nullptr) {
            strengths->setVisible(sent && sent->recipe);
        }
    });
    return strengths;
}

}  // namespace facewire::ui
