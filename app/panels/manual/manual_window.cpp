#include "panels/manual/manual_window.h"

#include "code/popups/item_list.h"
#include "common/theme.h"
#include "panels/manual/page_view.h"

#include <QLineEdit>
#include <QScreen>
#include <QShortcut>

namespace manual {

using common::grid;

ManualWindow::ManualWindow()
    : m_index(new QWidget), m_search(new QLineEdit),
      m_contents(new code::ItemList(tr("Contents"), tr("No section has all of those words."))), m_view(new PageView) {
    setWindowTitle(tr("Manual"));
    setWindowFlags(Qt::Window);
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumWidth(80 * grid);
    resize(QSize(260 * grid, 190 * grid).boundedTo(screen()->availableSize() * 0.9));
    move(screen()->availableGeometry().center() - rect().center() - QPoint(0, 4 * grid)); // its frame comes on top
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);

    m_index->setFixedWidth(64 * grid);
    auto* column = new QVBoxLayout(m_index);
    column->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    column->setSpacing(2 * grid);
    column->addWidget(m_search);
    column->addWidget(m_contents);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_index);
    layout->addWidget(m_view, 1);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        list(m_view->page());
        showRow(m_contents->row());
    });
    connect(m_contents, &code::ItemList::rowChanged, this, &ManualWindow::showRow, Qt::QueuedConnection);
    connect(m_view, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        openAt((link.path().isEmpty() ? m_view->page() : QString()) + link.toString());
    });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_index->show();
        m_search->selectAll();
        m_search->setFocus();
    });
}

void ManualWindow::openAt(const QString& address) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_search->clear();
    m_view->showAt(address, {});
    list(address);
}

QStringList ManualWindow::words() const {
    return m_search->text().split(' ', Qt::SkipEmptyParts);
}

void ManualWindow::list(const QString& currentAddress) {
    const QStringList wanted = words();
    const auto hasWords = [&wanted](const QString& text) {
        return std::ranges::all_of(wanted,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<code::Item> items;
    QString title;
    int row = 0;
    for (int id = 0; id < m_sections.size(); ++id) {
        const Section& section = m_sections[id];
        if (section.beginsPage)
            title = section.heading;
        if (!wanted.isEmpty()) {
            if (hasWords(section.text))
                items.append({.text = section.heading, .detail = section.beginsPage ? QString() : title, .id = id});
        } else if (section.beginsPage || section.page == m_view->page()) {
            row = section.address() == currentAddress ? static_cast<int>(items.size()) : row;
            items.append({.text = section.heading, .depth = section.beginsPage ? 0 : 1, .id = id});
        }
    }
    const auto relevance = [&](const code::Item& item) {
        return std::pair(hasWords(item.text), m_sections[item.id].text.count(wanted.front(), Qt::CaseInsensitive));
    };
    if (!wanted.isEmpty())
        std::ranges::stable_sort(items, std::greater(), relevance);
    const QSignalBlocker quiet(m_contents);
    m_contents->setItems(items);
    m_contents->setRow(row);
}

void ManualWindow::showRow(int row) {
    if (row < 0 || row != m_contents->row())
        return;
    const QString address = m_sections[m_contents->items()[row].id].address();
    m_view->showAt(address, words());
    if (words().isEmpty())
        list(address);
}

/// In a narrow window, beside the studio, the page needs all the room.
void ManualWindow::resizeEvent(QResizeEvent*) {
    m_index->setVisible(width() >= 160 * grid);
}

bool ManualWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_search && event->type() == QEvent::KeyPress)
        return m_contents->moveFor(*static_cast<QKeyEvent*>(event));
    return QDialog::eventFilter(watched, event);
}

} // namespace manual
