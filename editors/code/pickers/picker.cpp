#include "code/pickers/picker.h"

#include "canvas/colour_grid.h"
#include "canvas/widgets.h"
#include "cart/pictures/pictures.h"
#include "code/model/code_model.h"
#include "code/pickers/fade_picker.h"
#include "code/pickers/fill_picker.h"
#include "code/pickers/number_pickers.h"
#include "code/pickers/palette_picker.h"
#include "code/pickers/text_picker.h"
#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/picture.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace code {

using common::grid;

Picker::Picker(CodeModel& model, const Chip& chip, lang::Range range, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_document(model.document()), m_analysis(model.analysis()),
      m_screen(model.screenPalette()), m_range(range), m_rewrite(m_document, range, {tr("Pick a Value")}),
      m_column(new QVBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay); // or a click on its chip would open it again
    setAccessibleName(chip.name());
    common::setLook(this, "surface", "popup");
    const bool isElsewhere = chip.kind != Chip::Kind::Fade && spanOf(analysis().source(), chip.literal) != chip.span;
    const std::string_view name = isElsewhere ? std::string_view(*m_document.code(chip.span.file))
                                                    .substr(chip.span.begin, chip.span.end - chip.span.begin)
                                              : "";
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    outer->setSpacing(grid);
    outer->setSizeConstraint(QLayout::SetFixedSize);
    outer->addLayout(m_column);
    if (isElsewhere)
        outer->addWidget(new canvas::Caption(tr("Changes %1, where it is set").arg(common::toShown(name)), "warning"));
    outer->addWidget(new canvas::Caption(tr("Enter keeps it · Esc takes it back")));
    m_column->setSpacing(grid);
    connect(&m_document, &document::Document::sourceChanged, this, [this] {
        if (!m_isWriting)
            close();
    });
}

void Picker::write(std::string_view code) {
    const QScopedValueRollback writing(m_isWriting, true);
    if (m_rewrite.set(code))
        emit rewritten();
}

canvas::ColourGrid* Picker::addColours(const QString& caption, bool isForScreen, int columns) {
    auto* colours = new canvas::ColourGrid(caption, columns, QSize(6, 6) * grid * (columns == 16 ? 1 : 1.34));
    QList<canvas::ColourGrid::Cell> cells = canvas::ColourGrid::consoleColours(isForScreen ? 32 : 16);
    for (int colour = 0; !isForScreen && colour < cells.size(); ++colour)
        cells[colour].rgb = 0xff000000 | cart::palette[m_screen[colour]];
    colours->setCells(cells);
    colours->setFocusPolicy(Qt::StrongFocus);
    m_column->addWidget(new canvas::Caption(caption));
    m_column->addWidget(colours);
    return colours;
}

void Picker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        write(original());
    if (event->key() == Qt::Key_Escape || common::isEnter(*event))
        close();
}

Picker* newPicker(CodeModel& model, const Chip& chip, QWidget* parent) {
    switch (chip.kind) {
    case Chip::Kind::Colour: return new ColourPicker(model, chip, parent);
    case Chip::Kind::Sprite: return new SpritePicker(model, chip, parent);
    case Chip::Kind::Fill: return new FillPicker(model, chip, parent);
    case Chip::Kind::Palette: return new PalettePicker(model, chip, parent);
    case Chip::Kind::Fade: return new FadePicker(model, chip, parent);
    case Chip::Kind::Text: return new TextPicker(model, chip, parent);
    default: return new FlagPicker(model, chip, parent);
    }
}

QImage sheetIn(const cart::Data& data, const cart::ColourTable& colours) {
    cart::Picture picture;
    std::ranges::transform(cart::sheetBitmap(data).values, picture.begin(),
                           [&](uint8_t colour) { return colours[colour]; });
    return common::toImage(picture);
}

} // namespace code
