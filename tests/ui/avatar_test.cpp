#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

#include "tests/harness/fake_oscquery.h"
#include "tests/support/made_project.h"
#include "tests/ui/window_fixture.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const Face kSmile = faceWith({{shape::MouthSmileLeft, 1}, {shape::MouthSmileRight, 1}});
const Face kBlink = faceWith({{shape::EyeBlinkLeft, 1}, {shape::EyeBlinkRight, 1}});

// VRChat has an avatar with no face tracking, whose prefab the user has.
class OwnAvatar : public Window {
protected:
    OwnAvatar() { folder.write("home/" + kVrchatFolder + "output_log_1.txt", query.logLine()); }

    void openWithAvatar(const char* language = "en") {
        open("Home", {{"idle.enabled", false},
                      {"blink.mode", std::string("never")},
                      {"window.language", std::string(language)}});
        ASSERT_TRUE(eventually([&] { return !service->status().vrchat.avatarId.empty(); }));
        drop(project.writeTo(folder));
        click("say-worn");
        find("moves-card");
    }

    // Once the view has stopped changing.
    QImage pictureOf(const Face& face, const char* view = "you-see") {
        QImage picture;
        int same = 0;
        eventually([&] {
            phone.show(face);
            const QImage now = find(view).grab().toImage();
            same = now == std::exchange(picture, now) ? same + 1 : 0;
            return controller->history().latest().output.tracked && same > 0 && settled(face, same);
        });
        return picture;
    }

    bool looksAlike(const Face& one, const Face& other, const char* view = "you-see") {
        const QImage first = pictureOf(one, view);
        const QImage second = pictureOf(other, view);
        int differing = 0;
        for (int index = 0; index < first.width() * first.height(); ++index) {
            const QPoint at(index % first.width(), index / first.width());
            differing += std::abs(qGray(first.pixel(at)) - qGray(second.pixel(at))) > 8 ? 1 : 0;
        }
        return differing < 10;
    }

    void pick(const QString& name) {
        find<QListWidget>("shape-gallery")
            .findItems(name, Qt::MatchExactly)
            .at(0)
            ->setSelected(true);
    }

    void wearTheExport(const std::string& id) {
        query.avatar = decoderAvatar(*service->setup().layout);
        query.avatar.id = id;
        ASSERT_TRUE(eventually([&] {
            return service->status().vrchat.avatarId == id &&
                   service->status().route.kind == RouteKind::Decoder;
        }));
    }

    FakeOscQuery query{vrchat.port(), plainAvatar()};
    MadeProject project;

private:
    bool settled(const Face& face, int& same) {
        const auto isNear = [&](const Face& shown) {
            return std::ranges::equal(shown.weights, face.weights,
                                      [](float a, float b) { return std::abs(a - b) < 0.02F; });
        };
        const double now = controller->history().latest().output.time;
        steadySince_ =
            same <= 1 || !isNear(controller->history().latest().output.face) ? now : steadySince_;
        return now - steadySince_ > 0.4;
    }

    double steadySince_ = 0;
};

TEST_F(OwnAvatar, FollowsTheFaceOnItsPageAndElsewhereShowsOnlyWhatIsSent) {
    openWithAvatar();
    EXPECT_TRUE(shows("A preview: this is your avatar after you export"));
    EXPECT_TRUE(shows("9 + 56 / 256"));
    EXPECT_FALSE(looksAlike({}, kSmile));
    EXPECT_FALSE(looksAlike({}, kSmile, "others-see"));

    click("page/Home");
    EXPECT_TRUE(shows("takes only gaze and blink"));
    EXPECT_TRUE(shows("Eyes only", Face()));
    EXPECT_TRUE(looksAlike({}, kSmile));
    EXPECT_TRUE(looksAlike({}, kSmile, "others-see"));
    EXPECT_FALSE(looksAlike({}, kBlink));

    const QImage own = pictureOf({});
    click("set-up-avatar");
    click("page/Settings");
    click("advanced/window.");
    click("window.cartoon");
    EXPECT_NE(pictureOf({}), own);
    click("page/Home");
    EXPECT_TRUE(looksAlike({}, kSmile)) << "nor does the cartoon grin";
}

TEST_F(OwnAvatar, ThatWouldOnlyBlinkIsToldWhatIsLeftToVrchatAndWhichPrefabWorks) {
    TestModel model = drawableFace();
    for (const std::string& name : std::vector(model[0].shapes)) {
        if (name != "blink" && !name.starts_with("vrc.")) {
            removeShapes(model, {name});
        }
    }
    copyShape(model, "blink", "まばたき");
    project = MadeProject(model);
    project.files["Mia.prefab"] = madePrefab({}, static_cast<int>(model[0].shapes.size()) - 1);
    folder.write("Packages/jp.suzuryg.face-emo/package.json", "{}");
    openWithAvatar();
    click("findings");
    EXPECT_TRUE(shows("So your voice opens the mouth"));
    EXPECT_TRUE(shows("This package is not worth an upload"));
    click("export");
    EXPECT_TRUE(shows("drag the Modular Avatar prefab"));
}

TEST_F(OwnAvatar, IsAdjustedByEyeAndThePageSaysWhatNeedsAnUpload) {
    openWithAvatar();
    click("export");
    ASSERT_TRUE(shows("From Assets > Facewire Mia, drag"));
    wearTheExport(query.avatar.id);
    const auto vrchatGetsSmile = [&](double value) {
        return eventually([&] {
            phone.show(kSmile);
            return std::abs(vrchat.parameter("Facewire/Shape/smile").value_or(-1) - value) < 0.01;
        });
    };
    find<QSlider>("move/smile/strength").setValue(10);
    EXPECT_TRUE(vrchatGetsSmile(0.5));
    click("move/smile/on");
    EXPECT_TRUE(vrchatGetsSmile(0));
    EXPECT_TRUE(looksAlike({}, kSmile));
    click("move/smile/on");
    EXPECT_TRUE(vrchatGetsSmile(0.5));
    EXPECT_THAT(shownText(), Not(HasSubstr("Needs a new upload")));

    const QImage before = pictureOf(kSmile);
    click("move/smile/change");
    pick("cat_mouth");
    click("add-shape");
    pick("brow_up");
    EXPECT_EQ(find<QLabel>("move/smile/shapes").text(), "cat_mouth, brow_up");
    EXPECT_NE(pictureOf(kSmile), before);
    EXPECT_THAT(shownText(),
                testing::AllOf(HasSubstr("Needs a new upload"), Not(HasSubstr("Exported"))));
    EXPECT_TRUE(vrchatGetsSmile(0.5)) << "the avatar that is worn goes on";

    click("export");
    ASSERT_TRUE(shows("Exported"));
    EXPECT_THAT(shownText(), Not(HasSubstr("Needs a new upload")));
    EXPECT_THAT(namesOf(targetsOfSlot(service->setup().layout->recipe.value(), slot::Smile)),
                testing::ElementsAre("cat_mouth", "brow_up"));
}

TEST_F(OwnAvatar, ATrialFaceShowsButIsNotSent) {
    openWithAvatar();
    const QImage rest = pictureOf({});
    choose("try-face", "A smiling blink");
    EXPECT_NE(pictureOf({}), rest);
    EXPECT_EQ(vrchat.latest("/tracking/eye/EyesClosedAmount").value().numbers.at(0), 0);
}

TEST_F(OwnAvatar, IsNotInheritedByANewAvatarUnlessThatHasItsRecipe) {
    openWithAvatar();
    click("export");
    ASSERT_TRUE(shows("Exported"));
    query.avatar.id = "avtr_other";
    find("say-worn");
    EXPECT_EQ(controller->avatar().opened(), nullptr);
    wearTheExport("avtr_uploaded");
    EXPECT_TRUE(shows("You are wearing this avatar"));
    EXPECT_TRUE(eventually([&] { return controller->avatar().opened() != nullptr; }));
    click("export");
    EXPECT_TRUE(shows("From Assets > Facewire Mia, drag"));
}

TEST_F(OwnAvatar, IsWarnedOfBitsBeforeAnExportAndOfAMovedFile) {
    std::vector<std::pair<std::string, int>> parameters;
    while (parameters.size() < 30) {
        parameters.emplace_back("P" + std::to_string(parameters.size()), 0);
    }
    project.files["Parameters.asset"] = madeParameters(parameters);
    openWithAvatar();
    EXPECT_TRUE(shows("The bits will not fit"));
    EXPECT_TRUE(shows("It would fit with VRChat's own face tracking"));
    EXPECT_TRUE(shows("Others see"));
    click("avatar.native");
    EXPECT_TRUE(shows("240 + 4 / 256"));
    EXPECT_TRUE(shows("Sent to VRChat"));
    std::filesystem::remove(pathFromUtf8(service->settings().avatar.model));
    EXPECT_TRUE(shows("This avatar's file is gone"));
    EXPECT_FALSE(find("export").isEnabled());
    EXPECT_FALSE(looksAlike({}, kBlink)) << "the cartoon takes over";
    project.writeTo(folder);
    find("moves-card");
}

TEST_F(OwnAvatar, TheGuideStartsFromWhatIsWornAndExportsOnlyForAModel) {
    const AvatarInfo plain = std::exchange(query.avatar, vrcftAvatar());
    openGuideAt(6);
    EXPECT_TRUE(shows("There is nothing to export"));
    EXPECT_EQ(visible("export"), nullptr);
    query.avatar = plain;
    EXPECT_TRUE(shows("takes only gaze and blink so far"));
    EXPECT_FALSE(find("export").isEnabled());
    drop(folder.write(
        "arkit.glb",
        glb({{"Body", TestNode::Kind::Mesh, {kShapeNames.begin(), kShapeNames.end()}}})));
    EXPECT_TRUE(eventually([&] { return find("export").isEnabled(); }));
    click("export");
    EXPECT_TRUE(shows("Exported"));
}

TEST_F(OwnAvatar, InJapaneseFitsAndIsSearchedAndRefusedInJapanese) {
    openWithAvatar("ja");
    window->resize(1080, 600);
    click("more-moves");
    click("move/squint/change");
    type("search-shapes", "まばたき");
    const auto& gallery = find<QListWidget>("shape-gallery");
    for (int index = 0; index < gallery.count(); ++index) {
        EXPECT_NE(gallery.item(index)->isHidden(), gallery.item(index)->text().startsWith("blink"));
    }
    QApplication::processEvents();
    for (const QScrollArea* area : window->findChildren<QScrollArea*>()) {
        EXPECT_TRUE(!area->isVisible() || area->horizontalScrollBar()->maximum() == 0);
    }

    drop(folder.write("cut.fbx", project.files["Mia.fbx"].substr(0, 5000)));
    EXPECT_TRUE(shows("は壊れています：ファイルが途中で切れています。 ダウンロードし直すか"));
    drop(folder.write("Assets/Loop.prefab", unityFile(instanceOf("Gone.fbx"))));
    EXPECT_TRUE(shows("のモデルが見つかりません。"));
    EXPECT_THAT(shownText(), Not(HasSubstr("model")));

    click("page/My face");
    click("single-shapes");
    type("search", "笑");
    EXPECT_NE(visible("shape/mouthSmileLeft"), nullptr);
    EXPECT_EQ(visible("shape/jawOpen"), nullptr);
}

}  // namespace
}  // namespace facewire::test
