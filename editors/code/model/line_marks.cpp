#include "code/model/line_marks.h"

#include "document/document.h"

namespace code {
namespace {

size_t hashOfLine(std::string_view code, size_t offset) {
    return std::hash<std::string_view>()(trimmedLine(code, offset));
}

void anchor(LineMark& mark, std::string_view code, size_t offset) {
    offset = std::min(code.find_first_not_of(" \t", lineStart(code, offset)), code.size());
    mark.span.begin = mark.span.end = offset;
    mark.hash = hashOfLine(code, offset);
}

/// The lines that some stretches of code touch, by their text.
class Lines {
public:
    void add(std::string_view code, size_t begin, size_t end) {
        for (size_t start = lineStart(code, begin); start <= end; start = lineEnd(code, start) + 1)
            m_starts[hashOfLine(code, start)].push_back(start);
    }

    /// The line with that text which is nearest to `offset`; or else `offset`.
    size_t nearest(size_t hash, size_t offset) const {
        const auto found = m_starts.find(hash);
        if (found == m_starts.end())
            return offset;
        return std::ranges::min(found->second, {},
                                [offset](size_t start) { return std::max(start, offset) - std::min(start, offset); });
    }

private:
    std::unordered_map<size_t, std::vector<size_t>> m_starts;
};

/// Null for a file that cannot be read.
const LineIndex* indexOf(std::map<std::string, LineIndex>& known, const document::Document& document,
                         const std::string& file) {
    if (const auto found = known.find(file); found != known.end())
        return &found->second;
    const std::string* code = document.code(file);
    return code ? &known.try_emplace(file, *code, file).first->second : nullptr;
}

} // namespace

void LineMarks::set(LineMark::Kind kind, Placed marks) {
    std::erase_if(m_marks, [kind](const LineMark& mark) { return mark.kind == kind; });
    std::map<std::string, LineIndex> indexes;
    for (auto& [position, mark] : marks) {
        const LineIndex* index = position.line > 0 ? indexOf(indexes, m_document, position.file) : nullptr;
        if (!index || position.tab >= index->tabs().count())
            continue;
        mark.kind = kind;
        mark.span.file = m_document.currentName(position.file);
        anchor(mark, *m_document.code(position.file), index->offset(position));
        m_marks.push_back(std::move(mark));
    }
}

LineMarks::Placed LineMarks::placed(LineMark::Kind kind) const {
    Placed marks;
    std::map<std::string, LineIndex> indexes;
    for (const LineMark& mark : m_marks) {
        if (const LineIndex* index = mark.kind == kind ? indexOf(indexes, m_document, mark.span.file) : nullptr) {
            marks.emplace_back(index->position(mark.span.begin), mark);
            marks.back().first.column = 1;
        }
    }
    return marks;
}

void LineMarks::follow(const OffsetMap& map) {
    const std::string* code = m_document.code(map.file());
    if (!code)
        return;
    std::optional<Lines> inserted;
    for (LineMark& mark : m_marks) {
        if (mark.span.file != map.file())
            continue;
        size_t offset = map.map(mark.span.begin);
        if (map.removes(mark.span.begin)) {
            if (!inserted) {
                inserted.emplace();
                for (const OffsetMap::Change& change : map.changes())
                    inserted->add(*code, change.newOffset, change.newOffset + change.inserted);
            }
            offset = inserted->nearest(mark.hash, offset);
        }
        const size_t hash = mark.hash;
        anchor(mark, *code, offset);
        if (mark.kind == LineMark::Kind::Error && mark.hash != hash)
            mark.span.begin = std::string::npos;
    }
    std::erase_if(m_marks, [](const LineMark& mark) { return mark.span.begin == std::string::npos; });
}

void LineMarks::follow(const document::Renames& renames) {
    for (LineMark& mark : m_marks)
        followRenames(mark.span, renames);
}

void LineMarks::findAgain() {
    std::map<std::string, Lines> files;
    for (LineMark& mark : m_marks) {
        const std::string* code = m_document.code(mark.span.file);
        if (!code)
            continue;
        const auto [lines, isNew] = files.try_emplace(mark.span.file);
        if (isNew)
            lines->second.add(*code, 0, code->size());
        anchor(mark, *code, lines->second.nearest(mark.hash, mark.span.begin));
    }
}

} // namespace code
