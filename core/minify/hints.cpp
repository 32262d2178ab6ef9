#include "minify/hints.h"

#include "lang/tree_queries.h"

#include <ranges>
#include <utility>

namespace minify {
namespace {

using lang::Node;
using lang::Range;
using lang::SymbolKind;
using N = lang::NodeKind;

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t\r\n") {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> itemsOf(std::string_view list) {
    std::vector<std::string_view> items;
    for (const auto item : std::views::split(list, ','))
        items.push_back(trimmed({item.begin(), item.end()}));
    return items;
}

/// The statement that a token is part of, or null.
const Node* statementOf(const lang::Analysis& source, uint32_t token) {
    const Node* node = &source.nodeOf(token);
    while (source.parent(*node) && source.parent(*node)->kind != N::Block)
        node = source.parent(*node);
    return source.parent(*node) ? node : nullptr;
}

} // namespace

Hints::Hints(const lang::Analysis& source) {
    for (const Range comment : source.tree().comments)
        read(source, comment);
    std::ranges::sort(m_debugOnly, {}, &Range::begin);
    uint32_t end = 0;
    std::erase_if(m_debugOnly,
                  [&end](Range range) { return range.begin < std::exchange(end, std::max(end, range.end)); });
}

void Hints::read(const lang::Analysis& source, Range comment) {
    const lang::SyntaxTree& tree = source.tree();
    std::string_view text = tree.text(comment).substr(2);
    const bool isInline = text.starts_with("[[");
    text = trimmed(isInline ? text.substr(2, text.size() - 4) : text);
    if (text == "$debug")
        return markDebugOnly(source, comment);
    text.remove_prefix(text.starts_with('$') ? 1 : 0);
    if (text.starts_with("preserve:"))
        return addRules(source, text.substr(text.find(':') + 1));
    if (text.starts_with("keep:")) {
        for (const auto line : std::views::split(text.substr(text.find(':') + 1), '\n'))
            m_heading.append("-- ").append(trimmed({line.begin(), line.end()})).append("\n");
        return;
    }
    for (const std::string_view hint : isInline ? itemsOf(text) : std::vector<std::string_view>())
        readInline(source, trimmed(hint, "$"), source.tokenFrom(comment.end));
}

void Hints::readInline(const lang::Analysis& source, std::string_view word, uint32_t token) {
    const lang::SyntaxTree& tree = source.tree();
    const Node& node = source.nodeOf(token);
    if (word == "const" || word == "non-const") {
        // Before `local`, it is about each of the names.
        const bool isWhole = node.kind == N::Local;
        for (const Node& name : isWhole ? tree.children(tree.child(node, 0)) : std::span(&node, 1))
            m_constants[tree.range(name).begin] = word == "const";
    } else if (word == "preserve" || word == "global" || word == "member") {
        preserve(source.symbols().ofToken(token));
    } else if (word.ends_with("-keys") && node.kind == N::Table) {
        for (const Node& item : tree.children(node))
            preserve(item.kind == N::NamedItem ? lang::symbolOf(source, item) : nullptr);
    }
}

void Hints::preserve(const lang::Symbol* symbol) {
    if (symbol && symbol->isVariable()) {
        m_locals.insert(symbol->name);
    } else if (symbol) {
        m_rules.emplace_back(symbol->name, true);
        m_rules.emplace_back('.' + std::string(symbol->name), true);
    }
}

void Hints::addRules(const lang::Analysis& source, std::string_view list) {
    for (std::string_view rule : itemsOf(list)) {
        const bool preserves = !rule.starts_with('!');
        rule.remove_prefix(preserves ? 0 : 1);
        const size_t dot = rule.find('.');
        if (rule.ends_with(".*") && !rule.starts_with('*')) {
            for (const Node& node : source.tree().nodes) {
                const lang::Symbol* field = lang::symbolOf(source, node);
                const lang::Symbol* owner = field ? lang::ownerOf(source, node) : nullptr;
                if (owner && owner->name == rule.substr(0, dot))
                    m_rules.emplace_back('.' + std::string(field->name), preserves);
            }
        } else if (rule.find('=') == std::string_view::npos) {
            m_rules.emplace_back(rule.substr(dot == std::string_view::npos ? 0 : dot), preserves);
        }
    }
}

void Hints::markDebugOnly(const lang::Analysis& source, Range comment) {
    const lang::SyntaxTree& tree = source.tree();
    const uint32_t next = source.tokenFrom(comment.end);
    const Range line = lang::lineAround(tree.code, comment.begin);
    const bool endsLine = next > 0 && tree.tokens[next - 1].range.end > line.begin &&
                          (tree.tokens[next].range.begin > line.end || next + 1 == tree.tokens.size());
    if (!endsLine) {
        if (const Node* statement = statementOf(source, next); statement && statement->firstToken == next)
            m_debugOnly.push_back(tree.range(*statement));
        return;
    }
    // At the end of a line it marks each statement that starts on that line.
    for (uint32_t token = source.tokenFrom(line.begin); token < next; ++token) {
        if (const Node* statement = statementOf(source, token); statement && statement->firstToken == token)
            m_debugOnly.push_back(tree.range(*statement));
    }
}

bool Hints::preserves(const lang::Symbol& symbol) const {
    if (symbol.kind != SymbolKind::Global && symbol.kind != SymbolKind::Field)
        return m_locals.contains(symbol.name);
    const std::string dot = symbol.kind == SymbolKind::Field ? "." : "";
    for (const auto& [pattern, preserves] : std::views::reverse(m_rules)) {
        if (pattern == dot + '*' || pattern == dot + std::string(symbol.name))
            return preserves;
    }
    return false;
}

std::optional<bool> Hints::isConstant(uint32_t offset) const {
    const auto found = m_constants.find(offset);
    return found == m_constants.end() ? std::nullopt : std::optional(found->second);
}

} // namespace minify
