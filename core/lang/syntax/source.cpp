#include "lang/syntax/source.h"

#include "cart/model/error.h"
#include "cart/model/format.h"
#include "cart/model/p8scii.h"
#include "cart/model/tabs.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <optional>

namespace lang {
namespace {

using cart::Message;

constexpr std::string_view directiveWord = "#include";

/// What follows `#include`, if the line has that shape.
std::optional<std::string_view> directiveArgument(std::string_view line) {
    line = withoutOuterBlanks(line);
    if (!line.starts_with(directiveWord) || line.size() == directiveWord.size() || !isBlank(line[directiveWord.size()]))
        return std::nullopt;
    line = withoutOuterBlanks(line.substr(directiveWord.size()));
    return withoutOuterBlanks(line.substr(0, std::min(line.find(" --"), line.find("\t--"))));
}

struct CodeLine {
    /// With its line end, if it has one.
    std::string_view text;
    int tab = 0;
    int number = 0;
    /// The argument, on an #include line that is not inside a string or comment.
    std::optional<std::string_view> include;
};

std::vector<CodeLine> splitLines(std::string_view code, bool hasTabs) {
    std::vector<CodeLine> lines;
    Lexer lexer(code);
    Token token = lexer.next();
    CodeLine line;
    for (size_t start = 0; start <= code.size();) {
        const size_t end = std::min(code.find('\n', start), code.size());
        line.text = code.substr(start, end + 1 - start);
        ++line.number;
        line.include = directiveArgument(line.text);
        if (line.include) {
            const size_t hash = code.find('#', start);
            while (token.range.begin < hash)
                token = lexer.next();
            if (token.range.begin == hash) {
                lexer.seek(end); // a file name is not code
                token = lexer.next();
            } else {
                line.include.reset();
            }
        }
        lines.push_back(line);
        if (hasTabs && code.substr(start, end - start) == cart::tabSeparator)
            line = {{}, line.tab + 1, 0, {}};
        start = end + 1;
    }
    return lines;
}

bool picksTab(std::string_view argument) {
    return argument.size() > 2 && argument[argument.size() - 2] == ':' && digitValue(argument.back()) < 16;
}

} // namespace

std::vector<IncludeLine> includeLines(std::string_view code) {
    if (code.find(directiveWord) == std::string_view::npos)
        return {};
    const auto rangeOf = [code](std::string_view part) {
        const auto begin = static_cast<uint32_t>(part.data() - code.data());
        return Range{begin, begin + static_cast<uint32_t>(part.size())};
    };
    std::vector<IncludeLine> found;
    for (const CodeLine& line : splitLines(code, true)) {
        if (const std::optional<std::string_view>& argument = line.include)
            found.push_back({rangeOf(line.text.substr(0, line.text.find('\n'))),
                             rangeOf(argument->substr(0, argument->size() - (picksTab(*argument) ? 2 : 0))),
                             picksTab(*argument)});
    }
    return found;
}

Source::Source(std::string file, std::string_view code, const IncludeReader& read) : m_files{std::move(file)} {
    // No character takes more than seven bytes, so this is refused before any work.
    const bool hopeless = code.size() > 7 * maxSourceLength;
    size_t includes = 0;
    for (const CodeLine& line : splitLines(code.substr(0, hopeless ? 0 : code.size()), true)) {
        if (m_text.size() > maxSourceLength)
            break;
        if (!line.include) {
            append(line.text, {0, 0, line.tab, line.number, static_cast<uint32_t>(line.text.data() - code.data())});
            continue;
        }
        const Position place{m_files.front(), line.tab, line.number, static_cast<int>(line.text.find('#')) + 1};
        if (++includes > maxIncludes) {
            m_problems.push_back({place, Message::tr("more than %1 #include lines").arg(maxIncludes)});
            break;
        }
        appendInclude(std::string(*line.include), place, read);
        if (line.text.ends_with('\n') && !m_text.ends_with('\n'))
            m_text += '\n';
    }
    m_isTooLong = hopeless || m_text.size() > maxSourceLength;
    if (m_isTooLong) {
        const Message message = Message::tr("the code is longer than %1 characters, the most that Cartwright reads");
        m_problems.push_back({position(maxSourceLength), message.arg(maxSourceLength)});
        m_text.clear();
    } else {
        for (const std::string_view tab : cart::splitTabs(code))
            m_tabTitles.emplace_back(cart::tabTitle(tab));
    }
    m_pieces = findPieces();
}

void Source::append(std::string_view line, const Line& origin) {
    m_lines.push_back(origin);
    m_lines.back().offset = m_text.size();
    while (!line.empty() && m_text.size() <= maxSourceLength) {
        const cart::Character character = cart::firstCharacter(line);
        if (character.code) {
            if (const auto at = static_cast<uint32_t>(m_text.size()); character.length > 1)
                m_glyphs.push_back({at, extraBytesBefore(at) + static_cast<uint32_t>(character.length) - 1});
            m_text += static_cast<char>(*character.code);
        } else {
            for (size_t byte = 1; byte < character.length; ++byte)
                m_continuations.push_back(m_text.size() + byte);
            m_text += line.substr(0, character.length);
        }
        line.remove_prefix(character.length);
    }
}

void Source::appendInclude(const std::string& argument, const Position& directive, const IncludeReader& read) {
    const bool isOneTab = picksTab(argument);
    const std::string name = argument.substr(0, argument.size() - (isOneTab ? 2 : 0));
    const int wantedTab = isOneTab ? digitValue(argument.back()) : 0;
    const auto file = static_cast<uint16_t>(m_files.size());
    m_spellings.push_back(name);
    std::string code;
    try {
        if (!read)
            throw cart::Error(Message::tr("there are no files to include here"));
        IncludedCode found = read(name);
        m_files.push_back(std::move(found.file));
        code = std::move(found.code);
    } catch (const cart::Error& error) {
        m_problems.push_back({directive, Message::tr("cannot include %1: %2").arg(name).arg(error.message())});
        return;
    }
    code.resize(std::min(code.size(), 7 * maxSourceLength + 1));

    const std::vector<CodeLine> lines = splitLines(code, cart::formatOf(name).has_value());
    if (wantedTab > lines.back().tab)
        m_problems.push_back({directive, Message::tr("cannot include %1: it has no tab %2").arg(name).arg(wantedTab)});
    for (const CodeLine& line : lines) {
        if (m_text.size() > maxSourceLength)
            break;
        if (isOneTab && (line.tab != wantedTab || withoutOuterBlanks(line.text) == cart::tabSeparator))
            continue;
        if (line.include) {
            const Position place{m_files[file], line.tab, line.number, static_cast<int>(line.text.find('#')) + 1};
            const Message message =
                Message::tr("%1 is itself included, so it cannot include %2. Move this line to the cart.");
            m_problems.push_back({place, message.arg(name).arg(*line.include)});
            return;
        }
        if (!line.text.empty())
            append(line.text, {0, file, line.tab, line.number, static_cast<uint32_t>(line.text.data() - code.data())});
    }
}

int Source::expandedLine(size_t offset) const {
    const auto after = std::ranges::upper_bound(m_lines, offset, {}, &Line::offset);
    return static_cast<int>(after - m_lines.begin());
}

bool Source::holds(const Line& line, const Position& position) const {
    return line.number == position.line && line.tab == position.tab && m_files[line.file] == position.file;
}

std::vector<int> Source::expandedLines(const Position& position) const {
    std::vector<int> numbers;
    for (const Line& line : m_lines) {
        if (holds(line, position))
            numbers.push_back(expandedLine(line.offset));
    }
    return numbers;
}

Position Source::position(size_t offset) const {
    if (m_lines.empty())
        return {};
    const Line& line = m_lines[expandedLine(offset) - 1];
    offset = std::clamp<size_t>(m_text.size(), line.offset, offset);
    const auto hidden =
        std::ranges::upper_bound(m_continuations, offset) - std::ranges::lower_bound(m_continuations, line.offset);
    return {m_files[line.file], line.tab, line.number, static_cast<int>(offset - line.offset - hidden) + 1};
}

uint32_t Source::endOf(const Line& line) const {
    return std::min(m_text.find('\n', line.offset), m_text.size());
}

uint32_t Source::extraBytesBefore(uint32_t offset) const {
    const auto after = std::ranges::lower_bound(m_glyphs, offset, {}, &Glyph::offset);
    return after == m_glyphs.begin() ? 0 : std::prev(after)->extraBytes;
}

uint32_t Source::byteOf(const Line& line, uint32_t offset) const {
    return line.byte + offset - line.offset + extraBytesBefore(offset) - extraBytesBefore(line.offset);
}

std::optional<uint32_t> Source::offset(const Position& position) const {
    const auto line = std::ranges::find_if(m_lines, [&](const Line& each) { return holds(each, position); });
    if (line == m_lines.end())
        return std::nullopt;
    const uint32_t end = endOf(*line);
    uint32_t at = std::min(line->offset, end);
    for (int column = 1; at < end && column < position.column; ++column) {
        ++at;
        while (std::ranges::binary_search(m_continuations, at))
            ++at;
    }
    return at;
}

Source::Origin Source::origin(size_t offset) const {
    if (m_lines.empty())
        return {};
    const Line& line = m_lines[expandedLine(offset) - 1];
    return {m_files[line.file], byteOf(line, offset)};
}

std::optional<uint32_t> Source::offset(const Origin& origin) const {
    for (const Line& line : m_lines) {
        if (line.byte > origin.offset || m_files[line.file] != origin.file || byteOf(line, endOf(line)) < origin.offset)
            continue;
        uint32_t at = line.offset;
        while (byteOf(line, at) < origin.offset)
            ++at;
        return at;
    }
    return std::nullopt;
}

std::string_view Source::tabTitle(const Position& position) const {
    const bool isKnown = position.file == file() && position.tab < std::ssize(m_tabTitles);
    return isKnown ? m_tabTitles[position.tab] : std::string_view();
}

std::vector<Source::Piece> Source::findPieces() const {
    std::vector<Piece> pieces;
    const auto size = static_cast<uint32_t>(m_text.size());
    const Line* last = nullptr;
    for (const Line& line : m_lines) {
        if (!last || line.file != last->file || line.tab != last->tab) {
            const uint32_t begin = std::min(line.offset, size);
            if (last)
                pieces.back().range.end = begin;
            pieces.push_back({m_files[line.file], line.tab, {begin, size}});
        }
        last = &line;
    }
    return pieces;
}

} // namespace lang
