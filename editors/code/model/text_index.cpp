#include "code/model/text_index.h"

#include "cart/files/cart_file.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "cart/model/tabs.h"
#include "common/glyph_text.h"

#include <QCoreApplication>

namespace code {

TextSpan spanOf(const lang::Source& source, lang::Range range) {
    lang::Source::Origin begin = source.origin(range.begin);
    const lang::Source::Origin end = source.origin(range.end);
    const bool inOneFile = end.file == begin.file && end.offset >= begin.offset;
    return {std::move(begin.file), begin.offset, inOneFile ? end.offset : begin.offset + range.end - range.begin};
}

Tabs::Tabs(std::string_view code, const std::string& file)
    : m_code(code), m_tabs(cart::formatOf(file) ? cart::splitTabs(code) : std::vector{code}) {}

int Tabs::at(size_t offset) const {
    int tab = count() - 1;
    while (start(tab) > offset)
        --tab;
    return tab;
}

QString titleOf(const EditorPage& page, const Tabs& tabs, const std::string& cart) {
    if (page.file != cart)
        return common::toShown(page.file) + (tabs.count() > 1 ? ':' + QString::number(page.tab, 16) : QString());
    const QString title = common::toShown(cart::tabTitle(tabs.text(page.tab)).substr(0, 120));
    return title.isEmpty() ? QCoreApplication::translate("code::CodePane", "Tab %1").arg(page.tab) : title;
}

size_t lineStart(std::string_view code, size_t offset) {
    return code.substr(0, offset).rfind('\n') + 1;
}

size_t lineEnd(std::string_view code, size_t offset) {
    return std::min(code.find('\n', offset), code.size());
}

std::string_view trimmedLine(std::string_view code, size_t offset) {
    const size_t start = lineStart(code, offset);
    return cart::trimmed(code.substr(start, lineEnd(code, start) - start));
}

int countCharacters(std::string_view utf8) {
    int count = 0;
    for (; !utf8.empty(); ++count)
        utf8.remove_prefix(cart::firstCharacter(utf8).length);
    return count;
}

LineIndex::LineIndex(std::string_view code, std::string file)
    : m_code(code), m_file(std::move(file)), m_tabs(code, m_file) {
    for (size_t start = 0; start <= code.size(); start = lineEnd(code, start) + 1)
        m_starts.push_back(start);
}

int LineIndex::lineAt(size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()) - 1;
}

size_t LineIndex::offset(const lang::Position& position) const {
    const int tab = std::clamp(position.tab, 0, m_tabs.count() - 1);
    const int first = lineAt(m_tabs.start(tab));
    size_t at = m_starts[first + std::clamp(position.line - 1, 0, lineAt(m_tabs.end(tab)) - first)];
    const size_t end = std::min(lineEnd(m_code, at), m_tabs.end(tab));
    for (int column = 1; column < position.column && at < end; ++column)
        at += cart::firstCharacter(m_code.substr(at)).length;
    return std::max(at, m_tabs.start(tab));
}

lang::Position LineIndex::position(size_t offset) const {
    const int tab = m_tabs.at(offset);
    offset = std::min(offset, m_tabs.end(tab));
    const int line = lineAt(offset);
    return {m_file, tab, line - lineAt(m_tabs.start(tab)) + 1,
            countCharacters(m_code.substr(m_starts[line], offset - m_starts[line])) + 1};
}

OffsetMap::OffsetMap(const std::vector<lang::FileEdit>& edits, std::string file) : m_file(std::move(file)) {
    size_t growth = 0;
    for (const lang::FileEdit& edit : std::views::reverse(edits)) {
        if (edit.file != m_file)
            continue;
        m_changes.push_back({edit.offset, edit.removed, edit.offset + growth, edit.inserted.size()});
        growth += edit.inserted.size() - edit.removed;
    }
}

const OffsetMap::Change* OffsetMap::lastUpTo(size_t offset) const {
    const auto after = std::ranges::upper_bound(m_changes, offset, {}, &Change::offset);
    return after == m_changes.begin() ? nullptr : &*std::prev(after);
}

size_t OffsetMap::map(size_t offset) const {
    const Change* change = lastUpTo(offset);
    if (!change)
        return offset;
    const size_t depth = offset - change->offset;
    return change->newOffset +
           (depth < change->removed ? std::min(depth, change->inserted) : change->inserted + depth - change->removed);
}

bool OffsetMap::removes(size_t offset) const {
    const Change* change = lastUpTo(offset);
    return change && offset - change->offset < change->removed;
}

void OffsetMap::move(TextSpan& span) const {
    if (span.file != m_file)
        return;
    span.begin = map(span.begin);
    span.end = map(span.end);
}

std::vector<OffsetMap> offsetMaps(const std::vector<lang::FileEdit>& edits) {
    std::vector<OffsetMap> maps;
    for (const lang::FileEdit& edit : edits) {
        if (maps.empty() || maps.back().file() != edit.file)
            maps.emplace_back(edits, edit.file);
    }
    return maps;
}

bool insertsTabs(const std::vector<lang::FileEdit>& edits) {
    return std::ranges::any_of(
        edits, [](const lang::FileEdit& edit) { return edit.inserted.find(cart::tabSeparator) != std::string::npos; });
}

void PageText::assign(std::string_view bytes) {
    // Only what differs is converted, between two bytes of ASCII: no character reaches over one of those.
    const std::string_view before = m_bytes;
    const auto isAscii = [](char byte) { return static_cast<uint8_t>(byte) < 0x80; };
    const std::reverse_iterator same(std::ranges::mismatch(before, bytes).in1);
    const size_t start = before.rend() - std::find_if(same, before.rend(), isAscii);
    const auto differing = std::mismatch(before.rbegin(), before.rend() - start, bytes.rbegin(), bytes.rend() - start);
    const size_t end = std::find_if(differing.first.base(), before.end(), isAscii) - before.begin();
    const size_t growth = bytes.size() - before.size();

    std::vector<size_t> offsets;
    const QString shown = common::toShown(bytes.substr(start, end + growth - start), &offsets);
    const int first = position(start);
    const int last = position(end);
    m_shown.replace(first, last - first, shown);
    const auto rest = m_offsets.erase(m_offsets.begin() + first, m_offsets.begin() + last);
    std::for_each(rest, m_offsets.end(), [growth](size_t& offset) { offset += growth; });
    std::ranges::for_each(offsets, [start](size_t& offset) { offset += start; });
    m_offsets.insert(rest, offsets.begin(), offsets.end() - 1);
    m_bytes = bytes;
}

int PageText::position(size_t offset) const {
    return std::ranges::lower_bound(m_offsets, std::min(offset, m_bytes.size())) - m_offsets.begin();
}

QString shownName(std::string_view p8scii) {
    return common::toShown(cart::toUtf8(p8scii));
}

} // namespace code
