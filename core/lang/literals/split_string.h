#pragma once

#include "lang/analysis/analysis.h"

namespace lang {

/// A string literal that holds values with separators between them. All text is P8SCII.
struct SplitString {
    struct Cell {
        /// As in the code, and as the game has it.
        std::string spelling, text;
    };
    using Row = std::vector<Cell>;

    /// The literal, with its quotes or brackets.
    Range range;
    std::string opening, closing;
    /// Each character, as it is spelled.
    std::vector<Cell> characters;
    /// The second is 0 for a plain list.
    char cellSeparator = ',', rowSeparator = 0;
    /// It is handed to split() itself, rather than to a function of the cart.
    bool isSplit = false;

    /// The string at an offset, or that of the split() there. Its separators are the call's, or else a guess. Empty if
    /// there is none, or it holds no separator and is not split.
    static std::optional<SplitString> at(const Analysis& analysis, uint32_t offset);

    /// A plain list has `columns` values in each row, and perhaps fewer in the last.
    std::vector<Row> rows(size_t columns) const;
    /// The spelling of a cell with that text. Empty if the string cannot hold it.
    std::optional<std::string> spellingOf(std::string_view text) const;
    /// Takes those cells, and gives the new literal.
    std::string write(const std::vector<Row>& rows);

private:
    void read(std::string_view literal);
    void guessSeparators(bool knowsOuter);
};

} // namespace lang
