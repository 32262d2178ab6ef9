#include "panels/debugger/ram_picture.h"

#include "cart/model/palette.h"
#include "common/theme.h"
#include "console/tile_map.h"

#include <QMouseEvent>
#include <QPainter>

namespace debugger {
namespace {

using cart::layout::side;
using common::grid;
using console::Memory;
namespace reg = console::reg;

constexpr std::array palettes{reg::drawPalette, reg::displayPalette, reg::secondaryPalette};
constexpr int labelHeight = 5 * grid;
/// A narrow map in upper memory has thousands of rows.
constexpr int mostMapRows = 256;

QImage blankImage(int width, int height) {
    QImage image(width, height, QImage::Format_Indexed8);
    for (int colour = 0; colour < std::ssize(cart::palette); ++colour)
        image.setColor(colour, 0xff000000 | cart::palette[colour]);
    image.fill(0);
    return image;
}

QImage sheetOf(const Memory& memory) {
    QImage image = blankImage(side, side);
    uint8_t* const pixels = image.bits();
    for (int at = 0; at < side * side; ++at)
        pixels[at] = console::pixelAt(&memory.bytes[memory.sheetBase()], at % side, at / side);
    return image;
}

QImage mapOf(const Memory& memory) {
    const console::MapLayout layout(memory);
    const QImage sheet = sheetOf(memory);
    QImage image = blankImage(8 * layout.width(), 8 * std::clamp(layout.height(), 1, mostMapRows));
    for (int y = 0; y < image.height(); ++y) {
        uint8_t* const row = image.scanLine(y);
        const uint8_t* const source = sheet.constScanLine(y % 8);
        for (int x = 0; x < layout.width() && y / 8 < layout.height(); ++x) {
            if (const int sprite = memory.bytes[layout.address(x, y / 8)])
                std::copy_n(source + sprite / 16 * 8 * side + sprite % 16 * 8, 8, row + 8 * x);
        }
    }
    return image;
}

QImage palettesOf(const Memory& memory) {
    QImage image = blankImage(16, palettes.size());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int entry = memory.bytes[palettes[y] + x];
            image.setPixel(x, y, (entry & 15) | (palettes[y] == reg::displayPalette && entry & 0x80 ? 16 : 0));
        }
    }
    return image;
}

/// Whether the two show the same sheet and map.
bool haveSameArt(const Memory& a, const Memory& b) {
    const auto same = [&](int first, int end) {
        return std::equal(a.bytes.begin() + first, a.bytes.begin() + end, b.bytes.begin() + first);
    };
    return a.sheetBase() != reg::screen && same(0, cart::layout::dataSize) && same(reg::sheetPage, reg::mapWidth + 1) &&
           same(reg::screen + reg::pageSize, Memory::size);
}

} // namespace

RamPicture::RamPicture(Kind kind) : m_kind(kind) {
    setToolTip(tr("As it is in the game's memory now. Click to go to its byte."));
    setMinimumWidth(side + 4 * grid);
}

void RamPicture::setMemory(std::shared_ptr<const Memory> memory) {
    if (m_kind == Kind::Palettes || !memory || !m_memory || !haveSameArt(*memory, *m_memory)) {
        m_image = {};
        update();
    }
    m_memory = std::move(memory);
}

const QImage& RamPicture::image() {
    if (m_image.isNull() && m_memory)
        m_image = m_kind == Kind::Sheet ? sheetOf(*m_memory)
                  : m_kind == Kind::Map ? mapOf(*m_memory)
                                        : palettesOf(*m_memory);
    return m_image;
}

QRectF RamPicture::imageRect() {
    const QRectF room = QRectF(rect()).adjusted(2 * grid, grid, -2 * grid, -grid);
    if (m_kind == Kind::Palettes) {
        const double cell = std::min(std::floor(room.width() / 16), 6.0 * grid);
        return {room.left(), room.top(), 16 * cell, 3 * (cell + labelHeight)};
    }
    const double fit = std::min(room.width() / image().width(), room.height() / image().height()) * devicePixelRatio();
    return {room.topLeft(), QSizeF(image().size()) * (fit >= 1 ? std::floor(fit) : fit) / devicePixelRatio()};
}

void RamPicture::paintPaletteLabels(QPainter& painter) {
    const auto theme = common::Theme::current();
    const QRectF box = imageRect();
    const double cell = box.width() / 16;
    const std::array names{tr("Draw, with transparent colours crossed"), tr("Display"), tr("Secondary")};
    for (size_t row = 0; row < names.size(); ++row) {
        const QRectF label(0, box.top() + static_cast<double>(row) * (cell + labelHeight), width(), labelHeight);
        painter.fillRect(label, theme.base);
        painter.setPen(theme.muted);
        const QRectF room = label.adjusted(box.left(), 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(names[row], Qt::ElideRight, qFloor(room.width())));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int colour = 0; colour < 16; ++colour) {
        const QRectF swatch(box.left() + colour * cell, box.top() + labelHeight, cell, cell);
        painter.setPen(qGray(image().pixel(colour, 0)) < 128 ? Qt::white : Qt::black);
        if (m_memory->bytes[reg::drawPalette + colour] > 15) {
            painter.drawLine(swatch.topLeft(), swatch.bottomRight());
            painter.drawLine(swatch.topRight(), swatch.bottomLeft());
        }
    }
}

void RamPicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), common::Theme::current().base);
    if (image().isNull())
        return;
    painter.drawImage(imageRect(), image());
    if (m_kind == Kind::Palettes)
        paintPaletteLabels(painter);
}

void RamPicture::mousePressEvent(QMouseEvent* event) {
    if (image().isNull())
        return;
    const QRectF box = imageRect();
    const QPointF at = event->position() - box.topLeft();
    const int x = qFloor(at.x() * image().width() / box.width());
    const int y = qFloor(at.y() * image().height() / box.height());
    if (!image().valid(x, y))
        return;
    switch (m_kind) {
    case Kind::Sheet: emit addressChosen(m_memory->sheetBase() + y * reg::rowSize + x / 2); break;
    case Kind::Map: emit addressChosen(console::MapLayout(*m_memory).address(x / 8, y / 8)); break;
    case Kind::Palettes: emit addressChosen(palettes[y] + x); break;
    }
}

} // namespace debugger
