#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

using testing::AnyOf;
using testing::Contains;
using testing::Each;
using testing::Not;
using testing::StartsWith;

// What the files of each folder include: other folders, and libraries' headers.
using Includes = std::map<std::string, std::set<std::string>>;

std::string inProject(const Path& path) {
    return path.lexically_relative(sourceDir()).generic_string();
}

std::set<std::string> includedBy(const Path& file) {
    std::set<std::string> included;
    const std::string text = readFile(file);
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takeUntil(rest, '\n');
        if (line.starts_with("#include <")) {
            takeUntil(line, '<');
            included.emplace(takeUntil(line, '>'));
        } else if (line.starts_with("#include \"")) {
            takeUntil(line, '"');
            included.emplace(line.substr(0, line.rfind('/')));
        }
    }
    return included;
}

Includes readIncludes() {
    Includes includes;
    for (const char* top : {"core", "net", "ui", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceDir() / top)) {
            // It starts no thread, and only sleeps while another program holds a file.
            const bool maySleep = inProject(entry.path()) == "core/base/held_files.cpp";
            if (entry.is_regular_file() && !maySleep) {
                const std::string folder = inProject(entry.path().parent_path());
                includes[folder].merge(includedBy(entry.path()));
                includes[folder].erase(folder);
            }
        }
    }
    return includes;
}

class Structure : public testing::Test {
protected:
    // All that the files in and below `start` include, directly or through other folders.
    std::set<std::string> reachedFromTree(const std::string& start) const {
        std::set<std::string> reached;
        for (const auto& [folder, included] : includes) {
            if (folder == start || folder.starts_with(start + '/')) {
                reached.merge(reachedFrom(folder));
            }
        }
        return reached;
    }

    std::set<std::string> reachedFrom(const std::string& start) const {
        std::set<std::string> reached;
        for (std::vector<std::string> waiting{start}; !waiting.empty();) {
            const auto next = includes.find(waiting.back());
            waiting.pop_back();
            if (next == includes.end()) {
                continue;
            }
            for (const std::string& included : next->second) {
                if (reached.insert(included).second) {
                    waiting.push_back(included);
                }
            }
        }
        return reached;
    }

    const Includes includes = readIncludes();
};

TEST_F(Structure, FoldersHaveNoCycles) {
    ASSERT_THAT(reachedFrom("app/window"), Contains("core/base"));
    for (const auto& [folder, included] : includes) {
        EXPECT_THAT(reachedFrom(folder), Not(Contains(folder)));
    }
}

TEST_F(Structure, TheWingsKnowNothingOfEachOther) {
    const auto live = StartsWith("core/live");
    const auto avatar = StartsWith("core/avatar");
    ASSERT_THAT(reachedFromTree("core/workflows"), AllOf(Contains(live), Contains(avatar)));
    EXPECT_THAT(reachedFromTree("core/live"), Each(Not(avatar)));
    EXPECT_THAT(reachedFromTree("core/avatar"), Each(Not(live)));
    for (const char* beneath : {"core/base", "core/face", "core/settings"}) {
        EXPECT_THAT(reachedFromTree(beneath), Each(Not(AnyOf(live, avatar)))) << beneath;
    }
}

TEST_F(Structure, NoLayerUsesOneAboveIt) {
    EXPECT_THAT(reachedFromTree("core"), Each(Not(StartsWith("net/"))));
    EXPECT_THAT(reachedFromTree("net"), Each(Not(StartsWith("ui/"))));
    EXPECT_THAT(reachedFromTree("ui"), Each(Not(StartsWith("app/"))));
    EXPECT_THAT(reachedFromTree("core"), Each(Not(AnyOf(StartsWith("ui/"), StartsWith("app/")))));
}

TEST_F(Structure, CoreHasNoSocketThreadOrClock) {
    const auto outsideCore = AnyOf("QUdpSocket", "QTcpSocket", "QThread", "thread", "QTimer",
                                   "QElapsedTimer", "QDeadlineTimer");
    ASSERT_THAT(reachedFromTree("net"), Contains(outsideCore));
    EXPECT_THAT(reachedFromTree("core"), Each(Not(outsideCore)));
}

TEST_F(Structure, TheTestsOfCoreFollowItsTree) {
    const Path tests = sourceDir() / "tests";
    for (const auto& entry : std::filesystem::recursive_directory_iterator(tests / "core")) {
        const Path mirrored = sourceDir() / entry.path().lexically_relative(tests);
        EXPECT_TRUE(!entry.is_directory() || std::filesystem::is_directory(mirrored))
            << inProject(entry.path());
    }
}

}  // namespace
}  // namespace facewire::test
