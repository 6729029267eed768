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
    EXPECT_EQ(printable("a\nb\x1b[2J顔\xff\xc2\x9b"), "a?b?[2J顔\uFFFD?");
    EXPECT_EQ(printable("顔顔顔", 7), "顔顔...");
}

// So no error can be made of words that lupdate has not seen.
static_assert(!std::is_constructible_v<Phrase, const char*> &&
              !std::is_constructible_v<Phrase, std::string>);

TEST(Phrase, TakesAnyValuesAndLeavesTheirBracesAlone) {
    const Phrase names = Phrase::joined({Phrase::verbatim("{a}"), Phrase::verbatim("b")});
    const UserError error(Phrase::tr("{0} {1} {2} {3} {4}.").with(0.1F, 2.5, 7, "{0}", names), {});
    EXPECT_STREQ(error.inLine("it", 3).what(), "it, line 3: 0.1 2.5 7 {0} {a}, b.");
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

TEST(Files, ACharacterOrALineEndMayStraddleAnyRead) {
    const TempDir dir;
    for (std::size_t shift = 0; shift < 5; ++shift) {
        std::u16string wide = u"\uFEFF" + std::u16string(shift, u'x');
        std::string expected(shift, 'x');
        for (int line = 0; line < 8000; ++line) {
            wide += u"😀顔\r\n";
            expected += "😀顔\n";
        }
        const std::string_view bytes(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
        EXPECT_TRUE(readTextFile(dir.write("wide", bytes), 1 << 20) == expected) << shift;
        EXPECT_TRUE(readTextFile(dir.write("marked", "\uFEFF" + expected), 1 << 20) == expected);
    }
    EXPECT_EQ(readTextFile(dir.write("old", "a\r\r\x8a\xe7"), 99), "a\n\n\x8a\xe7\n");
}

TEST(Files, BytesAreReadWholeOrUpToALimit) {
    const TempDir dir;
    const std::string bytes = std::string(1 << 17, '\0') + "\r\n";
    const Path path = dir.write("顔", bytes);
    EXPECT_TRUE(readFileBytes(path) == bytes);
    EXPECT_EQ(bytesIfReadable(path, 70'000).size(), 70'000U);
    EXPECT_THAT(errorOf([&] { readFileBytes(dir / "missing"); }), HasSubstr("Cannot read"));
    EXPECT_EQ(bytesIfReadable(dir.path(), 1), "");
}

#ifndef _WIN32
TEST(Files, AReadThatFailsIsNotTheEndOfTheFile) {
    const TempDir dir;
    const File writeOnly(std::fopen((dir / "file").c_str(), "wb"), std::fclose);
    EXPECT_THAT(errorOf([&] { readNextBytes(writeOnly, "file", 1); }), HasSubstr("failed part"));
}

TEST(Files, AFullDeviceIsReportedAndALinkIsWrittenThrough) {
    EXPECT_THAT(errorOf([] { writeFileAtomically("/dev/full", "x"); }), HasSubstr("Cannot write"));
    const TempDir dir;
    std::filesystem::create_symlink(dir.write("real", "old"), dir / "link");
    writeFileAtomically(dir / "link", "new");
    EXPECT_EQ(readFile(dir / "real"), "new");
}

TEST(Files, AReplacedFileKeepsItsPermissions) {
    namespace fs = std::filesystem;
    const TempDir dir;
    const Path path = dir.write("private", "old");
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    writeFileAtomically(path, "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}
#endif

TEST(Files, InputPastALimitIsRefused) {
    const TempDir dir;
    const Path path = dir.write("big", std::string(3000, '\n'));
    EXPECT_THAT(errorOf([&] { readTextFile(path, 2048); }), HasSubstr("limit of 2 kB"));
    EXPECT_THAT(errorOf([] { parseJson(std::string(500'000, '['), "it"); }),
                HasSubstr("nested deeper"));
}

}  // namespace
}  // namespace facewire::test
