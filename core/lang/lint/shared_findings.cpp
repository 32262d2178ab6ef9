#include "lang/lint/shared_findings.h"

#include <algorithm>
#include <set>

namespace lang {

using cart::Message;

std::optional<Message> harmDone(const Analysis& before, const Analysis& after) {
    std::set<std::string> known;
    for (const Finding& finding : lint(before))
        known.insert(finding.message.text());
    for (const Finding& finding : lint(after)) {
        if (finding.severity != Finding::Severity::Hint && !known.contains(finding.message.text()))
            return Message::tr("In %1: %2").arg(after.source().file()).arg(finding.message);
    }
    return std::nullopt;
}

bool mayBeExcused(const Finding& finding) {
    return finding.kind == Finding::Kind::Unused || finding.kind == Finding::Kind::Undefined;
}

bool isExcusedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings) {
    if (!mayBeExcused(finding) || std::ranges::count(other.files(), finding.position.file) == 0)
        return false;
    const auto offset = other.offset(finding.position);
    // A global that shared code needs must be in every cart.
    const bool isField = offset && *offset > 0 && other.text()[*offset - 1] == '.';
    return offset && (finding.kind == Finding::Kind::Unused || isField) &&
           std::ranges::none_of(othersFindings, [&](const Finding& theirs) {
               return theirs.kind == finding.kind && theirs.position == finding.position;
           });
}

} // namespace lang
