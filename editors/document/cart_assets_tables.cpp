#include "assets/sources/csv_table.h"
#include "document/cart_assets.h"
#include "document/project.h"

namespace document {
namespace {

struct NumberCell {
    size_t row, place;
    int number;
};

struct TypedTable {
    project::Asset asset;
    const Buffer* file;
    assets::Csv csv;
    std::vector<NumberCell> cells;
};

std::vector<NumberCell> numberCellsOf(const assets::CsvTable& table, project::ColumnType type, int count) {
    std::vector<NumberCell> cells;
    for (const assets::CsvTable::Column& column : table.columns) {
        for (size_t row = table.header + 1; column.type == type && row < table.csv.rows.size(); ++row) {
            const std::optional<cart::fixed::Raw> value = table.number(table.text(row, column));
            if (const int number = value ? cart::fixed::toInt(*value) : -1; number >= 0 && number < count)
                cells.push_back({row, column.place, number});
        }
    }
    return cells;
}

/// Those that have a column of that type, with its cells.
std::vector<TypedTable> tablesWith(CartAssets& all, project::ColumnType type, int count) {
    std::vector<TypedTable> tables;
    for (const project::Asset& asset : std::vector(all.list().assets)) {
        const bool hasType =
            std::ranges::any_of(asset.columns, [type](const auto& column) { return column.second == type; });
        const Buffer* const file = hasType ? all.bufferOf(asset) : nullptr;
        if (!file || file->failure())
            continue;
        try {
            const auto table = assets::CsvTable::read(file->code(), asset.path, asset.columns);
            tables.push_back({asset, file, table.csv, numberCellsOf(table, type, count)});
        } catch (const cart::Error&) {
            continue; // it is among the problems
        }
    }
    return tables;
}

} // namespace

std::vector<TableUse> CartAssets::tableUses(project::ColumnType type, int count) {
    std::vector<TableUse> uses;
    for (const TypedTable& table : tablesWith(*this, type, count)) {
        for (const NumberCell& cell : table.cells)
            uses.push_back({table.asset.name, table.asset.key(), cell.number});
    }
    return uses;
}

TableRenumbering CartAssets::renumberTables(project::ColumnType type, std::span<const uint8_t> numbers) {
    TableRenumbering result;
    // Two assets may have one file.
    std::map<const Buffer*, assets::Csv> edited;
    for (const TypedTable& table : tablesWith(*this, type, static_cast<int>(numbers.size()))) {
        const bool isShared = m_cart.project().isUsedByOthers(*table.file);
        for (const auto& [row, place, number] : table.cells) {
            if (numbers[number] == number)
                continue;
            ++(isShared ? result.shared : result.changed);
            if (isShared)
                continue;
            assets::Csv& csv = edited.try_emplace(table.file, table.csv).first->second;
            csv.rows[row][place] = csv.cellOf(std::to_string(numbers[number]), true);
        }
    }
    for (const auto& [file, csv] : edited)
        result.edits.push_back(Project::editInto(*file, csv.write()));
    return result;
}

QStringList TableRenumbering::notices() const {
    QStringList lines;
    if (changed > 0)
        lines << CartAssets::tr("Cells renumbered in tables: %1.").arg(changed);
    if (shared > 0)
        lines << CartAssets::tr("Cells left as they are, in tables that other carts have too: %1.").arg(shared);
    return lines;
}

} // namespace document
