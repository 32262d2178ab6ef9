#pragma once

#include "project/asset_list.h"

#include <QObject>

namespace table {

using project::ColumnType;

/// What a grid shows. All text is UTF-8.
struct Cells {
    struct Cell {
        std::string text;
        /// How its file spells it. Empty for one that has been changed.
        std::optional<std::string> spelling{};
    };
    /// It may be shorter than the header.
    using Row = std::vector<Cell>;
    struct Column {
        Cell heading;
        ColumnType type = ColumnType::Text;
        /// What the code calls it.
        std::string field{};
    };

    std::vector<Column> columns;
    std::vector<Row> rows;

    /// It is made if need be.
    Cell& at(size_t row, size_t column) {
        rows.resize(std::max(rows.size(), row + 1));
        rows[row].resize(std::max(rows[row].size(), column + 1));
        return rows[row][column];
    }
};

/// Where the cells of a grid are kept.
class GridSource : public QObject {
    Q_OBJECT

public:
    const Cells& cells() const { return m_cells; }
    /// Makes an undo step. Returns why not, or nothing.
    virtual QString write(const Cells& cells, const QString& step) = 0;
    /// Otherwise they are numbered, and no row is left out for being blank.
    virtual bool hasNamedColumns() const = 0;
    /// Empty if the text is no number.
    virtual std::optional<int> wholeNumber(const std::string& text) const = 0;
    /// What is wrong with that text in a column of that type, or nothing.
    virtual QString faultOf(const std::string& text, ColumnType type) const = 0;

signals:
    void changed();

protected:
    void setCells(Cells cells) {
        m_cells = std::move(cells);
        emit changed();
    }

private:
    Cells m_cells;
};

} // namespace table
