#include "core/settings/storage/layout_store.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/face/layouts/layout_file.h"
#include "core/face/layouts/stock_layouts.h"
#include "core/face/recipes/recipe_file.h"

namespace facewire {

void LayoutStore::keep(const Layout& layout, const std::string& editedRecipe) const {
    createFolders(folder_);
    // An export keeps it twice, and the second time must not need room on the disk.
    const std::string text = formatLayout(layout);
    if (stampOf(fileOf(layout.id)).size != text.size() ||
        readTextFile(fileOf(layout.id), kMaxLayoutBytes) != text) {
        writeFileAtomically(fileOf(layout.id), text);
    }
    if (layout.recipe && !isPresent(recipeFile(layout.id))) {
        createFolders(recipes_);
        writeFileAtomically(recipeFile(layout.id),
                            editedRecipe.empty() ? formatRecipe(*layout.recipe) : editedRecipe);
    }
}

void LayoutStore::keepAsLastExported(const Layout& layout) const {
    keep(layout);
    writeFileAtomically(lastExported_, layout.id + "\n");
}

Layout LayoutStore::find(const std::string& name) const {
    const std::string wanted = equalsIgnoringCase(name, "auto") ? lastExported() : name;
    if (const Layout* stock = findStockLayout(wanted)) {
        return *stock;
    }
    if (isFolderName(wanted) && isPresent(fileOf(wanted))) {
        return readLayout(fileOf(wanted));
    }
    if (!isPresent(pathFromUtf8(wanted))) {
        throw UserError(Phrase::tr("There is no layout {0}.").with(describe(pathFromUtf8(wanted))),
                        Phrase::tr("Choose fine, classic, or the path of a layout file."));
    }
    return readLayout(pathFromUtf8(wanted));
}

std::string LayoutStore::idOf(const std::string& name) const {
    try {
        std::string wanted = equalsIgnoringCase(name, "auto") ? lastExported() : name;
        if (const Layout* stock = findStockLayout(wanted)) {
            return stock->id;
        }
        return isFolderName(wanted) && isPresent(fileOf(wanted)) ? wanted : find(wanted).id;
    } catch (const UserError&) {
        return "";
    }
}

bool LayoutStore::hasRecipe(const std::string& id) const {
    try {
        return find(id).recipe.has_value();
    } catch (const UserError&) {
        return false;
    }
}

Layout LayoutStore::withEdits(Layout layout) const {
    const Path file = recipeFile(layout.id);
    if (!layout.recipe || !isPresent(file)) {
        return layout;
    }
    Recipe edited = readRecipe(file);
    if (!haveSameShapes(edited, *layout.recipe)) {
        throw UserError(
            Phrase::tr("The recipe {0} has other moves or shapes than the uploaded avatar.")
                .with(describe(file)),
            Phrase::tr("Export it with \"facewire-cli export --recipe\" and upload again, or undo "
                       "that change. A strength of 0 switches a move off."));
    }
    layout.recipe = std::move(edited);
    return layout;
}

Layout LayoutStore::withEditsIfSound(Layout layout, std::vector<Phrase>& warnings) const {
    try {
        return withEdits(layout);
    } catch (const UserError& error) {
        warnings.push_back(error.phrase());
        return layout;
    }
}

std::string LayoutStore::lastExported() const {
    if (!isPresent(lastExported_)) {
        return "fine";
    }
    const std::string id(trimmed(readTextFile(lastExported_, 1024)));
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
