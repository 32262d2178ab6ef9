#pragma once

#include "assets/sources/csv.h"
#include "cart/model/fixed.h"
#include "project/asset_list.h"

namespace assets {

using project::ColumnType;

/// The header and the rows below it in a CSV file, as spreadsheets save one.
struct CsvTable {
    static constexpr size_t mostBytes = 256 << 10;
    static constexpr size_t mostRows = 4000;
    static constexpr size_t mostColumns = 64;

    struct Column {
        /// Which cell of each row it is.
        size_t place = 0;
        /// Its name in Lua, as P8SCII.
        std::string field;
        ColumnType type = ColumnType::Text;
    };

    std::string file;
    Csv csv;
    /// Index of the csv's rows. All after it are the table's, but the blank ones are left out of the game.
    size_t header = 0;
    std::vector<Column> columns;

    /// `text` is as cart::textIn() gives it. A column that `types` does not name has numbers if most of its cells do,
    /// and else text. Throws cart::Error if the file is no table.
    static CsvTable read(std::string_view text, const std::string& file,
                         const std::map<std::string, ColumnType>& types = {});

    /// `row` is an index of the csv's rows. Empty where a row is short.
    const std::string& text(size_t row, const Column& column) const;
    bool isBlank(size_t row) const;
    /// Empty for a blank cell, or one that holds no number.
    std::optional<cart::fixed::Raw> number(std::string_view cell) const;
    /// Why a column of that type cannot hold that; or nothing, if it can.
    std::optional<cart::Message> refusalOf(std::string_view cell, ColumnType type) const;
    /// Throws cart::Error for the first cell that its column cannot hold.
    void checkCells() const;
    /// About the first cell that has a character which PICO-8's font lacks.
    std::optional<cart::Message> remarkOnGlyphs() const;
};

/// About the first such character of a text.
std::optional<cart::Message> missingGlyphIn(std::string_view text);

} // namespace assets
