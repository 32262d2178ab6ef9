#include "lang/compiler/function_index.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;

constexpr size_t contextLength = 64;
constexpr size_t longestLabel = 200;

} // namespace

FunctionIndex::FunctionIndex(const SyntaxTree& tree) : m_tree(tree), m_startsEntry(tree.tokens.size()) {
    std::vector<const Node*> functions;
    for (const Node& node : tree.nodes) {
        if (isFunction(node))
            functions.push_back(&node);
    }
    std::ranges::sort(functions, {}, &Node::firstToken);
    m_entries.push_back({&tree.root, "", {}, {}, {}});
    for (const Node* function : functions) {
        m_startsEntry[function->firstToken] = static_cast<int>(m_entries.size());
        m_entries.push_back({function, "", {}, {}, {}});
    }
    m_bodiesEnded.resize(tree.tokens.size());
    for (const Node& node : tree.nodes) {
        if (node.kind == N::If || node.kind == N::While)
            ++m_bodiesEnded[node.endToken - 1];
    }
    m_entries[0].body = shape(tree.root);
    for (Entry& entry : std::span(m_entries).subspan(1))
        entry.body = shape(entry.node->firstToken + 1, entry.node->endToken, SIZE_MAX);
    collect();
}

void FunctionIndex::collect() {
    struct Visit {
        const Node* node;
        const Node* context;
        int parent;
        std::string label;
    };
    const auto holdsFunction = [&](const Node& node) {
        const auto functions = std::span(m_entries).subspan(1);
        const auto next = std::ranges::lower_bound(functions, node.firstToken, {},
                                                   [](const Entry& entry) { return entry.node->firstToken; });
        return next != functions.end() && next->node->firstToken < node.endToken;
    };
    std::vector<Visit> waiting{{&m_tree.root, nullptr, 0, ""}};
    while (!waiting.empty()) {
        Visit visit = std::move(waiting.back());
        waiting.pop_back();
        const Node& node = *visit.node;
        if (isFunction(node)) {
            const int index = m_startsEntry[node.firstToken];
            m_entries[index].label = visit.label;
            m_entries[index].context = shape(*visit.context, contextLength);
            m_entries[visit.parent].inner.push_back(index);
            visit.parent = index;
        }
        for (size_t at = node.childCount; at-- > 0;) {
            const Node& child = m_tree.child(node, at);
            if (!holdsFunction(child))
                continue;
            if (at == 1 && (node.kind == N::Assign || node.kind == N::Local)) {
                const auto targets = m_tree.children(m_tree.child(node, 0));
                for (size_t value = child.childCount; value-- > 0;) {
                    const Node& target = targets[std::min(value, targets.size() - 1)];
                    waiting.push_back({&m_tree.child(child, value), &node, visit.parent, spell(target)});
                }
                continue;
            }
            const Node* context = node.kind == N::Block ? &child : node.kind == N::Table ? &node : visit.context;
            waiting.push_back(
                {&child, context, visit.parent, childLabel(node, at, visit.label).substr(0, longestLabel)});
        }
    }
}

std::string FunctionIndex::childLabel(const Node& parent, size_t index, const std::string& label) const {
    const NodeKind kind = m_tree.child(parent, index).kind;
    switch (parent.kind) {
    case N::Block: return "";
    case N::LocalFunction:
    case N::FunctionStatement: return spell(m_tree.child(parent, 0));
    case N::NamedItem: return label + "." + std::string(m_tree.spelling(parent));
    case N::KeyedItem: return label + "[" + spell(m_tree.child(parent, 0)) + "]";
    case N::Table: return kind == N::NamedItem || kind == N::KeyedItem ? label : label + "[]";
    case N::Call:
    case N::MethodCall:
        // A table that is passed on, as to setmetatable(), is taken to become the result.
        if (index == 0 || (kind == N::Table && !label.empty()))
            return label;
        return label + ":" + spell(m_tree.child(parent, 0)) +
               (parent.kind == N::Call ? "" : std::string(m_tree.spelling(parent))) + "()";
    default: return label;
    }
}

FunctionIndex::Shape FunctionIndex::shape(uint32_t first, uint32_t end, size_t limit) const {
    Shape hashes;
    for (uint32_t at = first; at < end && hashes.size() < limit;) {
        const int function = m_startsEntry[at];
        hashes.push_back(
            function ? 0 : std::hash<std::string_view>()(m_tree.text(m_tree.tokens[at].range)) + m_bodiesEnded[at]);
        at = std::max(at + 1, function ? m_entries[function].node->endToken : 0);
    }
    return hashes;
}

FunctionIndex::Shape FunctionIndex::shape(Range range) const {
    const auto tokenFrom = [&](uint32_t offset) {
        const auto begin = [](const Token& token) { return token.range.begin; };
        return static_cast<uint32_t>(std::ranges::lower_bound(m_tree.tokens, offset, {}, begin) -
                                     m_tree.tokens.begin());
    };
    return shape(tokenFrom(range.begin), tokenFrom(range.end), SIZE_MAX);
}

std::string FunctionIndex::spell(const Node& node) const {
    std::string text;
    for (uint32_t at = node.firstToken; at < node.endToken && text.size() < longestLabel && !m_startsEntry[at]; ++at) {
        const Token& token = m_tree.tokens[at];
        text += token.kind == TokenKind::Colon ? "." : m_tree.text(token.range);
    }
    return text;
}

} // namespace lang
