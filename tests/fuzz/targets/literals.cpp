#include "cart/model/p8scii.h"
#include "fuzz/targets/targets.h"
#include "lang/literals/fades.h"
#include "lang/literals/fonts.h"
#include "lang/literals/palettes.h"
#include "lang/literals/spelling.h"
#include "lang/literals/split_string.h"
#include "lang/literals/sprite_numerals.h"

#include <numeric>
#include <ranges>

namespace fuzz {
namespace {

lang::Source sourceOfBytes(std::string_view p8scii) {
    return {"a.p8", cart::toUtf8(p8scii)};
}

/// Whatever is found is written back, and must read the same.
void rewriteLiterals(std::string_view bytes) {
    const lang::Analysis analysis(lang::Source("a.p8", bytes));
    const lang::SyntaxTree& tree = analysis.tree();
    const std::vector<lang::BuiltinCall> calls = lang::builtinCalls(analysis);
    for (const lang::FontSnippet& font : lang::findFonts(analysis))
        require(lang::Analysis(sourceOfBytes(lang::fontCode(font))).isWhole());
    for (const lang::Fade& fade : lang::findFades(analysis, calls))
        require(lang::fadeCode(tree, fade, fade.steps) == tree.text(fade.range));
    const cart::ColourTable colours = lang::screenPaletteOf(tree, calls);
    for (const lang::Node& node : tree.nodes) {
        if (const std::optional<lang::NumberList> list = lang::numberListOf(tree, node))
            require(!lang::paletteCode(tree, *list, true, colours).empty());
    }
    for (const lang::Token& token : tree.tokens | std::views::take(40)) {
        if (std::optional<lang::SplitString> string = lang::SplitString::at(analysis, token.range.begin))
            require(lang::Analysis(sourceOfBytes("x=" + string->write(string->rows(3)))).isWhole());
    }
    std::array<uint8_t, 256> numbers{};
    std::iota(numbers.begin(), numbers.end(), 1);
    const std::vector<lang::TextEdit> edits = lang::renumberSprites(analysis, numbers);
    require(!analysis.isWhole() || lang::Analysis(sourceOfBytes(lang::applyEdits(tree.code, edits))).isWhole());
    if (const std::optional<std::string> literal = lang::enquoted(tree.code, '"'))
        require(lang::Analysis(sourceOfBytes("x=" + *literal)).tree().tokens.size() == 4);
}

} // namespace

Target literalsTarget() {
    return {rewriteLiterals,
            {R"(?"\^@5f580001▒\^@56000003abc\^!5908abcdefg")",
             "poke(0x5700,unpack(split'1,2,3,4,5')) poke4(0x5600,ord('abc',1,3))",
             "p={[0]=1,2,129} pal(p,1) pal(split'1,2',1) pal(1,2,1)",
             "s={1,2} spr(s[1]) spr(a and 1 or 2,0,0,2,2) sspr(8,8,8,8,0,0)",
             lang::fadeFunction("fade", cart::fadeTowards(cart::plainColours, 0, 3, 32), " ")}};
}

} // namespace fuzz
