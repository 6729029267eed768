#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/csv_row.h"
#include "core/live/in/takes/take_format.h"
#include "core/live/in/trackers/live_link.h"

namespace facewire {
namespace {

constexpr std::size_t kValueCount = std::tuple_size_v<LiveLinkValues>;
constexpr double kSecondsPerDay = 24 * 3600;

struct Timecode {
    double seconds = 0;
    double frame = 0;
};

Timecode parseTimecode(std::string_view cell) {
    std::string text(cell);
    std::replace(text.begin(), text.end(), ',', '.');
    std::string_view rest = text;
    std::array<double, 4> fields{};
    for (double& field : fields) {
        field = parseNumber(takeUntil(rest, ':')).value_or(-1);
    }
    if (!rest.empty() || *std::min_element(fields.begin(), fields.end()) < 0) {
        throw UserError(
            Phrase::tr("the timecode {0} is not hours:minutes:seconds:frame.").with(inQuotes(cell)),
            Phrase::tr("Use the file as Live Link Face saved it."));
    }
    return {fields[0] * 3600 + fields[1] * 60 + fields[2], fields[3]};
}

// Values are read by position: the app's versions disagree about the names, never the order.
class LiveLinkCsv : public TakeFormat {
public:
    LiveLinkCsv(CsvRow header, std::size_t timecodeColumn)
        : cells_(std::move(header)), timecodeColumn_(timecodeColumn) {}

    // Frames count to 24, 25, 30 or 60, and only the numbers themselves tell which.
    void preview(std::string_view line) override {
        cells_.split(line);
        const std::string_view timecode = cells_.text(timecodeColumn_);
        const std::string_view frame = timecode.substr(timecode.rfind(':') + 1);
        highestFrame_ = std::max(highestFrame_, parseNumber(frame.substr(0, 2)).value_or(0));
        const std::string_view second = timecode.substr(0, timecode.size() - frame.size());
        if (!second.empty() && second != previewedSecond_) {
            previewedSecond_ = second;
            ++previewedSeconds_;
        }
    }

    std::optional<TakeRow> parse(std::string_view line) override {
        cells_.split(line);
        const std::string_view timecode = cells_.text(timecodeColumn_);
        if (cells_.size() == 0 || equalsIgnoringCase(timecode, "Timecode")) {
            return std::nullopt;
        }
        TakeRow row;
        row.time = timeOf(parseTimecode(timecode));
        row.frame.tracked = cells_.number(timecodeColumn_ + 1, "the blendshape count") != 0;
        if (row.frame.tracked) {
            row.frame.face = faceFromLiveLink(readValues());
            row.frame.isFromCamera = true;
            row.frame.tracker = Tracker::Phone;
        }
        return row;
    }

private:
    LiveLinkValues readValues() const {
        const std::size_t first = timecodeColumn_ + 2;
        if (cells_.size() < first + kValueCount) {
            throw UserError(Phrase::tr("it has {0} values instead of Live Link Face's {1}.")
                                .with(cells_.size() - first, kValueCount),
                            Phrase::tr("Delete the line, or use the file as the app saved it."));
        }
        LiveLinkValues values{};
        for (std::size_t index = 0; index < kValueCount; ++index) {
            const double value = cells_.number(first + index, "a value");
            values[index] = static_cast<float>(std::clamp(value, -10., 10.));
        }
        return values;
    }

    double framesPerSecond() const {
        for (const double rate : {24., 25., 30.}) {
            if (previewedSeconds_ > 1 && highestFrame_ < rate) {
                return rate;
            }
        }
        return 60;
    }

    double timeOf(const Timecode& timecode) {
        double time = timecode.seconds + timecode.frame / framesPerSecond();
        if (!start_) {
            start_ = time;
        }
        time -= *start_;
        if (time < previous_ - kSecondsPerDay / 2) {
            time += kSecondsPerDay;  // Recorded across midnight.
        }
        // The fraction of a frame can wrap before the frame number does.
        if (time >= previous_ - 0.1) {
            time = std::max(time, previous_);
        }
        previous_ = time;
        return time;
    }

    CsvRow cells_;
    std::size_t timecodeColumn_;
    double highestFrame_ = 0;
    std::string previewedSecond_;
    int previewedSeconds_ = 0;
    std::optional<double> start_;
    double previous_ = 0;
};

}  // namespace

std::unique_ptr<TakeFormat> recogniseLiveLinkCsv(std::string_view line) {
    CsvRow header(line);
    for (std::size_t index = 0; index < header.size(); ++index) {
        if (!equalsIgnoringCase(header.text(index), "Timecode")) {
            continue;
        }
        const auto holds = [&](std::size_t offset, std::string_view word) {
            return lowerCase(header.text(index + offset)).find(word) != std::string::npos;
        };
        if (!holds(1, "count") || !holds(2, "blink") || !holds(kShapeCount + 1, "tongue")) {
            throw UserError(Phrase::tr("its columns are not in Live Link Face's order."),
                            Phrase::tr("Use the file as the app saved it in ARKit mode."));
        }
        return std::make_unique<LiveLinkCsv>(std::move(header), index);
    }
    return nullptr;
}

}  // namespace facewire
