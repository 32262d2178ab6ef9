#include "lang/literals/spelling.h"

#include "lang/analysis/tree_queries.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/numerals.h"

#include <algorithm>
#include <charconv>

namespace lang {
namespace {

using cart::fixed::Raw;

std::string digitsIn(int base, uint32_t value, size_t least) {
    std::string digits(32, '0');
    digits.resize(std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr - digits.data());
    return std::string(least - std::min(least, digits.size()), '0') + digits;
}

/// `base` is 2 or 16.
std::string prefixedNumeral(int base, Raw value, size_t leastDigits) {
    const auto bits = static_cast<uint32_t>(value);
    std::string text = (base == 2 ? "0b" : "0x") + digitsIn(base, bits >> 16, leastDigits);
    if ((bits & 0xffff) == 0)
        return text;
    text += '.' + digitsIn(base, bits & 0xffff, base == 2 ? 16 : 4);
    return text.erase(text.find_last_not_of('0') + 1);
}

} // namespace

std::string numeralLike(std::string_view model, Raw value) {
    if (model.starts_with('"') || model.starts_with('\''))
        return model.front() + numeralLike(model.substr(1, model.size() - 2), value) + model.front();
    const int base = numeralBase(model);
    if (base != 10)
        return prefixedNumeral(base, value, std::min(model.find('.'), model.size()) - 2);
    return parseNumber(numberText(value)) == value ? numberText(value) : prefixedNumeral(16, value, 1);
}

std::string stringLiteral(std::string_view bytes) {
    std::string text = "\"";
    for (size_t at = 0; at < bytes.size(); ++at) {
        switch (bytes[at]) {
        case '\0': text += at + 1 < bytes.size() && digitValue(bytes[at + 1]) < 10 ? "\\000" : "\\0"; break;
        case '\t': text += "\\t"; break;
        case '\n': text += "\\n"; break;
        case '\r': text += "\\r"; break;
        case '"':
        case '\\': text += '\\'; [[fallthrough]];
        default: text += bytes[at];
        }
    }
    return text + '"';
}

std::optional<std::string> enquoted(std::string_view body, char quote) {
    std::string text(1, quote);
    for (size_t at = 0; at < body.size(); ++at) {
        if (body[at] == '\\' && at + 1 < body.size())
            text += body[at++];
        else if (body[at] == quote || body[at] == '\n')
            text += '\\';
        text += body[at] == '\n' ? 'n' : body[at];
    }
    text += quote;
    Lexer lexer(text);
    const bool isOneString = lexer.next().range.end == text.size() && lexer.problems().empty();
    return isOneString ? std::optional(text) : std::nullopt;
}

std::optional<Raw> fillPatternOf(const SyntaxTree& tree, const Node& node) {
    const std::string_view name = node.kind == NodeKind::Name ? tree.spelling(node) : "";
    const size_t glyph = name.size() == 1 ? static_cast<uint8_t>(name.front()) - firstValuedGlyph : glyphValues.size();
    return glyph < glyphValues.size() ? static_cast<Raw>(glyphValues[glyph]) : numberValue(tree, node);
}

std::string fillPatternCode(std::string_view model, Raw pattern) {
    if (numeralBase(model) == 2)
        return prefixedNumeral(2, pattern, 16);
    const auto glyph = std::ranges::find(glyphValues, static_cast<uint32_t>(pattern));
    const bool isButton = (pattern & 0xffff) == 0;
    if (glyph == glyphValues.end() || isButton)
        return prefixedNumeral(16, pattern, 4);
    return {static_cast<char>(firstValuedGlyph + (glyph - glyphValues.begin()))};
}

std::string editedText(const SyntaxTree& tree, Range range, std::vector<TextEdit> edits) {
    for (TextEdit& edit : edits)
        edit.range = {edit.range.begin - range.begin, edit.range.end - range.begin};
    return applyEdits(tree.text(range), edits);
}

} // namespace lang
