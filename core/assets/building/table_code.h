#pragma once

#include "assets/sources/csv_table.h"

#include <bitset>
#include <functional>

/// Tables as the Lua that takes the fewest tokens. All text here is P8SCII.
namespace assets {

using UsedBytes = std::bitset<256>;
/// Those that can part the cells of a string, the plainest first.
std::string unusedBytes(UsedBytes used);

/// A table's values, checked.
struct TableValues {
    struct Field {
        std::string name;
        bool isText = false;
    };

    std::vector<Field> fields;
    /// Numbers are numerals, or empty for none.
    std::vector<std::vector<std::string>> rows;

    /// Throws cart::Error if a cell does not suit its column, or there is more text than a string can hold.
    static TableValues of(const CsvTable& table);
};

/// How one table is written.
struct TableCode {
    /// Its cells in one string. Empty if it is written as a constructor.
    std::string bytes;
    /// The statements, given an expression for those bytes.
    std::function<std::string(const std::string&)> code;
};

struct TablesCode {
    /// The function that they share, if that pays.
    std::string parser;
    /// In the order that they were given in.
    std::vector<TableCode> tables;
};

TablesCode cheapestCode(const std::vector<std::pair<std::string, const TableValues*>>& tablesByName);

} // namespace assets
