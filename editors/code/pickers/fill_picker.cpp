#include "code/pickers/fill_picker.h"

#include "canvas/colour_grid.h"
#include "canvas/widgets.h"
#include "common/theme.h"
#include "lang/literals/spelling.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace code {
namespace {

using common::grid;

constexpr uint32_t transparentBit = 0x8000;
constexpr QRgb firstRgb = 0xffc2c3c7, secondRgb = 0xff1d2b53;

uint32_t bitOfCell(int cell) {
    return 0x8000'0000U >> cell;
}

QPixmap tiledPattern(uint32_t pattern, int pixels, int scale) {
    QImage image(pixels, pixels, QImage::Format_RGB32);
    for (int y = 0; y < pixels; ++y)
        for (int x = 0; x < pixels; ++x)
            image.setPixel(x, y, pattern & bitOfCell(y % 4 * 4 + x % 4) ? secondRgb : firstRgb);
    return QPixmap::fromImage(image.scaledToWidth(pixels * scale));
}

} // namespace

FillPicker::FillPicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent), m_pattern(chip.number),
      m_cells(new canvas::ColourGrid(tr("Cells of the pattern"), 4, QSize(8, 8) * grid)),
      m_preview(canvas::described(new QLabel, tr("The pattern, repeated"))) {
    m_cells->setFixedWidth(32 * grid);
    auto* top = new QHBoxLayout;
    top->addWidget(m_cells);
    top->addStretch();
    top->addWidget(m_preview);
    column()->addLayout(top);
    addPresets();
    for (const auto& [bit, text] : {std::pair(transparentBit, tr("Dark cells are transparent")),
                                    {transparentBit / 2, tr("For sprites too")},
                                    {transparentBit / 4, tr("Through the secondary palette")}}) {
        QCheckBox* box = m_switches[bit] = canvas::described(new QCheckBox(text), text);
        column()->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, mask = bit] { change(m_pattern ^ mask); });
    }
    connect(m_cells, &canvas::ColourGrid::picked, this, [this](int cell) { change(m_pattern ^ bitOfCell(cell)); });
    refresh();
}

/// Every even shade, and then the patterns of PICO-8's glyphs.
void FillPicker::addPresets() {
    constexpr int columns = 9;
    constexpr std::array orderedDither{0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9, 4, 14, 6, 12};
    std::vector<uint32_t> presets{0};
    for (const int cell : orderedDither)
        presets.push_back(presets.back() | bitOfCell(cell));
    for (const uint32_t glyph : lang::glyphValues) {
        if (glyph & transparentBit && std::ranges::count(presets, glyph ^ transparentBit) == 0)
            presets.push_back(glyph ^ transparentBit);
    }
    auto* table = new QGridLayout;
    table->setSpacing(0);
    for (int at = 0; const uint32_t preset : presets) {
        QToolButton* button = canvas::described(
            new QToolButton, tr("Pattern %1").arg("0x" + QString::number(preset >> 16, 16).rightJustified(4, '0')));
        button->setIcon(tiledPattern(preset, 12, 2));
        button->setIconSize({6 * grid, 6 * grid});
        button->setFixedSize(7 * grid + 2, 7 * grid + 2);
        common::setLook(button, "tight", "true");
        connect(button, &QToolButton::clicked, this, [this, preset] { change(preset | (m_pattern & 0xffff)); });
        table->addWidget(button, at / columns, at % columns);
        ++at;
    }
    column()->addLayout(table);
}

void FillPicker::change(uint32_t pattern) {
    m_pattern = pattern;
    refresh();
    write(lang::fillPatternCode(original(), static_cast<cart::fixed::Raw>(pattern)));
}

void FillPicker::refresh() {
    QList<canvas::ColourGrid::Cell> cells;
    for (int cell = 0; cell < 16; ++cell)
        cells.append({m_pattern & bitOfCell(cell) ? secondRgb : firstRgb,
                      {},
                      tr("Light cells get the colour; dark ones its second, or nothing."),
                      QStringLiteral("·")});
    m_cells->setCells(cells);
    m_preview->setPixmap(tiledPattern(m_pattern, 32, 4));
    for (const auto& [bit, box] : m_switches.asKeyValueRange())
        box->setChecked(m_pattern & bit);
}

} // namespace code
