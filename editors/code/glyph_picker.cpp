#include "code/glyph_picker.h"

#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace code {
namespace {

using common::grid;

constexpr int columns = 13;
constexpr int firstLettered = 128, letters = 26;

} // namespace

GlyphPicker::GlyphPicker(QWidget* parent) : QFrame(parent, Qt::Popup) {
    setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(this, "surface", "popup");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    layout->setSpacing(0);

    const QFont font = common::codeFont();
    int cell = 0;
    for (const auto& [first, last] : {std::pair(firstLettered, 255), std::pair(16, 31), std::pair(127, 127)}) {
        for (int code = first; code <= last; ++code, ++cell) {
            auto* button = new QToolButton;
            button->setFont(font);
            button->setText(common::glyph(code));
            button->setFixedSize(8 * grid, 7 * grid);
            button->setFocusPolicy(Qt::NoFocus);
            button->setToolTip(cell < letters ? tr("chr(%1)  (%2)").arg(code).arg(QChar('A' + cell))
                                              : tr("chr(%1)").arg(code));
            connect(button, &QToolButton::clicked, this, [this, code] { pick(code); });
            layout->addWidget(button, cell / columns, cell % columns);
        }
    }
    auto* hint = new QLabel(tr("Or press a letter: L, R, U, D, O and X are the buttons."));
    common::setLook(hint, "tone", "muted");
    hint->setMargin(grid);
    layout->addWidget(hint, layout->rowCount(), 0, 1, columns);
}

void GlyphPicker::popUp(QPoint globalPosition) {
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(globalPosition.x(), room.right() - width()), std::min(globalPosition.y(), room.bottom() - height()));
    show();
}

void GlyphPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z && !(event->modifiers() & Qt::ControlModifier))
        pick(firstLettered + event->key() - Qt::Key_A);
    else
        QFrame::keyPressEvent(event);
}

void GlyphPicker::pick(int code) {
    close();
    emit picked(common::glyph(code));
}

} // namespace code
