#include "lang/literals/fonts.h"

#include "lang/analysis/tree_queries.h"
#include "lang/literals/number_list.h"
#include "lang/literals/spelling.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>

namespace lang {
namespace {

constexpr int textDefaults = 0x5f58;
constexpr std::string_view useCustomFont = "\x81";
/// Up to so many zeros are shorter than starting again after them.
constexpr size_t longestGap = 5;

struct FontPoke {
    int address = 0;
    std::string bytes;

    bool choosesFont() const { return address == textDefaults && bytes == useCustomFont; }
    bool isOurs() const {
        return choosesFont() || (address >= FontSnippet::address &&
                                 address + std::ssize(bytes) <= FontSnippet::address + FontSnippet::size);
    }
};

struct FontStatement {
    std::vector<FontPoke> pokes;
    std::string before{}, after{};
    bool isPrinted = false;

    bool isOnlyPokes() const { return !pokes.empty() && before.empty() && after.empty(); }
};

std::optional<int> hexAt(std::string_view text, size_t at) {
    const auto isHex = [](char digit) { return digitValue(digit) < 16; };
    if (at + 4 > text.size() || !std::ranges::all_of(text.substr(at, 4), isHex))
        return std::nullopt;
    return *parseNumber("0x" + std::string(text.substr(at, 4))) >> 16 & 0xffff;
}

FontStatement printedPokes(std::string_view text) {
    FontStatement found{{}, {}, {}, true};
    while (!text.empty()) {
        const bool goesToEnd = text.starts_with("\6!");
        const std::optional<int> address = goesToEnd || text.starts_with("\6@") ? hexAt(text, 2) : std::nullopt;
        const std::optional<int> count = goesToEnd ? static_cast<int>(text.size()) : hexAt(text, 6);
        const size_t start = goesToEnd ? 6 : 10;
        const FontPoke poke =
            address && count ? FontPoke{*address, std::string(text.substr(start, *count))} : FontPoke();
        const size_t length = address && count ? start + poke.bytes.size() : 1;
        if (poke.isOurs())
            found.pokes.push_back(poke);
        else
            (found.pokes.empty() ? found.before : found.after) += text.substr(0, length);
        text.remove_prefix(length);
        // Nothing is printed past a 0.
        if (length == 1 && (found.pokes.empty() ? found.before : found.after).back() == '\0') {
            found.after += text;
            break;
        }
    }
    return found;
}

/// The values that the last argument of a call gives. Empty if they are not plain.
std::vector<cart::fixed::Raw> spreadValues(const SyntaxTree& tree, const Node& node) {
    std::vector<cart::fixed::Raw> values;
    const std::span<const Node> unpacked = argumentsIfCalling(tree, node, "unpack");
    const std::span<const Node> spelled = argumentsIfCalling(tree, node, "ord");
    if (const auto number = numberValue(tree, node)) {
        values.push_back(*number);
    } else if (const auto list = unpacked.size() == 1 ? numberListOf(tree, unpacked[0]) : std::nullopt) {
        for (const NumberList::Entry& entry : list->entries) {
            if (entry.key != std::ssize(values) + 1)
                return {};
            values.push_back(cart::fixed::fromInt(entry.value));
        }
    } else if (spelled.size() == 3 && spelled[0].kind == NodeKind::String &&
               numberValue(tree, spelled[1]) == cart::fixed::fromInt(1)) {
        const int count = std::max(numberValue(tree, spelled[2]).value_or(0) >> 16, 0);
        for (const uint8_t byte : stringValue(tree.spelling(spelled[0])).substr(0, count))
            values.push_back(cart::fixed::fromInt(byte));
    }
    return values;
}

FontStatement calledPoke(const SyntaxTree& tree, std::span<const Node> arguments, int width) {
    std::vector<cart::fixed::Raw> values;
    for (const Node& argument : arguments) {
        const std::vector<cart::fixed::Raw> more = spreadValues(tree, argument);
        if (more.empty() || (more.size() > 1 && &argument != &arguments.back()))
            return {};
        values.insert(values.end(), more.begin(), more.end());
    }
    FontPoke poke{values.front() >> 16, {}};
    for (const cart::fixed::Raw value : std::span(values).subspan(1)) {
        for (int byte = 0; byte < width; ++byte)
            poke.bytes += static_cast<char>(value >> (8 * byte + (width == 4 ? 0 : 16)));
    }
    return !poke.bytes.empty() && poke.isOurs() ? FontStatement{{poke}} : FontStatement();
}

FontStatement fontStatementOf(const SyntaxTree& tree, const Node& node) {
    const auto printed = node.kind == NodeKind::Print ? tree.children(node) : argumentsIfCalling(tree, node, "print");
    if (printed.size() == 1 && printed[0].kind == NodeKind::String)
        return printedPokes(stringValue(tree.spelling(printed[0])));
    for (const auto& [name, width] : {std::pair("poke", 1), {"poke2", 2}, {"poke4", 4}}) {
        if (const auto arguments = argumentsIfCalling(tree, node, name); !arguments.empty())
            return calledPoke(tree, arguments, width);
    }
    return {};
}

/// `cleared` is all that it writes. Empty if that is too little to be a font.
std::optional<FontSnippet> snippetOf(const SyntaxTree& tree, Range range, const FontStatement& statement) {
    FontSnippet font{range, {}, false, {}, statement.before, statement.after};
    for (const FontPoke& poke : statement.pokes) {
        font.isForAllText |= poke.choosesFont();
        for (size_t at = 0; at < poke.bytes.size() && !poke.choosesFont(); ++at) {
            font.bytes[poke.address - FontSnippet::address + at] = poke.bytes[at];
            font.cleared.set(poke.address - FontSnippet::address + at);
        }
    }
    const bool hasGlyph = (font.cleared >> FontSnippet::headerSize).count() >= 5;
    if (!hasGlyph && !(statement.isPrinted && font.cleared[0] && font.cleared[2]))
        return std::nullopt;
    const auto isEmpty = [&](Range part) { return std::ranges::all_of(tree.text(part), isBlank); };
    font.isAlone = isEmpty({lineAround(tree.code, range.begin).begin, range.begin}) &&
                   isEmpty({range.end, lineAround(tree.code, range.end).end});
    return font;
}

void addFontsOf(const Analysis& analysis, std::span<const Node> block, std::vector<FontSnippet>& fonts) {
    const SyntaxTree& tree = analysis.tree();
    const auto adjoins = [&](Range range, Range next) {
        return !hasComment(tree, {range.end, next.begin}) &&
               analysis.source().origin(range.begin).file == analysis.source().origin(next.begin).file &&
               tree.text({range.end, next.begin}).find("\n\n") == std::string_view::npos;
    };
    for (size_t at = 0; at < block.size();) {
        Range range = tree.range(block[at]);
        FontStatement all = fontStatementOf(tree, block[at++]);
        for (; all.isOnlyPokes() && at < block.size() && adjoins(range, tree.range(block[at])); ++at) {
            const FontStatement next = fontStatementOf(tree, block[at]);
            if (!next.isOnlyPokes())
                break;
            all.pokes.insert(all.pokes.end(), next.pokes.begin(), next.pokes.end());
            range.end = tree.range(block[at]).end;
        }
        if (std::optional<FontSnippet> font = all.pokes.empty() ? std::nullopt : snippetOf(tree, range, all))
            fonts.push_back(std::move(*font));
    }
}

bool clearsOnPurpose(const FontSnippet& font) {
    size_t zeros = 0;
    for (size_t at = 0; at < font.bytes.size() && zeros <= longestGap; ++at)
        zeros = font.cleared[at] && font.bytes[at] == 0 ? zeros + 1 : 0;
    return zeros > longestGap;
}

std::string fourDigits(size_t number) {
    return numeralLike("0x0000", cart::fixed::fromInt(static_cast<int>(number))).substr(2);
}

} // namespace

std::vector<FontSnippet> findFonts(const Analysis& analysis) {
    std::vector<FontSnippet> fonts;
    walk(analysis.tree(), analysis.tree().root, [&](const Node& node) {
        if (node.kind == NodeKind::Block)
            addFontsOf(analysis, analysis.tree().children(node), fonts);
        return true;
    });
    std::ranges::sort(fonts, {}, [](const FontSnippet& font) { return font.range.begin; });
    // With several, each must go on covering the others.
    if (fonts.size() == 1 && !clearsOnPurpose(fonts.front()))
        fonts.front().cleared.reset();
    return fonts;
}

std::string fontCode(const FontSnippet& font) {
    constexpr size_t sizes = 3;
    std::vector<std::pair<size_t, size_t>> runs;
    for (size_t at = 0; at < font.bytes.size(); ++at) {
        // The sizes are always there, by which even a blank font is found again.
        const bool isSize = at < sizes && (font.cleared.none() || font.cleared[0]);
        if (!font.bytes[at] && !font.cleared[at] && !isSize)
            continue;
        if (runs.empty() || at - runs.back().second > longestGap)
            runs.emplace_back(at, at);
        runs.back().second = at + 1;
    }
    std::string text = font.before;
    if (font.isForAllText)
        text.append("\6@" + fourDigits(textDefaults) + fourDigits(1)).append(useCustomFont);
    for (const auto& [begin, end] : runs) {
        const bool isLast = end == runs.back().second && font.after.empty();
        text += (isLast ? "\6!" : "\6@") + fourDigits(FontSnippet::address + begin) +
                (isLast ? "" : fourDigits(end - begin));
        text.append(font.bytes.begin() + begin, font.bytes.begin() + end);
    }
    return (font.isAlone ? "?" : "print") + stringLiteral(text + font.after);
}

} // namespace lang
