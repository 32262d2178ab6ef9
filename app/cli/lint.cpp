#include "lang/assist/lint.h"
#include "project/place_describer.h"

#include "commands.h"
#include "input_cart.h"
#include "report.h"

namespace cli {

Exit lint(const std::filesystem::path& path) {
    const lang::Analysis analysis(InputCart(path).source());
    const std::vector<lang::Finding> findings = lang::lint(analysis);
    project::PlaceDescriber describer(path.parent_path(), analysis.source().file());
    for (const lang::Finding& finding : findings)
        say(describer.describe(finding.position, finding.message.text()));
    return findings.empty() ? Exit::Done : Exit::CartAtFault;
}

} // namespace cli
