#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace facewire {

// The cells of one line of CSV, in the dialect that the file's header showed.
class CsvRow {
public:
    // Takes the separator from the header, and holds the header's cells until the next split().
    explicit CsvRow(std::string_view header);

    // The cells point into `line`.
    void split(std::string_view line);

    // Empty cells at the end, which spreadsheets add, do not count.
    std::size_t size() const { return size_; }
    std::size_t sizeWithEmptyCells() const { return cells_.size(); }
    std::string_view text(std::size_t index) const { return index < size_ ? cells_[index] : ""; }

    // These throw a UserError that names the column.
    double number(std::size_t index, std::string_view column) const;
    bool flag(std::size_t index, std::string_view column) const;

private:
    char separator_ = ',';
    std::vector<std::string_view> cells_;
    std::size_t size_ = 0;
};

}  // namespace facewire
