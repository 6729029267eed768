#include "core/base/held_files.h"

#include <QLockFile>
#include <cerrno>
#include <cstdio>

#include <gmock/gmock.h>

#include "core/face/layouts/stock_layouts.h"
#include "core/settings/configuration.h"
#include "core/settings/storage/layout_store.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#ifndef _WIN32
#include <fcntl.h>

namespace {
std::string pathThatIsOpen;
}

// Only Windows refuses to replace an open file. Elsewhere this takes the C library's place, and
// refuses for it.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    if (pathThatIsOpen == to) {
        errno = EBUSY;
        return -1;
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
#endif

namespace facewire::test {
namespace {

using testing::HasSubstr;

// Another program, such as a virus scanner, that has a file open.
class OtherReader {
public:
    explicit OtherReader(const Path& path) : file_(openForReading(path)) {
#ifndef _WIN32
        pathThatIsOpen = path.string();
#endif
    }
    ~OtherReader() {
#ifndef _WIN32
        pathThatIsOpen.clear();
#endif
    }
    OtherReader(const OtherReader&) = delete;
    OtherReader& operator=(const OtherReader&) = delete;

private:
    File file_;
};

class HeldFiles : public testing::Test {
protected:
    HeldFiles() {
        setPauseForHeldFiles([this](std::chrono::milliseconds pause) {
            waited += pause;
            if (waited >= heldFor) {
                reader.reset();
                otherSave.unlock();
            }
        });
    }
    ~HeldFiles() override { setPauseForHeldFiles({}); }

    TempDir dir;
    std::optional<OtherReader> reader;
    QLockFile otherSave{qtPath(dir / "settings.json.lock")};
    std::chrono::milliseconds heldFor{200};
    std::chrono::milliseconds waited{0};
};

TEST_F(HeldFiles, EveryKindOfFileIsSavedOnceItsReaderLetsGo) {
    dir.write("settings.json", "{}");
    dir.write("avatars.json", "{}");
    dir.write("layouts/last-exported.txt", "");
    dir.write("take.csv", "");
    Configuration configuration(dir.path());
    const auto expectSaved = [&](const char* name, const std::string& text,
                                 const std::function<void()>& save) {
        waited = {};
        reader.emplace(dir / name);
        save();
        EXPECT_EQ(waited, heldFor) << name;
        EXPECT_THAT(readFile(dir / name), HasSubstr(text));
    };
    expectSaved("settings.json", "idle_bpm", [&] {
        configuration.set({key::kBlinkIdleBpm.is(30)});
        configuration.save();
    });
    expectSaved("avatars.json", "Fox", [&] {
        configuration.perform({AvatarEdit{"avtr_1", {}, AvatarEntry{"Fox", "Fox"}}});
    });
    expectSaved("layouts/last-exported.txt", classicLayout().id,
                [&] { LayoutStore(configuration.folder()).keepAsLastExported(classicLayout()); });
    expectSaved("take.csv", "time,jawOpen", [&] {
        AtomicFile take(dir / "take.csv");
        take.write("time,");
        take.write("jawOpen");
        take.commit();
    });
}

TEST_F(HeldFiles, AFileThatStaysHeldIsReportedAndLeftWhole) {
    heldFor = std::chrono::hours(1);
    const Path path = dir.write("take.csv", "old");
    reader.emplace(path);
    EXPECT_THAT(errorOf([&] { writeFileAtomically(path, "new"); }), HasSubstr("Cannot write"));
    EXPECT_EQ(waited, kWaitForReaders);
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);
}

TEST_F(HeldFiles, ASaveWaitsForAnothersOnlyAsLongAsItMay) {
    Configuration configuration(dir.path());
    configuration.set({key::kBlinkIdleBpm.is(30)});
    ASSERT_TRUE(otherSave.tryLock(0));
    EXPECT_THAT(errorOf([&] { configuration.save(std::chrono::milliseconds(0)); }),
                HasSubstr("Another Facewire is saving"));
    EXPECT_EQ(waited.count(), 0);
    EXPECT_TRUE(configuration.hasUnsaved());
    configuration.save();
    EXPECT_EQ(waited, heldFor);
    EXPECT_EQ(Configuration(dir.path()).settings().blink.idleBpm, 30);
}

TEST_F(HeldFiles, AFailureThatCannotPassIsNotWaitedFor) {
    Configuration configuration(dir.path());
    configuration.set({key::kBlinkIdleBpm.is(30)});
    dir.write("settings.json", "{,");
    EXPECT_THAT(errorOf([&] { configuration.save(); }), HasSubstr("not valid JSON"));
    EXPECT_THAT(errorOf([&] { writeFileAtomically(dir / "missing/file", ""); }),
                HasSubstr("Cannot write"));
    EXPECT_TRUE(movePath(dir / "missing", dir / "other"));
    EXPECT_EQ(waited.count(), 0);
}

}  // namespace
}  // namespace facewire::test
