#include "font/sample_text.h"

#include "canvas/board.h"
#include "canvas/printing.h"
#include "canvas/widgets.h"
#include "cart/model/p8scii.h"
#include "common/theme.h"
#include "font/glyphs.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>

namespace font {

using common::grid;

// Not translated, as it has to be in PICO-8's letters.
constexpr auto pangram = "the quick brown fox jumps over THE LAZY DOG 0123456789!?";

SampleText::SampleText(const canvas::Board& board)
    : m_board(board), m_text(canvas::described(new QLineEdit(pangram), tr("Sample text"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, grid, grid, grid);
    column->addWidget(m_text);
    column->addSpacing(12 * grid);
    column->addStretch();
    connect(m_text, &QLineEdit::textChanged, this, qOverload<>(&QWidget::update));
    connect(&board, &canvas::Board::changed, this,
            [this] { update(0, m_text->geometry().bottom() + 1, width(), height()); });
}

void SampleText::paintEvent(QPaintEvent*) {
    const QRect room = rect().adjusted(0, m_text->geometry().bottom() + grid, -grid, -grid);
    const FontView font = std::span(m_board.data()).first(lang::FontSnippet::size);
    const QImage screen =
        canvas::printed(cart::toP8scii(m_text->text().toStdString()), {.font = font, .usesFont = true, .wraps = true});
    const int lines = std::min(2 * font[Height] + 5, screen.height());
    const int scale = std::max(1, std::min(room.width() / screen.width(), room.height() / lines));
    QPainter painter(this);
    painter.setClipRect(room);
    painter.fillRect(room, Qt::black);
    painter.drawImage(QRect(room.topLeft(), screen.size() * scale), screen);
}

} // namespace font
