#include "assets/sources/csv.h"

#include "cart/model/error.h"

#include <algorithm>

namespace assets {
namespace {

/// Even after any number of apostrophes, so that text which starts with those comes back too.
bool looksLikeFormula(std::string_view text) {
    const size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t").find(text[first]) != std::string_view::npos;
}

} // namespace

Csv Csv::read(std::string_view text, char separator, const std::string& file) {
    Csv csv{separator, {}, text.empty() || text.ends_with('\n')};
    const std::string ends{separator, '\n'};
    for (size_t at = 0, isInRow = 0; at < text.size() || isInRow; ++at) {
        if (!isInRow)
            csv.rows.emplace_back();
        const size_t start = at;
        if (const size_t first = text.find_first_not_of(' ', at); first < text.size() && text[first] == '"')
            at = first;
        const size_t opening = at;
        Cell cell;
        // Each round takes a quotation. Two in a row have a quote between them.
        while (at < text.size() && text[at] == '"') {
            const size_t close = text.find('"', at + 1);
            if (close == std::string_view::npos)
                throw cart::Error(cart::Message::tr("%1:%2: a cell starts with a quote that is never closed")
                                      .arg(file)
                                      .arg(csv.lineOf(csv.rows.size() - 1)));
            cell.text.append(at == opening ? "" : "\"").append(text.substr(at + 1, close - at - 1));
            at = close + 1;
        }
        const size_t end = std::min(text.find_first_of(ends, at), text.size());
        cell.text += text.substr(at, end - at);
        cell.spelling = text.substr(start, end - start);
        // Typed by hand, as in: "Go", she said
        if (at > opening && end > at && text.substr(at, end - at).find_first_not_of(' ') != std::string_view::npos)
            cell.text = cell.spelling;
        if (cell.text.starts_with('\'') && looksLikeFormula(cell.text))
            cell.text.erase(0, 1);
        csv.rows.back().push_back(std::move(cell));
        at = end;
        isInRow = at < text.size() && text[at] == separator ? 1 : 0;
    }
    return csv;
}

std::string Csv::write() const {
    std::string text;
    for (const Row& row : rows) {
        for (const Cell& cell : row)
            text.append(&cell == row.data() ? 0 : 1, separator).append(cell.spelling);
        if (endsWithLineBreak || &row != &rows.back())
            text += '\n';
    }
    return text;
}

Csv::Cell Csv::cellOf(std::string text, bool isNumber) const {
    std::string spelling = !isNumber && looksLikeFormula(text) ? '\'' + text : text;
    // Any separator is quoted, so that none can be taken for the file's.
    if (!spelling.starts_with(' ') &&
        spelling.find_first_of(isNumber ? std::string{separator} : "\",;|\t\n\r") == std::string::npos)
        return {std::move(spelling), std::move(text)};
    std::string quoted = "\"";
    for (const char letter : spelling)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return {quoted + '"', std::move(text)};
}

int Csv::lineOf(size_t row) const {
    auto line = static_cast<ptrdiff_t>(row + 1);
    for (size_t above = 0; above < row; ++above)
        for (const Cell& cell : rows[above])
            line += std::ranges::count(cell.spelling, '\n');
    return static_cast<int>(line);
}

} // namespace assets
