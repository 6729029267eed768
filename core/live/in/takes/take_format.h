#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/phrase.h"
#include "core/live/in/takes/take.h"

namespace facewire {

// Turns the lines of one form of take into rows. A fault is a UserError whose cause is a clause,
// to follow the name of the file and the line.
class TakeFormat {
public:
    virtual ~TakeFormat() = default;

    // Shown the first few hundred lines before any is parsed.
    virtual void preview(std::string_view /*line*/) {}

    // Nothing for a line that holds no row.
    virtual std::optional<TakeRow> parse(std::string_view line) = 0;
    virtual std::vector<Phrase> warnings() const { return {}; }
};

// Each gives its format if `line` is that format's header (or first datagram), else null.
std::unique_ptr<TakeFormat> recogniseFacewireCsv(std::string_view line);
std::unique_ptr<TakeFormat> recogniseLiveLinkCsv(std::string_view line);
std::unique_ptr<TakeFormat> recogniseDatagrams(std::string_view line);

}  // namespace facewire
