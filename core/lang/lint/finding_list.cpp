#include "lang/lint/finding_list.h"

#include "cart/model/p8scii.h"
#include "lang/analysis/tree_queries.h"
#include "lang/analysis/unused_names.h"
#include "lang/assist/rename.h"
#include "lang/syntax/token_rules.h"

#include <algorithm>

namespace lang {
namespace {

constexpr int maxFixesOfKind = 100;

/// The names of `--lint: a, b` comments, which the author vouches for.
std::unordered_set<std::string_view> vouchedNames(const SyntaxTree& tree) {
    std::unordered_set<std::string_view> names;
    for (const Range comment : tree.comments) {
        std::string_view text = tree.text(comment);
        text.remove_prefix(std::min(text.find_first_not_of("-/[$ "), text.size()));
        if (!text.starts_with("lint:"))
            continue;
        for (const auto* at = text.begin() + text.find(':'); at != text.end();) {
            const auto* const begin = std::find_if(at, text.end(), isNameByte);
            at = std::find_if_not(begin, text.end(), isNameByte);
            names.emplace(begin, at);
        }
    }
    return names;
}

} // namespace

bool isOneSlipFrom(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

FindingList::FindingList(const Shapes& ofCart, const std::set<std::string>& given)
    : shapes(ofCart), analysis(shapes.analysis()), tree(analysis.tree()), effects(analysis),
      m_exempt(vouchedNames(tree)) {
    m_exempt.insert(given.begin(), given.end());
    if (!tree.problems.empty())
        exemptWhatErrorsTouch();
}

/// An error may hide uses of the names on its line, and one that leaves a block open gives names to the wrong
/// variables.
void FindingList::exemptWhatErrorsTouch() {
    for (uint32_t token = 0; token < tree.tokens.size(); ++token) {
        if (tree.tokens[token].kind == TokenKind::Name && !analysis.symbols().ofToken(token))
            m_exempt.insert(tree.text(rangeOf(token)));
    }
    for (const Problem& problem : tree.problems) {
        const Range line = lineAround(tree.code, problem.offset);
        for (uint32_t token = analysis.tokenFrom(line.begin); rangeOf(token).begin < line.end; ++token)
            m_exempt.insert(tree.text(rangeOf(token)));
    }
}

std::vector<Fix>& FindingList::report(Finding::Kind kind, Finding::Severity severity, Range range,
                                      cart::Message message) {
    const Source& source = analysis.source();
    const Position start = source.position(range.begin);
    const size_t lineEnd = std::min(tree.text(range).find('\n'), size_t{range.end - range.begin});
    const int length = std::max(source.position(range.begin + lineEnd).column - start.column, 1);
    m_found.push_back({kind, severity, start, length, range.begin, std::move(message), {}});
    return m_found.back().fixes;
}

bool FindingList::mayFix(Finding::Kind kind) {
    return ++m_fixCounts[kind] <= maxFixesOfKind;
}

Fix FindingList::changeTo(Range range, std::string_view text) const {
    return {cart::Message::tr("Change to '%1'").arg(cart::toUtf8(text)), {respelling(analysis, range, text)}};
}

void FindingList::addRemoval(const Symbol& symbol, std::vector<Fix>& fixes) const {
    if (auto edits = removalOf(analysis, effects, symbol); !edits.empty())
        fixes.push_back({cart::Message::tr("Remove '%1'").arg(cart::toUtf8(symbol.name)), std::move(edits)});
}

} // namespace lang
