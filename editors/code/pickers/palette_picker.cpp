#include "code/pickers/palette_picker.h"

#include "canvas/colour_grid.h"
#include "canvas/widgets.h"
#include "lang/literals/palettes.h"

#include <QBoxLayout>

namespace code {

using canvas::ColourGrid;

PalettePicker::PalettePicker(CodeModel& model, const Chip& chip, QWidget* parent)
    : Picker(model, chip, chip.literal, parent), m_isForScreen(chip.isForScreen),
      m_entries(addColours(tr("Choose a colour"), false)),
      m_choices(
          addColours(m_isForScreen ? tr("What the screen shows it as") : tr("What it is drawn as"), m_isForScreen)),
      m_preview(canvas::described(new QLabel, tr("The sprites in these colours"))) {
    const lang::SyntaxTree& tree = analysis().tree();
    const lang::Node* list = &analysis().nodeOf(analysis().tokenFrom(chip.literal.begin));
    while (tree.range(*list) != chip.literal)
        list = analysis().parent(*list);
    m_list = *lang::numberListOf(tree, *list);
    m_colours = lang::coloursOf(m_list, m_isForScreen);
    column()->addWidget(m_preview, 0, Qt::AlignHCenter);
    m_entries->setCurrent(1);
    m_entries->setFocus();
    connect(m_entries, &ColourGrid::picked, this, [this](int colour) {
        m_entries->setCurrent(colour);
        refresh();
    });
    connect(m_choices, &ColourGrid::picked, this, [this](int colour) {
        m_colours[m_entries->current()] = colour;
        refresh();
        write(lang::paletteCode(analysis().tree(), m_list, m_isForScreen, m_colours));
    });
    refresh();
}

void PalettePicker::refresh() {
    cart::ColourTable seen = m_colours;
    QList<ColourGrid::Cell> cells = ColourGrid::consoleColours(16);
    for (const uint8_t colour : cart::plainColours) {
        seen[colour] = m_isForScreen ? m_colours[colour] : screenPalette()[m_colours[colour]];
        cells[colour].rgb = 0xff000000 | cart::palette[seen[colour]];
        cells[colour].sign = colour == m_entries->current() ? QString() : cells[colour].label;
    }
    m_entries->setCells(cells);
    m_choices->setCurrent(m_colours[m_entries->current()]);
    m_preview->setPixmap(
        QPixmap::fromImage(sheetIn(document().cart().data, seen).scaledToWidth(2 * cart::layout::side)));
}

} // namespace code
