#include "assets/building/table_code.h"

#include "cart/model/error.h"
#include "cart/model/p8scii.h"
#include "lang/literals/spelling.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <bitset>

namespace assets {
namespace {

/// `#` of a longer string is negative.
constexpr size_t longestTable = 30'000;
/// Stands before each text of a column in which split() would take some for numbers.
constexpr char textMark = '_';

struct Separators {
    char row = 0, cell = 0;

    std::string rowArgument() const { return ',' + lang::stringLiteral({&row, 1}); }
    std::string cellArgument() const { return cell == ',' ? "" : ',' + lang::stringLiteral({&cell, 1}); }
};

UsedBytes bytesUsedBy(const TableValues& table) {
    UsedBytes used;
    used.set(0).set(textMark);
    for (const std::vector<std::string>& row : table.rows)
        for (const std::string& cell : row)
            for (const char letter : cell)
                used.set(static_cast<uint8_t>(letter));
    return used;
}

/// Two that no cell holds.
std::optional<Separators> separatorsFor(const UsedBytes& used) {
    const std::string free = unusedBytes(used);
    return free.size() < 2 ? std::nullopt : std::optional(Separators{free[1], free[0]});
}

TableCode asConstructor(const std::string& name, const TableValues& table) {
    std::string code = name + "={";
    for (const std::vector<std::string>& row : table.rows) {
        std::string items;
        for (size_t index = 0; index < row.size(); ++index) {
            const TableValues::Field& field = table.fields[index];
            if (field.isText || !row[index].empty())
                items += (items.empty() ? "" : ",") + field.name + '=' +
                         (field.isText ? lang::stringLiteral(row[index]) : row[index]);
        }
        code += "\n {" + items + "},";
    }
    return {{}, [code = code + "\n}\n"](const std::string&) { return code; }};
}

/// A table as a string, and what puts right the values that split() gives for it.
struct JoinedTable {
    std::string bytes;
    /// Statements about `row`.
    std::string repairs;

    JoinedTable(const TableValues& table, const Separators& separators) {
        std::vector<bool> isMarked;
        for (const TableValues::Field& field : table.fields) {
            const size_t index = isMarked.size();
            const bool needsRepair = std::ranges::any_of(table.rows, [&](const std::vector<std::string>& row) {
                return field.isText ? lang::parseNumber(row[index]).has_value() : row[index].empty();
            });
            isMarked.push_back(needsRepair && field.isText);
            if (needsRepair)
                repairs += " row." + field.name + (field.isText ? "=sub(row." : "=tonum(row.") + field.name +
                           (field.isText ? ",2)\n" : ")\n");
        }
        for (const std::vector<std::string>& row : table.rows) {
            for (size_t index = 0; index < row.size(); ++index) {
                bytes.append(isMarked[index] ? 1 : 0, textMark).append(row[index]);
                bytes += index + 1 < row.size() ? separators.cell : separators.row;
            }
        }
        bytes.pop_back();
    }
};

std::string fieldList(const TableValues& table, const std::string& prefix) {
    std::string list;
    for (const TableValues::Field& field : table.fields)
        list += (list.empty() ? "" : ",") + prefix + field.name;
    return list;
}

TableCode asLoop(const std::string& name, const TableValues& table, const Separators& separators) {
    const JoinedTable joined(table, separators);
    const std::string rest = separators.rowArgument() + ")) do\n local row=add(" + name + ",{})\n " +
                             fieldList(table, "row.") + "=unpack(split(cells" + separators.cellArgument() + "))\n" +
                             joined.repairs + "end\n";
    return {joined.bytes,
            [name, rest](const std::string& bytes) { return name + "={}\nfor cells in all(split(" + bytes + rest; }};
}

TableCode asCall(const std::string& name, const TableValues& table, const Separators& separators) {
    const JoinedTable joined(table, separators);
    const std::string start = name + "=unpack_table(split\"" + fieldList(table, "") + "\",";
    const std::string rest =
        ")\n" + (joined.repairs.empty() ? "" : "for row in all(" + name + ") do\n" + joined.repairs + "end\n");
    return {joined.bytes, [start, rest](const std::string& bytes) { return start + bytes + rest; }};
}

std::string parserFor(const Separators& separators) {
    return "-- a list of tables with those fields, from the rows of s.\n"
           "local function unpack_table(fields,s)\n"
           " local rows={}\n"
           " for cells in all(split(s" +
           separators.rowArgument() +
           ")) do\n"
           "  local row=add(rows,{})\n"
           "  for i,v in inext,split(cells" +
           separators.cellArgument() +
           ") do row[fields[i]]=v end\n"
           " end\n"
           " return rows\n"
           "end\n";
}

int tokensOf(const TableCode& table) {
    return lang::countTokens(table.code("\"\""));
}

/// The loop's own variables would hide a table of their name.
bool suitsLoop(const std::string& name, const TableValues& table) {
    return !table.rows.empty() && name != "cells";
}

} // namespace

std::string unusedBytes(UsedBytes used) {
    std::string candidates = ",|;~^`";
    for (int byte = 1; byte < 256; ++byte)
        candidates += static_cast<char>(byte);
    std::string free;
    for (const char candidate : candidates) {
        if (!used[static_cast<uint8_t>(candidate)])
            free += candidate;
        used.set(static_cast<uint8_t>(candidate));
    }
    return free;
}

TableValues TableValues::of(const CsvTable& table) {
    table.checkCells();
    TableValues values;
    size_t size = 0;
    for (const CsvTable::Column& column : table.columns)
        values.fields.push_back({column.field, column.type == ColumnType::Text});
    for (size_t row = table.header + 1; row < table.csv.rows.size(); ++row) {
        if (table.isBlank(row))
            continue;
        std::vector<std::string>& cells = values.rows.emplace_back();
        for (const CsvTable::Column& column : table.columns) {
            const std::string& text = table.text(row, column);
            if (column.type == ColumnType::Text)
                cells.push_back(cart::toP8scii(text));
            else if (const std::optional<cart::fixed::Raw> number = table.number(text))
                cells.push_back(lang::numeralLike("0", *number));
            else
                cells.emplace_back();
            size += cells.back().size() + 2;
        }
    }
    if (size > longestTable)
        throw cart::Error(
            cart::Message::tr("%1: its cells take %2 characters, and the most is %3. Make two tables of it")
                .arg(table.file)
                .arg(size)
                .arg(longestTable),
            cart::Error::Kind::TooLarge);
    return values;
}

TablesCode cheapestCode(const std::vector<std::pair<std::string, const TableValues*>>& tablesByName) {
    UsedBytes usedByAll;
    for (const auto& [name, table] : tablesByName)
        usedByAll |= bytesUsedBy(*table);
    const std::optional<Separators> common = separatorsFor(usedByAll);
    TablesCode alone;
    TablesCode shared{common ? parserFor(*common) : "", {}};
    int saving = -lang::countTokens(shared.parser);
    const auto cheaper = [](TableCode one, TableCode other) {
        return tokensOf(other) < tokensOf(one) ? std::move(other) : std::move(one);
    };
    for (const auto& [name, table] : tablesByName) {
        const std::optional<Separators> own = separatorsFor(bytesUsedBy(*table));
        TableCode best = asConstructor(name, *table);
        if (own && suitsLoop(name, *table))
            best = cheaper(best, asLoop(name, *table, *own));
        alone.tables.push_back(best);
        shared.tables.push_back(common && !table->rows.empty() ? cheaper(best, asCall(name, *table, *common)) : best);
        saving += tokensOf(alone.tables.back()) - tokensOf(shared.tables.back());
    }
    return saving > 0 ? shared : alone;
}

} // namespace assets
