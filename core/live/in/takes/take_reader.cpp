#include "core/live/in/takes/take_reader.h"

#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/take_format.h"

namespace facewire {
namespace {

constexpr std::size_t kMaxLineBytes = 64 * 1024;
constexpr std::size_t kMaxLinesBeforeHeader = 50;
constexpr std::size_t kPreviewLines = 200;
constexpr double kMaxSeconds = 48 * 3600;
constexpr double kMaxTime = 1e11;  // Unix time fits; far beyond it, a double cannot count frames.

}  // namespace

class TakeReader::Source {
public:
    explicit Source(const Path& path) : path_(path), file_(path, kMaxLineBytes) {
        findFormat();
        for (std::string line; ahead_.size() < kPreviewLines && file_.readLine(line);) {
            format_->preview(line);
            ahead_.push_back(line);
        }
    }

    std::optional<TakeRow> next() {
        while (nextLine()) {
            if (std::optional<TakeRow> row = atThisLine([&] { return parseLine(); })) {
                return row;
            }
        }
        if (!start_) {
            const std::vector<Phrase> skipped = format_->warnings();
            throw UserError(skipped.empty() ? Phrase::tr("{0} has no frames.").with(describe(path_))
                                            : Phrase::tr("{0} has no frames: {1}.")
                                                  .with(describe(path_), Phrase::joined(skipped)),
                            Phrase::tr("Record the take again."));
        }
        return std::nullopt;
    }

    std::vector<std::string> warnings() const {
        std::vector<std::string> warnings;
        for (const Phrase& warning : format_->warnings()) {
            warnings.push_back(fmt::format("{}: {}.", describe(path_), warning.english()));
        }
        return warnings;
    }

private:
    template <typename Action>
    std::invoke_result_t<Action> atThisLine(Action action) const {
        try {
            return action();
        } catch (const UserError& error) {
            throw error.inLine(describe(path_), lineNumber_);
        }
    }

    void findFormat() {
        while (lineNumber_ < kMaxLinesBeforeHeader && nextLine()) {
            format_ = recogniseDatagrams(line_);
            if (format_) {
                ahead_.push_back(line_);
                --lineNumber_;
                return;
            }
            for (const auto recognise : {recogniseFacewireCsv, recogniseLiveLinkCsv}) {
                format_ = atThisLine([&] { return recognise(line_); });
                if (format_) {
                    return;
                }
            }
        }
        throw UserError((lineNumber_ == 0 ? Phrase::tr("{0} is empty.")
                                          : Phrase::tr("{0} has no header with a time column."))
                            .with(describe(path_)),
                        Phrase::tr("A take is a CSV with the column \"time\" and shape names such "
                                   "as jawOpen, a Live Link "
                                   "Face CSV, or iFacialMocap datagrams, one a line."));
    }

    bool nextLine() {
        if (!ahead_.empty()) {
            line_ = std::move(ahead_.front());
            ahead_.pop_front();
        } else if (!file_.readLine(line_)) {
            return false;
        }
        ++lineNumber_;
        return true;
    }

    std::optional<TakeRow> parseLine() {
        std::optional<TakeRow> row = line_.starts_with("# ") ? std::nullopt : format_->parse(line_);
        if (!row) {
            return row;
        }
        if (start_ && row->time < previous_) {
            throw UserError(
                Phrase::tr("the time goes back from {0} to {1} s.")
                    .with(fmt::format("{:g}", previous_), fmt::format("{:g}", row->time)),
                Phrase::tr("Sort the rows by time, and use no thousands separators."));
        }
        start_ = start_.value_or(row->time);
        if (row->time - *start_ > kMaxSeconds || std::abs(row->time) > kMaxTime) {
            throw UserError(Phrase::tr("the time {0} is past a take's limit of {1} hours.")
                                .with(fmt::format("{:g}", row->time), kMaxSeconds / 3600),
                            Phrase::tr("Give the time in seconds, or split the take."));
        }
        previous_ = row->time;
        return row;
    }

    Path path_;
    TextFile file_;
    std::unique_ptr<TakeFormat> format_;
    std::deque<std::string> ahead_;
    std::string line_;
    std::size_t lineNumber_ = 0;
    std::optional<double> start_;
    double previous_ = 0;
};

TakeReader::TakeReader(const Path& path) : source_(std::make_unique<Source>(path)) {}

TakeReader::~TakeReader() = default;

std::optional<TakeRow> TakeReader::next() {
    return source_->next();
}

std::vector<std::string> TakeReader::warnings() const {
    return source_->warnings();
}

Take readTake(const Path& path, std::size_t maxRows) {
    TakeReader reader(path);
    Take take;
    while (const std::optional<TakeRow> row = reader.next()) {
        if (take.size() == maxRows) {
            throw UserError(Phrase::tr("{0} has more than the limit of {1} rows.")
                                .with(describe(path), maxRows),
                            Phrase::tr("Use a shorter take."));
        }
        take.push_back(*row);
    }
    return take;
}

}  // namespace facewire
