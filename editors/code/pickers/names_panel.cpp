#include "code/pickers/names_panel.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "code/pickers/inserting.h"
#include "code/view/tab_editor.h"
#include "common/theme.h"

#include <QMouseEvent>

namespace code {

NamesPanel::NamesPanel(CodePane& pane)
    : ItemList(tr("Names"),
               tr("Give names to sprites, animations, flags and sounds. They appear here, to drag into the code.")),
      m_pane(pane) {
    using document::Document;
    setToolTip(tr("Drag one into the code, or double-click it."));
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setItemWidth(48 * common::grid);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &NamesPanel::refresh);
    const Document& document = pane.model().document();
    const auto soon = [this] { m_soon.start(); };
    canvas::onNotesChanged(document, this, soon);
    connect(&document, &Document::dataEdited, this, soon);
    connect(this, &ItemList::chosen, this,
            [this](int row) { insertArt(m_pane, canvas::ArtCode(m_things.at(row).code)); });
}

void NamesPanel::showEvent(QShowEvent* event) {
    refresh();
    ItemList::showEvent(event);
}

void NamesPanel::refresh() {
    if (!isVisible())
        return;
    m_held = -1;
    m_things = namedThings(m_pane.model().document(), m_pane.model().screenPalette());
    QList<Item> rows;
    for (const NamedThing& thing : m_things)
        rows.append({.text = thing.name,
                     .detail = thing.what(),
                     .badge = "♪",
                     .tone = Item::Tone::Accent,
                     .picture = thing.picture});
    setItems(rows);
}

bool NamesPanel::aimAt(QPoint point) {
    const QPoint global = viewport()->mapToGlobal(point);
    const QWidget* const under = m_pane.childAt(m_pane.mapFromGlobal(global));
    auto* const editor = under && m_pane.isVisible() ? qobject_cast<TabEditor*>(under->parentWidget()) : nullptr;
    if (!editor || under != editor->viewport())
        return false;
    editor->activateWindow();
    editor->setFocus();
    editor->setCursors({editor->cursorForPosition(under->mapFromGlobal(global))});
    return true;
}

void NamesPanel::mousePressEvent(QMouseEvent* event) {
    ItemList::mousePressEvent(event);
    m_held = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
}

void NamesPanel::mouseMoveEvent(QMouseEvent* event) {
    if (m_held >= 0)
        viewport()->setCursor(aimAt(event->pos()) ? Qt::DragCopyCursor : Qt::ClosedHandCursor);
}

void NamesPanel::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    if (const int row = std::exchange(m_held, -1); row >= 0 && aimAt(event->pos()))
        emit chosen(row);
}

void NamesPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid())
        emit chosen(index.row());
}

} // namespace code
