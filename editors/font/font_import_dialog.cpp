#include "font/font_import_dialog.h"

#include "canvas/printing.h"
#include "canvas/widgets.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace font {

using canvas::described;

FontImportDialog::FontImportDialog(cart::Image image, QWidget* parent)
    : QDialog(parent), m_image(std::move(image)), m_width(described(new QSpinBox, tr("Width of a cell"))),
      m_height(described(new QSpinBox, tr("Height of a cell"))),
      m_first(described(new QSpinBox, tr("First character"))), m_preview(described(new QLabel, tr("Sample text"))) {
    setWindowTitle(tr("Import a Font"));
    const GlyphLayout guess = guessLayout(m_image);
    m_width->setRange(1, m_image.width);
    m_height->setRange(1, m_image.height);
    m_first->setRange(0, codeCount - 1);
    m_width->setValue(guess.cell.width());
    m_height->setValue(guess.cell.height());
    m_first->setValue(guess.firstCode);
    auto* about = new QLabel(
        tr("The picture is read in cells, row by row. A glyph is at most 8 × 8 pixels, at the top left of its cell."));
    about->setWordWrap(true);
    common::setLook(about, "tone", "muted");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(m_preview);
    form->addRow(about);
    for (QSpinBox* field : {m_width, m_height, m_first}) {
        form->addRow(field->accessibleName(), field);
        connect(field, &QSpinBox::valueChanged, this, &FontImportDialog::refresh);
    }
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

void FontImportDialog::refresh() {
    const int first = m_first->value();
    m_first->setSuffix(first == ' '        ? tr(" (space)")
                       : first < firstCode ? QString()
                                           : QStringLiteral(" (%1)").arg(common::glyph(first)));
    m_outcome = fontIn(m_image, {{m_width->value(), m_height->value()}, first});
    const QImage screen = canvas::printed("abcdefghijklmnopqrstuvwxyz\nABCDEFGHIJKLMNOPQRSTUVWXYZ\n0123456789 !?.,",
                                          {.font = m_outcome, .usesFont = true, .wraps = true});
    m_preview->setPixmap(QPixmap::fromImage(screen.copy(0, 0, screen.width(), 56).scaledToWidth(3 * screen.width())));
}

} // namespace font
