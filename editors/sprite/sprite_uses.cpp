#include "sprite/sprite_uses.h"

#include "canvas/surface.h"
#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"

#include <QString>

#include <cmath>
#include <set>
#include <unordered_map>

namespace sprite {
namespace {

using lang::Node;
using lang::NodeKind;
using lang::TokenKind;

constexpr int maxDepth = 24;
/// Bounds the time that any code can take. What is left over counts as untraced.
constexpr size_t maxSteps = 2'000'000;
constexpr size_t maxTextLength = 80;

/// The whole numbers that an expression may have. A table stands for its items.
struct Guess {
    std::set<int> values;
    /// False if it may have others too.
    bool isWhole = true;

    static Guess unknown() { return {{}, false}; }
    static Guess below(int end) {
        Guess guess{{}, end <= cart::spriteCount / 4};
        for (int value = 0; guess.isWhole && value < end; ++value)
            guess.values.insert(value);
        return guess;
    }
    void add(int value) {
        if (std::abs(value) < cart::spriteCount)
            values.insert(value);
    }
    void add(const Guess& other) {
        values.insert(other.values.begin(), other.values.end());
        isWhole = isWhole && other.isWhole;
    }
};

/// Traces values back through assignments, table items and arguments, with no regard for the order of the code.
class Tracer {
public:
    explicit Tracer(const lang::Analysis& analysis) : m_analysis(analysis), m_tree(analysis.tree()) {
        std::vector<const Node*> calls;
        lang::walk(m_tree, m_tree.root, [&](const Node& node) {
            if (node.kind == NodeKind::Call || node.kind == NodeKind::MethodCall)
                calls.push_back(&node);
            else
                addSources(node);
            return true;
        });
        for (const Node* call : calls)
            addArguments(*call);
    }

    /// Empty unless the node calls a plain name.
    std::string_view callee(const Node& node) const {
        const bool isNamed = node.kind == NodeKind::Call && m_tree.child(node, 0).kind == NodeKind::Name;
        return isNamed ? m_tree.spelling(m_tree.child(node, 0)) : std::string_view();
    }

    std::optional<int> literal(const Node& node) const {
        const auto raw = lang::numberValue(m_tree, node);
        return raw ? std::optional(*raw >> 16) : std::nullopt;
    }

    Guess of(const Node& node, int depth = 0) {
        if (const std::optional<int> value = literal(node)) {
            Guess guess;
            guess.add(*value);
            return guess;
        }
        if (++depth > maxDepth || ++m_steps > maxSteps)
            return Guess::unknown();
        switch (node.kind) {
        case NodeKind::Nil:
        case NodeKind::True:
        case NodeKind::False: return {};
        case NodeKind::Paren:
        case NodeKind::NamedItem:
        case NodeKind::Index: return of(m_tree.child(node, 0), depth);
        case NodeKind::KeyedItem: return of(m_tree.child(node, 1), depth);
        case NodeKind::Table: return anyOf(m_tree.children(node), depth);
        case NodeKind::String: return numbersIn(m_tree.spelling(node));
        case NodeKind::Name:
        case NodeKind::Field: return ofSymbol(lang::symbolOf(m_analysis, node), depth);
        case NodeKind::Binary: return ofBinary(node, depth);
        case NodeKind::Call: return ofCall(node, depth);
        case NodeKind::NumericFor: return ofLoop(m_tree.child(node, 1));
        default: return Guess::unknown();
        }
    }

private:
    void addSource(const Node& holder, const Node& value) {
        const lang::Symbol* symbol = lang::symbolOf(m_analysis, holder);
        if (symbol && lang::isFunction(value))
            m_functions.emplace(symbol, &value);
        else if (symbol)
            m_sources[symbol].push_back(&value);
    }

    void addSources(std::span<const Node> holders, std::span<const Node> values) {
        for (size_t index = 0; index < std::min(holders.size(), values.size()); ++index)
            addSource(holders[index], values[index]);
    }

    void addSources(const Node& node) {
        const auto parts = m_tree.children(node);
        if ((node.kind == NodeKind::Local || node.kind == NodeKind::Assign) && parts.size() == 2)
            addSources(m_tree.children(parts[0]), m_tree.children(parts[1]));
        else if (node.kind == NodeKind::FunctionStatement || node.kind == NodeKind::LocalFunction)
            addSource(parts[0], parts[1]);
        else if (node.kind == NodeKind::NamedItem)
            addSource(node, parts[0]);
        else if (node.kind == NodeKind::CompoundAssign || node.kind == NodeKind::NumericFor)
            addSource(parts[0], node);
    }

    void addArguments(const Node& call) {
        const Node& name = call.kind == NodeKind::Call ? m_tree.child(call, 0) : call;
        const auto found = m_functions.find(lang::symbolOf(m_analysis, name));
        if (found == m_functions.end())
            return;
        const bool passesSelf = call.kind == NodeKind::MethodCall && found->second->kind != NodeKind::Method;
        addSources(m_tree.children(m_tree.child(*found->second, 0)), m_tree.children(call).subspan(passesSelf ? 0 : 1));
    }

    Guess anyOf(std::span<const Node> nodes, int depth) {
        Guess guess;
        for (const Node& node : nodes)
            guess.add(of(node, depth));
        return guess;
    }

    /// As split() would find them.
    static Guess numbersIn(std::string_view text) {
        Guess guess{{}, text.find_first_not_of("0123456789,\"' ") == std::string_view::npos};
        const QString fields = QString::fromLatin1(text).remove('"').remove('\'');
        for (const QStringView field : fields.tokenize(u',')) {
            if (guess.isWhole)
                guess.add(field.toShort());
        }
        return guess;
    }

    Guess ofSymbol(const lang::Symbol* symbol, int depth) {
        const auto sources = m_sources.find(symbol);
        if (sources == m_sources.end())
            return Guess::unknown();
        // A symbol that depends on itself finds this first answer.
        if (m_known.emplace(symbol, Guess::unknown()).second) {
            Guess guess;
            for (const Node* source : sources->second)
                guess.add(of(*source, depth));
            m_known[symbol] = guess;
        }
        m_steps += m_known[symbol].values.size();
        return m_known[symbol];
    }

    Guess ofLoop(const Node& limits) const {
        const auto ends = m_tree.children(limits);
        if (ends.size() != 2 || !literal(ends[0]) || !literal(ends[1]))
            return Guess::unknown();
        const int first = literal(ends[0]).value_or(0);
        const Guess turns = Guess::below(literal(ends[1]).value_or(0) - first + 1);
        Guess guess{{}, turns.isWhole};
        for (const int turn : turns.values)
            guess.add(first + turn);
        return guess;
    }

    Guess ofCall(const Node& call, int depth) {
        const std::string_view name = callee(call);
        const auto arguments = m_tree.children(call).subspan(1);
        // The map's own tiles are counted with the map.
        if (name == "mget")
            return {};
        if (arguments.empty() || (name != "flr" && name != "rnd" && name != "split"))
            return Guess::unknown();
        const std::optional<int> limit = name == "rnd" ? literal(arguments[0]) : std::nullopt;
        return limit ? Guess::below(*limit) : of(arguments[0], depth);
    }

    Guess ofBinary(const Node& node, int depth) {
        const TokenKind operation = m_tree.token(node).kind;
        const auto sides = m_tree.children(node);
        if (operation == TokenKind::And)
            return of(sides[1], depth);
        if (operation == TokenKind::Or)
            return anyOf(sides, depth);
        if (const std::optional<int> divisor = literal(sides[1]); divisor && operation == TokenKind::Percent)
            return Guess::below(*divisor);
        if (operation != TokenKind::Plus && operation != TokenKind::Minus && operation != TokenKind::Star)
            return Guess::unknown();

        Guess left = of(sides[0], depth);
        Guess right = of(sides[1], depth);
        // In `16+frame`, 16 is a sprite even if nothing is known of the frame.
        for (Guess* side : {&left, &right}) {
            if (side->values.empty() && operation == TokenKind::Plus)
                *side = {{0}, false};
        }
        m_steps += left.values.size() * right.values.size();
        Guess guess{{}, left.isWhole && right.isWhole};
        for (const int a : left.values)
            for (const int b : right.values)
                guess.add(operation == TokenKind::Plus ? a + b : operation == TokenKind::Minus ? a - b : a * b);
        return guess;
    }

    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    std::unordered_map<const lang::Symbol*, std::vector<const Node*>> m_sources;
    std::unordered_map<const lang::Symbol*, const Node*> m_functions;
    std::unordered_map<const lang::Symbol*, Guess> m_known;
    size_t m_steps = 0;
};

class Finder {
public:
    explicit Finder(const lang::Analysis& analysis)
        : m_analysis(analysis), m_tree(analysis.tree()), m_tracer(analysis) {}

    SpriteUses find() {
        lang::walk(m_tree, m_tree.root, [this](const Node& node) {
            look(node);
            return true;
        });
        return std::move(m_found);
    }

private:
    void look(const Node& node) {
        const auto parts = m_tree.children(node);
        const std::string_view name = m_tracer.callee(node);
        if (name == "spr" && parts.size() > 1)
            m_found.untraced += !addNumbered(node, parts[1], {length(parts, 4), length(parts, 5)});
        else if (name == "sspr" && parts.size() > 4)
            m_found.untraced += !addRectangle(node);
        else if (name == "mset" && parts.size() > 3)
            addNumbered(node, parts[3]);
        else if (((name == "fget" || name == "fset") && parts.size() > 1 && m_tracer.literal(parts[1])) ||
                 comparesTile(node))
            addNumbered(node, parts[1]);
    }

    bool comparesTile(const Node& node) const {
        return node.kind == NodeKind::Binary && m_tracer.callee(m_tree.child(node, 0)) == "mget" &&
               (m_tree.token(node).kind == TokenKind::Equal || m_tree.token(node).kind == TokenKind::NotEqual);
    }

    /// The largest that an argument of spr may be, in whole sprites.
    int length(std::span<const Node> parts, size_t index) {
        if (index >= parts.size())
            return 1;
        if (const auto raw = lang::numberValue(m_tree, parts[index]))
            return std::clamp(static_cast<int>(std::ceil(*raw / 65536.0)), 1, cart::spritesPerRow);
        const Guess guess = m_tracer.of(parts[index]);
        return guess.values.empty() ? 1 : std::clamp(*guess.values.rbegin(), 1, cart::spritesPerRow);
    }

    /// These two return whether all the sprites are known.
    bool addNumbered(const Node& use, const Node& number, QSize size = {1, 1}) {
        const Guess guess = m_tracer.of(number);
        Sprites sprites;
        for (const int value : guess.values) {
            if (value >= 0)
                include(sprites, {canvas::placeOf(value), size});
        }
        add(use, sprites, m_tracer.literal(number).has_value());
        return guess.isWhole;
    }

    bool addRectangle(const Node& call) {
        const auto arguments = m_tree.children(call).subspan(1, 4);
        std::array<Guess, 4> guesses;
        std::ranges::transform(arguments, guesses.begin(), [this](const Node& node) { return m_tracer.of(node); });
        if (std::ranges::any_of(guesses, [](const Guess& guess) { return guess.values.empty(); }))
            return false;
        const auto most = [&](int index) { return *guesses[index].values.rbegin(); };
        const QRect pixels(QPoint(*guesses[0].values.begin(), *guesses[1].values.begin()),
                           QPoint(most(0) + most(2) - 1, most(1) + most(3) - 1));
        Sprites sprites;
        if (pixels.isValid())
            include(sprites, canvas::spritesOf(pixels));
        add(call, sprites,
            std::ranges::all_of(arguments, [this](const Node& node) { return m_tracer.literal(node).has_value(); }));
        return std::ranges::all_of(guesses, &Guess::isWhole);
    }

    static void include(Sprites& sprites, const QRect& block) {
        for (const uint8_t number : canvas::numbersOf(block))
            sprites.set(number);
    }

    void add(const Node& use, const Sprites& sprites, bool isLiteral) {
        if (sprites.any())
            m_found.uses.push_back({m_analysis.source().position(m_tree.range(use).begin),
                                    cart::toUtf8(lang::textOf(m_tree, use).substr(0, maxTextLength)), sprites,
                                    isLiteral});
    }

    const lang::Analysis& m_analysis;
    const lang::SyntaxTree& m_tree;
    Tracer m_tracer;
    SpriteUses m_found;
};

} // namespace

SpriteUses findSpriteUses(lang::Source source) {
    const lang::Analysis analysis(std::move(source));
    return Finder(analysis).find();
}

} // namespace sprite
