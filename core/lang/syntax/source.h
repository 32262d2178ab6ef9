#pragma once

#include "lang/syntax/diagnostic.h"
#include "lang/syntax/token.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lang {

struct IncludedCode {
    /// As in Position.
    std::string file;
    /// UTF-8 with LF line ends: all of a text file, or the code of a cart.
    std::string code;
};

/// Reads what an #include line names. Throws cart::Error if it cannot.
using IncludeReader = std::function<IncludedCode(const std::string& spelling)>;

/// An #include line, in bytes of the code that holds it.
struct IncludeLine {
    /// Without its line end.
    Range line;
    /// The file's name, without the number of a tab.
    Range name;
    bool picksTab = false;

    std::string_view nameIn(std::string_view code) const { return code.substr(name.begin, name.end - name.begin); }
};

std::vector<IncludeLine> includeLines(std::string_view code);

/// Past this many characters, includes counted in, code is refused. It is 16 times what PICO-8 allows.
constexpr size_t maxSourceLength = size_t{1} << 20;
constexpr size_t maxIncludes = 1000;

/// A cart's code with its includes expanded, and the way back from there to what the user sees.
class Source {
public:
    /// A place in Cart::code, or in what the IncludeReader gave for a file.
    struct Origin {
        std::string file;
        /// In bytes.
        size_t offset = 0;
    };
    /// Lines in a row that come from one tab of one file.
    struct Piece {
        std::string file;
        int tab = 0;
        Range range;
    };

    Source() = default;
    /// `file` is as in Position, and `code` as in cart::Cart. An include that fails is left out and reported in
    /// problems(); so is code past maxSourceLength.
    Source(std::string file, std::string_view code, const IncludeReader& read = {});

    /// The cart's own.
    const std::string& file() const { return m_files.front(); }
    /// The cart's, and then one for each #include line that could be read.
    const std::vector<std::string>& files() const { return m_files; }
    bool isInInclude(size_t offset) const { return origin(offset).file != file(); }

    /// What PICO-8 would compile, in P8SCII.
    const std::string& text() const { return m_text; }
    Position position(size_t offset) const;
    /// Undoes position(). Past the end of its line is at that end. Empty for a line that is not in text(), such as
    /// an #include line.
    std::optional<uint32_t> offset(const Position& position) const;
    Origin origin(size_t offset) const;
    /// Undoes origin(); empty as for a Position.
    std::optional<uint32_t> offset(const Origin& origin) const;
    /// The name of the tab that holds it, as UTF-8. Empty in an included file.
    std::string_view tabTitle(const Position& position) const;
    /// They make up text().
    const std::vector<Piece>& pieces() const { return m_pieces; }
    /// The line within text(), from 1.
    int expandedLine(size_t offset) const;
    /// The same for a position: one for each time that its line is included.
    std::vector<int> expandedLines(const Position& position) const;
    const std::vector<Diagnostic>& problems() const { return m_problems; }
    /// As the #include lines name them, whether they could be read or not.
    const std::vector<std::string>& includes() const { return m_spellings; }
    /// Whether the code is past maxSourceLength. text() is empty then.
    bool isTooLong() const { return m_isTooLong; }

private:
    /// Where a line of the expanded text starts, and where it came from.
    struct Line {
        uint32_t offset = 0;
        uint16_t file = 0;
        int tab = 0;
        int number = 0;
        /// Where it starts in its file.
        uint32_t byte = 0;
    };
    /// A character that takes more bytes in its file than in text().
    struct Glyph {
        uint32_t offset = 0;
        /// Of this one and all before it.
        uint32_t extraBytes = 0;
    };

    bool holds(const Line& line, const Position& position) const;
    /// Where its line break is, or else the end of the text.
    uint32_t endOf(const Line& line) const;
    uint32_t extraBytesBefore(uint32_t offset) const;
    uint32_t byteOf(const Line& line, uint32_t offset) const;
    std::vector<Piece> findPieces() const;
    void append(std::string_view line, const Line& origin);
    void appendInclude(const std::string& argument, const Position& directive, const IncludeReader& read);

    std::string m_text;
    std::vector<Line> m_lines;
    std::vector<Piece> m_pieces;
    std::vector<std::string> m_files{""};
    std::vector<std::string> m_spellings;
    /// Offsets of the second and later bytes of characters that P8SCII lacks, which the user sees as one.
    std::vector<uint32_t> m_continuations;
    std::vector<Glyph> m_glyphs;
    std::vector<std::string> m_tabTitles;
    std::vector<Diagnostic> m_problems;
    bool m_isTooLong = false;
};

} // namespace lang
