#pragma once

#include "debug/place.h"

#include <QTreeView>

namespace profiler {

/// A sortable table whose rows lead to places in the code. Its rows may be replaced many times a second: the order,
/// the current row and the scroll position stay.
class CostTable : public QTreeView {
    Q_OBJECT

public:
    struct Column {
        /// Code takes the room that is left. A Share is drawn over a bar.
        enum class Kind { Code, Text, Number, Share };

        QString title;
        QString toolTip;
        Kind kind = Kind::Number;
    };
    enum class Tone { Plain, Muted, BuiltIn, Good, Bad };
    struct Cell {
        QString text;
        /// What it sorts by, before its text.
        double value = 0;
        Tone tone = Tone::Plain;
    };
    struct Row {
        /// What it is known by from one set of rows to the next.
        QString key;
        debug::Place place;
        std::vector<Cell> cells;
    };

    /// With a `sortColumn` of -1, rows stay in their order until a heading is clicked.
    CostTable(const QString& name, const std::vector<Column>& columns, int sortColumn);

    void setRows(std::vector<Row> rows);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

signals:
    void placeChosen(const debug::Place& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void choose(const QModelIndex& index);

    Model* m_model;
    QString m_placeholder;
};

} // namespace profiler
