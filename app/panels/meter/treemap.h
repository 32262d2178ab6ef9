#pragma once

#include "panels/meter/cost_report.h"
#include "panels/meter/meter_texts.h"

#include <QWidget>

namespace meter {

/// Cuts `room` into rectangles, as square as can be, with areas in proportion to `weights`. Those are positive, and
/// sorted from the largest down.
std::vector<QRectF> squarify(std::span<const int> weights, QRectF room);

/// The parts of the code as nested boxes, each as large as its share.
class Treemap : public QWidget {
    Q_OBJECT

public:
    Treemap();

    /// Stays within the part of the same name, if there still is one.
    void setReport(SharedCostReport report);
    void setMeasure(Measure measure);
    /// The names of the parts from the whole cart down to the one that fills the view.
    QStringList path() const;
    void zoomOut();
    /// Empty if that part is not in view.
    QRect boxOf(const QString& name) const;

signals:
    void partChosen(uint32_t offset);
    void zoomed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Box {
        QRect rect;
        int part = 0;
        int amount = 0;
        int depth = 0;
        /// It stands for the code of `part` that is in none of its children.
        bool isRest = false;
        bool holdsOthers = false;
    };

    const lang::Budget::Part& part(int index) const { return m_report->budget.parts()[index]; }
    /// Then that one stands for the whole cart.
    bool hasOneFile() const { return part(0).children.size() == 1; }
    void arrange();
    void addBoxes(int parent, const QRect& room, int depth);
    /// The innermost; -1 if there is none.
    int boxAt(QPoint point) const;
    void setCurrent(int box);
    void zoomInto(int index);
    QString nameOf(const Box& box) const;
    QString describe(const Box& box) const;
    QColor colourOf(const Box& box) const;
    void paintLabel(QPainter& painter, const Box& box) const;

    SharedCostReport m_report;
    Measure m_measure = Measure::Tokens;
    int m_root = 0;
    /// Each comes before those within it.
    std::vector<Box> m_boxes;
    int m_current = -1;
};

} // namespace meter
