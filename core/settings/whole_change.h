#pragma once

#include <memory>

#include "core/base/json.h"
#include "core/settings/folders.h"

class QLockFile;

namespace facewire {

// Makes changes to several files of a configuration folder count as one. Unless commit() is
// reached, all is put back: at the end of the scope or, after a crash, when the folder is next
// opened. Putting back needs no room on the disk. Failures are UserErrors.
class WholeChange {
public:
    // Such changes take turns, so one must not begin inside another.
    WholeChange(ConfigFolder folder, std::chrono::milliseconds longestWait);
    ~WholeChange();
    WholeChange(const WholeChange&) = delete;
    WholeChange& operator=(const WholeChange&) = delete;

    // Call it before a file is written or removed, or a new folder is made and filled.
    void protect(const Path& path);

    // Protects a file and writes it, with any folders that it needs.
    void write(const Path& file, std::string_view bytes);

    // Call it before a file or a folder is moved to a place that is free.
    void protectMove(const Path& from, const Path& to);

    void commit();

private:
    void noteStep(const Json& step);

    ConfigFolder folder_;
    std::unique_ptr<QLockFile> lock_;
    int steps_ = 0;
};

// Puts back what a crash left half changed. A change that is under way is waited for.
void takeBackUnfinishedChange(const ConfigFolder& folder, std::chrono::milliseconds longestWait);

}  // namespace facewire
