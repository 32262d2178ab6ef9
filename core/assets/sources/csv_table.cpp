#include "assets/sources/csv_table.h"

#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <sstream>

namespace assets {
namespace {

using cart::Error;
using cart::Message;

bool isFilled(const Csv::Cell& cell) {
    return !cart::trimmed(cell.text).empty();
}

/// The line of the first byte that is not UTF-8, or 0.
int firstLineOutsideUtf8(std::string_view text) {
    for (size_t at = 0; at < text.size(); at += cart::firstCharacter(text.substr(at)).length) {
        if (text[at] == '\0' ||
            (static_cast<uint8_t>(text[at]) >= 0x80 && cart::firstCharacter(text.substr(at)).length == 1))
            return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
    }
    return 0;
}

/// Above it are a title and notes, which fill no more than half of the table's width.
size_t headerOf(const Csv& csv, const std::map<std::string, ColumnType>& types) {
    ptrdiff_t widest = 0;
    for (const Csv::Row& row : csv.rows)
        widest = std::max(widest, std::ranges::count_if(row, isFilled));
    const auto isKnown = [&](const Csv::Cell& cell) { return types.contains(project::luaNameFor(cell.text)); };
    const auto isHeader = [&](const Csv::Row& row) {
        return 2 * std::ranges::count_if(row, isFilled) > widest ||
               2 * std::ranges::count_if(row, isKnown) > std::max<ptrdiff_t>(std::ssize(types), widest > 1 ? 2 : 0);
    };
    return std::ranges::find_if(csv.rows, isHeader) - csv.rows.begin();
}

/// How well a separator suits a file. 0 is not at all, and 1 that it makes one column of it.
size_t suitabilityOf(const Csv& csv, size_t header) {
    if (std::ranges::all_of(csv.rows, [](const Csv::Row& row) { return row.size() == 1; }))
        return 1;
    if (header == csv.rows.size() || csv.rows[header].size() == 1)
        return 0;
    size_t titles = 0;
    size_t regular = 0;
    size_t others = 0;
    for (size_t row = 0; row < csv.rows.size(); ++row) {
        const size_t size = csv.rows[row].size();
        if (std::ranges::any_of(csv.rows[row], isFilled))
            ++(row < header ? titles : size > 1 && size <= csv.rows[header].size() ? regular : others);
    }
    // Lines of dialogue in one column have commas too, with a blank after each.
    if (titles > 0 && (regular <= others || csv.rows[header][1].spelling.starts_with(' ')))
        return 0;
    return 1 + regular * csv.rows[header].size() * (titles > 0 ? 1 : 4);
}

/// With the separator that suits it best.
Csv csvOf(std::string_view text, const std::string& file, const std::map<std::string, ColumnType>& types) {
    std::vector<std::pair<size_t, Csv>> readings;
    std::optional<Message> failure;
    for (const char separator : {',', ';', '\t', '|'}) {
        try {
            Csv csv = Csv::read(text, separator, file);
            const size_t suitability = suitabilityOf(csv, headerOf(csv, types));
            readings.emplace_back(suitability, std::move(csv));
        } catch (const Error& error) {
            failure = failure.value_or(error.message());
        }
    }
    const auto best = std::ranges::max_element(readings, {}, &std::pair<size_t, Csv>::first);
    if (failure && (best == readings.end() || best->first <= 1))
        throw Error(*failure);
    return std::move(best->second);
}

/// A spreadsheet writes no number as 007 or +1, so that is a name.
bool isNumberLikeName(std::string_view cell) {
    return cell.starts_with('+') || (cell.size() > 1 && cell[0] == '0' && lang::digitValue(cell[1]) < 10);
}

/// Where most cells are numbers, the others are more likely slips than text, and get a message.
ColumnType likelyTypeOf(const CsvTable& table, const CsvTable::Column& column) {
    int lead = 0;
    for (size_t row = table.header + 1; row < table.csv.rows.size(); ++row) {
        const std::string_view cell = cart::trimmed(table.text(row, column));
        if (table.number(cell) && isNumberLikeName(cell))
            return ColumnType::Text;
        lead += cell.empty() ? 0 : table.number(cell) ? 1 : -1;
    }
    return lead > 0 ? ColumnType::Number : ColumnType::Text;
}

/// In a file that was typed with a blank after each separator, that is no part of the cell.
void dropBlanksAfterSeparators(Csv& csv, size_t header) {
    const auto startsBlank = [](const Csv::Cell& cell) {
        return cell.spelling.starts_with(' ') && cell.text.starts_with(' ');
    };
    if (!std::ranges::all_of(csv.rows[header] | std::views::drop(1), startsBlank))
        return;
    for (Csv::Row& row : csv.rows) {
        for (Csv::Cell& cell : row | std::views::drop(1)) {
            if (startsBlank(cell))
                cell.text.erase(0, 1);
        }
    }
}

/// One for each heading that is not blank.
std::vector<CsvTable::Column> columnsOf(const CsvTable& table) {
    std::vector<CsvTable::Column> columns;
    std::set<std::string> fields;
    for (size_t place = 0; const Csv::Cell& heading : table.csv.rows[table.header]) {
        CsvTable::Column column{place++, project::luaNameFor(heading.text)};
        if (!isFilled(heading))
            continue;
        if (column.field.empty())
            column.field = "column_" + std::to_string(column.place + 1);
        if (!fields.insert(column.field).second)
            throw Error(Message::tr("%1:%2: two columns are called '%3'")
                            .arg(table.file)
                            .arg(table.csv.lineOf(table.header))
                            .arg(cart::toUtf8(column.field)));
        columns.push_back(std::move(column));
    }
    return columns;
}

} // namespace

CsvTable CsvTable::read(std::string_view text, const std::string& file,
                        const std::map<std::string, ColumnType>& types) {
    if (text.size() > mostBytes)
        throw Error(Message::tr("%1: a table has at most %2 KiB").arg(file).arg(mostBytes >> 10));
    if (text.starts_with("PK\3\4") || text.starts_with("\xd0\xcf\x11\xe0"))
        throw Error(Message::tr("%1: this is a workbook. Save it as \"CSV UTF-8\"").arg(file));
    if (const int line = firstLineOutsideUtf8(text))
        throw Error(Message::tr("%1:%2: the file is not in UTF-8. Save it as \"CSV UTF-8\"").arg(file).arg(line));
    CsvTable table{file, {}, 0, {}};
    // Excel's way of naming the separator.
    const bool isNamed = text.size() > 5 && cart::lowerCase(text.substr(0, 4)) == "sep=" && text[5] == '\n';
    table.csv = isNamed ? Csv::read(text, text[4], file) : csvOf(text, file, types);
    const std::vector<Csv::Row>& rows = table.csv.rows;
    if (isNamed)
        table.csv.rows.front() = {{std::string(text.substr(0, 5)), ""}};
    table.header = headerOf(table.csv, types);
    if (table.header == rows.size())
        throw Error(Message::tr("%1: the table has no row with the names of its columns").arg(file));

    dropBlanksAfterSeparators(table.csv, table.header);
    table.columns = columnsOf(table);
    std::vector<bool> isNamedPlace(rows[table.header].size());
    for (const Column& column : table.columns)
        isNamedPlace[column.place] = true;
    size_t filledRows = 0;
    for (size_t row = table.header + 1; row < rows.size(); ++row) {
        filledRows += table.isBlank(row) ? 0 : 1;
        for (size_t place = 0; place < rows[row].size(); ++place) {
            if (isFilled(rows[row][place]) && (place >= isNamedPlace.size() || !isNamedPlace[place]))
                throw Error(Message::tr("%1:%2: \"%3\" is in column %4, which has no name in line %5")
                                .arg(file)
                                .arg(table.csv.lineOf(row))
                                .arg(rows[row][place].text)
                                .arg(place + 1)
                                .arg(table.csv.lineOf(table.header)));
        }
    }
    if (table.columns.size() > mostColumns || filledRows > mostRows)
        throw Error(
            Message::tr("%1: a table has at most %2 rows and %3 columns").arg(file).arg(mostRows).arg(mostColumns));

    for (Column& column : table.columns) {
        const auto known = types.find(column.field);
        column.type = known != types.end() ? known->second : likelyTypeOf(table, column);
    }
    return table;
}

const std::string& CsvTable::text(size_t row, const Column& column) const {
    static const std::string blank;
    return column.place < csv.rows[row].size() ? csv.rows[row][column.place].text : blank;
}

bool CsvTable::isBlank(size_t row) const {
    return std::ranges::none_of(csv.rows[row], isFilled);
}

std::optional<cart::fixed::Raw> CsvTable::number(std::string_view cell) const {
    std::string numeral(cart::trimmed(cell));
    // Where commas do not divide the cells, they are the decimal mark.
    if (csv.separator != ',' && numeral.find('.') == std::string::npos)
        std::ranges::replace(numeral, ',', '.');
    if (numeral.starts_with("−"))
        numeral.replace(0, std::string_view("−").size(), "-");
    const std::optional<cart::fixed::Raw> value = lang::parseNumber(numeral);
    if (!value || lang::numeralBase(cart::trimmed(numeral, "+-")) != 10)
        return value;
    // PICO-8 would wrap it round.
    std::istringstream digits(numeral);
    digits.imbue(std::locale::classic());
    double exact = 0;
    return digits >> exact && exact >= -32768 && exact < 32768 ? value : std::nullopt;
}

std::optional<Message> CsvTable::refusalOf(std::string_view cell, ColumnType type) const {
    if (type == ColumnType::Text || cart::trimmed(cell).empty() || number(cell))
        return std::nullopt;
    return Message::tr(
               "\"%1\" is no number from -32768 to 32767, such as 1200 or 0.5. Change it, or make the column one "
               "of text")
        .arg(cell);
}

std::optional<Message> missingGlyphIn(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(cart::firstCharacter(text).length)) {
        if (const auto [length, code] = cart::firstCharacter(text); !code)
            return Message::tr("PICO-8's font has no %1, and prints other glyphs for it").arg(text.substr(0, length));
    }
    return std::nullopt;
}

std::optional<Message> CsvTable::remarkOnGlyphs() const {
    for (size_t row = header + 1; row < csv.rows.size(); ++row) {
        for (const Column& column : columns) {
            if (const auto missing = column.type == ColumnType::Text ? missingGlyphIn(text(row, column)) : std::nullopt)
                return Message::tr("%1:%2: %3").arg(file).arg(csv.lineOf(row)).arg(*missing);
        }
    }
    return std::nullopt;
}

void CsvTable::checkCells() const {
    std::set<char> marks;
    std::optional<Message> doubt;
    for (size_t row = header + 1; row < csv.rows.size(); ++row) {
        for (const Column& column : columns) {
            const std::string_view cell = cart::trimmed(text(row, column));
            const auto here = [&](const Message& cause) {
                return Message::tr("%1:%2: in the column '%3', %4")
                    .arg(file)
                    .arg(csv.lineOf(row))
                    .arg(cart::toUtf8(column.field))
                    .arg(cause);
            };
            if (const std::optional<Message> refusal = refusalOf(cell, column.type))
                throw Error(here(*refusal));
            const size_t mark = cell.find_first_of(".,");
            if (column.type == ColumnType::Text || mark == std::string_view::npos || cell.find('x') < mark)
                continue;
            marks.insert(cell[mark]);
            if (!doubt && cell.size() - mark == 4 && cell.find_first_of("123456789") < mark)
                doubt = here(Message::tr("\"%1\" may be a fraction or thousands, since both marks are in use. Use one, "
                                         "and none for thousands")
                                 .arg(cell));
        }
    }
    if (doubt && marks.size() > 1)
        throw Error(*doubt);
}

} // namespace assets
