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
