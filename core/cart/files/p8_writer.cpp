#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace cart::p8 {
namespace {

using Section = P8Origin::Section;

struct TableLine : RowSplitter::Line {
    std::string_view whole;

    bool isRow() const { return !digits.empty(); }
};

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty())
        lines.push_back(takeLine(text));
    return lines;
}

/// Where PICO-8 writes a section: the header first, and unknown sections last.
ptrdiff_t rank(std::string_view name) {
    if (name.empty() || name == codeSection)
        return name.empty() ? -2 : -1;
    return std::ranges::find(tables, name, &Table::name) - tables.begin();
}

bool sameRow(const Cart& a, const Cart& b, const Table& table, int row) {
    return std::ranges::equal(rowOf(a, table, row), rowOf(b, table, row));
}

/// How many rows are left after dropping those at the end that are the same in both carts.
int differingRows(const Cart& a, const Cart& b, const Table& table) {
    int count = table.rowCount;
    while (count > 0 && sameRow(a, b, table, count - 1))
        --count;
    return count;
}

/// How many rows PICO-8 writes.
int neededRows(const Cart& cart, const Table& table) {
    const int count = differingRows(cart, Cart(), table);
    return table.whole && count > 0 ? table.rowCount : count;
}

void requireReadable(std::string_view code, const std::string& file) {
    if (const int line = conflictLine(code))
        throw Error(Message::tr("%1: line %2 of the code starts a git merge conflict; resolve it, then save again")
                        .arg(file)
                        .arg(line));
    for (int number = 1; !code.empty(); ++number)
        if (const std::string_view line = takeLine(code); !headingName(line).empty())
            throw Error(Message::tr("%1: line %2 of the code, \"%3\", would be read as the heading of a section; put a "
                                    "space before it, then save again")
                            .arg(file)
                            .arg(number)
                            .arg(trimmed(line)));
}

P8Origin emptyFile() {
    const std::string header =
        std::string(signature) + " // http://www.pico-8.com\nversion " + std::to_string(currentVersion) + "\n";
    return {{{"", "", header}, {"lua", "__lua__\n", "\n"}}, Cart()};
}

/// Edits the file that a cart came from, touching only the lines that no longer say what the cart holds.
class Writer {
public:
    Writer(const Cart& cart, const P8Origin& origin)
        : m_cart(cart), m_old(origin.cart), m_sections(origin.sections),
          m_lineEnd(linesOf(m_sections.front().body).front().ends_with("\r\n") ? "\r\n" : "\n") {}

    std::string write() {
        if (m_cart.version != m_old.version)
            updateVersion();
        if (m_cart.code != m_old.code)
            updateCode();
        for (const Table& table : tables) {
            if (differingRows(m_cart, m_old, table) > 0) {
                updateTable(table);
                endShortLastRow();
            }
        }
        if (m_cart.notes != m_old.notes)
            updateNotes();

        std::string text;
        for (const Section& section : m_sections) {
            append(text, section.heading);
            append(text, section.body);
        }
        return text;
    }

private:
    /// The file's last line may have had no line end.
    void append(std::string& text, std::string_view lines) const {
        if (!lines.empty() && !text.empty() && !text.ends_with('\n'))
            text += m_lineEnd;
        text += lines;
    }

    /// Adds the section if the file lacks it.
    Section& section(std::string_view name, bool blankLineAfter = false) {
        if (const auto found = std::ranges::find(m_sections, name, &Section::name); found != m_sections.end())
            return *found;
        const auto before = std::ranges::find_if(std::views::reverse(m_sections),
                                                 [&](const Section& other) { return rank(other.name) < rank(name); });
        const std::string heading = "__" + std::string(name) + "__" + m_lineEnd;
        return *m_sections.insert(before.base(), {std::string(name), heading, blankLineAfter ? m_lineEnd : ""});
    }

    void updateVersion() {
        std::string& header = m_sections.front().body;
        std::vector<std::string_view> lines = linesOf(header);
        auto place = std::ranges::find_if(lines, [](auto line) { return trimmed(line).starts_with("version"); });
        if (place != lines.end())
            place = lines.erase(place);
        const std::string version = "version " + std::to_string(m_cart.version) + m_lineEnd;
        lines.insert(place, version);
        std::string text;
        for (const std::string_view line : lines)
            append(text, line);
        header = text;
    }

    void updateCode() {
        std::string& body = section(codeSection).body;
        const std::string code = m_cart.code + '\n';
        const std::vector<std::string_view> wanted = linesOf(code);
        const std::vector<std::string_view> old = linesOf(body);

        // Lines that stay keep their bytes, which matters where line ends are mixed or glyphs are not in UTF-8.
        std::unordered_map<std::string, std::string_view> spellings;
        for (const std::string_view line : old)
            if (line.ends_with('\n'))
                spellings.emplace(codeLine(line), line);
        const auto same = [](std::string_view line, std::string_view was) {
            return line.substr(0, line.size() - 1) == codeLine(was);
        };
        const auto [headEnd, oldHeadEnd] = std::ranges::mismatch(wanted, old, same);
        const auto [tail, oldTail] = std::mismatch(wanted.rbegin(), std::reverse_iterator(headEnd), old.rbegin(),
                                                   std::reverse_iterator(oldHeadEnd), same);
        std::string text;
        std::for_each(old.begin(), oldHeadEnd, [&](auto line) { append(text, line); });
        std::for_each(headEnd, tail.base(), [&](std::string_view spelled) {
            const std::string line(spelled.substr(0, spelled.size() - 1));
            const auto known = spellings.find(line);
            append(text, known != spellings.end() ? std::string(known->second) : line + m_lineEnd);
        });
        std::for_each(oldTail.base(), old.end(), [&](auto line) { append(text, line); });
        body = text;
    }

    void updateTable(const Table& table) {
        std::string& body = section(table.name, table.blankLineAfter).body;
        std::vector<TableLine> lines;
        RowSplitter splitter;
        for (const std::string_view line : linesOf(body))
            lines.push_back({splitter.split(line), line});
        const int oldCount = static_cast<int>(std::ranges::count_if(lines, &TableLine::isRow));
        // A file that spells out its blank rows goes on doing so.
        const bool padded = oldCount > neededRows(m_old, table) && table.spelling != Spelling::Label;
        const int count = std::max(neededRows(m_cart, table), padded ? oldCount : 0);
        if (count == 0 && std::ranges::all_of(lines, [](const TableLine& line) { return line.comment.empty(); })) {
            std::erase_if(m_sections, [&](const Section& other) { return other.name == table.name; });
            return;
        }

        std::string text;
        auto line = lines.begin();
        for (int row = 0; row < std::max(count, oldCount); ++row) {
            for (; row < oldCount && !line->isRow(); ++line)
                append(text, line->whole);
            const TableLine old = row < oldCount ? *line++ : TableLine();
            if (row < count && old.isRow() && (row >= table.rowCount || sameRow(m_cart, m_old, table, row)))
                append(text, old.whole);
            else
                append(text, lineOf(row < count ? writeRow(table, rowOf(m_cart, table, row)) : "", old.comment));
        }
        std::for_each(line, lines.end(), [&](const TableLine& other) { append(text, other.whole); });
        body = text;
    }

    std::string lineOf(std::string digits, std::string_view comment) const {
        // Alone on its line, this would make a comment of the rows that follow.
        if (digits.empty() && comment.starts_with("--[["))
            digits = "--";
        digits.append(digits.empty() || comment.empty() ? "" : " ").append(comment);
        return digits.empty() ? digits : digits + m_lineEnd;
    }

    void updateNotes() {
        std::erase_if(m_sections, [](const Section& other) { return other.name == notesSection; });
        if (m_cart.notes.empty())
            return;
        std::string& body = section(notesSection).body;
        if (!m_cart.notes.contains("version"))
            body.append(notesVersion).append(m_lineEnd);
        for (const auto& [key, value] : m_cart.notes)
            body.append(key).append(" ").append(value).append(m_lineEnd);
    }

    /// Once it is the file's only short row, one without a line end would be taken for a file that was cut short.
    void endShortLastRow() {
        std::string& body = m_sections.back().body;
        const Table* const table = tableNamed(m_sections.back().name);
        if (table && !body.empty() && !body.ends_with('\n') && trimmed(linesOf(body).back()).size() < table->width)
            body += m_lineEnd;
    }

    const Cart& m_cart;
    const Cart& m_old;
    std::vector<Section> m_sections;
    std::string m_lineEnd;
};

} // namespace

std::string write(const Cart& cart, const std::string& file) {
    requireReadable(cart.code, file);
    return cart.origin ? Writer(cart, *cart.origin).write() : Writer(cart, emptyFile()).write();
}

} // namespace cart::p8
