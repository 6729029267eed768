#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;

TEST(Text, OutsideTextStaysOnePrintableLine) {
    EXPECT_EQ(printable("a\nb\x1b[2J顔\xff\xc2\x9b"), "a?b?[2J顔???");
    EXPECT_EQ(printable("顔顔顔", 4), "顔顔...");
}

TEST(Files, AnUnfinishedWriteLeavesTheOldFileAndNothingElse) {
    const TempDir dir;
    const Path path = dir.write("設定.json", "old");
    AtomicFile(path).write("new");
    EXPECT_EQ(readFile(path), "old");
    writeFileAtomically(path, "new");
    EXPECT_EQ(readFile(path), "new");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);
    EXPECT_THAT(errorOf([&] { writeFileAtomically(dir / "missing/file", ""); }),
                HasSubstr("Cannot write"));
    EXPECT_THAT(errorOf([&] { writeFileAtomically(dir.path(), ""); }), HasSubstr("is a folder"));
}

TEST(Files, InputPastALimitIsRefused) {
    const TempDir dir;
    const Path path = dir.write("big", std::string(3000, '\n'));
    EXPECT_THAT(errorOf([&] { readTextFile(path, 2048); }), HasSubstr("limit of 2 kB"));
    EXPECT_THAT(errorOf([] { parseJson(std::string(500'000, '['), "it"); }),
                HasSubstr("nested deeper"));
}

}  // namespace
}  // namespace facewire::test
