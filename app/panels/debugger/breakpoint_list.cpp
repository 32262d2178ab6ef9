#include "panels/debugger/breakpoint_list.h"

#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/console/place_text.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace debugger {
namespace {

bool isSameLine(const lang::Position& a, const lang::Position& b) {
    return a.line > 0 && std::tie(a.file, a.tab, a.line) == std::tie(b.file, b.tab, b.line);
}

QString addressText(int address) {
    return QStringLiteral("0x%1").arg(address, 4, 16, QChar('0'));
}

QString writeText(const debug::WriteTrap& write) {
    const auto* const bytes = std::get_if<debug::AddressRange>(&write.location);
    if (!bytes)
        return BreakpointList::tr("change of %1").arg(common::toShown(write.name));
    const QString last = bytes->size > 1 ? u'–' + addressText(bytes->first + bytes->size - 1) : QString();
    return BreakpointList::tr("write to %1").arg(addressText(bytes->first) + last);
}

} // namespace

BreakpointList::BreakpointList()
    : ItemView({tr("Breakpoint"), tr("Only if"), tr("Log")},
               tr("Click beside a line's number to stop there. A right click adds a condition, or logs instead."),
               Condition) {
    headerItem()->setToolTip(Condition, tr("Double-click to type a condition, such as hp<=0"));
    headerItem()->setToolTip(Log,
                             tr("Double-click to type expressions. They go to the console, and the game goes on."));
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(Place, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, &BreakpointList::readItem);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const Entry& entry = m_entries[indexOfTopLevelItem(const_cast<QTreeWidgetItem*>(item))]; entry.isOnLine())
            emit lineChosen(entry.breakpoint.position);
    });
}

const BreakpointList::Entry* BreakpointList::entryAt(const lang::Position& line) const {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return isSameLine(entry.breakpoint.position, line); });
    return found == m_entries.end() ? nullptr : &*found;
}

void BreakpointList::toggle(const lang::Position& line) {
    if (const Entry* entry = entryAt(line))
        remove(entry->id);
    else if (line.line > 0)
        put({0, {line}});
}

void BreakpointList::removeThoseOfRun() {
    const auto isOfRun = [](const Entry& entry) {
        const auto* const local = std::get_if<debug::Local>(&entry.write.location);
        return std::holds_alternative<debug::Field>(entry.write.location) || (local && local->cell);
    };
    if (std::erase_if(m_entries, isOfRun) > 0)
        showEntries();
}

void BreakpointList::toggle(const debug::WriteTrap& write) {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return !entry.isOnLine() && entry.write.location == write.location; });
    if (found != m_entries.end())
        remove(found->id);
    else
        put({0, {}, write});
}

void BreakpointList::put(Entry entry) {
    entry.breakpoint.position.column = 1;
    if (const auto known = std::ranges::find(m_entries, entry.id, &Entry::id); known != m_entries.end()) {
        *known = std::move(entry);
    } else {
        entry.id = ++m_lastId;
        m_entries.push_back(std::move(entry));
    }
    showEntries();
}

void BreakpointList::move(const std::map<int, lang::Position>& lines) {
    for (Entry& entry : std::exchange(m_entries, {})) {
        if (const auto line = lines.find(entry.id); line != lines.end())
            entry.breakpoint.position = line->second;
        if (!entryAt(entry.breakpoint.position))
            m_entries.push_back(std::move(entry));
    }
    showEntries();
}

void BreakpointList::remove(int id) {
    std::erase_if(m_entries, [id](const Entry& entry) { return entry.id == id; });
    showEntries();
}

void BreakpointList::removeAll() {
    m_entries.clear();
    showEntries();
}

void BreakpointList::setSource(std::shared_ptr<const lang::Source> source, bool isOnlyCart) {
    m_source = std::move(source);
    m_isOnlyCart = isOnlyCart;
    const QSignalBlocker quiet(this);
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        if (const Entry& entry = m_entries[row]; entry.isOnLine())
            topLevelItem(row)->setText(Place,
                                       panels::shortPlaceText(entry.breakpoint.position, m_source.get(), m_isOnlyCart));
    }
}

void BreakpointList::showEntries() {
    QSignalBlocker quiet(this);
    while (topLevelItemCount() > std::ssize(m_entries))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        const Entry& entry = m_entries[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(Place, entry.isOnLine()
                                 ? panels::shortPlaceText(entry.breakpoint.position, m_source.get(), m_isOnlyCart)
                                 : writeText(entry.write));
        item->setText(Condition, common::toShown(entry.breakpoint.condition));
        item->setText(Log, common::toShown(entry.breakpoint.log));
        item->setCheckState(Place, entry.isEnabled ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, entry.isOnLine()));
    }
    quiet.unblock();
    emit changed();
}

void BreakpointList::readItem(const QTreeWidgetItem* item) {
    Entry& entry = m_entries[indexOfTopLevelItem(const_cast<QTreeWidgetItem*>(item))];
    entry.breakpoint.condition = common::fromShown(item->text(Condition).trimmed());
    entry.breakpoint.log = common::fromShown(item->text(Log).trimmed());
    entry.isEnabled = item->checkState(Place) == Qt::Checked;
    emit changed();
}

void BreakpointList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete && currentItem())
        remove(m_entries[currentIndex().row()].id);
    else
        ItemView::keyPressEvent(event);
}

void BreakpointList::contextMenuEvent(QContextMenuEvent* event) {
    if (!currentItem())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Remove"), this, [this, id = m_entries[currentIndex().row()].id] { remove(id); });
    menu->addAction(tr("Remove &All"), this, &BreakpointList::removeAll);
    menu->popup(event->globalPos());
}

} // namespace debugger
