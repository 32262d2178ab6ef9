#include "code/find_bar.h"

#include "code/tab_editor.h"
#include "common/glyph_text.h"
#include "common/icons.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace code {

using common::grid;

FindBar::FindBar() : m_field(new QLineEdit), m_count(new QLabel) {
    m_field->setPlaceholderText(tr("Find in all tabs"));
    m_field->setMaximumWidth(72 * grid);
    connect(m_field, &QLineEdit::textEdited, this, &FindBar::textEdited);

    const auto button = [this](const QString& icon, const QString& tip, const auto& run) {
        auto* made = new QToolButton;
        made->setIcon(common::icon(icon));
        made->setToolTip(tip);
        made->setFocusPolicy(Qt::NoFocus);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * grid, grid, 2 * grid, grid);
    layout->setSpacing(grid);
    layout->addWidget(m_field, 4);
    layout->addWidget(button("up", tr("Previous  (Shift+Enter)"), [this] { emit nextRequested(true); }));
    layout->addWidget(button("down", tr("Next  (Enter)"), [this] { emit nextRequested(false); }));
    layout->addWidget(m_count);
    layout->addStretch(1);
    layout->addWidget(button("close", tr("Close  (Esc)"), [this] { dismiss(); }));
}

void FindBar::open(const QString& shown) {
    if (!shown.isEmpty())
        m_field->setText(shown);
    show();
    m_field->selectAll();
    m_field->setFocus();
}

QString FindBar::text() const {
    return common::toShown(common::fromShown(m_field->text()));
}

int FindBar::search(const QList<TabEditor*>& editors, int current, bool backward, bool skipSelection) {
    const QString wanted = text();
    std::vector<std::pair<int, int>> matches;
    for (int index = 0; index < editors.size() && !wanted.isEmpty(); ++index) {
        const QString code = editors[index]->document()->toRawText();
        for (int at = 0; (at = code.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0; at += wanted.size())
            matches.emplace_back(index, at);
    }
    common::setLook(m_count, "tone", matches.empty() ? "error" : "muted");
    if (matches.empty()) {
        m_count->setText(wanted.isEmpty() ? QString() : tr("Not found"));
        return -1;
    }

    const QTextCursor from = editors[current]->textCursor();
    const std::pair place(current, skipSelection && !backward ? from.selectionEnd() : from.selectionStart());
    const size_t after = std::ranges::lower_bound(matches, place) - matches.begin();
    const size_t number = (after + (backward ? matches.size() - 1 : 0)) % matches.size();
    m_count->setText(tr("%1 of %2").arg(number + 1).arg(matches.size()));

    const auto [index, position] = matches[number];
    QTextCursor cursor(editors[index]->document());
    cursor.setPosition(position);
    cursor.setPosition(position + wanted.size(), QTextCursor::KeepAnchor);
    editors[index]->setTextCursor(cursor);
    editors[index]->centerCursor();
    return index;
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit nextRequested(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

void FindBar::dismiss() {
    hide();
    emit closed();
}

} // namespace code
