#include "code/model/chips.h"

#include "lang/analysis/tree_queries.h"
#include "lang/literals/fades.h"
#include "lang/literals/fonts.h"
#include "lang/literals/palettes.h"
#include "lang/literals/spelling.h"

#include <map>

namespace code {
namespace {

using lang::Role;

std::optional<int> wholeValue(const lang::Argument* argument) {
    return argument && argument->constant ? std::optional(cart::fixed::toInt(*argument->constant)) : std::nullopt;
}

std::optional<Chip> colourChip(const lang::BuiltinCall& call, const lang::Argument& argument, int number) {
    const std::vector<lang::Argument>& all = call.arguments;
    const bool isPalValue = call.builtin->name == "pal" && &argument != &all.front();
    // In pal(table, 1) it is no colour.
    if (isPalValue && all.size() == 2 && !all[0].constant && number <= 2)
        return std::nullopt;
    const bool isForScreen = isPalValue && lang::changesScreenPalette(call);
    return Chip{.span = {}, .number = number & (isForScreen ? 0x8f : 0x0f), .isForScreen = isForScreen};
}

std::optional<Chip> numberChip(const lang::BuiltinCall& call, const lang::Argument& argument, int number) {
    const auto below = [&](int end, Chip::Kind kind) {
        return number >= 0 && number < end ? std::optional(Chip{{}, kind, number}) : std::nullopt;
    };
    switch (argument.role) {
    case Role::Colour: return colourChip(call, argument, number);
    case Role::Sfx: return below(cart::layout::sfxCount, Chip::Kind::Sfx);
    case Role::Pattern: return below(cart::layout::patternCount, Chip::Kind::Pattern);
    case Role::Flag: return below(8, Chip::Kind::Flag);
    case Role::Flags: return below(256, Chip::Kind::Flags);
    case Role::Sprite:
    case Role::Tile: break;
    default: return std::nullopt;
    }
    std::optional<Chip> chip = below(256, Chip::Kind::Sprite);
    if (chip) {
        chip->width = std::clamp(wholeValue(call.find(Role::SpritesWide)).value_or(1), 1, 16 - number % 16);
        chip->height = std::clamp(wholeValue(call.find(Role::SpritesHigh)).value_or(1), 1, 16 - number / 16);
    }
    return chip;
}

std::optional<Chip> chipFor(const lang::SyntaxTree& tree, const lang::BuiltinCall& call,
                            const lang::Argument& argument) {
    if (argument.role == Role::FillPattern) {
        const auto pattern = lang::fillPatternOf(tree, *argument.value);
        return pattern ? std::optional(Chip{{}, Chip::Kind::Fill, *pattern}) : std::nullopt;
    }
    if (const std::optional<int> number = wholeValue(&argument))
        return numberChip(call, argument, *number);
    const bool mayBePalette = call.builtin->name == "pal" && &argument == &call.arguments.front();
    const auto list = mayBePalette ? lang::numberListOf(tree, *argument.value) : std::nullopt;
    if (!list)
        return std::nullopt;
    const bool isForScreen = lang::changesScreenPalette(call);
    const cart::ColourTable colours = lang::coloursOf(*list, isForScreen);
    return Chip{.span = {},
                .kind = Chip::Kind::Palette,
                .isForScreen = isForScreen,
                .colours = {colours.begin(), colours.end()}};
}

/// Longer strings are data.
bool isStyledText(std::string_view spelling) {
    constexpr size_t longest = 400;
    constexpr std::array<std::string_view, 9> codes{"\\^", "\\f", "\\#", "\\014", "\\v", "\\*", "\\-", "\\|", "\\+"};
    return spelling.size() <= longest && !spelling.starts_with('[') &&
           std::ranges::any_of(codes,
                               [&](std::string_view code) { return spelling.find(code) != std::string_view::npos; });
}

class ChipFinder {
public:
    explicit ChipFinder(const lang::Analysis& analysis) : m_analysis(analysis), m_tree(analysis.tree()) {}

    /// The first to claim a place keeps it.
    void add(Chip chip, lang::Range place, lang::Range literal) {
        chip.span = spanOf(m_analysis.source(), place);
        chip.literal = literal;
        m_chips.try_emplace(place.begin, std::move(chip));
    }

    void addFonts() {
        for (const lang::FontSnippet& font : lang::findFonts(m_analysis)) {
            uint32_t token = m_analysis.tokenFrom(font.range.begin) + 1;
            token += m_tree.tokens[token].kind == lang::TokenKind::OpenParen;
            add({{}, Chip::Kind::Font}, m_tree.tokens[token].range, font.range);
        }
    }

    void addFades(std::span<const lang::BuiltinCall> calls) {
        for (const lang::Fade& fade : lang::findFades(m_analysis, calls)) {
            Chip chip{.span = {}, .kind = Chip::Kind::Fade, .isForScreen = fade.isForScreen};
            for (const int colour : {10, 12}) {
                for (size_t part = 0; part < 8; ++part)
                    chip.colours.push_back(fade.steps[part * (fade.steps.size() - 1) / 7][colour]);
            }
            add(std::move(chip), {fade.range.begin, fade.range.begin + 1}, fade.range);
        }
    }

    void addArguments(const lang::BuiltinCall& call) {
        for (const lang::Argument& argument : call.arguments) {
            const lang::Range literal = m_tree.range(*argument.value);
            // A table that many calls name is read once.
            const auto known = argument.value == argument.node ? m_chips.end() : m_chips.find(literal.begin);
            std::optional<Chip> chip = known != m_chips.end() && known->second.kind == Chip::Kind::Palette
                                           ? known->second
                                           : chipFor(m_tree, call, argument);
            if (!chip)
                continue;
            chip->call = call.node;
            add(*chip, m_tree.range(*argument.node), literal);
            if (chip->kind == Chip::Kind::Palette || chip->kind == Chip::Kind::Fill)
                add(*chip, literal, literal);
        }
    }

    void addStrings() {
        for (const lang::Token& token : m_tree.tokens) {
            if (token.kind == lang::TokenKind::String && isStyledText(m_tree.text(token.range)))
                add({{}, Chip::Kind::Text}, token.range, token.range);
        }
    }

    std::vector<Chip> take() {
        std::vector<Chip> chips;
        chips.reserve(m_chips.size());
        for (auto& [place, chip] : m_chips)
            chips.push_back(std::move(chip));
        return chips;
    }

private:
    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    std::map<uint32_t, Chip> m_chips;
};

} // namespace

std::vector<Chip> findChips(const lang::Analysis& analysis, std::span<const lang::BuiltinCall> calls) {
    ChipFinder finder(analysis);
    finder.addFonts();
    finder.addFades(calls);
    for (const lang::BuiltinCall& call : calls) {
        if (call.certainty == lang::BuiltinCall::Certainty::Sure)
            finder.addArguments(call);
    }
    finder.addStrings();
    return finder.take();
}

} // namespace code
