#include "document/commands.h"

namespace document {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\n';
}

} // namespace

EditCode::EditCode(Document& document, CodeEdit edit, const QString& name)
    : QUndoCommand(name), m_document(document), m_offset(edit.offset),
      m_before(document.cart().code.substr(edit.offset, edit.removed)), m_after(std::move(edit.inserted)) {
    setObsolete(m_before == m_after);
}

EditCode::EditCode(Document& document, CodeEdit edit) : EditCode(document, std::move(edit), Document::tr("Typing")) {
    m_keystroke = true;
}

void EditCode::undo() {
    replace(m_after, m_before);
}

void EditCode::redo() {
    replace(m_before, m_after);
}

void EditCode::replace(const std::string& before, const std::string& after) {
    m_document.m_cart.code.replace(m_offset, before.size(), after);
    emit m_document.codeEdited({m_offset, before.size(), after});
}

bool EditCode::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const EditCode*>(command);
    const size_t end = m_offset + m_after.size();
    if (!next.m_after.empty()) {
        const bool followsOn = !m_after.empty() && next.m_before.empty() && next.m_offset == end;
        if (!followsOn || (isBlank(next.m_after.front()) && !isBlank(m_after.back())))
            return false;
        m_after += next.m_after;
    } else if (next.m_offset >= m_offset && next.m_offset + next.m_before.size() == end) {
        m_after.resize(next.m_offset - m_offset);
    } else if (m_after.empty() && next.m_offset + next.m_before.size() == m_offset) {
        m_offset = next.m_offset;
        m_before.insert(0, next.m_before);
    } else if (m_after.empty() && next.m_offset == m_offset) {
        m_before += next.m_before;
    } else {
        return false;
    }
    setObsolete(m_before == m_after);
    return true;
}

EditData::EditData(Document& document, const cart::Data& data, const Step& step)
    : QUndoCommand(step.name), m_document(document), m_step(step) {
    const cart::Data& before = document.cart().data;
    for (int address = 0; address < cart::layout::dataSize; ++address) {
        if (before[address] != data[address])
            m_changes.emplace_hint(m_changes.end(), address, Change{before[address], data[address]});
    }
}

void EditData::write(uint8_t Change::* side) {
    DataEdit edit{{}, m_step.editor, std::exchange(m_wasDone, true)};
    for (const auto& [address, change] : m_changes) {
        m_document.m_cart.data[address] = change.*side;
        edit.addresses.push_back(address);
    }
    emit m_document.dataEdited(edit);
}

bool EditData::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const EditData*>(command);
    if (next.m_step.gesture != m_step.gesture)
        return false;
    for (const auto& [address, change] : next.m_changes) {
        Change& merged = m_changes.try_emplace(address, change).first->second;
        merged.after = change.after;
        if (merged.before == merged.after)
            m_changes.erase(address);
    }
    setObsolete(m_changes.empty());
    return true;
}

SetNote::SetNote(Document& document, std::string key, std::string value, const QString& name)
    : QUndoCommand(name), m_document(document), m_key(std::move(key)), m_other(std::move(value)) {}

void SetNote::redo() {
    cart::Notes& notes = m_document.m_cart.notes;
    std::swap(notes[m_key], m_other);
    if (notes[m_key].empty())
        notes.erase(m_key);
    emit m_document.noteChanged(QString::fromStdString(m_key));
}

ReplaceCart::ReplaceCart(Document& document, cart::Cart cart, const QString& name)
    : QUndoCommand(name), m_document(document), m_other(std::move(cart)) {}

void ReplaceCart::redo() {
    std::swap(m_document.m_cart, m_other);
    emit m_document.cartReplaced();
}

SetLabel::SetLabel(Document& document, const cart::Picture& label)
    : QUndoCommand(Document::tr("Capture Label")), m_document(document), m_other(label) {
    setObsolete(m_other == document.cart().label);
}

void SetLabel::redo() {
    std::swap(m_document.m_cart.label, m_other);
    emit m_document.labelChanged();
}

} // namespace document
