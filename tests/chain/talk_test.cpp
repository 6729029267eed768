#include <gmock/gmock.h>

#include "tests/audience/mouth.h"
#include "tests/support/faces.h"
#include "tests/support/made_face.h"
#include "tests/support/made_talk.h"
#include "tests/support/paths.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_takes.h"
#include "tests/support/samples.h"

namespace facewire::test {
namespace {

using namespace shape;

constexpr double kSecondsToLearn = 3;

Take takeOf(double seconds, const std::function<Face(double)>& faceAt, double rate = 60) {
    return makeTake(seconds, rate, [&](double time) { return FaceFrame{faceAt(time)}; });
}

// An exported avatar, and its mouth as another player sees it.
struct TalkingAvatar {
    explicit TalkingAvatar(const Path& file) : model(modelAsUploaded(file)) {
        AvatarSettings settings;
        settings.model = utf8(file);
        upload = uploadOf(settings);
    }

    std::vector<float> opening(const Take& take,
                               const std::vector<std::string>& settings = {}) const {
        return openingSeen(perform(take, upload, settings), upload, model);
    }

    void expectFullSizedTalk(const Take& take,
                             const std::vector<std::string>& settings = {}) const {
        const Performance talk = perform(take, upload, settings);
        const TalkFigures seen =
            measureTalk(talk.real, openingSeen(talk, upload, model), kSecondsToLearn);
        EXPECT_GE(seen.syllable, 0.4);
        EXPECT_LE(seen.syllable, 0.9);
        EXPECT_LE(seen.shut, 0.15);
        EXPECT_GE(seen.correlation, 0.75);
    }

    Move& aa() { return *std::ranges::find(upload.layout.recipe.value().moves, "aa", &Move::name); }

    Model model;
    Uploaded upload;
};

class MadeTalk : public testing::Test {
protected:
    const TempDir dir;
    TalkingAvatar avatar{dir.write("face.glb", glb(madeFace()))};
};

TEST_F(MadeTalk, IsFullSizedForAnyRestAndSizeWithOrWithoutCalibration) {
    for (const auto& [talker, rate] :
         {std::pair(MadeTalker{0.01F, 0.1F}, 60), {{0.2F, 0.22F}, 30}, {{0.08F, 0.45F}, 60}}) {
        SCOPED_TRACE(talker.syllable);
        const Take talk = takeOf(9, std::bind_front(&MadeTalker::talking, talker), rate);
        const auto partedBy = [one = talker](float by) {
            return takeOf(1, [&](double time) { return one.parted(time, time < 0.5 ? 0 : by); });
        };
        avatar.expectFullSizedTalk(talk);
        avatar.expectFullSizedTalk(talk, calibrationFrom(partedBy(0), partedBy(0.6F)));
    }
}

TEST_F(MadeTalk, LeavesRoomForAWideOpenMouth) {
    for (const MadeTalker talker : {MadeTalker{0.02F, 0.12F}, MadeTalker{0.1F, 0.35F}}) {
        const float wide = std::min(3 * talker.syllable, 0.8F);
        const Take take = takeOf(10, [&](double time) {
            return time < 9 ? talker.talking(time) : talker.parted(time, wide);
        });
        const Take resting = takeOf(1, [&](double time) { return talker.parted(time); });
        for (const auto& settings : {std::vector<std::string>(), calibrationFrom(resting, take)}) {
            const Performance show = perform(take, avatar.upload, settings);
            const std::vector<float> opening = openingSeen(show, avatar.upload, avatar.model);
            EXPECT_GT(opening.back(), 0.85);
            EXPECT_GT(opening.back(),
                      measureTalk(show.real, opening, kSecondsToLearn).syllable + 0.2);
        }
    }
}

TEST_F(MadeTalk, StaysShutInChewingAndInAnM) {
    const Take chewing = takeOf(4, [](double time) {
        const auto jaw = static_cast<float>(0.35 + 0.2 * std::sin(9 * time));
        return faceWith({{JawOpen, jaw},
                         {MouthClose, jaw},
                         {MouthPucker, jaw},
                         {MouthStretchLeft, 0.5F},
                         {MouthStretchRight, 0.5F}});
    });
    EXPECT_LT(std::ranges::max(avatar.opening(chewing)), 0.08);
}

TEST_F(MadeTalk, DoesNotOpenAsTrackingIsLostOrComesBack) {
    const MadeTalker talker{0.2F};
    const std::vector<float> opening = avatar.opening(makeTake(7, 60, [&](double time) {
        return FaceFrame{talker.parted(time), time < 3 || time > 5};
    }));
    EXPECT_LT(std::ranges::max(std::span(opening).subspan(120)), 0.08);
}

TEST_F(MadeTalk, FollowsTheUsersEditsAndTuning) {
    const Take talk = takeOf(6, std::bind_front(&MadeTalker::talking, MadeTalker()));
    const auto widest = [&](const std::vector<std::string>& settings = {}) {
        return std::ranges::max(avatar.opening(talk, settings));
    };
    const float usual = widest();
    EXPECT_NEAR(widest({"strength.mouth=0.5"}), usual / 2, 0.06);
    EXPECT_LT(widest({"shape.jawOpen.off=true"}), 0.08);
    EXPECT_LT(widest({"shape.jawOpen.gain=0.5"}), usual - 0.15);
    avatar.aa().full = 1.2F;
    EXPECT_LT(widest(), usual - 0.15);
}

TEST_F(MadeTalk, IsRenderedAsOthersSeeIt) {
    const Take talk = takeOf(6, std::bind_front(&MadeTalker::talking, MadeTalker{0.2F, 0.15F}));
    facewire::Setup setup = setupWith();
    setup.layout = std::make_shared<const Layout>(avatar.upload.layout);
    const Track seen = watch(perform(talk, avatar.upload), avatar.upload, {});
    const Take shown = rendered(talk, setup, 10);
    const Recipe& recipe = setup.layout->recipe.value();
    const auto openingOf = [&](const Weights& values) {
        double sum = 0;
        for (std::size_t index = 0; index < recipe.moves.size(); ++index) {
            sum += recipe.moves[index].isTalk() ? values[index] : 0;
        }
        return sum;
    };
    double renderedSum = 0;
    double seenSum = 0;
    for (std::size_t row = 60; row < seen.size(); ++row) {
        renderedSum += openingOf(recipe.valuesFor(shown.at(row).frame.face.weights));
        seenSum += openingOf(seen[row]);
    }
    EXPECT_NEAR(renderedSum / seenSum, 1, 0.1);
}

TEST(RealTalk, IsFullSizedOnARealAvatar) {
    const TalkingAvatar avatar(sample("avatars/himiko/FBX/hp220718FullMesh.fbx"));
    for (const char talker : kSampleTalkers) {
        SCOPED_TRACE(talker);
        const Take talk = sampleTalkOf(talker);
        avatar.expectFullSizedTalk(talk);
        avatar.expectFullSizedTalk(atHalfTheRate(asAnotherTalker(talk, 0.6F, 0.15F)));
    }
}

}  // namespace
}  // namespace facewire::test
