#include "core/live/pipeline/setup.h"

#include "core/live/motion/library/packs.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {

Setup SetupLoader::load(const Configuration& configuration, const std::string& layoutName,
                        Warnings& warnings) {
    const Settings& settings = configuration.settings();
    const ConfigFolder& folder = configuration.folder();
    if (!last_.layout || layoutName != layoutName_) {
        const LayoutStore store(folder);
        last_.layout =
            std::make_shared<Layout>(store.withEditsIfSound(store.find(layoutName), warnings));
        layoutName_ = layoutName;
    }
    if (!last_.motions || settings.profile != last_.settings.profile ||
        settings.sharing != last_.settings.sharing ||
        settings.idle.scene != last_.settings.idle.scene) {
        last_.motions = std::make_shared<MotionLibrary>(loadPacks(folder, settings, warnings));
    }
    last_.settings = settings;
    return last_;
}

}  // namespace facewire
