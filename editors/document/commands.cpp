#include "document/commands.h"

#include <ranges>

namespace document {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\n';
}

} // namespace

size_t trimSameEnds(std::string_view& one, std::string_view& other) {
    const size_t start = std::ranges::mismatch(one, other).in1 - one.begin();
    one.remove_prefix(start);
    other.remove_prefix(start);
    const size_t end = std::ranges::mismatch(std::views::reverse(one), std::views::reverse(other)).in1 - one.rbegin();
    one.remove_suffix(end);
    other.remove_suffix(end);
    return start;
}

EditCode::EditCode(Project& project, const std::vector<lang::FileEdit>& edits, const Step& step)
    : QUndoCommand(step.name.isEmpty() ? Project::tr("Typing") : step.name), m_project(project), m_step(step) {
    for (const lang::FileEdit& edit : edits) {
        Buffer* const file = project.bufferNamed(edit.file);
        m_fits = m_fits && file && !file->failure() && edit.offset <= file->code().size() &&
                 edit.removed <= file->code().size() - edit.offset;
        if (m_fits)
            m_replacements.push_back(
                {file, edit.offset, file->code().substr(edit.offset, edit.removed), edit.inserted});
    }
    std::ranges::stable_sort(m_replacements, {}, [](const Replacement& replacement) {
        return std::tuple(std::string_view(replacement.file->name()), replacement.offset, replacement.before.size());
    });
    const auto overlap = [](const Replacement& first, const Replacement& second) {
        return first.file == second.file && first.offset + first.before.size() > second.offset;
    };
    m_fits = m_fits && std::ranges::adjacent_find(m_replacements, overlap) == m_replacements.end() && !generatedFile();
    setObsolete(!m_fits || changesNothing());
}

const Buffer* EditCode::generatedFile() const {
    const auto found = std::ranges::find_if(m_replacements, &Buffer::isGenerated, &Replacement::file);
    return found == m_replacements.end() ? nullptr : found->file;
}

bool EditCode::changesNothing() const {
    return std::ranges::all_of(m_replacements, [](const Replacement& one) { return one.before == one.after; });
}

void EditCode::apply(bool forward, bool isReplayed) {
    std::vector<lang::FileEdit> edits;
    std::vector<const Buffer*> pictures;
    for (auto next = m_replacements.begin(); next != m_replacements.end();) {
        Buffer& file = *next->file;
        if (next->era != file.era()) {
            ++next;
            continue;
        }
        const bool wasArt = file.isArt();
        const size_t editsBefore = edits.size();
        std::string& code = file.codeToEdit();
        std::string result;
        size_t copied = 0;
        for (size_t growth = 0; next != m_replacements.end() && next->file == &file; ++next) {
            const size_t offset = next->offset + (forward ? 0 : growth);
            const std::string& removed = forward ? next->before : next->after;
            const std::string& inserted = forward ? next->after : next->before;
            result.append(code, copied, offset - copied).append(inserted);
            copied = offset + removed.size();
            growth += next->after.size() - next->before.size();
            edits.push_back({file.name(), offset, removed.size(), inserted});
        }
        code = std::move(result.append(code, copied));
        // A stroke changes no code, so nothing is analysed again.
        if (wasArt || file.isArt()) {
            edits.resize(editsBefore);
            pictures.push_back(&file);
        }
    }
    std::ranges::reverse(edits);
    const auto editsOf = [&](const OpenCart& cart) {
        std::vector<lang::FileEdit> own = edits;
        std::erase_if(own, [&](const lang::FileEdit& edit) { return !cart.uses(*m_project.bufferNamed(edit.file)); });
        return own;
    };
    const auto isChanged = [&](const OpenCart& cart) {
        return std::ranges::any_of(m_replacements, [&](const Replacement& one) {
            return cart.uses(*one.file) && one.era == one.file->era() && std::ranges::count(pictures, one.file) == 0;
        });
    };
    for (OpenCart& cart : m_project.m_carts) {
        if (!cart.buffer().failure() && std::ranges::count(m_replacements, &cart.buffer(), &Replacement::file) > 0)
            m_project.setListed(cart, true);
    }
    m_project.announce(
        isChanged, [&] { emit m_project.codeEdited(edits, isReplayed); },
        [&](OpenCart& cart) { emit cart.codeEdited(editsOf(cart), isReplayed); });
    for (const Buffer* picture : pictures)
        emit m_project.assetFileEdited(*picture);
}

void EditCode::replay(bool forward) {
    apply(forward, m_step.editor.isEmpty());
    if (!m_step.editor.isEmpty())
        emit m_project.codeReplayed(m_step.editor, m_replacements.front().file->name(), m_replacements.front().offset);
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

void EditCode::Replacement::widenTo(const Replacement& next) {
    std::string first = file->code();
    first.replace(next.offset, next.after.size(), next.before).replace(offset, after.size(), before);
    std::string_view old = first;
    std::string_view now = file->code();
    offset = trimSameEnds(old, now);
    before = old;
    after = now;
}

bool EditCode::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const EditCode*>(command);
    if (next.m_step.gesture != m_step.gesture || next.m_replacements.size() != m_replacements.size())
        return false;
    if (Replacement& only = m_replacements.front(); m_step.gesture != 0 && m_replacements.size() == 1 &&
                                                    only.file->isArt() && next.m_replacements[0].file == only.file) {
        only.widenTo(next.m_replacements[0]);
        setObsolete(changesNothing());
        return true;
    }
    std::vector<Replacement> merged = m_replacements;
    size_t growth = 0;
    for (size_t index = 0; index < merged.size(); ++index) {
        const Replacement& later = next.m_replacements[index];
        if (later.file != merged.front().file || later.file != merged[index].file ||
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

EditData::EditData(OpenCart& cart, const cart::Data& data, const Step& step)
    : QUndoCommand(step.name), m_cart(cart), m_step(step) {
    const cart::Data& before = cart.cart().data;
    for (int address = 0; address < cart::layout::dataSize; ++address) {
        if (before[address] != data[address])
            m_changes.emplace_hint(m_changes.end(), address, Change{before[address], data[address]});
    }
}

void EditData::write(uint8_t Change::* side) {
    if (m_wasDone)
        emit m_cart.project().aboutToReplay(m_cart);
    DataEdit edit{{}, m_step.editor, std::exchange(m_wasDone, true), side == &Change::before ? m_step.from : m_step.to};
    for (const auto& [address, change] : m_changes) {
        m_cart.buffer().cartToEdit().data[address] = change.*side;
        edit.addresses.push_back(address);
    }
    emit m_cart.dataEdited(edit);
}

bool EditData::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const EditData*>(command);
    if (next.m_step.gesture != m_step.gesture || &next.m_cart != &m_cart)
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

void Exchange::redo() {
    if (std::exchange(m_wasDone, true))
        emit m_cart.project().aboutToReplay(m_cart);
    exchange(m_cart);
}

SetNote::SetNote(OpenCart& cart, std::string key, std::string value, const QString& name)
    : Exchange(cart, name), m_key(std::move(key)), m_other(std::move(value)) {}

void SetNote::exchange(OpenCart& cart) {
    cart::Notes& notes = cart.buffer().cartToEdit().notes;
    std::swap(notes[m_key], m_other);
    if (notes[m_key].empty())
        notes.erase(m_key);
    emit cart.noteChanged(QString::fromStdString(m_key));
}

ReplaceCart::ReplaceCart(OpenCart& cart, cart::Cart other) : Exchange(cart, {}), m_other(std::move(other)) {}

void ReplaceCart::exchange(OpenCart& cart) {
    std::swap(cart.buffer().cartToEdit(), m_other);
    cart.project().announceReplacement(cart.buffer());
}

SetLabel::SetLabel(OpenCart& cart, const std::optional<cart::Picture>& label, const Step& step)
    : Exchange(cart, step.name), m_other(label), m_gesture(step.gesture) {}

bool SetLabel::mergeWith(const QUndoCommand* command) {
    const auto& next = *static_cast<const SetLabel*>(command);
    if (next.m_gesture != m_gesture || &next.openCart() != &openCart())
        return false;
    setObsolete(m_other == openCart().cart().label);
    return true;
}

void SetLabel::exchange(OpenCart& cart) {
    std::swap(cart.buffer().cartToEdit().label, m_other);
    emit cart.labelChanged();
}

} // namespace document
