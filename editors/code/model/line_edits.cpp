#include "code/model/line_edits.h"

#include "cart/model/p8scii.h"
#include "lang/syntax/lexer.h"

#include <algorithm>
#include <vector>

namespace code {
namespace {

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
        lines.push_back(text.substr(0, end));
    lines.push_back(text);
    return lines;
}

bool isBlank(std::string_view line) {
    return indentOf(line).size() == line.size();
}

/// Blank lines stay as they are.
std::string changeLines(std::string_view text, const auto& change) {
    std::string result;
    for (const std::string_view line : splitLines(text)) {
        std::string changed(line);
        if (!isBlank(line))
            change(changed);
        result += changed + '\n';
    }
    result.pop_back();
    return result;
}

} // namespace

std::string_view indentOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string indentUnit(std::string_view code) {
    for (const std::string_view line : splitLines(code)) {
        if (const std::string_view indent = indentOf(line); !indent.empty() && !isBlank(line))
            return indent.front() == ' ' && indent.size() <= 4 ? std::string(indent.size(), ' ') : "\t";
    }
    return "\t";
}

bool opensBlock(std::string_view line) {
    using enum lang::TokenKind;
    const std::string text = cart::toP8scii(line);
    lang::Lexer lexer(text);
    int depth = 0;
    lang::TokenKind last = EndOfCode;
    for (lang::Token token = lexer.next(); token.kind != EndOfCode; token = lexer.next()) {
        last = token.kind;
        if (last == Function || last == Do || last == Then || last == Repeat || last == OpenBrace)
            ++depth;
        else if (last == End || last == Until || last == Elseif || last == CloseBrace)
            depth = std::max(depth - 1, 0);
    }
    return depth > 0 || last == Else;
}

bool closesBlock(std::string_view line) {
    line.remove_prefix(indentOf(line).size());
    return line == "end" || line == "else" || line == "until" || line == "}";
}

std::string indented(std::string_view lines, std::string_view unit) {
    return changeLines(lines, [&](std::string& line) { line.insert(0, unit); });
}

std::string unindented(std::string_view lines, std::string_view unit) {
    return changeLines(lines, [&](std::string& line) {
        line.erase(0, line.front() == '\t' ? 1 : std::min(line.find_first_not_of(' '), unit.size()));
    });
}

std::string commentToggled(std::string_view lines, const std::string& marker) {
    bool allComments = true;
    size_t margin = std::string_view::npos;
    for (const std::string_view line : splitLines(lines)) {
        if (isBlank(line))
            continue;
        margin = std::min(margin, indentOf(line).size());
        allComments = allComments && line.substr(indentOf(line).size()).starts_with(marker);
    }
    const std::string spaced = marker + ' ';
    return changeLines(lines, [&](std::string& line) {
        const size_t start = indentOf(line).size();
        if (allComments)
            line.erase(start, line.compare(start, spaced.size(), spaced) == 0 ? spaced.size() : marker.size());
        else
            line.insert(margin, spaced);
    });
}

} // namespace code
