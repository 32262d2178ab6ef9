#pragma once

#include "code/model/line_mark.h"
#include "code/model/text_index.h"

namespace document {
class Document;
}

namespace code {

struct LineMark {
    enum class Kind { Heat, Breakpoint, Execution, Error, Run };

    Kind kind = Kind::Heat;
    /// Plain text.
    QString note{};
    double heat = 0;
    int64_t runs = 0;
    int id = 0;
    BreakpointMark::Look look = BreakpointMark::Look::Plain;
    /// Begins at the line's first character that is not blank.
    TextSpan span{};
    /// Of the line's text, by which it is known again when an edit replaces it.
    size_t hash = 0;
};

/// Marks that stay with their lines as the code changes. An error mark goes when its own line is edited.
class LineMarks {
public:
    using Placed = std::vector<std::pair<lang::Position, LineMark>>;

    explicit LineMarks(const document::Document& document) : m_document(document) {}

    const std::vector<LineMark>& all() const { return m_marks; }
    /// Takes the place of all marks of that kind. Those with no line, or in a file that cannot be read, are left out.
    void set(LineMark::Kind kind, Placed marks);
    Placed placed(LineMark::Kind kind) const;
    void clear() { m_marks.clear(); }

    void follow(const OffsetMap& map);
    void follow(const document::Renames& renames);
    /// For when the code has changed in unknown ways.
    void findAgain();

private:
    const document::Document& m_document;
    std::vector<LineMark> m_marks;
};

} // namespace code
