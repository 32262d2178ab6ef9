#pragma once

#include "document/document.h"
#include "lang/syntax/edits.h"

#include <QString>

/// Places in the cart's code and in included files. Offsets count bytes of UTF-8 from the start of a file.
namespace code {

/// What one editor shows: a tab of the cart or of an included cart, or all of an included text file.
struct EditorPage {
    /// As in lang::Position.
    std::string file;
    int tab = 0;

    bool operator==(const EditorPage&) const = default;
};

struct TextSpan {
    std::string file;
    size_t begin = 0;
    size_t end = 0;

    bool operator==(const TextSpan&) const = default;
    /// Both ends count, as a cursor may stand at either.
    bool touches(const std::string& otherFile, size_t offset) const {
        return offset >= begin && offset <= end && file == otherFile;
    }
};

TextSpan spanOf(const lang::Source& source, lang::Range range);

/// Where each tab lies in the code of a file. A text file is one tab.
class Tabs {
public:
    Tabs(std::string_view code, const std::string& file);
    /// Of the cart in front.
    explicit Tabs(const document::Document& document) : Tabs(document.cart().code, document.file()) {}

    int count() const { return static_cast<int>(m_tabs.size()); }
    std::string_view text(int tab) const { return m_tabs[tab]; }
    size_t start(int tab) const { return m_tabs[tab].data() - m_code.data(); }
    size_t end(int tab) const { return start(tab) + m_tabs[tab].size(); }
    /// A separator belongs to the tab before it.
    int at(size_t offset) const;

private:
    std::string_view m_code;
    std::vector<std::string_view> m_tabs;
};

/// The comment that names a tab, its number, or the name of a file other than `cart`; as shown text.
QString titleOf(const EditorPage& page, const Tabs& tabs, const std::string& cart);

/// Gives a place the name that its file has now.
template <typename Place>
void followRenames(Place& place, const document::Renames& renames) {
    if (const auto found = renames.find(place.file); found != renames.end())
        place.file = found->second;
}

size_t lineStart(std::string_view code, size_t offset);
size_t lineEnd(std::string_view code, size_t offset);
/// The line that holds `offset`, without blanks at its ends.
std::string_view trimmedLine(std::string_view code, size_t offset);
int countCharacters(std::string_view utf8);

/// Leads between offsets and positions in one file, whose code must outlive it.
class LineIndex {
public:
    LineIndex(std::string_view code, std::string file);

    const Tabs& tabs() const { return m_tabs; }
    /// A place past the end of its line or tab is that end.
    size_t offset(const lang::Position& position) const;
    lang::Position position(size_t offset) const;

private:
    int lineAt(size_t offset) const;

    std::string_view m_code;
    std::string m_file;
    Tabs m_tabs;
    std::vector<size_t> m_starts;
};

/// Says where the bytes of one file are after the edits of Document::codeEdited().
class OffsetMap {
public:
    struct Change {
        size_t offset, removed, newOffset, inserted;
    };

    OffsetMap(const std::vector<lang::FileEdit>& edits, std::string file);

    /// What is inserted at `offset` goes before it. A byte that was replaced stays within its replacement.
    size_t map(size_t offset) const;
    bool removes(size_t offset) const;
    /// Leaves a span of another file alone.
    void move(TextSpan& span) const;
    const std::string& file() const { return m_file; }
    /// From first to last.
    const std::vector<Change>& changes() const { return m_changes; }

private:
    const Change* lastUpTo(size_t offset) const;

    std::string m_file;
    std::vector<Change> m_changes;
};

/// One for each file that was edited.
std::vector<OffsetMap> offsetMaps(const std::vector<lang::FileEdit>& edits);

/// Whether any of the edits brings in a separator of tabs.
bool insertsTabs(const std::vector<lang::FileEdit>& edits);

/// The bytes of a page, with their shown text (see common/glyph_text.h). Here offsets count from the page's start.
class PageText {
public:
    void assign(std::string_view bytes);

    const std::string& bytes() const { return m_bytes; }
    const QString& shown() const { return m_shown; }
    size_t offset(qsizetype position) const { return m_offsets[std::clamp<qsizetype>(position, 0, m_shown.size())]; }
    int position(size_t offset) const;

private:
    std::string m_bytes;
    QString m_shown;
    std::vector<size_t> m_offsets{0};
};

/// P8SCII, such as a name from the analysis, as shown text.
QString shownName(std::string_view p8scii);

} // namespace code
