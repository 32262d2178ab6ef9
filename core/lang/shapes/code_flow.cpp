#include "lang/analysis/expressions.h"
#include "lang/analysis/metamethods.h"
#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"

#include <algorithm>
#include <ranges>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

/// As the number of values wanted: all that there are.
constexpr size_t allValues = SIZE_MAX;
constexpr size_t valuesToldApart = 4;

/// Turns the statements of one activation into rules.
class CodeFlow {
public:
    CodeFlow(Inference& inference, int activation)
        : m_flow(inference), m_graph(inference.graph()), m_out(inference.out()), m_analysis(inference.analysis()),
          m_tree(m_analysis.tree()), m_index(activation), m_activation(m_out.activations[activation]) {}

    void follow() {
        const Node& function = *m_flow.functions()[m_activation.function].node;
        if (!isFunction(function))
            return block(function);
        for (const Node& name : items(function, 0))
            assign(name, noCell, nullptr);
        block(child(function, 1));
    }

private:
    const Node& child(const Node& node, size_t index) const { return m_tree.child(node, index); }
    std::span<const Node> items(const Node& node, size_t list) const { return m_tree.children(child(node, list)); }
    KeyId nameOf(const Node& node) { return m_flow.keyOf(node.kind == N::Print ? "print" : m_tree.spelling(node)); }

    FlowCell variable(const Symbol& symbol) const {
        const int function = m_flow.functions().indexOf(symbol.function);
        const Activation* owner = &m_activation;
        while (owner->function != function && owner->outer >= 0)
            owner = &m_out.activations[owner->outer];
        return owner->function == function ? owner->variables + m_flow.functions().placeOf(symbol) : noCell;
    }

    FlowCell environmentAt(const Node& name) {
        const Symbol* local = m_flow.functions().environmentAt(name.token);
        return local ? variable(*local) : m_out.environment;
    }

    /// The tables that a global is looked up in.
    FlowCell ownerOf(const Node& name, const Symbol& global) {
        const bool isFixed = !m_analysis.symbols().usesEnvironment() || global.isLocalBuiltin();
        const FlowCell owner = isFixed ? m_flow.cellOf(values::globals) : environmentAt(name);
        m_out.ownerCells.add(name, owner);
        return owner;
    }

    void block(const Node& body) {
        m_graph.charge(body.childCount);
        for (const Node& node : m_tree.children(body))
            statement(node);
    }

    void statement(const Node& node) {
        switch (node.kind) {
        case N::Local:
        case N::Assign: return assignAll(items(node, 0), items(node, 1));
        case N::LocalFunction:
        case N::FunctionStatement: return assign(child(node, 0), value(child(node, 1)), &child(node, 1));
        case N::CompoundAssign: return update(node);
        case N::NumericFor:
            list(items(node, 1), 0);
            assign(child(node, 0), m_flow.cellOf(values::number), nullptr);
            return block(child(node, 2));
        case N::GenericFor: return iterate(node);
        case N::Return: return m_flow.connect(list(m_tree.children(node), allValues), m_activation.results);
        case N::Block: return block(node);
        default:
            if (node.kind >= N::Nil)
                return void(values(node, 0));
            for (const Node& part : m_tree.children(node))
                statement(part);
        }
    }

    void assignAll(std::span<const Node> targets, std::span<const Node> sources) {
        const CellList given = list(sources, targets.size());
        for (size_t at = 0; at < targets.size(); ++at)
            assign(targets[at], given.at(at), at < sources.size() ? &sources[at] : nullptr);
    }

    void update(const Node& node) {
        const Node& target = child(node, 0);
        const FlowCell before = value(target);
        const FlowCell after = operate(node, m_tree.token(node).operation, before, value(child(node, 1)));
        if (m_graph.constantOf(after) != values::number)
            assign(target, after, nullptr);
    }

    void iterate(const Node& loop) {
        const CellList given = list(items(loop, 1), 3);
        const CellList results = m_flow.addList(items(loop, 0).size(), false);
        m_flow.call(given.at(0),
                    {&loop, m_index, {{given.at(1), m_flow.join({{given.at(2), results.at(0)}})}}, results});
        for (size_t at = 0; const Node& name : items(loop, 0))
            assign(name, results.at(at++), nullptr);
        block(child(loop, 2));
    }

    void assign(const Node& target, FlowCell given, const Node* source) {
        const Symbol* symbol = symbolOf(m_analysis, target);
        if (target.kind == N::Index) {
            store(target, value(child(target, 0)), child(target, 1), given, source);
        } else if (target.kind == N::Field) {
            storeNamed(target, value(child(target, 0)), given);
        } else if (target.kind != N::Name) {
            value(target);
        } else if (symbol->isVariable() || symbol->name == environmentName) {
            const FlowCell cell = symbol->isVariable() ? variable(*symbol) : m_out.environment;
            m_graph.connect(given, cell);
            m_out.valueCells.add(target, cell);
        } else {
            storeNamed(target, ownerOf(target, *symbol), given);
        }
    }

    void storeNamed(const Node& target, FlowCell object, FlowCell given) {
        m_out.ownerCells.add(target, object);
        if (!hasName(m_tree, target))
            return;
        m_flow.write(object, nameOf(target), given,
                     m_analysis.parent(target)->kind == N::CompoundAssign ? Access::Update : Access::Write);
        if (const auto only = m_graph.constantOf(given); only && m_out.callable(*only))
            m_out.callables[m_out.values[*only].index].holders = object;
    }

    /// The key that a literal is, if it is one that has a slot.
    std::optional<KeyId> fixedKey(const Node& access, const Node& key) {
        if (const auto name = quotedName(m_tree, access))
            return m_flow.keyOf(m_tree.text(*name));
        const auto index = numberValue(m_tree, key);
        if (index && *index > 0 && (*index & 0xffff) == 0 && static_cast<KeyId>(*index >> 16) <= keys::indexCount)
            return keys::firstIndex + (*index >> 16) - 1;
        return index ? std::optional(keys::items) : std::nullopt;
    }

    void store(const Node& target, FlowCell object, const Node& key, FlowCell given, const Node* source) {
        m_out.ownerCells.add(target, object);
        if (const auto fixed = fixedKey(target, key))
            return m_flow.write(object, *fixed, given);
        m_flow.writeComputed(object, value(key), given, target, source && isCopiedWithKey(m_analysis, target, *source));
    }

    FlowCell construct(const Node& node, ValueId table) {
        const FlowCell self = m_flow.cellOf(table);
        const auto parts = m_tree.children(node);
        CellList listed;
        // A long list of rows of data needs just one table for them all.
        ValueId row = values::none;
        for (const Node& part : parts) {
            if (part.kind == N::NamedItem) {
                storeNamed(part, self, value(child(part, 0)));
            } else if (part.kind == N::KeyedItem) {
                store(part, self, child(part, 0), value(child(part, 1)), nullptr);
            } else if (&part == &parts.back() && isMultiple(part)) {
                const CellList last = values(part, allValues);
                listed.cells.insert(listed.cells.end(), last.cells.begin(), last.cells.end());
                listed.rest = last.rest;
            } else if (parts.size() > keys::indexCount && isRow(part)) {
                row = row == values::none ? m_flow.addTable(&part) : row;
                listed.cells.push_back(construct(part, row));
            } else {
                listed.cells.push_back(value(part));
            }
        }
        m_flow.fill(table, listed);
        m_out.valueCells.add(node, self);
        return self;
    }

    bool isRow(const Node& node) const {
        return node.kind == N::Table && node.childCount > 0 &&
               std::ranges::all_of(m_tree.children(node),
                                   [](const Node& item) { return item.kind <= N::String || item.kind == N::Unary; });
    }

    CellList list(std::span<const Node> nodes, size_t wanted) {
        CellList given;
        for (const Node& node : nodes) {
            if (&node != &nodes.back() || !isMultiple(node)) {
                given.cells.push_back(value(node));
                continue;
            }
            const CellList last =
                values(node, wanted == allValues ? wanted : wanted - std::min(wanted, given.cells.size()));
            given.cells.insert(given.cells.end(), last.cells.begin(), last.cells.end());
            given.rest = last.rest;
        }
        return given;
    }

    CellList values(const Node& node, size_t wanted) {
        if (node.kind == N::Vararg)
            return m_activation.extraArguments;
        if (!isCall(node))
            return {{value(node)}};
        CellList results = call(node, node.kind == N::Print ? noCell : value(child(node, 0)), wanted);
        m_out.valueCells.add(node, results.at(0));
        return results;
    }

    /// It loops down first children, which nest without limit.
    FlowCell value(const Node& top) {
        const auto continues = [](const Node& node) {
            return (node.kind >= N::Field && node.kind <= N::MethodCall) || node.kind == N::Binary;
        };
        const Node* node = &top;
        while (continues(*node))
            node = &child(*node, 0);
        FlowCell cell = start(*node);
        for (;;) {
            m_graph.charge(2);
            m_out.valueCells.add(*node, cell);
            if (node == &top)
                return cell;
            node = m_analysis.parent(*node);
            cell = step(*node, cell);
        }
    }

    FlowCell start(const Node& node) {
        switch (node.kind) {
        case N::True:
        case N::False: return m_flow.cellOf(values::boolean);
        case N::Number: return m_flow.cellOf(values::number);
        case N::String: return m_flow.cellOf(m_flow.literal(node));
        case N::Vararg: return m_activation.extraArguments.at(0);
        case N::Name: return name(node);
        case N::Paren: return value(child(node, 0));
        case N::Function:
        case N::Method: return m_flow.cellOf(m_flow.addClosure(m_flow.functions().indexOf(&node), m_index));
        case N::Table: return construct(node, m_flow.addTable(&node));
        case N::Print: return call(node, noCell, 1).at(0);
        case N::Unary: {
            const FlowCell operand = value(child(node, 0));
            return operate(node, m_tree.token(node).kind, operand, operand);
        }
        default: return noCell;
        }
    }

    FlowCell name(const Node& node) {
        const Symbol* symbol = symbolOf(m_analysis, node);
        if (!symbol || symbol->isVariable())
            return symbol ? variable(*symbol) : noCell;
        return symbol->name == environmentName ? m_out.environment : m_flow.read(ownerOf(node, *symbol), nameOf(node));
    }

    /// The value of a node, from that of its first child.
    FlowCell step(const Node& node, FlowCell first) {
        if (isCall(node))
            return call(node, first, 1).at(0);
        if (node.kind == N::Binary)
            return operate(node, m_tree.token(node).kind, first, value(child(node, 1)));
        m_out.ownerCells.add(node, first);
        if (node.kind == N::Field)
            return hasName(m_tree, node) ? m_flow.read(first, nameOf(node)) : noCell;
        const auto fixed = fixedKey(node, child(node, 1));
        return fixed ? m_flow.read(first, *fixed) : m_flow.readComputed(first, value(child(node, 1)), node);
    }

    FlowCell operate(const Node& node, T symbol, FlowCell left, FlowCell right) {
        if (symbol == T::And || symbol == T::Or)
            return symbol == T::And || left == right ? right : m_flow.join({{left, right}});
        const bool compares = symbol == T::Not || (symbol >= T::Equal && symbol <= T::GreaterEqual);
        const FlowCell plain =
            symbol == T::DotDot ? joined(node) : m_flow.cellOf(compares ? values::boolean : values::number);
        const std::string_view hook = metamethodOf(symbol, node.kind == N::Unary);
        if (!m_flow.mayHave(hook) ||
            (m_graph.constantOf(left) == values::number && m_graph.constantOf(right) == values::number))
            return plain;
        const FlowCell result = m_flow.join({{plain}});
        const FlowCell either = m_flow.join({{m_flow.metamethod(left, hook), m_flow.metamethod(right, hook)}});
        const FlowCell both = compares ? m_flow.join({{left, right}}) : noCell;
        m_flow.call(
            either,
            {&node, m_index, {{compares ? both : left, compares ? both : right}}, {{compares ? noCell : result}}, 1});
        return compares ? plain : result;
    }

    /// The texts of `"a"` or `(c and "a" or "b")`; none for anything else.
    std::vector<std::string_view> textsOf(const Node& piece) {
        const Node& node = piece.kind == N::Paren ? child(piece, 0) : piece;
        std::vector<const Node*> choices{&node};
        if (node.kind == N::Binary && m_tree.token(node).kind == T::Or && child(node, 0).kind == N::Binary &&
            m_tree.token(child(node, 0)).kind == T::And)
            choices = {&child(child(node, 0), 1), &child(node, 1)};
        std::vector<std::string_view> texts;
        for (const Node* choice : choices) {
            if (choice->kind != N::String || m_out.string(m_flow.literal(*choice))->text.empty())
                return {};
            texts.push_back(m_out.string(m_flow.literal(*choice))->text);
        }
        return texts;
    }

    /// What is known of a string that `..` makes: the longest literal among its first pieces.
    FlowCell joined(const Node& node) {
        using Part = StringFacts::Part;
        std::vector<std::string_view> best;
        Part where = Part::Within;
        const auto consider = [&](const Node& piece, Part part) {
            if (auto texts = textsOf(piece); !texts.empty() && (best.empty() || texts[0].size() > best[0].size())) {
                best = std::move(texts);
                where = part;
            }
        };
        consider(child(node, 0), Part::Start);
        const Node* rest = &child(node, 1);
        for (int count = 0; count < 4 && rest->kind == N::Binary && m_tree.token(*rest).kind == T::DotDot; ++count) {
            consider(child(*rest, 0), Part::Within);
            rest = &child(*rest, 1);
        }
        consider(*rest, Part::End);
        CellList strings;
        for (const std::string_view text : best)
            strings.cells.push_back(m_flow.cellOf(m_flow.addString({text, where})));
        return best.empty() ? m_flow.cellOf(values::anyString) : m_flow.join(strings);
    }

    /// The fields that lead from a call's first argument to its function, as in `e.kind.update(e)`; or none.
    std::vector<KeyId> pathFromFirstArgument(const Node& call) {
        const Symbol* first =
            call.childCount > 1 && child(call, 1).kind == N::Name ? symbolOf(m_analysis, child(call, 1)) : nullptr;
        std::vector<KeyId> path;
        const Node* part = &child(call, 0);
        for (; first && part->kind == N::Field && hasName(m_tree, *part) && path.size() < 3; part = &child(*part, 0))
            path.insert(path.begin(), nameOf(*part));
        const Symbol* root = first && part->kind == N::Name ? symbolOf(m_analysis, *part) : nullptr;
        if (root && first->name == environmentName && root->kind == SymbolKind::Global && !root->builtin &&
            root != first)
            path.insert(path.begin(), nameOf(*part));
        else if (root != first || !root)
            path.clear();
        return path;
    }

    CellList call(const Node& node, FlowCell first, size_t wanted) {
        const auto sources = m_tree.children(node).subspan(node.kind == N::Print ? 0 : 1);
        const Builtin* builtin = calledBuiltin(m_analysis, node);
        if (node.kind == N::Print)
            first = name(node);
        if (builtin && builtin->gives != Builtin::Gives::Objects) {
            for (const Node& source : sources)
                value(source);
            const FlowCell result = wanted > 0 ? plainResultOf(m_flow, *builtin, node) : noCell;
            return {{result}, builtin->gives == Builtin::Gives::Number ? result : noCell};
        }
        CallFlow call{&node, m_index, list(sources, allValues),
                      m_flow.addList(wanted == allValues ? valuesToldApart : wanted, wanted == allValues)};
        CellList results = call.results;
        if (builtin) {
            followBuiltin(m_flow, *builtin, call);
        } else if (node.kind == N::MethodCall) {
            m_out.ownerCells.add(node, first);
            if (hasName(m_tree, node))
                m_flow.callMethod(first, {nameOf(node)}, std::move(call));
        } else if (std::vector<KeyId> path = node.kind == N::Call ? pathFromFirstArgument(node) : std::vector<KeyId>();
                   !path.empty()) {
            const FlowCell object = call.arguments.at(0);
            call.arguments = call.arguments.from(1);
            m_flow.callMethod(object, std::move(path), std::move(call));
        } else {
            m_flow.call(first, std::move(call));
        }
        return results;
    }

    Inference& m_flow;
    FlowGraph& m_graph;
    Inferred& m_out;
    const Analysis& m_analysis;
    const SyntaxTree& m_tree;
    int m_index;
    const Activation& m_activation;
};

} // namespace

void followCode(Inference& inference, int activation) {
    CodeFlow(inference, activation).follow();
}

} // namespace lang
