#pragma once

#include "panels/meter/cost_report.h"

#include <QAbstractScrollArea>

namespace meter {

/// The code, with each character tinted by the bits that it takes once compressed, and each line's bytes beside it.
class CostView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A character that takes this many bits, or more, has the full tint.
    static constexpr double mostBits = 10;
    static QColor tintOf(double bits);

    CostView();

    void setReport(SharedCostReport report);
    /// Marks the line that holds an offset, and scrolls to it.
    void reveal(uint32_t offset);
    /// Marks the costliest line, and on each further call the next costliest.
    void revealNextCostliest();

signals:
    void chosen(uint32_t offset);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        /// Its characters, and those of the line that it is part of, line break included.
        lang::Range range, line;
    };

    int rowHeight() const;
    int textLeft() const;
    /// In pixels; a glyph is wider than a letter.
    int widthOf(char character) const { return m_widths[static_cast<uint8_t>(character)]; }
    void wrap();
    std::optional<uint32_t> offsetAt(QPoint point) const;
    void paintRow(QPainter& painter, const Row& row, int top) const;

    SharedCostReport m_report;
    std::array<QString, 256> m_shown;
    std::array<int, 256> m_widths{};
    std::vector<Row> m_rows;
    lang::Range m_marked;
    size_t m_rank = 0;
};

} // namespace meter
