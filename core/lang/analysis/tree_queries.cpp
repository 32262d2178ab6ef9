#include "lang/analysis/tree_queries.h"

#include "lang/syntax/numerals.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

const Symbol* holderSymbol(const Analysis& analysis, const Node& value) {
    const Node* holder = holderOf(analysis, value);
    return holder ? symbolOf(analysis, *holder) : nullptr;
}

/// The object of a field or method call, or what holds the table of an item.
const Symbol* plainOwner(const Analysis& analysis, const Node& field) {
    if (field.kind == N::NamedItem)
        return holderSymbol(analysis, *analysis.parent(field));
    if (field.kind != N::Field && field.kind != N::MethodCall)
        return nullptr;
    const Node& object = analysis.tree().child(field, 0);
    return isCall(object) ? nullptr : symbolOf(analysis, object);
}

} // namespace

bool hasName(const SyntaxTree& tree, const Node& node) {
    return node.token < node.endToken && tree.token(node).kind == T::Name;
}

bool isShortForm(const SyntaxTree& tree, const Node& node) {
    if (node.kind != N::If && node.kind != N::While)
        return false;
    const Token& next = tree.tokens[tree.child(node, 0).endToken];
    return tree.tokens[node.firstToken + 1].kind == T::OpenParen && next.kind != T::Then && next.kind != T::Do;
}

std::string_view textOf(const SyntaxTree& tree, const Node& node) {
    return tree.text(tree.range(node));
}

std::string compactText(const SyntaxTree& tree, const Node& node) {
    std::string text;
    for (uint32_t token = node.firstToken; token < node.endToken; ++token)
        text += tree.text(tree.tokens[token].range);
    return text;
}

bool hasComment(const SyntaxTree& tree, Range range) {
    const auto first = std::ranges::lower_bound(tree.comments, range.begin, {}, &Range::begin);
    return first != tree.comments.end() && first->begin < range.end;
}

Range lineAround(std::string_view code, uint32_t offset) {
    return {static_cast<uint32_t>(code.substr(0, offset).rfind('\n') + 1),
            static_cast<uint32_t>(std::min(code.find('\n', offset), code.size()))};
}

std::vector<std::string> parameterNames(const SyntaxTree& tree, const Node& function) {
    std::vector<std::string> names;
    for (const Node& name : tree.children(tree.child(function, 0))) {
        if (name.kind != N::Missing)
            names.emplace_back(tree.spelling(name));
    }
    return names;
}

std::string listed(std::span<const std::string> names, std::string_view separator) {
    std::string text;
    for (const std::string& name : names)
        text.append(text.empty() ? "" : separator).append(name);
    return text;
}

std::optional<cart::fixed::Raw> numberValue(const SyntaxTree& tree, const Node& node) {
    const bool isNegative = node.kind == N::Unary && tree.token(node).kind == T::Minus;
    const Node& numeral = isNegative ? tree.child(node, 0) : node;
    const auto value = numeral.kind == N::Number ? parseNumber(tree.spelling(numeral)) : std::nullopt;
    return value && isNegative ? static_cast<cart::fixed::Raw>(0U - static_cast<uint32_t>(*value)) : value;
}

bool isLiteral(const SyntaxTree& tree, const Node& node) {
    return (node.kind >= N::Nil && node.kind <= N::String) || numberValue(tree, node);
}

TextEdit padded(const Analysis& analysis, TextEdit edit) {
    const SyntaxTree& tree = analysis.tree();
    const uint32_t first = analysis.tokenFrom(edit.range.begin);
    const Range before = first > 0 ? tree.tokens[first - 1].range : Range{};
    const std::string_view left = before.end == edit.range.begin ? tree.text(before) : "";
    // Not just a token: a minus can run into a comment.
    const std::string_view right = std::string_view(tree.code).substr(edit.range.end, 3);
    // A blank that came to end the line of a `?` would join the next line to it.
    if (edit.text.empty() && right.starts_with('\n') &&
        tree.text({before.end, edit.range.begin}).find_first_not_of(" \t") == std::string_view::npos)
        edit.range.begin = std::min(before.end, edit.range.begin);
    if (wouldJoin(edit.text, right))
        edit.text += ' ';
    if (wouldJoin(left, edit.text + std::string(right)))
        edit.text.insert(0, " ");
    return edit;
}

const Symbol* symbolOf(const Analysis& analysis, const Node& node) {
    const bool isNamed =
        node.kind == N::Name || node.kind == N::Field || node.kind == N::MethodCall || node.kind == N::NamedItem;
    const bool hasSymbol = node.kind == N::Print || (isNamed && hasName(analysis.tree(), node));
    return hasSymbol ? analysis.symbols().ofToken(node.token) : nullptr;
}

const Node* holderOf(const Analysis& analysis, const Node& value) {
    const SyntaxTree& tree = analysis.tree();
    const Node* parent = analysis.parent(value);
    if (!parent || parent->kind == N::NamedItem)
        return parent;
    if (parent->kind == N::FunctionStatement || parent->kind == N::LocalFunction)
        return isFunction(value) ? &tree.child(*parent, 0) : nullptr;
    const Node* statement = parent->kind == N::List ? analysis.parent(*parent) : nullptr;
    if (!statement || (statement->kind != N::Assign && statement->kind != N::Local) ||
        parent != &tree.child(*statement, 1))
        return nullptr;
    const auto targets = tree.children(tree.child(*statement, 0));
    const auto index = static_cast<size_t>(&value - tree.children(*parent).data());
    return index < targets.size() ? &targets[index] : nullptr;
}

Range nameRangeOf(const Analysis& analysis, const Node& function) {
    const Node* holder = holderOf(analysis, function);
    return analysis.tree().token(holder && symbolOf(analysis, *holder) ? *holder : function).range;
}

bool isAssigned(const Analysis& analysis, const Node& node) {
    const Node* parent = analysis.parent(node);
    const Node* first = parent->kind == N::List ? parent : &node;
    const Node& statement = *analysis.parent(*first);
    return first == &analysis.tree().child(statement, 0) && statement.kind >= N::Local &&
           statement.kind <= N::CompoundAssign;
}

const Symbol* ownerOf(const Analysis& analysis, const Node& field) {
    const Symbol* owner = plainOwner(analysis, field);
    if (!owner || owner->kind != SymbolKind::Parameter || (owner->name != "self" && owner->name != "this"))
        return owner;
    const Node* method = holderOf(analysis, *owner->function);
    const Symbol* object = method ? plainOwner(analysis, *method) : nullptr;
    return object ? object : owner;
}

const Builtin* calledBuiltin(const Analysis& analysis, const Node& call) {
    if (call.kind != N::Call && call.kind != N::Print)
        return nullptr;
    const Node& callee = call.kind == N::Print ? call : analysis.tree().child(call, 0);
    const Symbol* symbol = symbolOf(analysis, callee);
    if (!symbol || !symbol->builtin || symbol->isSet)
        return nullptr;
    const bool mayBeField = !symbol->isLocalBuiltin() && analysis.symbols().usesEnvironment() &&
                            twinOf(analysis, *symbol) && twinOf(analysis, *symbol)->isSet;
    return mayBeField ? nullptr : symbol->builtin;
}

const Symbol* twinOf(const Analysis& analysis, const Symbol& symbol) {
    const Symbols& symbols = analysis.symbols();
    const Symbol* global = symbols.usesEnvironment() ? symbols.global(symbol.name) : nullptr;
    if (!global || global->isLocalBuiltin())
        return nullptr;
    return symbol.kind == SymbolKind::Field ? global : &symbol == global ? symbols.field(symbol.name) : nullptr;
}

std::vector<const Node*> exitsOf(const Analysis& analysis, std::span<const Node> statements) {
    std::vector<const Node*> exits;
    for (const Node& statement : statements) {
        uint32_t loopEnd = 0;
        walk(analysis.tree(), statement, [&](const Node& node) {
            loopEnd = isLoop(node) ? std::max(loopEnd, node.endToken) : loopEnd;
            const uint32_t label = node.kind == N::Goto
                                       ? std::ranges::find(analysis.symbols().ofToken(node.token)->references,
                                                           Access::Declare, &Reference::access)
                                             ->token
                                       : statement.firstToken;
            if (node.kind == N::Return || (node.kind == N::Break && node.firstToken >= loopEnd) ||
                label < statements.front().firstToken || label >= statements.back().endToken)
                exits.push_back(&node);
            return node.kind == N::Block || (node.kind >= N::If && node.kind <= N::GenericFor);
        });
    }
    return exits;
}

} // namespace lang
