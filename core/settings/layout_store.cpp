#include "core/settings/layout_store.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/codec/layout_file.h"
#include "core/codec/stock_layouts.h"

namespace facewire {
namespace {

constexpr const char* kLastExported = "last-exported.txt";

bool isPresent(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

}  // namespace

void LayoutStore::keep(const Layout& layout) const {
    createFolders(folder_);
    writeFileAtomically(fileOf(layout.id), formatLayout(layout));
}

void LayoutStore::keepAsLastExported(const Layout& layout) const {
    keep(layout);
    writeFileAtomically(folder_ / kLastExported, layout.id + "\n");
}

Layout LayoutStore::find(const std::string& name) const {
    const std::string wanted = equalsIgnoringCase(name, "auto") ? lastExported() : name;
    if (equalsIgnoringCase(wanted, "classic")) {
        return classicLayout();
    }
    if (equalsIgnoringCase(wanted, "fine") || wanted == fineLayout().id) {
        return fineLayout();
    }
    if (isFolderName(wanted) && isPresent(fileOf(wanted))) {
        return readLayout(fileOf(wanted));
    }
    if (!isPresent(pathFromUtf8(wanted))) {
        throw UserError(fmt::format("There is no layout {}.", describe(pathFromUtf8(wanted))),
                        "Choose fine, classic, or the path of a layout file.");
    }
    return readLayout(pathFromUtf8(wanted));
}

std::string LayoutStore::lastExported() const {
    if (!isPresent(folder_ / kLastExported)) {
        return "fine";
    }
    const std::string id(trimmed(readTextFile(folder_ / kLastExported, 1024)));
    return isFolderName(id) ? id : "fine";
}

std::vector<std::string> LayoutStore::keptIds() const {
    std::vector<std::string> ids;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
        if (entry.path().extension() == ".json") {
            ids.push_back(utf8(entry.path().stem()));
        }
    }
    std::sort(ids.begin(), ids.end());
    return ids;
}

}  // namespace facewire
