#include "lang/literals/split_string.h"

#include "lang/analysis/tree_queries.h"
#include "lang/literals/spelling.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <utility>

namespace lang {
namespace {

/// What people put between the cells of a row, the least likely to be text first.
constexpr std::string_view innerSeparators = "|;,";

size_t lengthOfEscape(std::string_view text) {
    const auto skip = [&](size_t from, size_t most, auto belongs) {
        while (from < std::min(most, text.size()) && belongs(text[from]))
            ++from;
        return from;
    };
    if (text.size() < 2 || text[0] != '\\')
        return 1;
    if (text[1] == 'z')
        return skip(2, text.size(), isBlank);
    return text[1] == 'x' ? std::min<size_t>(4, text.size())
                          : std::max<size_t>(2, skip(1, 4, [](char digit) { return digitValue(digit) < 10; }));
}

bool isSplitCall(const SyntaxTree& tree, const Node* node) {
    return node && node->kind == NodeKind::Call && node->childCount > 1 &&
           textOf(tree, tree.child(*node, 0)) == "split";
}

} // namespace

std::optional<SplitString> SplitString::at(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const Node* node = &analysis.nodeOf(analysis.tokenFrom(offset));
    if (node->kind != NodeKind::String && offset > 0 &&
        analysis.nodeOf(analysis.tokenFrom(offset - 1)).kind == NodeKind::String)
        node = &analysis.nodeOf(analysis.tokenFrom(offset - 1));
    const Node* call = isSplitCall(tree, node) ? node : analysis.parent(*node);
    const bool isSplit = isSplitCall(tree, call);
    if (isSplit)
        node = &tree.child(*call, 1);
    if (node->kind != NodeKind::String || !holds(tree.range(isSplit ? *call : *node), offset) || !tree.problems.empty())
        return std::nullopt;
    SplitString string;
    string.range = tree.range(*node);
    string.isSplit = isSplit;
    string.read(tree.spelling(*node));
    const Node* const given = isSplit && call->childCount > 2 ? &tree.child(*call, 2) : nullptr;
    const std::string separator = given && given->kind == NodeKind::String ? stringValue(tree.spelling(*given)) : ",";
    if (separator.empty() || (given && given->kind == NodeKind::Number))
        return std::nullopt;
    string.cellSeparator = isSplit ? separator[0] : '\0';
    string.guessSeparators(isSplit);
    return string.cellSeparator ? std::optional(std::move(string)) : std::nullopt;
}

void SplitString::read(std::string_view literal) {
    const bool isLong = literal.starts_with('[');
    const size_t bracket = isLong ? literal.find('[', 1) + 1 : 1;
    // A line break right after the brackets is no part of the string.
    opening = literal.substr(0, bracket + (isLong && literal[bracket] == '\n' ? 1 : 0));
    closing = literal.substr(literal.size() - bracket);
    characters.clear();
    for (std::string_view rest = literal.substr(opening.size(), literal.size() - opening.size() - bracket);
         !rest.empty();) {
        const std::string spelling(rest.substr(0, isLong ? 1 : lengthOfEscape(rest)));
        characters.push_back({spelling, spelling.size() == 1 ? spelling : stringValue(closing + spelling + closing)});
        rest.remove_prefix(spelling.size());
    }
}

void SplitString::guessSeparators(bool knowsOuter) {
    const auto countOf = [this](char separator) {
        return std::ranges::count(characters, std::string{separator}, &Cell::text);
    };
    // One that only a few cells hold is a part of their text.
    const auto isInMostRows = [&](char inner, char outer) {
        ptrdiff_t rows = 0;
        bool isInRow = false;
        for (const Cell& character : characters) {
            rows += character.text == std::string{inner} && !std::exchange(isInRow, true) ? 1 : 0;
            isInRow = isInRow && character.text != std::string{outer};
        }
        return 4 * rows >= 3 * countOf(outer) + 1 && rows > 1;
    };
    for (const char outer : knowsOuter ? std::string{cellSeparator} : "|;\n,") {
        if (countOf(outer) == 0 && !knowsOuter)
            continue;
        cellSeparator = outer;
        for (const char inner : innerSeparators) {
            if (inner != outer && !rowSeparator && isInMostRows(inner, outer))
                rowSeparator = std::exchange(cellSeparator, inner);
        }
        // The rows may be what is between line breaks.
        if (!knowsOuter && !rowSeparator && outer != '\n' && closing.starts_with(']') && isInMostRows(outer, '\n'))
            rowSeparator = '\n';
        return;
    }
}

std::vector<SplitString::Row> SplitString::rows(size_t columns) const {
    std::vector<Row> all{Row(1)};
    for (const Cell& character : characters) {
        const bool endsCell = character.text == std::string{cellSeparator};
        if (rowSeparator ? character.text == std::string{rowSeparator} : endsCell && all.back().size() >= columns) {
            all.emplace_back(1);
        } else if (endsCell) {
            all.back().emplace_back();
        } else {
            all.back().back().spelling += character.spelling;
            all.back().back().text += character.text;
        }
    }
    return all;
}

std::optional<std::string> SplitString::spellingOf(std::string_view text) const {
    if (text.find(cellSeparator) != std::string_view::npos ||
        (rowSeparator && text.find(rowSeparator) != std::string_view::npos))
        return std::nullopt;
    if (closing.starts_with(']')) {
        const bool endsString = (std::string(text) + closing).find(closing) < text.size();
        return endsString || text.find_first_of(std::string_view("\r\0", 2)) != std::string_view::npos
                   ? std::nullopt
                   : std::optional(std::string(text));
    }
    std::string spelling;
    // With the digit after it, in case a zero byte comes last and the next cell starts with one.
    const std::string literal = stringLiteral(std::string(text) + '0');
    for (const char letter : std::string_view(literal).substr(1, literal.size() - 3))
        spelling.append(letter == '\'' && closing == "'" ? "\\" : "") += letter;
    return spelling;
}

std::string SplitString::write(const std::vector<Row>& rows) {
    const auto spelled = [this](char separator) {
        const auto known = std::ranges::find(characters, std::string{separator}, &Cell::text);
        const std::string literal = stringLiteral({&separator, 1});
        return known != characters.end()  ? known->spelling
               : closing.starts_with(']') ? std::string{separator}
                                          : literal.substr(1, literal.size() - 2);
    };
    const std::string betweenCells = spelled(cellSeparator);
    const std::string betweenRows = rowSeparator ? spelled(rowSeparator) : betweenCells;
    std::string body;
    for (const Row& row : rows) {
        body += &row == rows.data() ? "" : betweenRows;
        for (const Cell& cell : row)
            body += (&cell == row.data() ? "" : betweenCells) + cell.spelling;
    }
    const bool losesLineBreak = opening.ends_with('[') && body.starts_with('\n');
    std::string literal = opening + (losesLineBreak ? "\n" : "") + body + closing;
    read(literal);
    return literal;
}

} // namespace lang
