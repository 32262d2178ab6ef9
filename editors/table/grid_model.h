#pragma once

#include "table/grid_source.h"

#include <QAbstractTableModel>

namespace document {
class Document;
}

namespace table {

/// A source's cells for a view, with one blank row after them to type into. Texts are shown text, in which a line
/// break is `lineBreak`.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr QChar lineBreak = u'↵';

    GridModel(GridSource& source, const document::Document& document, QObject* parent);

    static QString nameOf(ColumnType type);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    std::string textAt(const QModelIndex& index) const;
    ColumnType typeAt(int column) const;
    /// The sprite, colour or SFX that a cell names.
    std::optional<int> thingAt(const QModelIndex& index) const;

signals:
    /// An edit was not made, for that reason.
    void refused(const QString& reason);

private:
    void follow();
    QVariant pictureAt(const QModelIndex& index) const;
    QString doubtAt(const QModelIndex& index) const;

    GridSource& m_source;
    const document::Document& m_document;
    int m_rows = 0, m_columns = 0;
    /// Of each row in the game's list; 0 for one that is left out.
    std::vector<int> m_numbers;
};

} // namespace table
