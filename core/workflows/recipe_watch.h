#pragma once

#include <memory>
#include <optional>

#include "core/base/user_error.h"
#include "core/face/layouts/layout.h"
#include "core/settings/folders.h"

namespace facewire {

// Follows the user's edits to the recipe of the layout in use. A file that is saved with a mistake
// leaves the last sound one in force.
class RecipeWatch {
public:
    // Call it a few times a second. True if edited() has changed.
    bool follow(const Layout& inUse, const ConfigFolder& folder);

    // That layout, with its recipe as its file is now. Null if it has none.
    const std::shared_ptr<const Layout>& edited() const { return edited_; }
    const std::string& layoutId() const { return layoutId_; }
    const std::optional<UserError>& error() const { return error_; }

private:
    void readIfSaved(const ConfigFolder& folder);

    std::string layoutId_;
    std::optional<FileStamp> stamp_;
    std::shared_ptr<const Layout> edited_;
    std::optional<UserError> error_;
};

}  // namespace facewire
