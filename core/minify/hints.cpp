#include "minify/hints.h"

#include "cart/model/lines.h"
#include "cart/model/tabs.h"
#include "lang/analysis/tree_queries.h"

#include <ranges>
#include <utility>

namespace minify {
namespace {

using cart::trimmed;
using lang::Node;
using lang::Range;
using lang::SymbolKind;
using N = lang::NodeKind;

/// Commas or blanks are between them.
std::vector<std::string_view> itemsOf(std::string_view list) {
    std::vector<std::string_view> items = cart::splitAtAny(list, ", \t\r\n");
    std::erase(items, "");
    return items;
}

bool fits(std::string_view pattern, std::string_view name) {
    size_t at = 0;
    size_t star = std::string_view::npos;
    size_t matched = 0;
    for (size_t next = 0; next < name.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = ++at;
            matched = next;
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[next])) {
            ++at;
            ++next;
        } else if (star != std::string_view::npos) {
            at = star;
            next = ++matched;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

/// Whether it is all of the cart's own line that starts at `offset`, and that is its first or second.
bool isTitleLine(const lang::Source& source, Range comment, uint32_t offset) {
    const lang::Position place = source.position(comment.begin);
    const std::string_view text = std::string_view(source.text()).substr(comment.begin, comment.end - comment.begin);
    return comment.begin == offset && place.file == source.file() && place.tab == 0 && place.line <= 2 &&
           text.starts_with("--") && text != cart::tabSeparator && text.find('\n') == std::string_view::npos;
}

/// The statement that a token is part of, or null.
const Node* statementOf(const lang::Analysis& source, uint32_t token) {
    const Node* node = &source.nodeOf(token);
    while (source.parent(*node) && source.parent(*node)->kind != N::Block)
        node = source.parent(*node);
    return source.parent(*node) ? node : nullptr;
}

/// Whether there is code before a comment on its line, and none after it.
bool endsLineOfCode(const lang::Analysis& source, Range comment) {
    const lang::SyntaxTree& tree = source.tree();
    const uint32_t next = source.tokenFrom(comment.end);
    const Range line = lang::lineAround(tree.code, comment.begin);
    return next > 0 && tree.tokens[next - 1].range.end > line.begin &&
           (tree.tokens[next].range.begin > line.end || next + 1 == tree.tokens.size());
}

} // namespace

Hints::Hints(const lang::Analysis& source, bool keepsTitle) {
    uint32_t titleEnd = 0;
    for (const Range comment : source.tree().comments) {
        const bool isHint = read(source, comment);
        if (!keepsTitle || comment.begin > titleEnd || !isTitleLine(source.source(), comment, titleEnd))
            continue;
        titleEnd = comment.end + 1;
        if (!isHint)
            m_heading.append(source.tree().text(comment)).append("\n");
    }
    std::ranges::sort(m_debugOnly, {}, &Range::begin);
    uint32_t end = 0;
    std::erase_if(m_debugOnly,
                  [&end](Range range) { return range.begin < std::exchange(end, std::max(end, range.end)); });
}

bool Hints::read(const lang::Analysis& source, Range comment) {
    const lang::SyntaxTree& tree = source.tree();
    std::string_view text = tree.text(comment).substr(2);
    const bool isInline = text.starts_with("[[");
    text = trimmed(isInline ? text.substr(2, text.size() - 4) : text);
    if (text == "$debug") {
        markDebugOnly(source, comment);
        return true;
    }
    if (text == "$pack" || text == "$no-pack") {
        markPacking(source, comment, text == "$pack");
        return true;
    }
    text.remove_prefix(text.starts_with('$') ? 1 : 0);
    if (text.starts_with("preserve:")) {
        addRules(source, text.substr(text.find(':') + 1));
        return true;
    }
    if (text.starts_with("keep:")) {
        for (const auto line : std::views::split(text.substr(text.find(':') + 1), '\n'))
            m_heading.append("-- ").append(trimmed({line.begin(), line.end()})).append("\n");
        return true;
    }
    for (const std::string_view hint : isInline ? itemsOf(text) : std::vector<std::string_view>())
        readInline(source, trimmed(hint, "$"), source.tokenFrom(comment.end));
    return isInline || text.starts_with("lint:");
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
    } else if (const lang::Symbol* table = source.symbols().ofToken(token); table && word.ends_with("-keys")) {
        preserveKeys(source, *table);
    }
}

const std::map<const lang::Symbol*, std::set<const lang::Symbol*>>& Hints::keys(const lang::Analysis& source) {
    if (m_keys)
        return *m_keys;
    m_keys.emplace();
    for (const Node& node : source.tree().nodes) {
        const lang::Symbol* field = lang::symbolOf(source, node);
        if (const lang::Symbol* owner = field ? lang::ownerOf(source, node) : nullptr)
            (*m_keys)[owner].insert(field);
    }
    return *m_keys;
}

void Hints::preserveKeys(const lang::Analysis& source, const lang::Symbol& table) {
    if (const auto found = keys(source).find(&table); found != keys(source).end())
        std::ranges::for_each(found->second, [this](const lang::Symbol* field) { preserve(field); });
    if (table.name != lang::environmentName)
        return;
    // The keys of an environment are spelled as globals.
    for (uint32_t token = source.tokenFrom(table.scope.begin); token < source.tokenFrom(table.scope.end); ++token) {
        if (const lang::Symbol* name = source.symbols().ofToken(token); name && name->kind == SymbolKind::Global)
            preserve(name);
    }
}

void Hints::addRule(std::string pattern, bool preserves) {
    auto& rules = pattern.find_first_of("*?") == std::string::npos ? m_names : m_patterns;
    rules[std::move(pattern)] = {++m_ruleCount, preserves};
}

void Hints::preserve(const lang::Symbol* symbol) {
    if (symbol && symbol->isVariable()) {
        m_locals.insert(symbol->name);
    } else if (symbol) {
        addRule(std::string(symbol->name), true);
        addRule('.' + std::string(symbol->name), true);
    }
}

void Hints::addRules(const lang::Analysis& source, std::string_view list) {
    for (std::string_view rule : itemsOf(list)) {
        const bool preserves = !rule.starts_with('!');
        rule.remove_prefix(preserves ? 0 : 1);
        const size_t dot = rule.find('.');
        if (rule.find('=') != std::string_view::npos)
            continue;
        if (!rule.ends_with(".*") || rule == "*.*") {
            addRule(std::string(rule.substr(dot == std::string_view::npos ? 0 : dot)), preserves);
            continue;
        }
        for (const auto& [owner, fields] : keys(source)) {
            if (!fits(rule.substr(0, dot), owner->name))
                continue;
            for (const lang::Symbol* field : fields)
                addRule('.' + std::string(field->name), preserves);
        }
    }
}

void Hints::markDebugOnly(const lang::Analysis& source, Range comment) {
    const lang::SyntaxTree& tree = source.tree();
    const uint32_t next = source.tokenFrom(comment.end);
    const Range line = lang::lineAround(tree.code, comment.begin);
    if (!endsLineOfCode(source, comment)) {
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

void Hints::markPacking(const lang::Analysis& source, Range comment, bool isPacked) {
    const lang::SyntaxTree& tree = source.tree();
    const uint32_t first = source.tokenFrom(
        endsLineOfCode(source, comment) ? lang::lineAround(tree.code, comment.begin).begin : comment.end);
    const uint32_t lineEnd = lang::lineAround(tree.code, tree.tokens[first].range.begin).end;
    for (uint32_t token = first; tree.tokens[token].range.begin < lineEnd; ++token) {
        if (tree.tokens[token].kind == lang::TokenKind::OpenParen && lang::isFunction(source.nodeOf(token))) {
            m_packing[tree.tokens[token].range.begin] = isPacked;
            return;
        }
    }
}

bool Hints::preserves(const lang::Symbol& symbol) const {
    if (symbol.kind != SymbolKind::Global && symbol.kind != SymbolKind::Field)
        return m_locals.contains(symbol.name);
    const bool isField = symbol.kind == SymbolKind::Field;
    const std::string name = (isField ? "." : "") + std::string(symbol.name);
    const auto named = m_names.find(name);
    Rule last = named == m_names.end() ? Rule() : named->second;
    for (const auto& [pattern, rule] : m_patterns) {
        if (rule.number > last.number && pattern.starts_with('.') == isField && fits(pattern, name))
            last = rule;
    }
    return last.preserves;
}

std::optional<bool> Hints::isConstant(uint32_t offset) const {
    const auto found = m_constants.find(offset);
    return found == m_constants.end() ? std::nullopt : std::optional(found->second);
}

} // namespace minify
