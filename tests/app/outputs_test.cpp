#include <gmock/gmock.h>

#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "tests/harness/program.h"
#include "tests/support/made_project.h"

namespace facewire::test {
namespace {

// No command writes over a file that it reads.
class Outputs : public testing::Test {
protected:
    void expectRefused(Arguments command, const Path& output, const char* option = "-o") {
        const std::string before = readFile(output);
        command.insert(command.end(), {option, utf8(output)});
        const Program::Result result = runCli(dir / "config", command);
        EXPECT_EQ(result.exitCode, 1) << command.front() << ' ' << output;
        EXPECT_THAT(result.err, testing::HasSubstr("one of the files that Facewire reads"));
        EXPECT_EQ(readFile(output), before);
    }

    TempDir dir;
};

TEST_F(Outputs, TheModelByAnyNameAndWhatItsPrefabLeadsTo) {
    const Path prefab = MadeProject().writeTo(dir);
    std::vector<Path> names{prefab, prefab.parent_path() / "." / prefab.filename()};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dir.path())) {
        if (entry.path().extension() == ".fbx") {
            names.push_back(entry.path());
        }
    }
    ASSERT_EQ(names.size(), 3);
#ifndef _WIN32
    names.push_back(dir / "link.png");
    std::filesystem::create_symlink(names[2], names.back());
#endif
    for (const Path& name : names) {
        expectRefused({"export", "--model", utf8(prefab)}, name);
        expectRefused({"preview", "--model", utf8(prefab)}, name);
    }
}

TEST_F(Outputs, ALayoutATakeAndTheSettings) {
    const Path layout = dir.write("mine.json", formatLayout(classicLayout()));
    expectRefused({"export", "--layout", utf8(layout)}, layout);
    expectRefused({"export", "--layout", utf8(layout), "-o", utf8(dir / "a.unitypackage")}, layout,
                  "--description");
    const Path take = dir.write("take.csv", "time,jawOpen\n0,1\n");
    expectRefused({"record", "--local-only", "--play", utf8(take)}, take);
    expectRefused({"fit", utf8(take)}, dir.write("config/settings.json", "{}"));
}

}  // namespace
}  // namespace facewire::test
