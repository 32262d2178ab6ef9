#pragma once

#include "console/memory.h"
#include "debug/debugger.h"

#include <QAbstractScrollArea>

namespace debugger {

/// A named part of RAM. It ends where the next begins.
struct Region {
    int first = 0;
    QString name;
};

std::vector<Region> memoryRegions();

/// The 64 KiB, sixteen bytes a row. Bytes that change light up and fade, and typing hex digits writes one.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    /// May be null. What differs from the last one lights up.
    void setMemory(std::shared_ptr<const console::Memory> memory);
    void setWatched(std::vector<debug::AddressRange> watched);
    debug::AddressRange selection() const;
    /// Selects it, and scrolls it to the top.
    void goTo(int address);
    bool isLit(int address) const { return m_glow[address] > 0; }
    /// In the viewport.
    QRect rectOf(int address) const;

    QSize sizeHint() const override;

signals:
    void selectionChanged();
    void poked(int address, int value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCursor(int address, bool extends);
    int addressAt(QPoint point) const;
    int visibleRows() const;
    void paintRow(QPainter& painter, int first) const;

    std::vector<Region> m_regions = memoryRegions();
    std::shared_ptr<const console::Memory> m_memory;
    std::vector<uint8_t> m_glow;
    std::vector<debug::AddressRange> m_watched;
    int m_anchor = 0;
    int m_cursor = 0;
    /// The first of a byte's two digits, once it is typed.
    std::optional<int> m_digit;
};

} // namespace debugger
