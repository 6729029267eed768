// VRM Converter for VRChat moves the face to "Body" and keeps its shapes' names.
#include <gtest/gtest.h>

#include "core/avatar/passes.h"
#include "core/face/layouts/encoder.h"
#include "tests/audience/exported.h"
#include "tests/support/made_assets.h"

namespace facewire::test {
namespace {

class VrmConverter : public testing::Test {
protected:
    VrmConverter() { model[0].name = "Face"; }

    // What another player sees of a smile, on the mesh at each of these paths.
    std::vector<float> smileOn(const Path& file, const std::vector<std::string>& paths) const {
        AvatarSettings settings;
        settings.model = utf8(file);
        settings.layout = "classic";
        const ExportOptions options =
            exportOptions(settings, LayoutStore(ConfigFolder(folder / "config")));
        Weights smile{};
        smile[shape::MouthSmileLeft] = smile[shape::MouthSmileRight] = 1;
        const Layout& layout = options.layout;
        Room room(exportedPrefab(options));
        room.startApp();
        sendPoses(room.wearer, layout,
                  Encoder(layout).nearest(layout.recipe.value().valuesFor(smile)));
        room.run(1.5);
        std::vector<float> weights;
        weights.reserve(paths.size());
        for (const std::string& path : paths) {
            weights.push_back(room.viewer.blendshape(path, "mouth_smile"));
        }
        return weights;
    }

    TempDir folder;
    TestModel model = drawableFace();
};

TEST_F(VrmConverter, AVrmAndItsPrefabMoveBeforeAndAfter) {
    for (const Path& file :
         {folder.write("mia.vrm", madeVrm(model)), madeVrmPrefab(model[0]).writeTo(folder)}) {
        const std::vector<float> weights = smileOn(file, {"Face", "Body"});
        EXPECT_GT(weights[0], 0.5F) << file;
        EXPECT_EQ(weights[1], weights[0]) << file;
    }
}

TEST_F(VrmConverter, AnEarlierBodyStillMovesOnceItHasMadeWayForTheFace) {
    model.push_back(model[0]);
    model.back().name = "Body";
    const std::vector<float> weights =
        smileOn(folder.write("mia.vrm", madeVrm(model)), {"Face", "Body", "Body-Body"});
    EXPECT_GT(weights[0], 0.5F);
    EXPECT_EQ(weights, std::vector(3, weights[0]));
}

TEST_F(VrmConverter, WhatItWillNotConvertKeepsItsOnePath) {
    MadeProject project = madeVrmPrefab(model[0]);
    project.files["Mia.prefab"] += madeDescriptor(13, 10);
    for (const Path& file : {folder.write("mia.glb", glb(model)), project.writeTo(folder)}) {
        const std::vector<float> weights = smileOn(file, {"Face", "Body"});
        EXPECT_GT(weights[0], 0.5F) << file;
        EXPECT_EQ(weights[1], 0) << file;
    }
}

}  // namespace
}  // namespace facewire::test
