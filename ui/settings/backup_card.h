#pragma once

#include "ui/model/controller.h"

namespace facewire::ui {

// Writes all the user's work to one file, and puts it back.
class BackupCard : public Column {
public:
    static constexpr const char* kName = "backup-card";

    explicit BackupCard(Controller& controller);

    // It asks first, since Undo does not take a restore back.
    void offerRestore(const Path& file);

private:
    // Empty if the user cancels.
    Path pick(Platform::FileUse use, const QString& title, const Path& start) const;
    void backUp();
    void restore(const Path& file);

    Controller& controller_;
    Column* question_ = new Column;
    NoticeBox* outcome_ = new NoticeBox;
};

}  // namespace facewire::ui
