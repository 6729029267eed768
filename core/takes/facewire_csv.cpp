#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/takes/csv_row.h"
#include "core/takes/take_format.h"

namespace facewire {
namespace {

// Columns are known by their channel number, or by one of these.
enum Role : std::size_t { Time = kChannelCount, Tracked, Speaking, Unknown };

// Trackers overshoot 1 a little. Far beyond it, the file is in percent.
constexpr double kLargestWeight = 2;

std::size_t roleOf(std::string_view heading) {
    std::string name = lowerCase(heading);
    if (const auto channel = findChannel(name)) {
        return *channel;
    }
    std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    if (name == "time" || name == "time(s)") {
        return Time;
    }
    if (name == "tracked" || name == "speaking") {
        return name == "tracked" ? Tracked : Speaking;
    }
    return findChannel(name).value_or(Unknown);
}

class FacewireCsv : public TakeFormat {
public:
    explicit FacewireCsv(std::string_view header) : cells_(header) {
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            headings_.push_back(printable(cells_.text(index), 60));
            roles_.push_back(roleOf(cells_.text(index)));
            hasGaze_ = hasGaze_ || (roles_.back() >= kFirstGazeChannel && roles_.back() < Time);
        }
    }

    bool has(std::size_t role) const { return std::count(roles_.begin(), roles_.end(), role) > 0; }

    void checkColumns() const {
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            if (roles_[index] != Unknown &&
                std::count(roles_.begin(), roles_.end(), roles_[index]) > 1) {
                throw UserError(fmt::format("the column {} is there twice.", headings_[index]),
                                "Delete one of them.");
            }
        }
        const auto isData = [](std::size_t role) { return role != Time && role != Unknown; };
        if (has(Unknown) && std::none_of(roles_.begin(), roles_.end(), isData)) {
            throw UserError("no column is named after a shape.",
                            "Use ARKit's names, such as jawOpen or eyeBlinkLeft.");
        }
    }

    std::optional<TakeRow> parse(std::string_view line) override {
        cells_.split(line);
        if (cells_.size() == 0 || roleOf(cells_.text(indexOf(Time))) == Time) {
            return std::nullopt;
        }
        if (cells_.size() > roles_.size() || cells_.sizeWithEmptyCells() < roles_.size()) {
            throw UserError(fmt::format("it has {} values, but the header has {} columns.",
                                        cells_.sizeWithEmptyCells(), roles_.size()),
                            "Complete or delete the line. With commas between the values, "
                            "decimals need a point.");
        }
        TakeRow row;
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            if (roles_[index] == Time || !cells_.text(index).empty()) {
                readCell(index, row);
            }
        }
        clampToRange(row.frame.face);
        if (!hasGaze_) {
            deriveGazeFromShapes(row.frame.face);
        }
        return row;
    }

    std::vector<std::string> warnings() const override {
        std::vector<std::string> unknown;
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            if (roles_[index] == Unknown && !headings_[index].empty()) {
                unknown.push_back(headings_[index]);
            }
        }
        if (unknown.empty()) {
            return {};
        }
        return {"ignored the unknown columns " + printable(joined(unknown))};
    }

private:
    std::size_t indexOf(std::size_t role) const {
        return std::find(roles_.begin(), roles_.end(), role) - roles_.begin();
    }

    void readCell(std::size_t index, TakeRow& row) const {
        const std::size_t role = roles_[index];
        const std::string& heading = headings_[index];
        if (role == Time) {
            row.time = cells_.number(index, heading);
        } else if (role == Tracked) {
            row.frame.tracked = cells_.flag(index, heading);
        } else if (role == Speaking) {
            row.speaking = cells_.flag(index, heading);
        } else if (role != Unknown) {
            const double value = cells_.number(index, heading);
            if (role < kShapeCount && value > kLargestWeight) {
                throw UserError(
                    fmt::format("{} is {}, but shapes run from 0 to 1.", heading, value),
                    "If the file is in percent, divide its shapes by 100.");
            }
            row.frame.face.channel(role) = static_cast<float>(std::clamp(value, -360., 360.));
        }
    }

    CsvRow cells_;
    std::vector<std::string> headings_;
    std::vector<std::size_t> roles_;
    bool hasGaze_ = false;
};

}  // namespace

std::unique_ptr<TakeFormat> recogniseFacewireCsv(std::string_view line) {
    auto format = std::make_unique<FacewireCsv>(line);
    if (!format->has(Time)) {
        return nullptr;
    }
    format->checkColumns();
    return format;
}

}  // namespace facewire
