#include "canvas/board.h"

#include <QScopedValueRollback>

namespace canvas {

using document::Document;

Board::Board(Document& document, Store& store) : m_document(document), m_store(store), m_bounds(extentOf(surface())) {
    const auto follow = [this] {
        if (!m_isWriting) {
            interrupt();
            if (m_floating)
                select({});
        }
        emit changed();
    };
    connect(&store, &Store::changed, this, follow);
    connect(&document, &Document::opened, this, [this] {
        interrupt();
        select({});
    });
}

DraftData Board::draft() const {
    return {data(), surface(), target(), m_wraps ? m_bounds : QRect(), empty(), m_selection, m_store.cells()};
}

Area Board::targetArea() const {
    if (selection().isNull())
        return Area(m_bounds);
    Cells cells = m_selection.cells();
    std::erase_if(cells, [this](QPoint cell) { return !m_bounds.contains(cell); });
    return Area(cells);
}

void Board::setBounds(const QRect& bounds) {
    interrupt();
    m_bounds = bounds;
    select({});
}

void Board::selectArea(Area area) {
    m_selection = std::move(area);
    m_floating.reset();
    emit changed();
}

int Board::begin(const QString& name) {
    interrupt();
    m_edit = Edit{{name, nameOf(surface()), m_document.newGesture()}, content(), m_selection};
    return m_edit->step.gesture;
}

void Board::show(const SurfaceContent& content) {
    if (!m_store.needsPermission(m_edit->start.data, content.data)) {
        m_held.reset();
        write(content);
    } else {
        m_held = content.data;
        write(m_edit->start);
    }
    emit changed();
}

void Board::show(const Floating& floating) {
    DraftData result{floating.beneath.data, surface(), m_bounds, {}, empty(), floating.area, floating.beneath.cells};
    result.write(floating.block, floating.area.box.topLeft(), !floating.isOpaque);
    m_selection = floating.area;
    m_floating = floating;
    m_withFloating = result.content();
    show(m_withFloating);
}

bool Board::end() {
    m_edit->isOver = true;
    if (!m_held)
        return true;
    const cart::Data wanted = *m_held;
    if (!m_store.permits(wanted) || !m_edit) {
        cancel();
        return false;
    }
    m_held.reset();
    write(wanted);
    return true;
}

void Board::cancel() {
    if (!m_edit)
        return;
    m_held.reset();
    write(m_edit->start);
    selectArea(m_edit->selection);
    m_edit.reset();
}

bool Board::edit(const QString& name, const SurfaceContent& content) {
    begin(name);
    show(content);
    return end();
}

Board::Floating Board::lift() const {
    if (isFloating())
        return *m_floating;
    DraftData beneath = draft();
    const Area area = targetArea();
    Block block(area.box.width(), area.box.height(), empty());
    for (const QPoint cell : area.cells()) {
        block.at(cell.x() - area.box.x(), cell.y() - area.box.y()) = beneath.at(cell);
        beneath.set(cell, empty());
    }
    return {block, area, beneath.content()};
}

void Board::put(const QString& name, const Floating& floating) {
    begin(name);
    show(floating);
    end();
}

void Board::reshape(const QString& name, const std::function<Block(const Block&)>& change) {
    Floating floating = lift();
    floating.block = change(floating.block);
    floating.area.mask = change(floating.area.mask);
    if (!selection().isNull())
        return put(name, floating);
    DraftData result = draft();
    result.write(floating.block, floating.area.box.topLeft());
    edit(name, result.content());
}

void Board::clear(const QString& name) {
    edit(name, lift().beneath);
}

void Board::write(const SurfaceContent& content) {
    const QScopedValueRollback writing(m_isWriting, true);
    if (surface() == Surface::Level)
        m_store.writeCells(content.cells, m_edit->step);
    else
        m_store.write(content.data, m_edit->step);
}

void Board::interrupt() {
    const bool wasEditing = isEditing();
    m_edit.reset();
    m_held.reset();
    if (wasEditing)
        emit interrupted();
}

} // namespace canvas
