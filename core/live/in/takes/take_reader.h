#pragma once

#include <memory>
#include <optional>

#include "core/base/files.h"
#include "core/live/in/takes/take.h"

namespace facewire {

// Reads a take in any of its three forms, a row at a time, so its length costs no memory.
// A broken take is a UserError that names the line.
class TakeReader {
public:
    explicit TakeReader(const Path& path);
    ~TakeReader();

    std::optional<TakeRow> next();

    // What was passed over so far, such as damaged datagrams or unknown columns, for the log.
    std::vector<std::string> warnings() const;

private:
    class Source;
    std::unique_ptr<Source> source_;
};

// An hour at 60 rows a second.
inline constexpr std::size_t kMaxRowsInMemory = 216'000;

Take readTake(const Path& path, std::size_t maxRows = kMaxRowsInMemory);

}  // namespace facewire
