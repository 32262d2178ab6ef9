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

bool isUsedBy(const Finding& finding, const Source& other, std::span<const Finding> othersFindings) {
    return finding.kind == Finding::Kind::Unused && std::ranges::count(other.files(), finding.position.file) > 0 &&
           other.offset(finding.position) && std::ranges::none_of(othersFindings, [&](const Finding& theirs) {
               return theirs.kind == finding.kind && theirs.position == finding.position;
           });
}

} // namespace lang
