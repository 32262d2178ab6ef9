#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assets {

/// A CSV file that keeps how each cell is spelled, so that an edit changes that cell alone. All text is UTF-8.
struct Csv {
    struct Cell {
        /// As in the file.
        std::string spelling;
        std::string text;
    };
    using Row = std::vector<Cell>;

    char separator = ',';
    std::vector<Row> rows;
    bool endsWithLineBreak = true;

    /// `text` has LF line ends. Throws cart::Error if a quotation does not end.
    static Csv read(std::string_view text, char separator, const std::string& file);
    std::string write() const;
    /// Text that a spreadsheet would take for a formula is spelled with a ' before it, which reading takes away.
    Cell cellOf(std::string text, bool isNumber = false) const;
    /// The line on which a row starts, from 1.
    int lineOf(size_t row) const;
};

} // namespace assets
