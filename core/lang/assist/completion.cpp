#include "lang/analysis/tree_queries.h"
#include "lang/assist/assist.h"
#include "lang/assist/shape_text.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace lang {
namespace {

using N = NodeKind;
using T = TokenKind;

constexpr auto keywords = std::to_array<std::string_view>(
    {"and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
     "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"});

/// Gathers the names that fit a prefix, and orders them.
class Candidates {
public:
    /// The name at `typedToken` is the one being typed, and does not count as a use.
    Candidates(const SyntaxTree& tree, std::string_view prefix, uint32_t typedToken)
        : m_tree(tree), m_prefix(prefix), m_typedToken(typedToken) {}

    /// A lower `rank` comes first, and then the more `uses`. One below 0 even comes before better matches. The first to
    /// offer a name keeps it.
    void offer(Completion completion, int rank, int uses = 0) {
        if (!fits(completion.name) || !m_names.insert(completion.name).second)
            return;
        const int match = completion.name == m_prefix ? 0 : completion.name.starts_with(m_prefix) ? 1 : 2;
        const bool isOwn = rank < 0;
        m_found.push_back({{match == 0 ? 0 : isOwn ? 1 : 2, match, rank, -uses}, std::move(completion)});
    }

    void offer(const Symbol& symbol, Completion::Kind kind, int rank) {
        const auto& references = symbol.references;
        if (!fits(symbol.name) ||
            (references.size() == 1 && references[0].token == m_typedToken && symbol.name != "self"))
            return;
        const Node* function = symbol.functionValue();
        offer({std::string(symbol.name), kind, function != nullptr,
               function ? listed(parameterNames(m_tree, *function)) : ""},
              rank, static_cast<int>(references.size()));
    }

    /// Whether the name has the prefix's letters in order, the first of them at the start of a word.
    bool fits(std::string_view name) const {
        if (m_prefix.empty())
            return true;
        size_t at = name.starts_with(m_prefix[0]) ? 0 : name.find(std::string{'_', m_prefix[0]});
        for (const char letter : m_prefix) {
            at = name.find(letter, at);
            if (at++ == std::string_view::npos)
                return false;
        }
        return true;
    }

    std::vector<Completion> take() {
        std::ranges::sort(m_found, [](const Entry& a, const Entry& b) {
            return std::tie(a.order, a.completion.name) < std::tie(b.order, b.completion.name);
        });
        std::vector<Completion> list;
        list.reserve(m_found.size());
        for (Entry& entry : m_found)
            list.push_back(std::move(entry.completion));
        return list;
    }

private:
    struct Entry {
        std::array<int, 4> order;
        Completion completion;
    };

    const SyntaxTree& m_tree;
    std::string_view m_prefix;
    uint32_t m_typedToken;
    std::unordered_set<std::string> m_names;
    std::vector<Entry> m_found;
};

bool isInText(const Analysis& analysis, uint32_t offset) {
    const SyntaxTree& tree = analysis.tree();
    const auto after = std::ranges::lower_bound(tree.comments, offset, {}, &Range::begin);
    if (after != tree.comments.begin() && offset <= std::prev(after)->end)
        return true;
    const Token& token = tree.tokens[analysis.tokenFrom(offset - std::min(offset, 1U))];
    return token.range.begin < offset && (token.kind == T::String || token.kind == T::Number);
}

/// Whether a name after this token would be a new one.
bool precedesDeclaration(const Analysis& analysis, uint32_t token) {
    const T kind = analysis.tree().tokens[token].kind;
    const Node& node = analysis.nodeOf(token);
    if (kind == T::Comma && node.kind == N::List) {
        const Node& statement = *analysis.parent(node);
        return statement.kind != N::Assign && &analysis.tree().child(statement, 0) == &node;
    }
    return kind == T::For || (kind == T::OpenParen && isFunction(node)) ||
           (kind == T::Function && node.kind == N::LocalFunction) ||
           (kind == T::ColonColon && token == node.firstToken) || kind == T::Local;
}

/// Whether all that sets the field is the name after the dot, as when `p.` is typed above `x=1`.
bool isOnlySetAt(const Analysis& analysis, const FieldSummary& field, uint32_t token) {
    const Symbol* symbol = analysis.symbols().ofToken(token);
    return symbol && symbol->name == field.name && !field.isSeen && !analysis.isInString(field.name) &&
           symbol->count(Access::Write) == 1 && isAssigned(analysis, analysis.nodeOf(token));
}

/// Those that the code uses on the same variable or in the same object come first, and then those that all the tables
/// have.
bool offerFieldsOf(const Shapes& shapes, const std::vector<ValueId>& tables, uint32_t word, const auto& isUsedSo,
                   int bestRank, Candidates& candidates) {
    const Analysis& analysis = shapes.analysis();
    const bool wantsMethod = word > 0 && analysis.tree().tokens[word - 1].kind == T::Colon;
    const std::vector<FieldSummary> fields = fieldsOf(shapes, tables);
    for (const FieldSummary& field : fields) {
        if (!candidates.fits(field.name) || isOnlySetAt(analysis, field, word))
            continue;
        const std::vector<int> functions = shapes.functionsIn(field.values);
        const Symbol* symbol = analysis.symbols().field(field.name);
        const int rank = (wantsMethod && functions.empty() ? 4 : 0) + (symbol && isUsedSo(*symbol) ? 0
                                                                       : !symbol && !field.isSeen  ? 3
                                                                       : field.isInAll             ? 1
                                                                                                   : 2);
        candidates.offer({std::string(field.name),
                          field.isOnlySeen ? Completion::Kind::SeenField : Completion::Kind::Field, !functions.empty(),
                          functions.empty()
                              ? typeText(shapes, field.values)
                              : listed(parameterNames(analysis.tree(), *shapes.functions()[functions[0]].node))},
                         bestRank + rank, symbol ? static_cast<int>(symbol->references.size()) : 0);
    }
    return !fields.empty();
}

void offerFields(const Shapes& shapes, uint32_t dot, Candidates& candidates) {
    const Analysis& analysis = shapes.analysis();
    const Node& access = analysis.nodeOf(dot);
    const Symbol* owner = ownerOf(analysis, access);
    const auto isUsedSo = [&](const Symbol& field) {
        return owner && std::ranges::any_of(field.references, [&](const Reference& reference) {
                   return reference.token != dot + 1 && ownerOf(analysis, analysis.nodeOf(reference.token)) == owner;
               });
    };
    const bool isKnown = offerFieldsOf(shapes, likelyOwnersOf(shapes, access), dot + 1, isUsedSo, -8, candidates);
    const bool wantsMethod = analysis.tree().tokens[dot].kind == T::Colon;
    for (const Symbol& symbol : analysis.symbols().all()) {
        if (symbol.kind != SymbolKind::Field || !candidates.fits(symbol.name))
            continue;
        // One that is only read on this variable may come from data.
        const bool isNear = isUsedSo(symbol);
        const bool isOwn = !isKnown || (isNear && owner->kind != SymbolKind::Field && !symbol.isSet);
        candidates.offer(symbol, isOwn ? Completion::Kind::Field : Completion::Kind::OtherField,
                         (wantsMethod && !symbol.functionValue() ? 2 : 0) + (isNear ? 0 : 1));
    }
}

/// Those that the code sets through strings, or that were seen.
void offerComputedGlobals(const Shapes& shapes, Candidates& candidates) {
    const Inferred& inferred = shapes.inferred();
    for (const ValueId table : shapes.tablesIn(inferred.graph.values(inferred.environment))) {
        inferred.graph.values(inferred.table(table).setSlots()).forEach([&](SlotId slot) {
            const std::string_view name = inferred.keys[inferred.fieldSlots[slot].key].text;
            if (isName(name) && !findBuiltin(name))
                candidates.offer({std::string(name), Completion::Kind::Global, false, {}}, 2);
        });
    }
}

void offerNames(const Shapes& shapes, uint32_t offset, Candidates& candidates) {
    const Analysis& analysis = shapes.analysis();
    const std::vector<Symbol>& symbols = analysis.symbols().all();
    std::vector<const Symbol*> locals;
    for (const Symbol& symbol : symbols) {
        if (symbol.isVariable() && holds(symbol.scope, offset))
            locals.push_back(&symbol);
    }
    std::ranges::sort(locals, std::greater(), [](const Symbol* symbol) { return symbol->scope.begin; });
    for (const Symbol* local : locals)
        candidates.offer(*local, Completion::Kind::Local, 0);
    const auto environment = std::ranges::find(locals, environmentName, &Symbol::name);
    const bool seesFields = environment != locals.end();
    if (seesFields)
        offerFieldsOf(
            shapes, shapes.tablesIn(shapes.valuesOf(**environment)), analysis.tokenFrom(offset),
            [](const Symbol&) { return true; }, 0, candidates);

    for (const Symbol& symbol : symbols) {
        if (symbol.kind == SymbolKind::Global && (symbol.isSet || !symbol.builtin))
            candidates.offer(symbol, Completion::Kind::Global, symbol.isSet ? 1 : 3);
    }
    if (analysis.symbols().usesEnvironment())
        offerComputedGlobals(shapes, candidates);
    for (const Builtin& builtin : builtins()) {
        const Symbol* used = analysis.symbols().global(builtin.name);
        if (builtin.isOffered() || used)
            candidates.offer(
                {std::string(builtin.name), Completion::Kind::Builtin, builtin.kind != Builtin::Kind::Glyph, {}}, 1,
                used ? static_cast<int>(used->references.size()) : 0);
    }
    for (const std::string_view keyword : keywords)
        candidates.offer({std::string(keyword), Completion::Kind::Keyword, false, {}}, 1, 1);
    for (const Symbol& symbol : symbols) {
        if (seesFields && symbol.kind == SymbolKind::Field)
            candidates.offer(symbol, Completion::Kind::Field, 2);
    }
}

} // namespace

Completions complete(const Shapes& shapes, uint32_t offset) {
    const Analysis& analysis = shapes.analysis();
    const SyntaxTree& tree = analysis.tree();
    offset = std::min<size_t>(offset, tree.code.size());
    Completions result{{offset, offset}, {}};
    if (isInText(analysis, offset))
        return result;
    const Token& touched = tree.tokens[analysis.tokenFrom(offset - std::min(offset, 1U))];
    const bool isInWord = touched.range.begin < offset && (touched.kind == T::Name || isKeyword(touched.kind));
    if (isInWord)
        result.prefix.begin = touched.range.begin;
    const uint32_t word = analysis.tokenFrom(result.prefix.begin);
    const T before = word > 0 ? tree.tokens[word - 1].kind : T::EndOfCode;

    Candidates candidates(tree, tree.text(result.prefix), isInWord ? word : UINT32_MAX);
    if (before == T::Dot || before == T::Colon) {
        offerFields(shapes, word - 1, candidates);
    } else if (before == T::Goto) {
        for (const Symbol& symbol : analysis.symbols().all()) {
            if (symbol.kind == SymbolKind::Label && holds(symbol.scope, offset))
                candidates.offer(symbol, Completion::Kind::Label, 0);
        }
    } else if (word == 0 || !precedesDeclaration(analysis, word - 1)) {
        offerNames(shapes, result.prefix.begin, candidates);
    }
    result.candidates = candidates.take();
    return result;
}

} // namespace lang
