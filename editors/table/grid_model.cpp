#include "table/grid_model.h"

#include "assets/sources/csv_table.h"
#include "cart/model/lines.h"
#include "cart/model/palette.h"
#include "cart/pictures/pictures.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/plain_tip.h"
#include "common/theme.h"
#include "document/document.h"
#include "document/names.h"

#include <QIcon>

namespace table {

GridModel::GridModel(GridSource& source, const document::Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_source(source), m_document(document) {
    connect(&source, &GridSource::changed, this, &GridModel::follow);
    connect(&document, &document::Document::dataEdited, this,
            [this] { emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1), {Qt::DecorationRole}); });
    follow();
}

QString GridModel::nameOf(ColumnType type) {
    return QStringList{tr("Number"), tr("Text"), tr("Sprite"), tr("Colour"), tr("Sound")}[static_cast<int>(type)];
}

/// Not by a reset, which would lose the cursor.
void GridModel::follow() {
    const Cells& cells = m_source.cells();
    m_numbers.clear();
    for (int number = 0; const Cells::Row& row : cells.rows) {
        const bool isBlank =
            std::ranges::all_of(row, [](const Cells::Cell& cell) { return cart::trimmed(cell.text).empty(); });
        m_numbers.push_back(isBlank && m_source.hasNamedColumns() ? 0 : ++number);
    }
    const auto rows = static_cast<int>(cells.rows.size() + 1);
    const auto columns = static_cast<int>(cells.columns.size());
    if (rows != m_rows) {
        rows > m_rows ? beginInsertRows({}, m_rows, rows - 1) : beginRemoveRows({}, rows, m_rows - 1);
        std::exchange(m_rows, rows) < rows ? endInsertRows() : endRemoveRows();
    }
    if (columns != m_columns) {
        columns > m_columns ? beginInsertColumns({}, m_columns, columns - 1)
                            : beginRemoveColumns({}, columns, m_columns - 1);
        std::exchange(m_columns, columns) < columns ? endInsertColumns() : endRemoveColumns();
    }
    if (columns == 0)
        return;
    emit dataChanged(index(0, 0), index(rows - 1, columns - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columns - 1);
    emit headerDataChanged(Qt::Vertical, 0, rows - 1);
}

std::string GridModel::textAt(const QModelIndex& index) const {
    const std::vector<Cells::Row>& rows = m_source.cells().rows;
    const bool isThere =
        index.isValid() && index.row() < std::ssize(rows) && index.column() < std::ssize(rows[index.row()]);
    return isThere ? rows[index.row()][index.column()].text : "";
}

ColumnType GridModel::typeAt(int column) const {
    const std::vector<Cells::Column>& columns = m_source.cells().columns;
    return column >= 0 && column < std::ssize(columns) ? columns[column].type : ColumnType::Text;
}

std::optional<int> GridModel::thingAt(const QModelIndex& index) const {
    const std::optional<int> number = m_source.wholeNumber(textAt(index));
    if (!number || *number < 0)
        return std::nullopt;
    const ColumnType type = typeAt(index.column());
    const bool isOne = type == ColumnType::Sprite   ? *number < cart::spriteCount
                       : type == ColumnType::Colour ? cart::colourNumber(cart::colourIndex(*number)) == *number
                                                    : type == ColumnType::Sound && *number < cart::layout::sfxCount;
    return isOne ? number : std::nullopt;
}

QVariant GridModel::pictureAt(const QModelIndex& index) const {
    const std::optional<int> thing = thingAt(index);
    if (!thing)
        return {};
    if (typeAt(index.column()) == ColumnType::Sound)
        return common::icon("sound-play");
    constexpr int side = cart::spriteSide;
    QImage image(side, side, QImage::Format_RGB32);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const int colour =
            typeAt(index.column()) == ColumnType::Colour
                ? cart::colourIndex(*thing)
                : cart::sheetPixel(m_document.cart().data, *thing % cart::spritesPerRow * side + pixel % side,
                                   *thing / cart::spritesPerRow * side + pixel / side);
        image.setPixel(pixel % side, pixel / side, 0xff000000 | cart::palette[colour]);
    }
    QIcon icon;
    for (const int scale : {3, 6}) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            icon.addPixmap(QPixmap::fromImage(image.scaled(side * scale, side * scale)), mode);
    }
    return icon;
}

QString GridModel::doubtAt(const QModelIndex& index) const {
    const std::optional<cart::Message> missing = assets::missingGlyphIn(textAt(index));
    return missing ? common::translated(*missing) : QString();
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
    const std::string text = textAt(index);
    const ColumnType type = typeAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
        if (const std::optional<int> sfx = type == ColumnType::Sound ? thingAt(index) : std::nullopt)
            return (QString::number(*sfx) + ' ' + document::nameOf(m_document, document::NameKind::Sfx, *sfx))
                .trimmed();
        [[fallthrough]];
    case Qt::EditRole: {
        QStringList lines;
        for (const QByteArray& line : QByteArray::fromStdString(text).split('\n'))
            lines << common::toShown(line.toStdString());
        return lines.join(lineBreak);
    }
    case Qt::DecorationRole: return pictureAt(index);
    case Qt::FontRole: return common::codeFont();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (type == ColumnType::Number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (!m_source.faultOf(text, type).isEmpty())
            return common::Theme::current().error;
        return doubtAt(index).isEmpty() ? QVariant() : common::Theme::current().warning;
    case Qt::ToolTipRole: {
        const QString fault = m_source.faultOf(text, type);
        const QString tip = fault.isEmpty() ? doubtAt(index) : fault;
        return tip.isEmpty() ? QVariant() : common::plainTip(tip);
    }
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const std::vector<Cells::Column>& columns = m_source.cells().columns;
    if (orientation == Qt::Vertical && role == Qt::DisplayRole)
        return section >= std::ssize(m_numbers) ? "+"
               : m_numbers[section] > 0         ? QString::number(m_numbers[section])
                                                : "";
    if (orientation == Qt::Vertical || section >= std::ssize(columns))
        return {};
    const Cells::Column& column = columns[section];
    if (role == Qt::DisplayRole)
        return m_source.hasNamedColumns() ? QString::fromStdString(column.field) : QString::number(section + 1);
    if (role == Qt::ToolTipRole)
        return common::plainTip(tr("%1. Right-click to change the column.").arg(nameOf(column.type)));
    return {};
}

Qt::ItemFlags GridModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool GridModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    Cells cells = m_source.cells();
    cells.at(index.row(), index.column()) = {common::fromShown(value.toString().replace(lineBreak, '\n'))};
    const QString refusal = m_source.write(cells, tr("Edit Cell"));
    if (!refusal.isEmpty())
        emit refused(refusal);
    return refusal.isEmpty();
}

} // namespace table
