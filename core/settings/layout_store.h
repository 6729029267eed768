#pragma once

#include <string>
#include <vector>

#include "core/codec/layout.h"
#include "core/settings/folders.h"

namespace facewire {

// Every layout that was ever exported, since an uploaded avatar needs its tables for good.
// Failures are UserErrors.
class LayoutStore {
public:
    explicit LayoutStore(const ConfigFolder& folder) : folder_(folder.layouts()) {}

    void keep(const Layout& layout) const;

    // Keeps it, and makes it the one that "auto" names.
    void keepAsLastExported(const Layout& layout) const;

    // By "fine", "classic", "auto" (the last exported, else fine), a kept id, or a file's path.
    Layout find(const std::string& name) const;

    // The name that "auto" stands for now.
    std::string lastExported() const;

    std::vector<std::string> keptIds() const;

private:
    Path fileOf(const std::string& id) const { return folder_ / pathFromUtf8(id + ".json"); }

    Path folder_;
};

}  // namespace facewire
