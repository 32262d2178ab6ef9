#include "table/csv_source.h"

#include "cart/model/p8scii.h"
#include "common/glyph_text.h"
#include "document/document.h"

#include <ranges>

namespace table {
namespace {

/// From the first line that differs to the last.
lang::FileEdit changedLines(const document::Buffer& file, std::string_view after) {
    std::string_view before = file.code();
    const size_t start = after.substr(0, std::ranges::mismatch(after, before).in1 - after.begin()).rfind('\n') + 1;
    before.remove_prefix(start);
    after.remove_prefix(start);
    const auto last = std::ranges::mismatch(after | std::views::reverse, before | std::views::reverse).in1;
    const std::string_view same = after.substr(last.base() - after.begin());
    const size_t end = same.size() - std::min(same.find('\n'), same.size());
    return {file.name(), start, before.size() - end, std::string(after.substr(0, after.size() - end))};
}

} // namespace

std::map<std::string, ColumnType> typesToNote(const assets::CsvTable& table) {
    std::map<std::string, ColumnType> types;
    for (const assets::CsvTable::Column& column : table.columns) {
        for (size_t row = table.header + 1; row < table.csv.rows.size(); ++row) {
            if (!table.text(row, column).empty())
                types[column.field] = column.type;
        }
    }
    return types;
}

CsvSource::CsvSource(document::Document& document) : m_document(document) {}

bool CsvSource::open(const std::string& asset) try {
    document::CartAssets& all = m_document.openCart().assets();
    const project::Asset* const listed = all.list().find(asset);
    const document::Buffer* const file = listed ? all.bufferOf(*listed) : nullptr;
    if (!file || file->failure())
        return false;
    if (*listed == m_asset && file->sharedCode() == m_text)
        return true;
    m_table = assets::CsvTable::read(file->code(), listed->path, listed->columns);
    m_asset = *listed;
    m_text = file->sharedCode();
    Cells cells;
    for (const auto& [spelling, text] : m_table.csv.rows[m_table.header])
        cells.columns.push_back({{text, spelling}});
    for (const auto& [place, field, type] : m_table.columns) {
        cells.columns[place].type = type;
        cells.columns[place].field = cart::toUtf8(field);
    }
    for (const assets::Csv::Row& row : std::span(m_table.csv.rows).subspan(m_table.header + 1)) {
        cells.rows.emplace_back();
        for (const auto& [spelling, text] : row)
            cells.rows.back().push_back({text, spelling});
    }
    setCells(std::move(cells));
    return true;
} catch (const cart::Error&) {
    return false; // building says why
}

assets::Csv CsvSource::csvOf(const Cells& cells) const {
    assets::Csv csv = m_table.csv;
    csv.rows.resize(m_table.header + 1);
    const auto spelled = [&](const Cells::Cell& cell) {
        return cell.spelling ? assets::Csv::Cell{*cell.spelling, cell.text}
                             : csv.cellOf(cell.text, m_table.number(cell.text).has_value());
    };
    csv.rows.back().clear();
    for (const Cells::Column& column : cells.columns)
        csv.rows.back().push_back(spelled(column.heading));
    for (const Cells::Row& row : cells.rows) {
        assets::Csv::Row& written = csv.rows.emplace_back();
        std::ranges::transform(row, std::back_inserter(written), spelled);
        if (row.empty() || !std::ranges::all_of(row, [](const Cells::Cell& cell) { return cell.spelling.has_value(); }))
            written.resize(std::max(written.size(), cells.columns.size()));
    }
    return csv;
}

QString CsvSource::write(const Cells& cells, const QString& step) try {
    project::Asset asset = m_asset;
    asset.columns.clear();
    for (size_t place = 0; place < cells.columns.size(); ++place) {
        const Cells::Column& column = cells.columns[place];
        const std::string field = project::luaNameFor(column.heading.text);
        const auto isUsed = [place](const Cells::Row& row) { return place < row.size() && !row[place].text.empty(); };
        // An empty column becomes what is first put into it, unless it has been given a type.
        const bool wasUsed = std::ranges::any_of(this->cells().rows, isUsed) || m_asset.columns.contains(field);
        if (!field.empty() && (wasUsed || column.type != ColumnType::Text))
            asset.columns[field] = column.type;
        for (const Cells::Row& row : cells.rows) {
            if (QString fault = isUsed(row) && !row[place].spelling ? faultOf(row[place].text, column.type) : QString();
                !fault.isEmpty())
                return fault;
        }
    }
    const std::string text = csvOf(cells).write();
    const assets::CsvTable table = assets::CsvTable::read(text, asset.path, asset.columns);
    asset.columns.merge(typesToNote(table));
    const document::Buffer* const file = m_document.openCart().assets().bufferOf(asset);
    if (!file || file->sharedCode() != m_text)
        return tr("The file has changed meanwhile.");
    if (text == file->code() && asset == m_asset)
        return {};
    const lang::FileEdit edit = changedLines(*file, text);
    m_document.history().beginMacro(step);
    m_document.project().editCode({edit}, {step, editorName});
    m_document.openCart().assets().set(asset, step);
    m_document.history().endMacro();
    open(asset.name);
    return {};
} catch (const cart::Error& error) {
    return common::translated(error.message());
}

std::optional<int> CsvSource::wholeNumber(const std::string& text) const {
    const std::optional<cart::fixed::Raw> number = m_table.number(text);
    return number ? std::optional(cart::fixed::toInt(*number)) : std::nullopt;
}

QString CsvSource::faultOf(const std::string& text, ColumnType type) const {
    const std::optional<cart::Message> refusal = m_table.refusalOf(text, type);
    return refusal ? common::translated(*refusal) : QString();
}

} // namespace table
