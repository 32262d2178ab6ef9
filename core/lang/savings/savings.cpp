#include "lang/savings/savings.h"

#include "lang/analysis/expressions.h"
#include "lang/analysis/tree_queries.h"
#include "lang/compiler/lower.h"
#include "lang/savings/saving_list.h"
#include "lang/syntax/claims.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/parser.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

using cart::Message;
using N = NodeKind;
using Verdict = Saving::Verdict;

constexpr size_t subjectLength = 60;

/// The sum over the instructions of the first function in the code, or nothing if that does not compile.
std::optional<int> cyclesOfFunction(std::string code) try {
    const SyntaxTree tree = parse(std::move(code));
    if (!tree.problems.empty())
        return std::nullopt;
    const SyntaxTree none = parse("");
    const Function chunk = lower(none, tree, none);
    int sum = 0;
    for (size_t index = 0; index < chunk.inner.front().code.size(); ++index)
        sum += cycles(chunk.inner.front(), index);
    return sum;
} catch (const CompileError&) {
    return std::nullopt;
}

void sortEdits(std::vector<TextEdit>& edits) {
    std::ranges::stable_sort(edits, {},
                             [](const TextEdit& edit) { return std::pair(edit.range.begin, edit.range.end); });
}

} // namespace

SavingList::SavingList(const Analysis& code, Audience reader, std::span<const Saving::Kind> kinds)
    : analysis(code), tree(code.tree()), effects(code), isForAuthor(reader == Audience::Author), m_kinds(kinds),
      m_isPacedByCpu(isForAuthor && isPacedByCpu(code)) {
    for (const Node& node : tree.nodes) {
        if (node.kind == N::Label)
            m_firstLabels.try_emplace(analysis.parent(node), node.firstToken);
    }
}

int SavingList::tokensSavedBy(const TextEdit& edit) const {
    // Whether a numeral is free depends on the two tokens before it.
    const uint32_t first = analysis.tokenFrom(edit.range.begin);
    const auto last = std::min<size_t>(analysis.tokenFrom(edit.range.end) + 2, tree.tokens.size() - 1);
    const Range window{first < 2 ? 0 : tree.tokens[first - 2].range.begin, tree.tokens[last].range.end};
    const std::string after = std::string(tree.text({window.begin, edit.range.begin})) + padded(analysis, edit).text +
                              std::string(tree.text({edit.range.end, window.end}));
    return countTokens(tree.text(window)) - countTokens(after);
}

bool SavingList::isWithinOneFile(std::span<const TextEdit> edits) const {
    const auto pieceAt = [&](uint32_t offset) {
        return std::ranges::upper_bound(analysis.source().pieces(), offset, {},
                                        [](const auto& piece) { return piece.range.begin; });
    };
    return pieceAt(edits.front().range.begin) ==
           pieceAt(std::max(edits.back().range.end - 1, edits.back().range.begin));
}

bool SavingList::runsOnce(const Node& place) const {
    for (const Node* node = &place; node; node = analysis.parent(*node)) {
        const auto label = m_firstLabels.find(node);
        const bool followsLabel = label != m_firstLabels.end() && label->second < place.firstToken;
        if (followsLabel || isLoop(*node))
            return false;
        if (isFunction(*node)) {
            const Node* holder = holderOf(analysis, *node);
            const Symbol* name = holder ? symbolOf(analysis, *holder) : nullptr;
            return name && name->name == "_init" && name->count(Access::Read) == 0;
        }
    }
    return true;
}

int SavingList::cyclesAdded(const Node& place, Range statements, std::span<const TextEdit> edits) const {
    const Node* function = enclosingFunction(analysis, place);
    std::string upvalues = "local _";
    std::string locals = "local _";
    std::string labels;
    std::unordered_set<const Symbol*> seen;
    for (uint32_t token = analysis.tokenFrom(statements.begin); tree.tokens[token].range.begin < statements.end;
         ++token) {
        const Symbol* symbol = analysis.symbols().ofToken(token);
        if (!symbol || !seen.insert(symbol).second)
            continue;
        if (symbol->kind == SymbolKind::Label && symbol->scope.begin <= statements.begin)
            labels.append("::").append(symbol->name).append("::");
        else if (symbol->isLocalBuiltin() || (symbol->isVariable() && symbol->scope.begin <= statements.begin))
            (symbol->function == function ? locals : upvalues).append(",").append(symbol->name);
    }
    const auto cyclesOf = [&](std::string_view code) {
        return cyclesOfFunction(upvalues + " function f(...) " + locals + labels + " repeat " + std::string(code) +
                                "\nuntil 1 end");
    };
    std::vector<TextEdit> moved;
    for (const TextEdit& edit : edits) {
        moved.push_back(
            {{edit.range.begin - statements.begin, edit.range.end - statements.begin}, padded(analysis, edit).text});
    }
    const auto before = cyclesOf(tree.text(statements));
    const auto after = cyclesOf(applyEdits(tree.text(statements), moved));
    return before && after ? *after - *before : 0;
}

void SavingList::add(Saving saving, const Node& place) {
    sortEdits(saving.edits);
    const bool removes = saving.kind == Saving::Kind::Unused;
    if (!wants(saving.kind) || (!removes && !isWithinOneFile(saving.edits)))
        return;
    for (const TextEdit& edit : saving.edits) {
        if (!removes && hasComment(tree, edit.range))
            return;
        saving.tokens += tokensSavedBy(edit);
    }
    if (saving.tokens <= 0)
        return;
    if (saving.subject.empty()) {
        const std::string_view start = textOf(tree, place).substr(0, subjectLength);
        saving.subject = start.substr(0, start.find('\n'));
    }
    saving.runsOnce = saving.cycles != 0 && runsOnce(place);
    if (!saving.doubt && saving.cycles != 0 && m_isPacedByCpu)
        saving.doubt =
            Message::tr("The cart has no _draw, _update or flip(), so any change in cycles changes its pace.");
    if (saving.doubt)
        saving.verdict = Verdict::Doubtful;
    else if (saving.cycles != 0 && !saving.runsOnce)
        saving.verdict = saving.cycles > 0 ? Verdict::CostsCpu : Verdict::SavesCpu;
    m_savings.push_back(std::move(saving));
}

std::vector<Saving> findSavings(const Analysis& analysis, Audience audience, std::span<const Saving::Kind> kinds) {
    if (!analysis.isWhole())
        return {};
    SavingList list(analysis, audience, kinds);
    for (const auto find : {findUnused, findAssignmentSavings, findRepeatedFields, findExpressionSavings})
        find(list);
    std::vector<Saving> savings = list.take();
    std::ranges::stable_sort(
        savings, {}, [](const Saving& saving) { return std::pair(-saving.tokens, saving.edits[0].range.begin); });
    return savings;
}

Combination combine(const Analysis& analysis, std::span<const Saving* const> savings) {
    Combination result;
    Claims claims;
    std::vector<TextEdit> edits;
    for (const Saving* saving : savings) {
        std::vector<Range> ranges = saving->claims;
        for (const TextEdit& edit : saving->edits)
            ranges.push_back(edit.range);
        if (!claims.take(std::move(ranges)))
            continue;
        edits.insert(edits.end(), saving->edits.begin(), saving->edits.end());
        ++result.count;
    }
    sortEdits(edits);
    // Edits that touch are padded as one, since each takes away what the other would be padded against.
    for (auto at = edits.begin(); at != edits.end();) {
        TextEdit whole = *at;
        const auto endsLine = [&] { return analysis.tree().text(whole.range).ends_with('\n'); };
        for (++at; at != edits.end() && at->range.begin == whole.range.end && !endsLine(); ++at) {
            whole.text += wouldJoin(whole.text, at->text) ? ' ' + at->text : at->text;
            whole.range.end = at->range.end;
        }
        result.edits.push_back(padded(analysis, std::move(whole)));
    }
    result.tokens =
        analysis.tokensIn(analysis.tree().root) - countTokens(applyEdits(analysis.tree().code, result.edits));
    return result;
}

Combination combineAll(const Analysis& analysis, std::span<const Saving> savings, Verdict worst) {
    std::vector<const Saving*> chosen;
    for (const Saving& saving : savings) {
        if (saving.verdict <= worst)
            chosen.push_back(&saving);
    }
    return combine(analysis, chosen);
}

} // namespace lang
