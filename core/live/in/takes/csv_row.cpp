#include "core/live/in/takes/csv_row.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {

CsvRow::CsvRow(std::string_view header) {
    const auto uses = [&](char c) { return std::count(header.begin(), header.end(), c); };
    for (const char candidate : {';', '\t', '|'}) {
        if (uses(candidate) > uses(separator_)) {
            separator_ = candidate;
        }
    }
    split(header);
}

void CsvRow::split(std::string_view line) {
    cells_.clear();
    size_ = 0;
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= line.size(); ++end) {
        if (end < line.size() && (line[end] != separator_ || quoted)) {
            quoted = quoted != (line[end] == '"');
            continue;
        }
        std::string_view cell = trimmed(line.substr(start, end - start));
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
            cell = trimmed(cell.substr(1, cell.size() - 2));
        }
        cells_.push_back(cell);
        if (!cell.empty()) {
            size_ = cells_.size();
        }
        start = end + 1;
    }
}

double CsvRow::number(std::size_t index, std::string_view column) const {
    std::optional<double> value = parseNumber(text(index));
    if (!value) {
        // No value in a take is grouped in thousands, so a comma is a decimal comma.
        std::string withPoint(text(index));
        std::replace(withPoint.begin(), withPoint.end(), ',', '.');
        value = parseNumber(withPoint);
    }
    if (!value) {
        throw UserError(
            Phrase::tr("{0} is {1}, which is not a number.").with(column, inQuotes(text(index))),
            Phrase::tr("Write a plain number such as 0.25 there, or delete the line."));
    }
    return *value;
}

bool CsvRow::flag(std::size_t index, std::string_view column) const {
    const std::string word = lowerCase(text(index));
    if (word == "true" || word == "yes" || word == "false" || word == "no") {
        return word == "true" || word == "yes";
    }
    const double value = number(index, column);
    if (value != 0 && value != 1) {
        throw UserError(Phrase::tr("{0} is {1}.").with(column, inQuotes(word)),
                        Phrase::tr("Write 0 or 1 there."));
    }
    return value == 1;
}

}  // namespace facewire
