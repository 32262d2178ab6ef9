#pragma once

#include "document/document.h"

namespace document {

/// A stretch of code that is replaced again and again, as one undo step. The step is dropped if it ends as it began.
class Rewrite {
public:
    /// `range` is of the document's source as it is now, and lies in one file. `step` gets a gesture if it has none.
    Rewrite(Document& document, lang::Range range, Step step);
    /// The same stretch as it is now, for another step.
    Rewrite again(Step step) const;

    /// `text` is P8SCII. False, with nothing done, if something else has changed that code, such as a reload.
    bool set(std::string_view text);
    bool restore() { return write(m_original); }

    int gesture() const { return m_step.gesture; }

private:
    bool write(std::string utf8);

    Document* m_document;
    std::string m_file;
    size_t m_offset = 0;
    std::string m_original, m_current;
    Step m_step;
};

} // namespace document
