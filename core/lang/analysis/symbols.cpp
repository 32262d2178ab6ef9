#include "lang/analysis/symbols.h"

#include "lang/analysis/tree_queries.h"

#include <algorithm>
#include <utility>

namespace lang {

using N = NodeKind;

/// Walks the tree with Lua's rules of scope.
class Resolver {
public:
    Resolver(const SyntaxTree& tree, Symbols& symbols) : m_tree(tree), m_out(symbols) {}

    void run() {
        block(m_tree.root);
        const Symbol* environment = m_out.global(environmentName);
        const bool isReplaced = environment && environment->count(Access::Write) > 0;
        for (Symbol& symbol : m_out.m_symbols) {
            if (!std::ranges::is_sorted(symbol.references, {}, &Reference::token))
                std::ranges::sort(symbol.references, {}, &Reference::token);
            if (isReplaced && isInEnvironment(symbol)) {
                for (Reference& reference : symbol.references)
                    reference.isUnderEnvironment = true;
            }
        }
    }

private:
    /// The innermost symbol of each name, and how to bring back those that it hides.
    class Visible {
    public:
        int find(std::string_view name) const {
            const auto found = m_innermost.find(name);
            return found == m_innermost.end() ? -1 : found->second;
        }
        void add(std::string_view name, int symbol) {
            m_hidden.emplace_back(name, find(name));
            m_innermost[name] = symbol;
        }
        size_t size() const { return m_hidden.size(); }
        void shrinkTo(size_t size) {
            for (; m_hidden.size() > size; m_hidden.pop_back())
                m_innermost[m_hidden.back().first] = m_hidden.back().second;
        }

    private:
        Symbols::Index m_innermost;
        std::vector<std::pair<std::string_view, int>> m_hidden;
    };

    static bool isInEnvironment(const Symbol& symbol) {
        return symbol.kind == SymbolKind::Global && symbol.name != environmentName && !symbol.isLocalBuiltin();
    }

    const Node& child(const Node& node, size_t index) const { return m_tree.child(node, index); }
    std::span<const Node> items(const Node& node, size_t list) const { return m_tree.children(child(node, list)); }

    /// From the token before a block to the one that ends it.
    Range extent(const Node& body) const {
        const Token& next = m_tree.tokens[body.endToken];
        const uint32_t begin = body.firstToken > 0 ? m_tree.tokens[body.firstToken - 1].range.end : 0;
        return {begin, next.range.begin};
    }

    int add(std::string_view name, SymbolKind kind, Range scope = {}) {
        const Builtin* builtin = kind == SymbolKind::Global ? findBuiltin(name) : nullptr;
        const bool isScoped = kind != SymbolKind::Global && kind != SymbolKind::Field;
        m_out.m_symbols.push_back({name, kind, builtin, {}, scope, isScoped ? m_function : nullptr});
        return static_cast<int>(m_out.m_symbols.size()) - 1;
    }

    int shared(Symbols::Index& index, std::string_view name, SymbolKind kind) {
        const auto [entry, isNew] = index.try_emplace(name);
        if (isNew)
            entry->second = add(name, kind);
        return entry->second;
    }

    void refer(int symbol, const Node& node, Access access, const Node* value = nullptr) {
        Symbol& entry = m_out.m_symbols[symbol];
        const bool isUnder =
            m_out.m_usesEnvironment && isInEnvironment(entry) && m_variables.find(environmentName) >= 0;
        entry.references.push_back({node.token, access, isUnder, value});
        entry.isSet |= access != Access::Read;
        m_out.m_byToken[node.token] = symbol;
        m_out.m_usesEnvironment |= entry.name == environmentName;
    }

    void declare(const Node& name, SymbolKind kind, Range scope, const Node* value = nullptr) {
        if (name.kind != N::Name)
            return;
        const int symbol = add(m_tree.spelling(name), kind, scope);
        m_variables.add(m_tree.spelling(name), symbol);
        refer(symbol, name, Access::Declare, value);
    }

    void variable(std::string_view name, const Node& node, Access access, const Node* value = nullptr) {
        const int local = m_variables.find(name);
        refer(local >= 0 ? local : shared(m_out.m_globals, name, SymbolKind::Global), node, access, value);
    }

    void field(const Node& node, Access access, const Node* value = nullptr) {
        if (hasName(m_tree, node))
            refer(shared(m_out.m_fields, m_tree.spelling(node), SymbolKind::Field), node, access, value);
    }

    /// `condition` is that of `until`, which sees the block's variables.
    void block(const Node& body, const Node* condition = nullptr) {
        const size_t variables = m_variables.size();
        const size_t labels = m_labels.size();
        Range scope = extent(body);
        if (condition)
            scope.end = m_tree.tokens[condition->endToken].range.begin;
        for (const Node& node : m_tree.children(body)) {
            if (node.kind != N::Label || !hasName(m_tree, node))
                continue;
            const int label = add(m_tree.spelling(node), SymbolKind::Label, scope);
            m_labels.add(m_tree.spelling(node), label);
            refer(label, node, Access::Declare);
        }
        for (const Node& node : m_tree.children(body))
            statement(node, scope.end);
        if (condition)
            expression(*condition);
        m_variables.shrinkTo(variables);
        m_labels.shrinkTo(labels);
    }

    void statement(const Node& node, uint32_t blockEnd) {
        switch (node.kind) {
        case N::Local:
            expression(child(node, 1));
            for (size_t at = 0; const Node& name : items(node, 0))
                declare(name, SymbolKind::Local, {m_tree.range(node).end, blockEnd}, valueAt(node, at++));
            break;
        case N::LocalFunction:
            declare(child(node, 0), SymbolKind::Local, {m_tree.range(child(node, 0)).end, blockEnd}, &child(node, 1));
            function(child(node, 1));
            break;
        case N::FunctionStatement:
            target(child(node, 0), Access::Write, &child(node, 1));
            function(child(node, 1));
            break;
        case N::Assign:
            for (size_t at = 0; const Node& place : items(node, 0))
                target(place, Access::Write, valueAt(node, at++));
            expression(child(node, 1));
            break;
        case N::CompoundAssign:
            target(child(node, 0), Access::Update, nullptr);
            expression(child(node, 1));
            break;
        case N::Repeat: block(child(node, 0), &child(node, 1)); break;
        case N::NumericFor: loop(node, m_tree.children(node).first(1)); break;
        case N::GenericFor: loop(node, items(node, 0)); break;
        case N::Goto: jump(node); break;
        default: expression(node);
        }
    }

    const Node* valueAt(const Node& assignment, size_t index) const {
        const auto values = items(assignment, 1);
        return index < values.size() ? &values[index] : nullptr;
    }

    void target(const Node& place, Access access, const Node* value) {
        if (place.kind == N::Name) {
            variable(m_tree.spelling(place), place, access, value);
        } else if (place.kind == N::Field) {
            expression(child(place, 0));
            field(place, access, value);
        } else {
            expression(place);
        }
    }

    void loop(const Node& node, std::span<const Node> names) {
        expression(child(node, 1));
        const size_t variables = m_variables.size();
        for (const Node& name : names)
            declare(name, SymbolKind::LoopVariable, extent(child(node, 2)));
        block(child(node, 2));
        m_variables.shrinkTo(variables);
    }

    void jump(const Node& node) {
        const int label = hasName(m_tree, node) ? m_labels.find(m_tree.spelling(node)) : -1;
        if (label >= 0 && m_out.m_symbols[label].function == m_function)
            refer(label, node, Access::Read);
    }

    void function(const Node& node) {
        const Node* const outer = std::exchange(m_function, &node);
        const size_t variables = m_variables.size();
        const Range scope = extent(child(node, 1));
        if (node.kind == N::Method)
            m_variables.add("self", add("self", SymbolKind::Parameter, scope));
        for (const Node& name : items(node, 0))
            declare(name, SymbolKind::Parameter, scope);
        block(child(node, 1));
        m_variables.shrinkTo(variables);
        m_function = outer;
    }

    /// Also for any other node that declares nothing itself. It loops down first children, which nest without limit.
    void expression(const Node& start) {
        for (const Node* node = &start;; node = &child(*node, 0)) {
            switch (node->kind) {
            case N::Name: return variable(m_tree.spelling(*node), *node, Access::Read);
            case N::Function: return function(*node);
            case N::Block: return block(*node);
            case N::Print: variable("print", *node, Access::Read); break;
            case N::NamedItem: field(*node, Access::Write, &child(*node, 0)); break;
            case N::Field:
            case N::MethodCall: field(*node, Access::Read); break;
            default: break;
            }
            if (node->childCount == 0)
                return;
            for (const Node& other : m_tree.children(*node).subspan(1))
                expression(other);
        }
    }

    const SyntaxTree& m_tree;
    Symbols& m_out;
    Visible m_variables;
    Visible m_labels;
    const Node* m_function = nullptr;
};

int Symbol::count(Access access) const {
    return static_cast<int>(std::ranges::count(references, access, &Reference::access));
}

const Node* Symbol::functionValue() const {
    for (const Reference& reference : references) {
        if (reference.value && isFunction(*reference.value))
            return reference.value;
    }
    return nullptr;
}

Symbols::Symbols(const SyntaxTree& tree) : m_byToken(tree.tokens.size(), -1) {
    Resolver(tree, *this).run();
}

bool Symbols::setsGlobal(std::string_view name) const {
    const Symbol* symbol = global(name);
    return symbol && symbol->isSet;
}

const Symbol* Symbols::find(const Index& index, std::string_view name) const {
    const auto found = index.find(name);
    return found == index.end() ? nullptr : &m_symbols[found->second];
}

} // namespace lang
