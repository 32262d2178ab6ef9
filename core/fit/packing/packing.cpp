#include "fit/packing/packing.h"

#include "fit/packing/function_packer.h"
#include "fit/packing/interpreter_code.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/measure.h"
#include "minify/unique_names.h"

namespace fit {
namespace {

struct PackedFunction {
    const Node* node;
    int label;
    std::vector<std::string> upvalues;
};

std::string packedName() {
    return minify::addedName("packed");
}

std::string traceName() {
    return minify::addedName("trace");
}

/// Leaves the graph as it was if it cannot.
std::optional<PackedFunction> pack(PackingContext& context, const Node& function) {
    const size_t labels = context.graph.labels().size();
    try {
        FunctionPacker packer(context, function, nullptr);
        const int label = packer.run();
        std::vector<std::string> upvalues = packer.frame().nativeUpvalues();
        if (context.isTraced)
            upvalues.insert(upvalues.begin(), "function() " + traceName() + "() end");
        return PackedFunction{&function, label, std::move(upvalues)};
    } catch (const CannotPack&) {
        for (size_t label = labels; label < context.graph.labels().size(); ++label)
            context.graph.place(static_cast<int>(label), context.graph.nothing());
        return std::nullopt;
    }
}

/// What takes the place of the function, or of the statement that defines it.
Replacement stubOf(const lang::Analysis& analysis, const PackedFunction& function, int address) {
    const lang::SyntaxTree& tree = analysis.tree();
    const std::string number = std::to_string(address);
    const Snippet call(packedName() + (function.upvalues.empty()
                                           ? '"' + number + '"'
                                           : "(" + number + "," + lang::listed(function.upvalues, ",") + ")"),
                       tree.tokens[tree.child(*function.node, 0).firstToken - 1].range.begin);
    const Node& user = *analysis.parent(*function.node);
    if (user.kind != N::FunctionStatement && user.kind != N::LocalFunction)
        return {tree.range(user.kind == N::Paren ? user : *function.node), call};
    const Snippet name(tree, tree.range(tree.child(user, 0)));
    if (user.kind == N::FunctionStatement)
        return {tree.range(user), name + "=" + call};
    const bool usesItself =
        std::ranges::any_of(lang::symbolOf(analysis, tree.child(user, 0))->references,
                            [&](const lang::Reference& use) { return isWithin(*function.node, use.token); });
    return {tree.range(user), "local" + name + (usesItself ? name : "") + "=" + call};
}

} // namespace

std::vector<std::optional<PackedSize>> packedSizes(const Draft& draft, std::span<const Node* const> functions,
                                                   PackingRules rules) {
    PackingContext context(draft.analysis(), rules.hasPlainGlobals, rules.isTraced);
    std::vector<std::optional<PackedSize>> sizes;
    for (const Node* node : functions) {
        context.graph = TermGraph(rules.isTraced);
        const std::optional<PackedFunction> function = pack(context, *node);
        if (!function) {
            sizes.emplace_back();
            continue;
        }
        const Replacement stub = stubOf(draft.analysis(), *function, 1);
        PackedSize size{lang::countTokens(stub.code.code()) - draft.analysis().tokensIn(stub.range) +
                            draft.analysis().tokensIn(*node),
                        0};
        for (const Term& term : context.graph.terms()) {
            // Those of one token are mostly shared with other functions.
            size.tokens += term.kind == Term::Kind::Native ? lang::countTokens(term.text) - 1 : 0;
            size.terms += term.kind == Term::Kind::Operation ? 1 : 0;
        }
        sizes.emplace_back(size);
    }
    return sizes;
}

PackedDraft packed(const Draft& draft, const std::set<FunctionKey>& functions, PackingRules rules) {
    const lang::Analysis& analysis = draft.analysis();
    PackingContext context(analysis, rules.hasPlainGlobals, rules.isTraced);
    std::vector<PackedFunction> done;
    lang::walk(draft.tree(), draft.tree().root, [&](const Node& node) {
        const bool isWanted = lang::isFunction(node) && functions.contains(keyOf(draft, node));
        const std::optional<PackedFunction> function = isWanted ? pack(context, node) : std::nullopt;
        if (function)
            done.push_back(*function);
        return !function;
    });
    if (done.empty())
        return {draft};

    PackedList list(context.graph);
    const auto mayChange = [&](std::string_view name) {
        return !rules.hasPlainGlobals || analysis.symbols().setsGlobal(name);
    };
    const InterpreterSetup setup{packedName(), rules.isTraced ? traceName() : "", mayChange};
    std::vector<Replacement> edits{{{}, Snippet(interpreterCode(list, setup), draft.tree().code.size())}};
    for (const PackedFunction& function : done)
        edits.push_back(stubOf(analysis, function, list.addresses[function.label]));
    list.natives.clear();
    return {draft.edited(std::move(edits)), lang::countTokens(interpreterCode(list, setup))};
}

} // namespace fit
