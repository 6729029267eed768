// Each change is killed, and meets a full disk, at each of its file operations in turn. The folder
// must then open as wholly the old one or wholly the new.
#ifndef _WIN32

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

#include "core/avatar/passes.h"
#include "core/settings/storage/backup.h"
#include "core/settings/storage/profiles.h"
#include "core/settings/storage/shared_avatar.h"
#include "core/settings/storage/stored_work.h"
#include "core/workflows/add_avatar.h"
#include "core/workflows/export_package.h"
#include "core/workflows/kept_exports.h"
#include "tests/reliability/file_operations.h"
#include "tests/support/model_builder.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

namespace fs = std::filesystem;

constexpr Date kSomeDay = 1'800'000'000;

// As a crash leaves it: the locks of a program that is gone count for nothing.
void copyFolder(const Path& from, const Path& to) {
    for (const auto& entry : fs::recursive_directory_iterator(from)) {
        const Path copy = to / entry.path().lexically_relative(from);
        if (entry.is_directory()) {
            fs::create_directories(copy);
        } else if (copy.extension() != ".lock") {
            fs::copy_file(entry, copy);
            fs::last_write_time(copy, entry.last_write_time());
        }
    }
}

std::string exportsInWords(const Configuration& configuration, const std::string& profile) {
    const LayoutStore layouts(configuration.folder());
    std::string words;
    for (const AvatarExport& made : exportsOf(configuration, profile)) {
        const Path recipe = layouts.recipeFile(made.layoutId);
        words += fmt::format("export {}: layout {}, recipe {}, package {}\n", made.id,
                             layouts.idOf(made.layoutId),
                             isPresent(recipe) ? shortHash(readFile(recipe)) : "none",
                             isPresent(keptPackage(configuration.folder(), made.id)));
    }
    return words;
}

// All that the user has there, as the next Facewire finds it.
std::string workIn(const Path& folder) {
    Configuration configuration(folder);
    std::string words = fmt::format("in use: {}, with {}\n", configuration.settings().profile,
                                    LayoutStore(configuration.folder()).lastExported());
    for (const std::string& profile : configuration.profileNames()) {
        for (const auto& [key, value] : configuration.store().profileFile(profile).values()) {
            words += fmt::format("{}: {}={}\n", profile, key, formatValue(value));
        }
        words += exportsInWords(configuration, profile);
    }
    for (const auto& [id, entry] : configuration.avatars().entries()) {
        words += fmt::format("{} has {}\n", id, entry.profile);
    }
    for (const std::string& path : storedWork(configuration.folder())) {
        if (path.find("/motions/") != std::string::npos) {
            words +=
                fmt::format("{}: {}\n", path, shortHash(readFile(folder / pathFromUtf8(path))));
        }
    }
    return words + fmt::format("{} warnings", configuration.takeWarnings().size());
}

class Interrupted : public testing::Test {
protected:
    using Change = std::function<void(Configuration&)>;

    // Two avatars, of which Mia is in use and has a motion.
    Interrupted() {
        start.write("settings.json", R"({"avatar.layout": "classic", "blink.idle_bpm": 9})");
        Configuration configuration(start.path());
        addAvatar(configuration, ren, studyModel(ren), kSomeDay);
        addAvatar(configuration, mia, studyModel(mia), kSomeDay);
        configuration.perform({AvatarEdit{"avtr_mia", {}, AvatarEntry{"Mia", "Mia", true}}});
        configuration.set({key::kProfile.is("Mia")});
        configuration.save();
        start.write("profiles/Mia/motions/emote/wave.csv", "time,jawOpen\n0,0\n1,1\n");
    }

    Path model(const std::string& name) const {
        return files.write(name + ".glb",
                           glb({{"Armature"}, {name, TestNode::Kind::Mesh, {"あ", "ウィンク"}}}));
    }

    std::string exportMia(Configuration& configuration, const SettingValues& options = {}) const {
        return exportPackage(configuration,
                             {.files = {package}, .now = kSomeDay, .options = options})
            .exportId;
    }

    void prepare(const Change& change) const {
        Configuration configuration(start.path());
        change(configuration);
    }

    void startAnew(const Path& from = {}) const {
        fs::remove_all(start.path());
        fs::create_directory(start.path());
        if (!from.empty()) {
            copyFolder(from, start.path());
        }
    }

    // Opening the folder is part of it. Returns whether it says that it succeeded.
    static bool run(const Change& change, const Path& folder,
                    const std::function<bool(FileOperation)>& allows) {
        try {
            watchFileOperations(
                [&] {
                    Configuration configuration(folder);
                    change(configuration);
                },
                allows);
            return true;
        } catch (const UserError&) {
            return false;
        }
    }

    static std::string workInCopyOf(const Path& folder) {
        const TempDir copy;
        copyFolder(folder, copy.path());
        return workIn(copy.path());
    }

    // Returns the number of its operations. What a kill leaves is the folder as it is just then.
    int killAtEachStep(const Change& change) {
        const TempDir folder;
        copyFolder(start.path(), folder.path());
        before = workInCopyOf(start.path());
        std::vector<std::string> left;
        EXPECT_TRUE(run(change, folder.path(), [&](FileOperation /*operation*/) {
            left.push_back(workInCopyOf(folder.path()));
            return true;
        }));
        after = workIn(folder.path());
        for (std::size_t step = 0; step < left.size(); ++step) {
            if (left[step] != before) {
                EXPECT_EQ(left[step], after) << "killed before step " << step;
            }
        }
        return static_cast<int>(left.size());
    }

    // That step fails whatever it is, as for a file that is held. From then on there is no room.
    void fillTheDiskAt(int failing, const Change& change) {
        const TempDir folder;
        copyFolder(start.path(), folder.path());
        int steps = 0;
        const bool hasSucceeded = run(change, folder.path(), [&](FileOperation operation) {
            const int step = steps++;
            return step < failing || (step > failing && operation == FileOperation::NeedsNone);
        });
        EXPECT_EQ(workIn(folder.path()), hasSucceeded ? after : before)
            << "full from step " << failing << (hasSucceeded ? ", which passed" : ", which failed");
    }

    void interruptEverywhere(const Change& change) {
        const int steps = killAtEachStep(change);
        ASSERT_GE(steps, 3) << "the file operations are not seen";
        for (int step = 0; step < steps && !HasFailure(); ++step) {
            fillTheDiskAt(step, change);
        }
    }

    void expectWhole(const Change& change) {
        interruptEverywhere(change);
        EXPECT_NE(before, after);
    }

    TempDir start;
    TempDir files;
    Path mia = model("Mia");
    Path ren = model("Ren");
    Path package = files / "Mia.unitypackage";
    std::string before;
    std::string after;
};

TEST_F(Interrupted, ChangingSettingsInTwoFiles) {
    expectWhole([](Configuration& configuration) {
        configuration.set({key::kBlinkIdleBpm.is(30), key::kStrengthMouth.is(2)});
        configuration.save();
    });
}

TEST_F(Interrupted, GoingBackToTheLastGoodSettings) {
    start.write("settings.json", "{,");
    expectWhole([](Configuration& configuration) { configuration.restore(); });
    EXPECT_THAT(after, testing::HasSubstr("blink.idle_bpm=9"));
    EXPECT_THAT(before, testing::HasSubstr("blink.idle_bpm=9"));
}

TEST_F(Interrupted, Adding) {
    const Path kit = model("Kit");
    const ModelStudy study = studyModel(kit);
    expectWhole(
        [&](Configuration& configuration) { addAvatar(configuration, kit, study, kSomeDay); });
}

TEST_F(Interrupted, Editing) {
    expectWhole([](Configuration& configuration) {
        configuration.apply(
            {.values = {key::kStrengthMouth.is(2), key::kAvatarHead.is(true)}, .profile = "Ren"});
        configuration.save();
    });
}

TEST_F(Interrupted, Renaming) {
    expectWhole([](Configuration& configuration) { renameAvatar(configuration, "Mia", "Mio"); });
}

TEST_F(Interrupted, Removing) {
    expectWhole([](Configuration& configuration) {
        removeAvatar(configuration, "Mia", "");
        configuration.save();
    });
}

TEST_F(Interrupted, UndoingARemoval) {
    Edits removal;
    prepare([&](Configuration& configuration) {
        removal = configuration.record([&] { removeAvatar(configuration, "Mia", ""); });
    });
    expectWhole([&](Configuration& configuration) {
        Edits here = reversed(removal);
        for (Edit& edit : here) {
            if (auto* move = std::get_if<PlaceEdit>(&edit)) {
                *move = {configuration.folder().deleted() / "Mia",
                         configuration.folder().profile("Mia")};
            }
        }
        configuration.perform(here);
        configuration.save();
    });
}

TEST_F(Interrupted, GivingTheFirstAvatarAProfile) {
    startAnew();
    prepare([](Configuration& configuration) {
        configuration.perform({AvatarEdit{"avtr_mia", {}, AvatarEntry{"Mia", kDefaultProfile}}});
        configuration.set({key::kStrengthMouth.is(2)});
        configuration.save();
    });
    expectWhole([](Configuration& configuration) { giveOwnProfile(configuration, "avtr_mia"); });
}

TEST_F(Interrupted, ExportingWithAQuestVersion) {
    model("Mia_Quest");
    expectWhole([&](Configuration& configuration) { exportMia(configuration); });
}

TEST_F(Interrupted, RestoringAnOlderExport) {
    std::string older;
    prepare([&](Configuration& configuration) {
        older = exportMia(configuration);
        exportMia(configuration, {key::kAvatarHead.is(true)});
    });
    expectWhole(
        [&](Configuration& configuration) { restoreExport(configuration, "Mia", older, package); });
}

TEST_F(Interrupted, AddingASharedFileAPackageOrAnOldProfile) {
    prepare([&](Configuration& configuration) {
        exportMia(configuration);
        shareAvatar(configuration, "Mia", files / "Mia.json");
    });
    startAnew();
    for (const Path& file :
         {files / "Mia.json", package, sourceDir() / "tests/reliability/stored/0.2/profile.json"}) {
        SCOPED_TRACE(utf8(file));
        expectWhole([&](Configuration& configuration) {
            Warnings warnings;
            addFacewiresFile(configuration, file, kSomeDay, warnings);
        });
    }
}

TEST_F(Interrupted, RestoringABackup) {
    prepare([&](Configuration& configuration) {
        writeBackup(configuration, files / "backup");
        configuration.set({key::kBlinkIdleBpm.is(30)});
        removeAvatar(configuration, "Mia", "");
    });
    expectWhole(
        [&](Configuration& configuration) { restoreBackup(configuration, files / "backup"); });
}

// The proof that these tests can fail.
TEST_F(Interrupted, TwoSavesInTurnAreFoundOut) {
    const auto saveTwice = [](Configuration& configuration) {
        for (const double strength : {2., 0.5}) {
            configuration.saveInProfile("Mia", {key::kStrengthMouth.is(strength)});
        }
    };
    testing::TestPartResultArray failures;
    {
        const testing::ScopedFakeTestPartResultReporter catching(&failures);
        killAtEachStep(saveTwice);
    }
    EXPECT_GT(failures.size(), 0);
}

// Whatever is left, the next opening ends where an undisturbed one does.
TEST_F(Interrupted, MigratingTheFoldersOfEarlierReleases) {
    for (const char* stored : {"config", "0.2/config"}) {
        SCOPED_TRACE(stored);
        startAnew(sourceDir() / "tests/reliability/stored" / stored);
        interruptEverywhere([](Configuration& /*configuration*/) {});
    }
}

}  // namespace
}  // namespace facewire::test

#endif
