#include "fit/tokens/fragments.h"

#include "fit/tokens/variable_facts.h"

#include <map>

namespace fit {
namespace {

constexpr int fewestTokens = 4, mostTokens = 300;
constexpr size_t longestRun = 12;
constexpr int cyclesOfCall = 14;

/// Hashes any range of tokens at once.
class SpellingHashes {
public:
    explicit SpellingHashes(const Round& round) {
        for (uint32_t token = 0; token < round.tree.tokens.size(); ++token) {
            uint64_t own = 1;
            for (const char byte : isLeaf(round, token) ? "" : round.tree.text(round.at(token)))
                own = (own ^ static_cast<uint8_t>(byte)) * factor;
            m_sums.push_back(m_sums.back() * factor + (own ^ own >> 29));
            m_powers.push_back(m_powers.back() * factor);
        }
    }

    uint64_t of(const Fragment& fragment) const {
        const uint32_t first = fragment.firstToken();
        const uint32_t end = fragment.endToken();
        return m_sums[end] - m_sums[first] * m_powers[end - first] + (fragment.isExpression ? 1 : 0);
    }

private:
    static constexpr uint64_t factor = 0x9e37'79b9'7f4a'7c15;

    std::vector<uint64_t> m_sums{0}, m_powers{1};
};

bool isValue(const Round& round, const Node& node) {
    return node.kind > N::Name && node.kind != N::NamedItem && node.kind != N::KeyedItem && !lang::isFunction(node) &&
           round.parent(node).kind != N::Block && !lang::isAssigned(round.analysis, node);
}

bool mayBeFunction(const Round& round, const Fragment& fragment) {
    for (uint32_t token = fragment.firstToken(); token < fragment.endToken(); ++token) {
        const T kind = round.tree.tokens[token].kind;
        const Symbol* symbol = round.analysis.symbols().ofToken(token);
        const bool isDeclared = symbol && symbol->isVariable() && symbol->references[0].token == token;
        // Two closures of the same function may be equal, where those of two are not.
        if (kind == T::Function || kind == T::Ellipsis || kind == T::ColonColon ||
            (isDeclared && (symbol->references.back().token >= fragment.endToken() ||
                            (!hasUniqueName(*symbol) && symbol->scope.end > round.at(fragment.endToken() - 1).end))))
            return false;
    }
    return round.mayCost(fragment.nodes.front(), cyclesOfCall) &&
           (fragment.isExpression || lang::exitsOf(round.analysis, fragment.nodes).empty()) &&
           std::ranges::none_of(fragment.nodes, [&](const Node& node) { return hasLateRead(round, node); });
}

bool areAlike(const Round& round, const Fragment& a, const Fragment& b) {
    const uint32_t length = a.endToken() - a.firstToken();
    for (uint32_t at = 0; at < length && length == b.endToken() - b.firstToken(); ++at) {
        const uint32_t ours = a.firstToken() + at;
        const uint32_t theirs = b.firstToken() + at;
        if (isLeaf(round, ours)
                ? !isLeaf(round, theirs)
                : round.tree.text(round.at(ours)) != round.tree.text(round.at(theirs)) || isLeaf(round, theirs))
            return false;
    }
    return a.isExpression == b.isExpression && length == b.endToken() - b.firstToken();
}

} // namespace

bool isLeaf(const Round& round, uint32_t token) {
    const N kind = round.analysis.nodeOf(token).kind;
    if (kind != N::Name)
        return kind >= N::Nil && kind <= N::String;
    const Symbol& symbol = *round.analysis.symbols().ofToken(token);
    return symbol.name != lang::environmentName &&
           (symbol.isVariable() || hasUniqueName(symbol) || symbol.isLocalBuiltin());
}

std::vector<std::vector<Fragment>> likeFragments(const Round& round) {
    const SpellingHashes hashes(round);
    std::unordered_map<uint64_t, size_t> places;
    std::vector<std::vector<Fragment>> groups;
    const auto add = [&](const Fragment& fragment) {
        const int tokens = round.analysis.tokensIn(round.rangeOf(fragment.nodes));
        if (tokens < fewestTokens || tokens > mostTokens)
            return;
        const auto [place, isNew] = places.try_emplace(hashes.of(fragment), groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(fragment);
    };
    lang::walk(round.tree, round.tree.root, [&](const Node& node) {
        const auto statements = node.kind == N::Block ? round.tree.children(node) : std::span<const Node>();
        for (size_t first = 0; first < statements.size(); ++first) {
            for (size_t count = 1; count <= std::min(longestRun, statements.size() - first); ++count)
                add({statements.subspan(first, count)});
        }
        if (&node != &round.tree.root && isValue(round, node))
            add({{&node, 1}, true});
        return !round.isPacked(node);
    });
    for (std::vector<Fragment>& group : groups) {
        const Fragment first = group.front();
        if (group.size() > 1)
            std::erase_if(group, [&](const Fragment& each) {
                return !areAlike(round, first, each) || !mayBeFunction(round, each);
            });
        std::ranges::sort(group, {}, &Fragment::firstToken);
    }
    std::erase_if(groups, [](const std::vector<Fragment>& group) { return group.size() < 2; });
    return groups;
}

} // namespace fit
