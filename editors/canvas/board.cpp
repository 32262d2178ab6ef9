#include "canvas/board.h"

#include "canvas/shared_memory.h"

#include <QScopedValueRollback>

namespace canvas {

using document::Document;

Board::Board(Document& document, SharedMemory& memory, Surface surface)
    : m_document(document), m_memory(memory), m_surface(surface), m_bounds(extentOf(surface)) {
    const auto follow = [this] {
        if (!m_isWriting) {
            interrupt();
            if (m_floating)
                select({});
        }
        emit changed();
    };
    connect(&document, &Document::dataEdited, this, follow);
    connect(&document, &Document::cartReplaced, this, follow);
    connect(&document, &Document::opened, this, [this] {
        interrupt();
        select({});
    });
}

DraftData Board::draft() const {
    return {data(), m_surface, target(), m_wraps ? m_bounds : QRect()};
}

void Board::setBounds(const QRect& bounds) {
    interrupt();
    m_bounds = bounds;
    select({});
}

void Board::select(const QRect& cells) {
    m_selection = cells & m_bounds;
    m_floating.reset();
    emit changed();
}

int Board::begin(const QString& name) {
    interrupt();
    m_edit = Edit{{name, nameOf(m_surface), m_document.newGesture()}, data(), m_selection};
    return m_edit->step.gesture;
}

void Board::show(const cart::Data& data) {
    if (m_memory.threatened(m_surface, m_edit->start, data).none()) {
        m_held.reset();
        write(data);
    } else {
        m_held = data;
        write(m_edit->start);
    }
    emit changed();
}

void Board::show(const Floating& floating, bool skipsEmpty) {
    DraftData result{floating.beneath, m_surface, m_bounds};
    result.write(floating.block, floating.corner, skipsEmpty);
    m_selection = QRect(floating.corner, sizeOf(floating.block));
    m_floating = floating;
    m_withFloating = result.data;
    show(result.data);
}

bool Board::end() {
    m_edit->isOver = true;
    if (!m_held)
        return true;
    const cart::Data wanted = *m_held;
    if (!m_memory.permits(m_surface, wanted) || !m_edit) {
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
    select(m_edit->selection);
    m_edit.reset();
}

bool Board::edit(const QString& name, const cart::Data& data) {
    begin(name);
    show(data);
    return end();
}

Board::Floating Board::lift() const {
    if (isFloating())
        return *m_floating;
    DraftData beneath = draft();
    const Block block = beneath.read(target());
    beneath.write(Block(block.width, block.height), target().topLeft());
    return {block, target().topLeft(), beneath.data};
}

void Board::put(const QString& name, const Floating& floating) {
    begin(name);
    show(floating);
    end();
}

void Board::replace(const QString& name, const Block& block) {
    Floating floating = lift();
    floating.block = block;
    if (!m_selection.isNull())
        return put(name, floating);
    DraftData result = draft();
    result.write(block, floating.corner);
    edit(name, result.data);
}

void Board::clear(const QString& name) {
    edit(name, lift().beneath);
}

void Board::write(const cart::Data& data) {
    const QScopedValueRollback writing(m_isWriting, true);
    m_document.editData(data, m_edit->step);
}

void Board::interrupt() {
    const bool wasEditing = isEditing();
    m_edit.reset();
    m_held.reset();
    if (wasEditing)
        emit interrupted();
}

} // namespace canvas
