#include "document/commands.h"

#include "document/included_files.h"

namespace document {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\n';
}

} // namespace

EditCode::EditCode(Document& document, std::vector<lang::FileEdit> edits, const Step& step)
    : QUndoCommand(step.name.isEmpty() ? Document::tr("Typing") : step.name), m_document(document), m_step(step) {
    for (lang::FileEdit& edit : edits) {
        std::string* code = &document.m_cart.code;
        if (!edit.file.empty()) {
            IncludedFiles::File& file = document.m_includes->file(edit.file);
            m_fits = m_fits && !file.failure;
            file.isInHistory = !file.failure;
            code = &file.code;
        }
        m_fits = m_fits && edit.offset <= code->size() && edit.removed <= code->size() - edit.offset;
        if (m_fits)
            m_replacements.push_back(
                {edit.file, code, edit.offset, code->substr(edit.offset, edit.removed), std::move(edit.inserted)});
    }
    std::ranges::stable_sort(m_replacements, {}, [](const Replacement& replacement) {
        return std::tuple(reinterpret_cast<uintptr_t>(replacement.code), replacement.offset, replacement.before.size());
    });
    const auto overlap = [](const Replacement& first, const Replacement& second) {
        return first.code == second.code && first.offset + first.before.size() > second.offset;
    };
    m_fits = m_fits && std::ranges::adjacent_find(m_replacements, overlap) == m_replacements.end();
    setObsolete(!m_fits || changesNothing());
}

EditCode::EditCode(Document& document, CodeEdit edit, const QString& name)
    : EditCode(document, std::vector<lang::FileEdit>{{{}, edit.offset, edit.removed, std::move(edit.inserted)}},
               Step{name}) {}

bool EditCode::changesNothing() const {
    return std::ranges::all_of(m_replacements, [](const Replacement& one) { return one.before == one.after; });
}

void EditCode::apply(bool forward) {
    std::vector<lang::FileEdit> edits;
    for (auto next = m_replacements.begin(); next != m_replacements.end();) {
        std::string& code = *next->code;
        std::string result;
        size_t copied = 0;
        for (size_t growth = 0; next != m_replacements.end() && next->code == &code; ++next) {
            const size_t offset = next->offset + (forward ? 0 : growth);
            const std::string& removed = forward ? next->before : next->after;
            const std::string& inserted = forward ? next->after : next->before;
            result.append(code, copied, offset - copied).append(inserted);
            copied = offset + removed.size();
            growth += next->after.size() - next->before.size();
            edits.push_back({next->file, offset, removed.size(), inserted});
        }
        code = std::move(result.append(code, copied));
    }
    std::ranges::reverse(edits);
    emit m_document.codeEdited(edits, std::exchange(m_wasDone, true));
    emit m_document.sourceChanged();
}

bool EditCode::Replacement::absorb(const Replacement& next, size_t nextOffset, bool isTyping) {
    const size_t end = offset + after.size();
    if (!isTyping) {
        if (nextOffset < offset || nextOffset + next.before.size() > end)
            return false;
        after.replace(nextOffset - offset, next.before.size(), next.after);
    } else if (!next.after.empty()) {
        const bool followsOn = !after.empty() && next.before.empty() && nextOffset == end;
        if (!followsOn || (isBlank(next.after.front()) && !isBlank(after.back())))
            return false;
        after += next.after;
    } else if (nextOffset >= offset && nextOffset + next.before.size() == end) {
        after.resize(nextOffset - offset);
    } else if (after.empty() && nextOffset + next.before.size() == offset) {
        offset = nextOffset;
        before.insert(0, next.before);
    } else if (after.empty() && nextOffset == offset) {
        before += next.before;
    } else {
        return false;
    }
    return true;
}

bool EditCode::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const EditCode*>(command);
    if (next.m_step.gesture != m_step.gesture || next.m_replacements.size() != m_replacements.size())
        return false;
    std::vector<Replacement> merged = m_replacements;
    size_t growth = 0;
    for (size_t index = 0; index < merged.size(); ++index) {
        const Replacement& later = next.m_replacements[index];
        if (later.code != merged.front().code || later.code != merged[index].code ||
            !merged[index].absorb(later, later.offset - growth, m_step.gesture == 0))
            return false;
        if (index > 0 && merged[index].offset < merged[index - 1].offset + merged[index - 1].before.size())
            return false;
        growth += m_replacements[index].after.size() - m_replacements[index].before.size();
    }
    m_replacements = std::move(merged);
    setObsolete(changesNothing());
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
    DataEdit edit{{}, m_step.editor, std::exchange(m_wasDone, true), side == &Change::before ? m_step.from : m_step.to};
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
    emit m_document.sourceChanged();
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
