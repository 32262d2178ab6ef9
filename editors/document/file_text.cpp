#include "document/file_text.h"

#include "cart/files/cart_file.h"
#include "cart/pictures/picture_text.h"
#include "compare/text.h"

#include <algorithm>

namespace document {
namespace {

bool hasMixedLineEnds(const compare::Lines& lines) {
    const auto withReturn = std::ranges::count_if(lines, [](std::string_view line) { return line.ends_with('\r'); });
    return withReturn > 0 && withReturn < std::ssize(lines) - 1;
}

compare::Lines withoutReturns(compare::Lines lines) {
    for (std::string_view& line : lines)
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return lines;
}

/// In a file that two programs have written, each line that stays keeps the end that it had.
std::string withLineEndsOf(std::string_view bytes, std::string text) {
    const compare::Lines before = compare::splitLines(bytes);
    if (!hasMixedLineEnds(before))
        return text;
    compare::Lines after = compare::splitLines(text);
    std::vector<compare::Hunk> hunks = compare::differences(withoutReturns(before), withoutReturns(after));
    hunks.push_back({before.size(), before.size(), after.size(), after.size()});
    for (compare::Hunk last; const compare::Hunk& hunk : hunks) {
        for (size_t from = last.oldEnd, to = last.newEnd; from < hunk.oldStart; ++from, ++to) {
            if (from + 1 < before.size() && to + 1 < after.size()) // the last has no end
                after[to] = before[from];
        }
        last = hunk;
    }
    return compare::joinLines(after);
}

} // namespace

std::string textOfFile(std::string_view bytes, const std::filesystem::path& path) {
    return cart::isPictureFile(bytes, path) ? cart::pictureTextOfPng(bytes, path.string()) : cart::codeIn(bytes, path);
}

std::string fileWithText(std::string_view bytes, const std::filesystem::path& path, const std::string& text) {
    if (cart::isPictureFile(bytes, path) && cart::isPictureText(text))
        return cart::pngOfPictureText(text, bytes, path.string());
    std::string written = cart::withCode(bytes, path, text);
    return cart::formatOf(path) ? written : withLineEndsOf(bytes, std::move(written));
}

} // namespace document
