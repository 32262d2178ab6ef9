#pragma once

#include "lang/analysis/effects.h"
#include "lang/lint/lint.h"

#include <map>

namespace lang {

/// What the checks share, and where they put what they find.
class FindingList {
public:
    FindingList(const Shapes& ofCart, const std::set<std::string>& given);

    /// Returns its list of fixes.
    std::vector<Fix>& report(Finding::Kind kind, Finding::Severity severity, Range range, cart::Message message);
    std::vector<Fix>& warn(Finding::Kind kind, Range range, cart::Message message) {
        return report(kind, Finding::Severity::Warning, range, std::move(message));
    }
    /// Working out a fix may look at all of the code, so only the first of a kind get one.
    bool mayFix(Finding::Kind kind);
    Fix changeTo(Range range, std::string_view text) const;
    /// Adds nothing unless the name can go with no effect.
    void addRemoval(const Symbol& symbol, std::vector<Fix>& fixes) const;
    Range rangeOf(uint32_t token) const { return tree.tokens[token].range; }
    /// Whether nothing is to be said of a name: the author vouches for it, it is given, or a syntax error touches it.
    bool isExempt(std::string_view name) const { return m_exempt.contains(name); }
    /// Whether all that could set a name is there, and was followed.
    bool isAllKnown() const { return analysis.isWhole() && shapes.isComplete(); }
    std::vector<Finding> take() { return std::move(m_found); }

    const Shapes& shapes;
    const Analysis& analysis;
    const SyntaxTree& tree;
    const EffectFinder effects;

private:
    void exemptWhatErrorsTouch();

    std::unordered_set<std::string_view> m_exempt;
    std::map<Finding::Kind, int> m_fixCounts;
    std::vector<Finding> m_found;
};

/// Each is in the file of its name.
void checkForm(FindingList& list);
void checkVariables(FindingList& list);
void checkFields(FindingList& list);
void checkCalls(FindingList& list);
void checkScratchGlobals(FindingList& list);
void checkNumbers(FindingList& list);

/// Whether one slip of the fingers turns one name into the other.
bool isOneSlipFrom(std::string_view a, std::string_view b);

} // namespace lang
