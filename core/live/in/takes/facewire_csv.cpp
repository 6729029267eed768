#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/csv_row.h"
#include "core/live/in/takes/take_format.h"

namespace facewire {
namespace {

// Columns are known by their channel number, or by one of these.
enum Role : std::size_t { Time = kChannelCount, Tracked, Speaking, Unknown };

// Trackers overshoot 1 a little. Far beyond it, the file is in percent.
constexpr double kLargestWeight = 2;

constexpr std::string_view kAudio2FacePrefix = "blendshapes.";

// No recording has only rows this far apart, unless its time is not in seconds.
constexpr double kLeastStepOfAnotherUnit = 4;
constexpr int kStepsToJudge = 4;

bool isInMilliseconds(std::string_view heading) {
    const std::string name = lowerCase(heading);
    return name.ends_with("ms") || name.ends_with("ms)");
}

std::size_t roleOf(std::string_view heading) {
    std::string name = lowerCase(heading);
    name.erase(0, name.starts_with(kAudio2FacePrefix) ? kAudio2FacePrefix.size() : 0);
    if (const auto channel = findChannel(name)) {
        return *channel;
    }
    std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    if (name == "time" || name == "time(s)" || name == "time(ms)" || name == "timems") {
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
        // NVIDIA's Audio2Face has seconds under the heading that Live Link Face has for a timecode.
        const bool isAudio2Face = lowerCase(header).find(kAudio2FacePrefix) != std::string::npos;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const std::string_view heading = cells_.text(index);
            headings_.push_back(printable(heading, 60));
            roles_.push_back(
                isAudio2Face && equalsIgnoringCase(heading, "timeCode") ? Time : roleOf(heading));
            if (roles_.back() == Time && isInMilliseconds(heading)) {
                unitsPerSecond_ = 1000;
            }
            hasGaze_ = hasGaze_ || (roles_.back() >= kFirstGazeChannel && roles_.back() < Time);
        }
    }

    bool has(std::size_t role) const { return std::count(roles_.begin(), roles_.end(), role) > 0; }

    void checkColumns() const {
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            if (roles_[index] != Unknown &&
                std::count(roles_.begin(), roles_.end(), roles_[index]) > 1) {
                throw UserError(Phrase::tr("the column {0} is there twice.").with(headings_[index]),
                                Phrase::tr("Delete one of them."));
            }
        }
        const auto isData = [](std::size_t role) { return role != Time && role != Unknown; };
        if (has(Unknown) && std::none_of(roles_.begin(), roles_.end(), isData)) {
            throw UserError(Phrase::tr("no column is named after a shape."),
                            Phrase::tr("Use ARKit's names, such as jawOpen or eyeBlinkLeft."));
        }
    }

    void preview(std::string_view line) override {
        cells_.split(line);
        std::string cell(cells_.text(indexOf(Time)));
        std::ranges::replace(cell, ',', '.');
        if (const std::optional<double> time = parseNumber(cell)) {
            if (previewed_ && *time > *previewed_) {
                leastStep_ = std::min(leastStep_, (*time - *previewed_) / unitsPerSecond_);
                ++steps_;
            }
            previewed_ = time;
        }
    }

    std::optional<TakeRow> parse(std::string_view line) override {
        cells_.split(line);
        const std::size_t timeColumn = indexOf(Time);
        if (cells_.size() == 0 || roleOf(cells_.text(timeColumn)) == Time ||
            cells_.text(timeColumn) == headings_[timeColumn]) {
            return std::nullopt;
        }
        if (steps_ >= kStepsToJudge && leastStep_ >= kLeastStepOfAnotherUnit) {
            throw UserError(Phrase::tr("the rows are at least {0} s apart, so the time seems to "
                                       "be in milliseconds or a smaller unit.")
                                .with(fmt::format("{:g}", leastStep_)),
                            Phrase::tr("Give it in seconds, or name the column \"time (ms)\"."));
        }
        if (cells_.size() > roles_.size() || cells_.sizeWithEmptyCells() < roles_.size()) {
            throw UserError(
                Phrase::tr("it has {0} values, but the header has {1} columns.")
                    .with(cells_.sizeWithEmptyCells(), roles_.size()),
                Phrase::tr("Complete or delete the line. With commas between the values, "
                           "decimals need a point."));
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

    std::vector<Phrase> warnings() const override {
        std::vector<std::string> unknown;
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            if (roles_[index] == Unknown && !headings_[index].empty()) {
                unknown.push_back(headings_[index]);
            }
        }
        if (unknown.empty()) {
            return {};
        }
        return {Phrase::tr("ignored the unknown columns {0}").with(printable(joined(unknown)))};
    }

private:
    std::size_t indexOf(std::size_t role) const {
        return std::find(roles_.begin(), roles_.end(), role) - roles_.begin();
    }

    void readCell(std::size_t index, TakeRow& row) const {
        const std::size_t role = roles_[index];
        const std::string& heading = headings_[index];
        if (role == Time) {
            row.time = cells_.number(index, heading) / unitsPerSecond_;
        } else if (role == Tracked) {
            row.frame.tracked = cells_.flag(index, heading);
        } else if (role == Speaking) {
            row.speaking = cells_.flag(index, heading);
        } else if (role != Unknown) {
            const double value = cells_.number(index, heading);
            if (role < kShapeCount && value > kLargestWeight) {
                throw UserError(
                    Phrase::tr("{0} is {1}, but shapes run from 0 to 1.").with(heading, value),
                    Phrase::tr("If the file is in percent, divide its shapes by 100."));
            }
            row.frame.face.channel(role) = static_cast<float>(std::clamp(value, -360., 360.));
        }
    }

    CsvRow cells_;
    std::vector<std::string> headings_;
    std::vector<std::size_t> roles_;
    bool hasGaze_ = false;
    double unitsPerSecond_ = 1;
    std::optional<double> previewed_;
    double leastStep_ = HUGE_VAL;
    int steps_ = 0;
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
