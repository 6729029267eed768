#ifndef _WIN32
#include "tests/support/samples.h"

#include <QCryptographicHash>

#include <gmock/gmock.h>

#include "tests/harness/program.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string hashOf(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

TEST(FetchSamples, KeepsOnlyWhatHasItsHashAndFetchesNothingTwice) {
    const TempDir dir;
    dir.write("mirror/a/one two.csv", "sound");
    dir.write("mirror/a/changed.csv", "another file");
    dir.write("list", "# A comment\ntakes/good.csv " + hashOf("sound") + " a/one%20two.csv\n" +
                          "takes/changed.csv " + hashOf("right") + " a/changed.csv\n" +
                          "takes/gone.csv " + hashOf("back") + " a/gone.csv\n");
    const auto fetch = [&] {
        return Program("bash", {utf8(sourceDir() / "scripts/fetch-samples")},
                       {"FACEWIRE_SAMPLES=" + utf8(dir / "samples"),
                        "FACEWIRE_SAMPLES_LIST=" + utf8(dir / "list"),
                        "FACEWIRE_SAMPLES_MIRROR=file://" + utf8(dir / "mirror")})
            .wait();
    };
    const Program::Result first = fetch();
    EXPECT_EQ(first.exitCode, 1);
    EXPECT_THAT(first.err, HasSubstr("takes/changed.csv is not the file"));
    EXPECT_THAT(first.err, HasSubstr("takes/gone.csv could not be downloaded"));
    EXPECT_EQ(readFile(dir / "samples/takes/good.csv"), "sound");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir / "samples/takes"), {}), 1);

    dir.write("mirror/a/changed.csv", "right");
    dir.write("mirror/a/gone.csv", "back");
    const Program::Result second = fetch();
    EXPECT_EQ(second.exitCode, 0) << second.err;
    EXPECT_THAT(second.err, Not(HasSubstr("good.csv")));
}

TEST(FetchSamples, TheListHasTheHashesOfTheSamplesAtHand) {
    const std::string list = readFile(sourceDir() / "tests/samples.txt");
    for (const std::string& name : listedSamples()) {
        EXPECT_NE(list.find(name + " " + hashOf(readFile(sample(name)))), std::string::npos)
            << name;
    }
}

}  // namespace
}  // namespace facewire::test
#endif
