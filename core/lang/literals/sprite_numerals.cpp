#include "lang/literals/sprite_numerals.h"

#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_flow.h"
#include "lang/literals/number_list.h"
#include "lang/literals/spelling.h"

#include <algorithm>
#include <map>
#include <set>

namespace lang {
namespace {

using cart::fixed::fromInt;

constexpr int sheetSide = 16, spritePixels = 8, deepestChoice = 16;

/// How a number is used.
struct SpriteShape {
    /// In sprites; 0 if that is not known.
    int width = 1, height = 1;
    /// Then 0 means an empty cell.
    bool isTile = false;
    /// The number is an item of the value.
    bool isListed = false;

    auto operator<=>(const SpriteShape&) const = default;
};

class Renumberer {
public:
    Renumberer(const Analysis& analysis, std::span<const uint8_t, 256> numbers)
        : m_analysis(analysis), m_tree(analysis.tree()), m_numbers(numbers) {}

    std::vector<TextEdit> edits() {
        for (const BuiltinCall& call : builtinCalls(m_analysis)) {
            if (call.certainty == BuiltinCall::Certainty::Sure)
                look(call);
        }
        for (const Node& node : m_tree.nodes)
            lookForComparison(node);
        m_followsNames = false;
        for (const auto& [symbol, uses] : m_names) {
            if (!servesNothingElse(*symbol, uses.tokens))
                continue;
            for (const Reference& reference : symbol->references) {
                if (reference.value)
                    follow(*reference.value, uses.shapes);
            }
        }
        std::ranges::sort(m_edits, {}, [](const TextEdit& edit) { return edit.range.begin; });
        return std::move(m_edits);
    }

private:
    using Shapes = std::set<SpriteShape>;
    struct NameUses {
        std::set<uint32_t> tokens;
        Shapes shapes;
    };

    void look(const BuiltinCall& call) {
        const auto length = [&](Role role) {
            const Argument* argument = call.find(role);
            return argument ? (std::clamp(argument->constant.value_or(0), 0, fromInt(sheetSide)) + 0xffff) >> 16 : 1;
        };
        if (const Argument* sprite = call.find(Role::Sprite))
            follow(*sprite->node, {{length(Role::SpritesWide), length(Role::SpritesHigh)}});
        if (const Argument* tile = call.find(Role::Tile))
            follow(*tile->node, {{.isTile = true}});
        if (std::ranges::count(call.arguments, Role::SheetBox, &Argument::role) == 4)
            moveBox(std::span(call.arguments).first(4));
    }

    void lookForComparison(const Node& node) {
        const TokenKind symbol = m_tree.token(node).kind;
        if (node.kind != NodeKind::Binary || (symbol != TokenKind::Equal && symbol != TokenKind::NotEqual))
            return;
        for (const int side : {0, 1}) {
            const Node& call = m_tree.child(node, side);
            const Builtin* builtin = call.kind == NodeKind::Call ? calledBuiltin(m_analysis, call) : nullptr;
            if (builtin && builtin->has(Builtin::GivesTile))
                follow(m_tree.child(node, 1 - side), {{.isTile = true}});
        }
    }

    void follow(const Node& node, const Shapes& shapes, int depth = 0) {
        const TokenKind symbol = m_tree.token(node).kind;
        const auto listed = std::ranges::count(shapes, true, &SpriteShape::isListed);
        if (++depth > deepestChoice)
            return;
        if (node.kind == NodeKind::Paren) {
            follow(m_tree.child(node, 0), shapes, depth);
        } else if (node.kind == NodeKind::Binary && (symbol == TokenKind::And || symbol == TokenKind::Or)) {
            follow(m_tree.child(node, 1), shapes, depth);
            if (symbol == TokenKind::Or)
                follow(m_tree.child(node, 0), shapes, depth);
        } else if (node.kind == NodeKind::Index && listed == 0 && m_followsNames) {
            SpriteShape item = *shapes.begin();
            item.isListed = true;
            follow(m_tree.child(node, 0), {item}, depth);
        } else if (node.kind == NodeKind::Name || node.kind == NodeKind::Field) {
            noteName(node, shapes);
        } else if (listed == std::ssize(shapes)) {
            const NumberList list = numberListOf(m_tree, node).value_or(NumberList());
            for (const NumberList::Entry& entry : list.entries)
                renumber(entry.numeral, fromInt(entry.value), shapes);
        } else if (node.kind == NodeKind::Number && listed == 0) {
            renumber(m_tree.range(node), numberValue(m_tree, node).value_or(-1), shapes);
        }
    }

    void noteName(const Node& node, const Shapes& shapes) {
        if (const Symbol* name = m_followsNames ? symbolOf(m_analysis, node) : nullptr) {
            m_names[name].tokens.insert(node.token);
            m_names[name].shapes.insert(shapes.begin(), shapes.end());
        }
    }

    bool servesNothingElse(const Symbol& symbol, const std::set<uint32_t>& spriteTokens) const {
        const bool isReachable =
            !symbol.isVariable() && (m_analysis.isInString(symbol.name) || twinOf(m_analysis, symbol));
        return !isReachable && symbol.kind != SymbolKind::LoopVariable &&
               std::ranges::all_of(symbol.references, [&](const Reference& reference) {
                   const Node* const user = m_analysis.parent(m_analysis.nodeOf(reference.token));
                   const bool isMeasured =
                       user && user->kind == NodeKind::Unary && m_tree.token(*user).kind == TokenKind::Hash;
                   return reference.access == Access::Read ? spriteTokens.contains(reference.token) || isMeasured
                                                           : reference.access != Access::Update;
               });
    }

    bool movesWhole(int sprite, const SpriteShape& shape) const {
        const auto fits = [&](int corner) {
            return corner % sheetSide + shape.width <= sheetSide && corner / sheetSide + shape.height <= sheetSide;
        };
        bool isWhole = shape.width > 0 && shape.height > 0 && fits(sprite) && fits(m_numbers[sprite]) &&
                       (!shape.isTile || (sprite != 0 && m_numbers[sprite] != 0));
        for (int at = 0; isWhole && at < shape.width * shape.height; ++at) {
            const int offset = at / shape.width * sheetSide + at % shape.width;
            isWhole = m_numbers[sprite + offset] == m_numbers[sprite] + offset;
        }
        return isWhole;
    }

    void change(Range numeral, int by, cart::fixed::Raw value) {
        if (by != 0)
            m_edits.push_back({numeral, numeralLike(m_tree.text(numeral), value + fromInt(by))});
    }

    void renumber(Range numeral, cart::fixed::Raw value, const Shapes& shapes) {
        const int sprite = value >> 16;
        if (sprite >= 0 && sprite < std::ssize(m_numbers) &&
            std::ranges::all_of(shapes, [&](const SpriteShape& shape) { return movesWhole(sprite, shape); }))
            change(numeral, m_numbers[sprite] - sprite, value);
    }

    void moveBox(std::span<const Argument> box) {
        std::array<int, 4> sides{};
        for (size_t at = 0; at < sides.size(); ++at) {
            sides[at] = box[at].constant.value_or(-1) >> 16;
            if (sides[at] < 0 || sides[at] >= sheetSide * spritePixels + (at < 2 ? 0 : 1) ||
                (at < 2 && box[at].node->kind != NodeKind::Number))
                return;
        }
        const auto [x, y, width, height] = sides;
        const int sprite = y / spritePixels * sheetSide + x / spritePixels;
        const auto touched = [](int from, int length) {
            return (from % spritePixels + length + spritePixels - 1) / spritePixels;
        };
        if (!movesWhole(sprite, {touched(x, width), touched(y, height)}))
            return;
        const int moved = m_numbers[sprite];
        change(m_tree.range(*box[0].node), (moved % sheetSide - sprite % sheetSide) * spritePixels, *box[0].constant);
        change(m_tree.range(*box[1].node), (moved / sheetSide - sprite / sheetSide) * spritePixels, *box[1].constant);
    }

    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    std::span<const uint8_t, 256> m_numbers;
    /// Only one name may lie between a numeral and its use.
    bool m_followsNames = true;
    std::map<const Symbol*, NameUses> m_names;
    std::vector<TextEdit> m_edits;
};

} // namespace

std::vector<TextEdit> renumberSprites(const Analysis& analysis, std::span<const uint8_t, 256> numbers) {
    return Renumberer(analysis, numbers).edits();
}

} // namespace lang
