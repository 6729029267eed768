#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "tests/support/paths.h"

namespace facewire::test {
namespace {

// What the files of each sub-folder include: other sub-folders, and libraries' headers.
using Includes = std::map<std::string, std::set<std::string>>;

std::string subfolderOf(std::string_view path) {
    return std::string(path.substr(0, path.find('/', path.find('/') + 1)));
}

Includes readIncludes() {
    Includes includes;
    for (const char* top : {"core", "net", "ui", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceDir() / top)) {
            const std::string own =
                subfolderOf(entry.path().lexically_relative(sourceDir()).generic_string());
            const std::string text = entry.is_regular_file() ? readFile(entry.path()) : "";
            for (std::string_view rest = text; !rest.empty();) {
                if (std::string_view line = takeUntil(rest, '\n'); line.starts_with("#include ")) {
                    line.remove_prefix(std::string_view("#include <").size());
                    includes[own].insert(subfolderOf(line.substr(0, line.find_first_of("\">"))));
                }
            }
            includes[own].erase(own);
        }
    }
    return includes;
}

std::set<std::string> reachedFrom(const std::string& start, Includes& includes) {
    std::set<std::string> reached;
    for (std::vector<std::string> waiting{start}; !waiting.empty();) {
        const std::string next = waiting.back();
        waiting.pop_back();
        for (const std::string& included : includes[next]) {
            if (reached.insert(included).second) {
                waiting.push_back(included);
            }
        }
    }
    return reached;
}

TEST(Structure, SubfoldersHaveNoCyclesAndCoreHasNoSocketOrClock) {
    Includes includes = readIncludes();
    ASSERT_TRUE(reachedFrom("app/window", includes).contains("core/base"));
    for (const auto& entry : Includes(includes)) {
        const std::string& folder = entry.first;
        for (const std::string& reached : reachedFrom(folder, includes)) {
            EXPECT_NE(reached, folder);
            for (const char* above :
                 {"net/", "ui/", "app/", "QTimer", "QElapsedTimer", "QThread"}) {
                EXPECT_FALSE(folder.starts_with("core/") && reached.starts_with(above))
                    << folder << " uses " << reached;
            }
        }
    }
}

}  // namespace
}  // namespace facewire::test
