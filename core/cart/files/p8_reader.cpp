#include "cart/files/p8_text.h"
#include "cart/model/error.h"
#include "cart/model/lines.h"
#include "cart/model/p8scii.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace cart::p8 {
namespace {

constexpr size_t maxSections = 1000;

std::string_view withoutMark(std::string_view text) {
    return text.starts_with(byteOrderMark) ? text.substr(byteOrderMark.size()) : text;
}

class Reader {
public:
    explicit Reader(std::string file) : m_file(std::move(file)) {}

    Cart read(std::string_view text) {
        if (const int line = conflictLine(text))
            throw Error(Message::tr("%1:%2: a git merge conflict starts here; resolve it, then open the cart again")
                            .arg(m_file)
                            .arg(line));
        if (!hasSignature(text))
            throw Error(Message::tr("%1:1: this is not a PICO-8 cart, which starts with the line \"%2\"")
                            .arg(m_file)
                            .arg(signature));
        m_origin.sections.emplace_back();
        while (!text.empty()) {
            ++m_line;
            readLine(takeLine(text));
        }
        if (m_origin.sections.size() == 1 && !m_hasVersion)
            throw Error(at(Message::tr("%1:%2: the file ends inside its header, so it was cut short")));

        Cart cart = m_origin.cart;
        cart.origin = std::make_shared<const P8Origin>(std::move(m_origin));
        return cart;
    }

private:
    Message at(const Message& message) const { return message.arg(m_file).arg(m_line); }

    void readLine(std::string_view line) {
        if (std::string name = headingName(line); !name.empty()) {
            startSection(std::move(name), line);
            return;
        }
        P8Origin::Section& section = m_origin.sections.back();
        section.body += line;
        if (m_table)
            readTableLine(line);
        else if (section.name == codeSection)
            m_origin.cart.code.append(m_row++ > 0 ? "\n" : "").append(codeLine(line));
        else if (section.name == notesSection)
            readNote(trimmed(line));
        else if (section.name.empty())
            readHeaderLine(trimmed(line));
    }

    void startSection(std::string name, std::string_view heading) {
        m_table = tableNamed(name);
        m_row = 0;
        m_splitter = {};
        if ((m_table || name == codeSection) && !m_seen.insert(name).second)
            throw Error(at(Message::tr("%1:%2: this is a second __%3__ section; a cart has only one")).arg(name));
        if (m_origin.sections.size() > maxSections)
            throw Error(at(Message::tr("%1:%2: the file has more than %3 sections")).arg(maxSections));
        m_origin.sections.push_back({std::move(name), std::string(heading), {}});
    }

    void readHeaderLine(std::string_view line) {
        constexpr std::string_view word = "version";
        if (line.find('\r') != std::string_view::npos)
            throw Error(at(Message::tr("%1:%2: the lines end in CR alone; save the file with LF or CRLF line ends")));
        if (m_hasVersion || !line.starts_with(word))
            return;
        const std::string_view number = trimmed(line.substr(word.size()));
        int& version = m_origin.cart.version;
        if (std::from_chars(number.data(), number.data() + number.size(), version).ec != std::errc() || version < 0)
            throw Error(at(Message::tr("%1:%2: a number must follow \"version\"")));
        m_hasVersion = true;
    }

    void readNote(std::string_view line) {
        const size_t gap = std::min(line.find(' '), line.size());
        if (!line.empty() && line != notesVersion)
            m_origin.cart.notes[std::string(line.substr(0, gap))] = trimmed(line.substr(gap));
    }

    void readTableLine(std::string_view line) {
        const auto [digits, comment] = m_splitter.split(line);
        if (!comment.empty())
            m_origin.comments.push_back({m_line, std::string(comment)});
        if (digits.empty() || m_row == m_table->rowCount)
            return;
        if (digits.size() < m_table->width) {
            // Short rows are fine in a file that is written that way, but one alone at the very end is damage.
            if (!line.ends_with('\n') && comment.empty() && !m_hasShortRows)
                throw Error(at(Message::tr("%1:%2: the file ends in the middle of a row of __%3__, so it was cut "
                                           "short; to open what is left, end that line"))
                                .arg(m_table->name));
            m_hasShortRows = true;
        }
        if (const auto stray = readRow(*m_table, digits, nextRow())) {
            const std::string_view rest = digits.substr(*stray);
            throw Error(at(Message::tr("%1:%2:%3: \"%4\" is not a digit, but the __%5__ section holds only digits"))
                            .arg(rest.data() - line.data() + 1)
                            .arg(codeLine(rest.substr(0, firstCharacter(rest).length)))
                            .arg(m_table->name));
        }
    }

    std::span<uint8_t> nextRow() {
        Cart& cart = m_origin.cart;
        std::span<uint8_t> bytes = cart.data;
        if (m_table->spelling == Spelling::Label)
            bytes = cart.label ? *cart.label : cart.label.emplace();
        return bytes.subspan(m_table->address + m_row++ * m_table->rowBytes, m_table->rowBytes);
    }

    std::string m_file;
    P8Origin m_origin;
    std::set<std::string> m_seen;
    const Table* m_table = nullptr;
    RowSplitter m_splitter;
    int m_line = 0;
    int m_row = 0;
    bool m_hasVersion = false;
    bool m_hasShortRows = false;
};

} // namespace

Cart read(std::string_view text, const std::string& file) {
    return Reader(file).read(text);
}

bool hasSignature(std::string_view text) {
    return lowerCase(trimmed(withoutMark(text)).substr(0, signature.size())) == signature;
}

std::string headingName(std::string_view line) {
    if (!line.starts_with("__"))
        return {};
    line = trimmed(line);
    if (line.size() < 5 || !line.ends_with("__"))
        return {};
    const std::string_view spelled = line.substr(2, line.size() - 4);
    std::string name = lowerCase(spelled);
    // Rules of underscores and other ornaments in comments are not headings.
    const bool word = spelled.front() != '_' && spelled.back() != '_' &&
                      spelled.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
    return word || name == codeSection || tableNamed(name) || name.starts_with("meta:") ? name : std::string();
}

int conflictLine(std::string_view text) {
    int start = 0;
    bool divided = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = withoutLineEnd(takeLine(text));
        if (line.starts_with("<<<<<<< ")) {
            start = number;
            divided = false;
        } else if (line == "=======") {
            divided = start != 0;
        } else if (divided && line.starts_with(">>>>>>> ")) {
            return start;
        }
    }
    return 0;
}

std::string codeLine(std::string_view line) {
    std::string text;
    for (line = withoutLineEnd(line); !line.empty();) {
        const Character character = firstCharacter(line);
        text += character.length == 1 ? spelling(*character.code) : line.substr(0, character.length);
        line.remove_prefix(character.length);
    }
    return text;
}

const Table* tableNamed(std::string_view name) {
    const auto* const found = std::ranges::find(tables, name, &Table::name);
    return found == tables.end() ? nullptr : found;
}

} // namespace cart::p8
