#include "table/split_source.h"

#include "assets/sources/csv.h"
#include "cart/model/p8scii.h"
#include "document/document.h"
#include "document/rewrite.h"
#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <QScopedValueRollback>

namespace table {

SplitSource::SplitSource(document::Document& document, lang::SplitString string)
    : m_document(document), m_string(std::move(string)), m_origin(document.source()->origin(m_string.range.begin)) {
    connect(&document, &document::Document::sourceChanged, this, &SplitSource::follow);
    connect(&document, &document::Document::opened, this, &SplitSource::lost);
    read({});
}

void SplitSource::divide(char cellSeparator, char rowSeparator, int columns) {
    m_string.cellSeparator = cellSeparator;
    m_string.rowSeparator = rowSeparator;
    m_columns = columns;
    read({});
}

/// After an undo, the string starts where it did.
void SplitSource::follow() {
    if (m_isWriting)
        return;
    const std::optional<uint32_t> start = m_document.source()->offset(m_origin);
    std::optional<lang::SplitString> now = start ? lang::SplitString::at(*m_document.analysis(), *start) : std::nullopt;
    if (!now || now->range.begin != start)
        return emit lost();
    now->cellSeparator = m_string.cellSeparator;
    now->rowSeparator = m_string.rowSeparator;
    m_string = std::move(*now);
    read(cells().columns);
}

void SplitSource::read(std::vector<Cells::Column> columns) {
    Cells cells{std::move(columns), {}};
    size_t widest = m_string.rowSeparator ? 1 : m_columns;
    for (const lang::SplitString::Row& row : m_string.rows(m_columns)) {
        widest = std::max(widest, row.size());
        cells.rows.emplace_back();
        for (const auto& [spelling, text] : row)
            cells.rows.back().push_back({cart::toUtf8(text), spelling});
    }
    for (size_t place = cells.columns.size(); place < widest; ++place) {
        const bool hasText = std::ranges::any_of(cells.rows, [&](const Cells::Row& row) {
            return place < row.size() && !row[place].text.empty() && !wholeNumber(row[place].text);
        });
        cells.columns.push_back({{}, hasText ? ColumnType::Text : ColumnType::Number});
    }
    cells.columns.resize(widest);
    setCells(std::move(cells));
}

std::pair<std::string, std::map<std::string, ColumnType>> SplitSource::asCsv() const {
    const std::vector<Cells::Row>& rows = cells().rows;
    const bool hasNames = rows.size() > 1 && std::ranges::all_of(rows, [&](const Cells::Row& row) {
                              for (size_t place = 0; place < row.size(); place += 2) {
                                  if (!lang::isName(row[place].text))
                                      return false;
                              }
                              return row.size() % 2 == 0 && row[0].text == rows[0][0].text;
                          });
    assets::Csv csv{',', {{}}};
    std::map<std::string, ColumnType> types;
    for (const Cells::Row& row : rows) {
        assets::Csv::Row written;
        for (size_t place = hasNames ? 1 : 0; place < row.size(); place += hasNames ? 2 : 1) {
            const std::string name = hasNames ? row[place - 1].text : "column_" + std::to_string(place + 1);
            assets::Csv::Row& header = csv.rows.front();
            const size_t column = std::ranges::find(header, name, &assets::Csv::Cell::text) - header.begin();
            if (column == header.size())
                header.push_back(csv.cellOf(name));
            const std::string& text = row[place].text;
            written.resize(std::max(written.size(), column + 1));
            written[column] = csv.cellOf(text, wholeNumber(text).has_value());
            const ColumnType shown = cells().columns[place].type;
            ColumnType& type =
                types.try_emplace(project::luaNameFor(name), shown == ColumnType::Text ? ColumnType::Number : shown)
                    .first->second;
            if (!text.empty() && !wholeNumber(text))
                type = ColumnType::Text;
        }
        csv.rows.push_back(std::move(written));
    }
    for (assets::Csv::Row& row : csv.rows)
        row.resize(csv.rows.front().size());
    return {csv.write(), types};
}

QString SplitSource::write(const Cells& cells, const QString& step) {
    std::vector<lang::SplitString::Row> rows;
    for (const Cells::Row& row : cells.rows) {
        lang::SplitString::Row& written = rows.emplace_back();
        for (const auto& [text, known] : row) {
            const std::optional<std::string> spelling = known ? known : m_string.spellingOf(cart::toP8scii(text));
            if (!spelling)
                return tr("That text holds what divides or ends this string. A table asset can hold any text.");
            written.push_back({*spelling, {}});
        }
        // In a plain list, a short row would shift all after it.
        if (row.empty() || (!m_string.rowSeparator && &row != &cells.rows.back()))
            written.resize(cells.columns.size());
    }
    lang::SplitString string = m_string;
    const std::string literal = string.write(rows);
    const QScopedValueRollback writing(m_isWriting, true);
    if (!document::Rewrite(m_document, m_string.range, {step}).set(literal))
        return tr("This code cannot be changed here.");
    string.range.end = string.range.begin + static_cast<uint32_t>(literal.size());
    m_string = std::move(string);
    m_columns = static_cast<int>(cells.columns.size());
    read(cells.columns);
    emit written();
    return {};
}

std::optional<int> SplitSource::wholeNumber(const std::string& text) const {
    const std::optional<cart::fixed::Raw> number = lang::parseNumber(text);
    return number ? std::optional(cart::fixed::toInt(*number)) : std::nullopt;
}

} // namespace table
