#include "lang/lint/lint.h"

#include "cart/model/format.h"
#include "lang/lint/finding_list.h"
#include "lang/lint/silencing.h"

#include <algorithm>

namespace lang {

std::vector<Finding> lint(const Shapes& shapes, const std::set<std::string>& given) {
    FindingList list(shapes, given);
    for (const auto check : {checkForm, checkVariables, checkFields, checkCalls, checkScratchGlobals, checkNumbers})
        check(list);
    std::vector<Finding> found = list.take();
    dropSilenced(shapes.analysis(), found);
    // Nobody can act on these: a column or an animation may well go unused.
    std::erase_if(found, [](const Finding& finding) {
        return finding.severity != Finding::Severity::Error && cart::isAssetInclude(finding.position.file);
    });
    std::ranges::stable_sort(found, {}, [](const Finding& finding) {
        return std::pair(finding.severity != Finding::Severity::Error, finding.offset);
    });
    std::vector<Finding> findings;
    for (const Diagnostic& problem : shapes.analysis().source().problems())
        findings.push_back(
            {Finding::Kind::Include, Finding::Severity::Error, problem.position, 8, 0, problem.message, {}});
    std::ranges::move(found, std::back_inserter(findings));
    return findings;
}

std::vector<Finding> lint(const Analysis& analysis) {
    return lint(Shapes(analysis));
}

} // namespace lang
