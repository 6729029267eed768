#include "net/service/self_check.h"

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "tests/harness/fake_oscquery.h"
#include "tests/harness/fake_phone.h"
#include "tests/harness/waiting.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Stage = SelfCheck::Stage;
using Type = AvatarInput::Type;

class SelfChecking : public testing::Test {
protected:
    SelfChecking() { query->applies = &vrchat; }

    void start() {
        if (query) {
            folder.write(kVrchatFolder + "output_log_1.txt", query->logLine());
        }
        BridgeOptions options{1, true};
        options.vrchatHome = folder.path();
        const SettingValues settings{{"tracker.listen_port", 1. * port},
                                     {"output.address", vrchat.address()},
                                     {"output.listen_port", 1. * freePort()},
                                     {"actions.port", 0.}};
        service.emplace(Configuration(folder / "config", settings), options,
                        SystemProbes{[] { return std::vector<Adapter>(); }, [] { return false; }});
        check.emplace(*service, [] {});
    }

    std::string readBack() {
        if (!check) {
            start();
        }
        eventually([&] {
            phone.show({});
            return check->stage() != Stage::ReadingBack;
        });
        return check->results().at(0).heading.english();
    }

    CheckResult answerAll(const std::function<Answer(const CheckQuestion&)>& answer) {
        while (check->stage() == Stage::Asking) {
            check->answer(answer(check->question()));
        }
        return check->results().back();
    }

    TempDir folder;
    int port = freePort();
    FakePhone phone{port};
    FakeVrchat vrchat;
    std::optional<FakeOscQuery> query{std::in_place, vrchat.port(), decoderAvatar(fineLayout())};
    std::optional<Service> service;
    std::optional<SelfCheck> check;
};

TEST_F(SelfChecking, ARightVrchatPassesAndIsShownEachPose) {
    bool wasActiveForNonsense = false;
    query->distorts = [&](const AvatarInput& /*input*/, double sent) {
        wasActiveForNonsense |= sent < 0 && vrchat.parameter("Facewire/Active") == 1;
        return sent;
    };
    EXPECT_THAT(readBack(), testing::MatchesRegex("VRChat took all 6. known values."));
    EXPECT_FALSE(wasActiveForNonsense);
    int poses = 0;
    const CheckResult seen = answerAll([&](const CheckQuestion& question) {
        if (question.pose) {
            ++poses;
            EXPECT_TRUE(eventually([&] {
                for (std::size_t index = 0; index < kShapeCount; ++index) {
                    const std::string name = "Facewire/Shape/" + std::string(kShapeNames[index]);
                    if (std::abs(vrchat.parameter(name).value_or(-1) - (*question.pose)[index]) >
                        0.1) {
                        return false;
                    }
                }
                return vrchat.parameter("Facewire/Active") == 1;
            })) << question.text.english();
        }
        return Answer::Yes;
    });
    EXPECT_EQ(poses, 6);
    EXPECT_EQ(seen.verdict, Verdict::Good);
    EXPECT_TRUE(eventually([&] {
        const BridgeStatus status = service->bridge().status();
        return !status.testPattern && !status.paused;
    }));
}

TEST_F(SelfChecking, AVrchatThatAppliesNothing) {
    query->distorts = [](const AvatarInput& /*input*/, double /*sent*/) { return 0; };
    EXPECT_THAT(readBack(), HasSubstr("took none"));
    EXPECT_THAT(answerAll([](auto&) { return Answer::Nothing; }).fix.english(),
                HasSubstr("Turn on Options > OSC"));
}

TEST_F(SelfChecking, OneWhoseListLacksAParameter) {
    query->distorts = [](const AvatarInput& input, double sent) {
        return input.name.ends_with("/Face3") ? 0 : sent;
    };
    EXPECT_THAT(readBack(), testing::MatchesRegex("1 of 6. parameters did not move."));
    EXPECT_THAT(check->report(), testing::ContainsRegex("Face3 2.. → 0"));
}

TEST_F(SelfChecking, OneThatCutsIntsShort) {
    query->distorts = [](const AvatarInput& input, double sent) {
        return input.type == Type::Int ? std::min(sent, 127.) : sent;
    };
    EXPECT_THAT(readBack(), testing::MatchesRegex("12 of 6. values came back changed."));
    EXPECT_THAT(check->report(), HasSubstr("Face0 255 → 127"));
}

TEST_F(SelfChecking, OneThatTellsNoValues) {
    query->applies = nullptr;
    EXPECT_THAT(readBack(), HasSubstr("without their values"));
}

TEST_F(SelfChecking, OneThatChangesItsAvatarMeanwhile) {
    query->distorts = [&](const AvatarInput& /*input*/, double sent) {
        query->avatar.id = sent == 255 ? "avtr_other" : query->avatar.id;
        return sent;
    };
    EXPECT_THAT(readBack(), HasSubstr("The avatar changed"));
}

TEST_F(SelfChecking, OneThatClosesMeanwhile) {
    start();
    ASSERT_TRUE(eventually([&] { return service->bridge().status().paused; }));
    query.reset();
    EXPECT_THAT(readBack(), HasSubstr("stopped answering"));
}

TEST_F(SelfChecking, WithNoOscQueryTheUserIsStillAsked) {
    query.reset();
    EXPECT_THAT(readBack(), HasSubstr("could not be asked"));
    const CheckResult seen = answerAll([](const CheckQuestion& question) {
        return question.hasSide ? Answer::OtherSide : Answer::Yes;
    });
    EXPECT_EQ(seen.heading.english(), "2 of 7 moves looked wrong.");
}

TEST_F(SelfChecking, APlainAvatarIsAskedOnlyAboutItsEyes) {
    query->avatar = plainAvatar();
    EXPECT_THAT(readBack(), HasSubstr("no face parameters"));
    EXPECT_EQ(check->questionsLeft(), 2);
    EXPECT_FALSE(vrchat.parameter("Hat")) << "the avatar's own toggles are never touched";
}

TEST_F(SelfChecking, ValuesThatArriveButShowNothingPointAtTheAvatarAndNoNameIsReported) {
    query->avatar = vrcftAvatar();
    query->avatar.name = "Mia's 2024";
    EXPECT_EQ(readBack(), "VRChat took all 6 known values.");
    EXPECT_THAT(answerAll([](auto&) { return Answer::Nothing; }).fix.english(),
                HasSubstr("look at the avatar"));
    const std::string report = check->report();
    EXPECT_THAT(report, HasSubstr("Does it smile? - Nothing moves"));
    EXPECT_THAT(report, HasSubstr("iFacialMocap streams from •••••"));
    for (const char* secret : {"Mia", "Mine", "avtr_", "127.0", "config"}) {
        EXPECT_THAT(report, Not(HasSubstr(secret)));
    }
}

TEST_F(SelfChecking, QuittingHalfwayLeavesNoKnownValueOnTheAvatar) {
    start();
    ASSERT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Shape/tongueOut") > 0; }));
    check.reset();
    service.reset();
    EXPECT_TRUE(eventually([&] {
        return vrchat.parameter("Facewire/Active") == 0 &&
               vrchat.parameter("Facewire/Shape/tongueOut") == 0 &&
               std::ranges::all_of(fineLayout().tables, [&](const PoseTable& table) {
                   return vrchat.parameter(table.parameter) == 0;
               });
    }));
}

TEST_F(SelfChecking, StoppingHalfwayGivesTheFaceBack) {
    start();
    ASSERT_TRUE(eventually([&] { return vrchat.parameter("Facewire/Shape/tongueOut") > 0; }));
    check.reset();
    EXPECT_TRUE(eventually([&] {
        return vrchat.parameter("Facewire/Active") == 1 &&
               vrchat.parameter("Facewire/Shape/tongueOut") == 0;
    }));
}

}  // namespace
}  // namespace facewire::test
