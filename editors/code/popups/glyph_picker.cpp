#include "code/popups/glyph_picker.h"

#include "code/model/glyph_names.h"
#include "code/popups/item_list.h"
#include "common/enter_key.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScreen>

namespace code {
namespace {

using common::grid;

constexpr int columns = 16;

} // namespace

GlyphPicker::GlyphPicker(QWidget* parent, const QString& search)
    : QFrame(parent, Qt::Popup), m_field(new QLineEdit(search)), m_about(new QLabel), m_codes(namedGlyphs()) {
    setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(this, "surface", "popup");
    m_field->setPlaceholderText(tr("Type a name, such as heart, left or hiragana ka"));
    m_field->setAccessibleName(tr("Name of a glyph"));
    m_field->installEventFilter(this);
    common::setLook(m_about, "tone", "muted");

    auto* cells = new QGridLayout;
    cells->setSpacing(0);
    const QFont font = common::codeFont();
    for (int cell = 0; const int code : std::as_const(m_codes)) {
        auto* button = new QToolButton;
        button->setFont(font);
        button->setText(common::glyph(code));
        button->setAccessibleName(glyphName(code));
        button->setFixedSize(7 * grid, 6 * grid);
        button->setFocusPolicy(Qt::NoFocus);
        button->setCheckable(true);
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, code] { pick(code); });
        cells->addWidget(button, cell / columns, cell % columns);
        m_buttons << button;
        ++cell;
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    layout->addWidget(m_field);
    layout->addLayout(cells);
    layout->addWidget(m_about);
    connect(m_field, &QLineEdit::textEdited, this, &GlyphPicker::search);
    this->search();
}

void GlyphPicker::popUp(QPoint globalPosition) {
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::min(globalPosition.x(), room.right() - width()), std::min(globalPosition.y(), room.bottom() - height()));
    show();
    m_field->setFocus();
}

void GlyphPicker::search() {
    const QString query = m_field->text().simplified();
    QList<Item> items;
    for (int cell = 0; cell < m_codes.size(); ++cell) {
        const QString name = glyphName(m_codes[cell]);
        const bool matches = std::ranges::all_of(query.split(' '), [&](const QString& word) {
            return (' ' + name).contains(' ' + word, Qt::CaseInsensitive);
        });
        m_buttons[cell]->setEnabled(matches);
        if (matches)
            items.append({.text = name, .id = cell});
    }
    const auto exact = std::ranges::find(items, query, &Item::text);
    setCurrent(items.isEmpty() ? -1 : exact != items.end() ? exact->id : items.front().id);
}

void GlyphPicker::setCurrent(int cell) {
    m_current = cell;
    for (int each = 0; each < m_buttons.size(); ++each)
        m_buttons[each]->setChecked(each == cell);
    if (cell < 0)
        return m_about->setText(tr("No glyph has that name."));
    const QString about = tr("%1 · chr(%2)").arg(glyphName(m_codes[cell])).arg(m_codes[cell]);
    m_about->setText(cell < letteredGlyphs ? tr("%1 · Shift+%2").arg(about, QChar('A' + cell)) : about);
}

bool GlyphPicker::filterKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key >= Qt::Key_A && key <= Qt::Key_Z && event.modifiers() == Qt::ShiftModifier) {
        pick(firstLetteredGlyph + key - Qt::Key_A);
    } else if (common::isEnter(event) && m_current >= 0) {
        pick(m_codes[m_current]);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_current >= 0) {
        const int step = std::array{-1, -columns, 1, columns}[key - Qt::Key_Left];
        int cell = m_current + step;
        while (m_buttons.value(cell) && !m_buttons[cell]->isEnabled())
            cell += step > 0 ? 1 : -1;
        if (m_buttons.value(cell))
            setCurrent(cell);
    } else {
        return false;
    }
    return true;
}

bool GlyphPicker::eventFilter(QObject* watched, QEvent* event) {
    if (auto* button = qobject_cast<QToolButton*>(watched);
        button && event->type() == QEvent::Enter && button->isEnabled())
        setCurrent(static_cast<int>(m_buttons.indexOf(button)));
    return event->type() == QEvent::KeyPress && filterKey(*static_cast<QKeyEvent*>(event));
}

void GlyphPicker::pick(int code) {
    close();
    emit picked(common::glyph(code));
}

} // namespace code
