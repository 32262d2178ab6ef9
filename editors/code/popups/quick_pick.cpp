#include "code/popups/quick_pick.h"

#include "common/enter_key.h"
#include "common/glyph_text.h"
#include "common/theme.h"

#include <QLineEdit>

namespace code {
namespace {

using common::grid;

constexpr int mostRows = 12;

} // namespace

void blendIn(ItemList* list) {
    common::setLook(list, "blended", "true");
    list->setFocusPolicy(Qt::NoFocus);
}

QuickPick::QuickPick(QWidget* parent, Responder respond, Acceptor accept)
    : QFrame(parent, Qt::Popup), m_respond(std::move(respond)), m_accept(std::move(accept)), m_field(new QLineEdit),
      m_hint(new QLabel), m_list(new ItemList(tr("Choices"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(this, "surface", "popup");
    blendIn(m_list);
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setWordWrap(true);
    m_hint->setMargin(grid);
    m_field->setMaxLength(200);
    m_field->installEventFilter(this);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(grid, 0, grid, 0);
    top->addWidget(m_field);
    top->addWidget(m_hint);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(grid, 2 * grid, grid, 2 * grid);
    layout->setSpacing(grid * 3 / 2);
    layout->addLayout(top);
    layout->addWidget(m_list);
    connect(m_field, &QLineEdit::textEdited, this, &QuickPick::refresh);
    connect(m_list, &ItemList::chosen, this, &QuickPick::choose);
}

void QuickPick::ask(QWidget* parent, const QString& placeholder, const QString& text, Responder respond,
                    Acceptor accept) {
    auto* prompt = new QuickPick(parent, std::move(respond), std::move(accept));
    const QWidget* window = parent->window();
    prompt->setFixedWidth(std::min(140 * grid, window->width()));
    prompt->move(window->mapToGlobal(QPoint((window->width() - prompt->width()) / 2, 16 * grid)));
    prompt->m_field->setPlaceholderText(placeholder);
    prompt->m_field->setAccessibleName(placeholder);
    prompt->m_field->setText(text);
    prompt->m_field->selectAll();
    prompt->ensurePolished();
    prompt->refresh();
    prompt->show();
    prompt->m_field->setFocus();
}

void QuickPick::pick(QWidget* parent, const QString& placeholder, const QList<Item>& items, const QString& noMatch,
                     const std::function<void(int)>& accept) {
    const auto respond = [items, noMatch](const QString& text) {
        const QList<Item> found = matching(items, text);
        return Answer{found, found.isEmpty() ? noMatch : QString()};
    };
    ask(parent, placeholder, {}, respond, [accept](const Item& item, const QString&) { accept(item.id); });
}

QString QuickPick::text() const {
    return common::toShown(common::fromShown(m_field->text().trimmed()));
}

void QuickPick::refresh() {
    const Answer answer = m_respond(text());
    m_hint->setText(answer.hint);
    m_hint->setVisible(!answer.hint.isEmpty());
    common::setLook(m_hint, "tone", answer.isError ? "error" : "muted");
    m_list->setItems(answer.items);
    m_list->setVisible(!answer.items.isEmpty());
    m_list->setFixedHeight(std::min<int>(answer.items.size(), mostRows) * m_list->rowHeight());
    m_list->setRow(0);
    layout()->activate();
    setFixedHeight(layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width()) : sizeHint().height());
}

void QuickPick::choose(int row) {
    if (row < 0 || m_list->items().at(row).isDimmed)
        return;
    // What is chosen may run an event loop, in which this is deleted.
    const Acceptor accept = m_accept;
    const Item item = m_list->items().at(row);
    const QString typed = text();
    close();
    QTimer::singleShot(0, parentWidget(), [=] { accept(item, typed); });
}

bool QuickPick::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!common::isEnter(key))
        return m_list->moveFor(key);
    choose(m_list->row());
    return true;
}

} // namespace code
