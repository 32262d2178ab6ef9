#include "lang/lint.h"
#include "lang/describer.h"

#include "commands.h"
#include "open_cart.h"
#include "report.h"

namespace cli {

Exit lint(const std::filesystem::path& path) {
    const lang::Analysis analysis(OpenCart(path).source());
    const std::vector<lang::Finding> findings = lang::lint(analysis);
    lang::Describer describer(path);
    for (const lang::Finding& finding : findings)
        say(describer.describe(finding.position, finding.message.text()));
    return findings.empty() ? Exit::Done : Exit::CartAtFault;
}

} // namespace cli
