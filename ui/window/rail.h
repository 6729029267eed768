#pragma once

#include "ui/kit/glyphs.h"
#include "ui/pages/page.h"

namespace facewire::ui {

// The window's left edge: a tab for each page, the guide's button, and the chain in brief. A
// compact one is narrow, with the names under the pictures.
class Rail : public Column {
public:
    Rail(Controller& controller, bool isCompact, const std::function<void(PageId)>& go,
         const Action& openGuide);

    // Without a page, it is the guide that shows.
    void light(std::optional<PageId> page);

private:
    QToolButton* addTab(const QString& name, const QString& title, Glyph glyph,
                        const QKeySequence& keys, const Action& action);

    bool isCompact_;
    std::map<std::optional<PageId>, QToolButton*> tabs_;
};

}  // namespace facewire::ui
