#include "core/live/in/takes/take_writer.h"

#include <cmath>
#include <iterator>

#include <fmt/format.h>

namespace facewire {

std::string takeHeader() {
    std::string header = "time";
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        header.append(",").append(channelName(channel));
    }
    return header + ",tracked,speaking\n";
}

std::string formatTakeRow(const TakeRow& row) {
    std::string line = fmt::format("{:.6f}", row.time);
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        // Adding 0 turns -0 into 0.
        const double rounded = std::round(row.frame.face.channel(channel) * 1e5) / 1e5 + 0.0;
        fmt::format_to(std::back_inserter(line), ",{:.5f}", rounded);
    }
    line += row.frame.tracked ? ",1," : ",0,";
    if (row.speaking) {
        line += *row.speaking ? '1' : '0';
    }
    return line + "\n";
}

}  // namespace facewire
