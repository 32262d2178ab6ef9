#include "document/rewrite.h"

#include "cart/model/p8scii.h"

namespace document {

Rewrite::Rewrite(Document& document, lang::Range range, Step step) : m_document(&document), m_step(std::move(step)) {
    m_step.gesture = m_step.gesture ? m_step.gesture : document.newGesture();
    for (const lang::FileEdit& edit : lang::toFileEdits(*document.source(), std::array{lang::TextEdit{range, {}}})) {
        m_file = edit.file;
        m_offset = edit.offset;
        m_original = m_current = document.code(m_file)->substr(m_offset, edit.removed);
    }
}

Rewrite Rewrite::again(Step step) const {
    Rewrite next = *this;
    next.m_original = m_current;
    next.m_step = std::move(step);
    return next;
}

bool Rewrite::set(std::string_view text) {
    return write(text == cart::toP8scii(m_original) ? m_original : cart::toUtf8(text));
}

bool Rewrite::write(std::string utf8) {
    const std::string* code = m_file.empty() ? nullptr : m_document->code(m_file);
    if (!code || m_offset > code->size() || code->compare(m_offset, m_current.size(), m_current) != 0)
        return false;
    const size_t removed = std::exchange(m_current, std::move(utf8)).size();
    return m_document->editCode({{m_file, m_offset, removed, m_current}}, m_step);
}

} // namespace document
