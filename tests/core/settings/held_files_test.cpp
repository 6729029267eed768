#include "core/base/held_files.h"

#include <QLockFile>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <thread>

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
int refusalsLeft = 0;
}  // namespace

// Only Windows refuses to replace an open file. Elsewhere this takes the C library's place, and
// refuses for it.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    if (pathThatIsOpen == to && refusalsLeft > 0) {
        --refusalsLeft;
        errno = EBUSY;
        return -1;
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
#endif

namespace facewire::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

// Another program, such as a virus scanner, that has a file open for a moment or for good.
class OtherReader {
public:
    enum class For { AMoment, Good };

#ifdef _WIN32
    OtherReader(const Path& path, For time) : file_(openForReading(path)) {
        if (time == For::AMoment) {
            closer_ = std::jthread([this] {
                std::this_thread::sleep_for(50ms);
                file_.reset();
            });
        }
    }

private:
    File file_;
    std::jthread closer_;
#else
    OtherReader(const Path& path, For time) {
        pathThatIsOpen = path.string();
        refusalsLeft = time == For::AMoment ? 3 : INT_MAX;
    }
    ~OtherReader() {
        pathThatIsOpen.clear();
    }
#endif
};

class HeldFiles : public testing::Test {
protected:
    TempDir dir;
};

TEST_F(HeldFiles, EveryKindOfFileIsSavedOnceItsReaderLetsGo) {
    dir.write("settings.json", "{}");
    dir.write("avatars.json", "{}");
    dir.write("layouts/last-exported.txt", "");
    dir.write("take.csv", "");
    Configuration configuration(dir.path());
    const auto expectSaved = [&](const char* name, const std::string& text,
                                 const std::function<void()>& save) {
        const OtherReader reader(dir / name, OtherReader::For::AMoment);
        save();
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
    const Path path = dir.write("take.csv", "old");
    const OtherReader reader(path, OtherReader::For::Good);
    EXPECT_THAT(errorOf([&] { writeFileAtomically(path, "new"); }), HasSubstr("Cannot write"));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);
}

TEST_F(HeldFiles, ASaveWaitsForAnothersOnlyAsLongAsItMay) {
    Configuration configuration(dir.path());
    configuration.set({key::kBlinkIdleBpm.is(30)});
    QLockFile otherSave(qtPath(dir / "settings.json.lock"));
    ASSERT_TRUE(otherSave.tryLock(0));
    EXPECT_THAT(errorOf([&] { configuration.save(0ms); }), HasSubstr("Another Facewire is saving"));
    EXPECT_TRUE(configuration.hasUnsaved());
    const std::jthread other([&] {
        std::this_thread::sleep_for(30ms);
        otherSave.unlock();
    });
    configuration.save();
    EXPECT_EQ(Configuration(dir.path()).settings().blink.idleBpm, 30);
}

TEST_F(HeldFiles, OnlyAHeldFileIsTriedAgainAndOnlyForAsLongAsItMayBe) {
    const auto triesAfter = [](std::errc failure, std::chrono::milliseconds longestWait) {
        int tries = 0;
        const std::error_code last = retryWhileHeld(longestWait, [&] {
            ++tries;
            return std::make_error_code(failure);
        });
        EXPECT_EQ(last, failure);
        return tries;
    };
    EXPECT_EQ(triesAfter(std::errc::device_or_resource_busy, 30ms), 4);
    EXPECT_EQ(triesAfter(std::errc::device_or_resource_busy, 0ms), 1);
    EXPECT_EQ(triesAfter(std::errc::no_space_on_device, 30ms), 1);
}

}  // namespace
}  // namespace facewire::test
