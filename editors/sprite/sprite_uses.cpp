#include "sprite/sprite_uses.h"

#include "canvas/context.h"
#include "canvas/notes.h"
#include "cart/model/p8scii.h"
#include "common/ranges_text.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/value_flow.h"
#include "sprite/world_uses.h"

#include <algorithm>
#include <cmath>

namespace sprite {
namespace {

using lang::Node;
using lang::PossibleValues;
using lang::Role;

constexpr size_t maxTextLength = 80;

class UseFinder {
public:
    explicit UseFinder(const lang::Analysis& analysis)
        : m_analysis(analysis), m_tree(analysis.tree()), m_tracer(analysis) {}

    SpriteUses find() {
        for (const lang::BuiltinCall& call : lang::builtinCalls(m_analysis)) {
            // The tracer follows what is passed on.
            if (call.certainty != lang::BuiltinCall::Certainty::PassedOn)
                look(call);
        }
        for (const Node& node : m_tree.nodes) {
            if (comparesTile(node))
                addNumbered(node, m_tree.child(node, 1));
        }
        for (auto& [token, use] : m_uses)
            m_found.uses.push_back(std::move(use));
        return std::move(m_found);
    }

private:
    void look(const lang::BuiltinCall& call) {
        const lang::Argument* sprite = call.find(Role::Sprite);
        if (sprite && call.builtin->effect == lang::Builtin::Effect::Draws) {
            const QSize size(length(call.find(Role::SpritesWide)), length(call.find(Role::SpritesHigh)));
            m_found.untraced += !addNumbered(*call.node, *sprite->node, size);
        } else if (sprite && m_tracer.literal(*sprite->node)) {
            addNumbered(*call.node, *sprite->node);
        } else if (const lang::Argument* tile = call.find(Role::Tile)) {
            addNumbered(*call.node, *tile->node);
        } else if (std::ranges::count(call.arguments, Role::SheetBox, &lang::Argument::role) == 4) {
            m_found.untraced += !addRectangle(*call.node, {call.find(Role::SheetBox)->node, 4});
        }
    }

    bool comparesTile(const Node& node) const {
        const lang::TokenKind symbol = m_tree.token(node).kind;
        if (node.kind != lang::NodeKind::Binary ||
            (symbol != lang::TokenKind::Equal && symbol != lang::TokenKind::NotEqual))
            return false;
        const lang::Builtin* builtin = lang::builtinNamedBy(m_tree, m_tree.child(node, 0));
        return builtin && builtin->has(lang::Builtin::GivesTile);
    }

    /// The largest that a width or a height may be, in whole sprites.
    int length(const lang::Argument* argument) {
        if (!argument)
            return 1;
        if (argument->constant)
            return std::clamp(static_cast<int>(std::ceil(*argument->constant / 65536.0)), 1, cart::spritesPerRow);
        const PossibleValues found = m_tracer.of(*argument->node);
        return found.values.empty() ? 1 : std::clamp(*found.values.rbegin(), 1, cart::spritesPerRow);
    }

    /// These two return whether all the sprites are known.
    bool addNumbered(const Node& use, const Node& number, QSize size = {1, 1}) {
        const PossibleValues found = m_tracer.of(number);
        Sprites sprites;
        for (const int value : found.values) {
            if (value >= 0)
                include(sprites, {canvas::placeOf(value), size});
        }
        add(use, sprites, m_tracer.literal(number).has_value());
        return found.isComplete;
    }

    bool addRectangle(const Node& call, std::span<const Node> arguments) {
        std::array<PossibleValues, 4> box;
        std::ranges::transform(arguments, box.begin(), [this](const Node& node) { return m_tracer.of(node); });
        if (std::ranges::any_of(box, [](const PossibleValues& found) { return found.values.empty(); }))
            return false;
        const auto most = [&](int index) { return *box[index].values.rbegin(); };
        const QRect pixels(QPoint(*box[0].values.begin(), *box[1].values.begin()),
                           QPoint(most(0) + most(2) - 1, most(1) + most(3) - 1));
        Sprites sprites;
        if (pixels.isValid())
            include(sprites, canvas::spritesOf(pixels));
        add(call, sprites,
            std::ranges::all_of(arguments, [this](const Node& node) { return m_tracer.literal(node).has_value(); }));
        return std::ranges::all_of(box, &PossibleValues::isComplete);
    }

    static void include(Sprites& sprites, const QRect& block) {
        for (const uint8_t number : canvas::numbersOf(block))
            sprites.set(number);
    }

    void add(const Node& use, const Sprites& sprites, bool isLiteral) {
        if (sprites.any())
            m_uses.emplace(use.firstToken, SpriteUse{m_analysis.source().position(m_tree.range(use).begin),
                                                     cart::toUtf8(lang::textOf(m_tree, use).substr(0, maxTextLength)),
                                                     sprites, isLiteral});
    }

    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    lang::ValueTracer m_tracer;
    /// By their first token.
    std::multimap<uint32_t, SpriteUse> m_uses;
    SpriteUses m_found;
};

} // namespace

SpriteUses findSpriteUses(const lang::Analysis& analysis) {
    return UseFinder(analysis).find();
}

std::vector<document::TableUse> tableUses(const document::Document& document) {
    return document.openCart().assets().tableUses(project::ColumnType::Sprite, cart::spriteCount);
}

Sprites spritesInUse(const canvas::ArtContext& context, const SpriteUses& code) {
    Sprites used;
    const canvas::SharedMemory::Bands bands = context.memory.likelyMap();
    for (int y = 0; y < cart::mapHeight; ++y) {
        const bool isMap = y < cart::firstSharedRow || bands[canvas::SharedMemory::bandOfRow(y)];
        for (const uint8_t tile : std::span(context.data()).subspan(cart::mapAddress(0, y), isMap ? cart::mapWidth : 0))
            used.set(tile);
    }
    used.reset(0);
    for (const SpriteUse& use : code.uses)
        used |= use.sprites;
    for (const WorldUse& use : worldUses(context.document))
        used |= use.sprites;
    for (const document::TableUse& use : tableUses(context.document))
        used.set(use.number);
    const auto add = [&](int corner, QSize size) {
        for (const uint8_t sprite : canvas::numbersOf({canvas::placeOf(corner), size}))
            used.set(sprite);
    };
    for (const canvas::Animation& animation : canvas::animations(context.document)) {
        for (const uint8_t frame : animation.frames)
            add(frame, animation.size);
    }
    for (const auto& [corner, named] : canvas::namedSprites(context.document).asKeyValueRange())
        add(corner, named.size);
    return used;
}

Sprites spritesInUse(const canvas::ArtContext& context) {
    return spritesInUse(context, findSpriteUses(*context.document.analysis()));
}

QString rangesOf(const Sprites& sprites) {
    std::vector<int> numbers;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        if (sprites[sprite])
            numbers.push_back(sprite);
    }
    constexpr int mostRanges = 8;
    const QString all = common::rangesText(numbers);
    return all.count(',') < mostRanges ? all : all.section(',', 0, mostRanges - 1) + ", …";
}

} // namespace sprite
