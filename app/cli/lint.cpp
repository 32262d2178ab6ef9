#include "lang/lint/shared_findings.h"

#include "cart/files/cart_file.h"
#include "cart/model/error.h"
#include "commands.h"
#include "input_cart.h"
#include "project/includes.h"
#include "project/place_describer.h"
#include "project/related_carts.h"
#include "report.h"

namespace cli {
namespace {

void dropWhatOthersExcuse(std::vector<lang::Finding>& findings, const InputCart& inputCart) {
    const auto hasDoubts = [&] { return std::ranges::any_of(findings, lang::mayBeExcused); };
    if (!hasDoubts())
        return;
    const std::string& own = inputCart.source().file();
    const project::RelatedCarts related = project::findRelatedCarts(inputCart.folder(), {own});
    std::set<std::string> others(related.carts.begin(), related.carts.end());
    for (const auto& [file, carts] : related.outsiders)
        others.insert(carts.begin(), carts.end());
    others.erase(own);
    for (auto name = others.begin(); name != others.end() && hasDoubts(); ++name) {
        try {
            const lang::Analysis other(
                project::withIncludes(inputCart.folder(), *name, cart::load(inputCart.folder() / *name).code));
            const std::vector<lang::Finding> theirs = lang::lint(other);
            std::erase_if(findings,
                          [&](const lang::Finding& one) { return lang::isExcusedBy(one, other.source(), theirs); });
        } catch (const cart::Error&) {
            continue; // it uses nothing
        }
    }
}

} // namespace

Exit lint(const std::filesystem::path& path) {
    const InputCart inputCart(path);
    const lang::Analysis analysis(inputCart.source());
    std::vector<lang::Finding> findings = lang::lint(analysis);
    dropWhatOthersExcuse(findings, inputCart);
    project::PlaceDescriber describer(path.parent_path(), analysis.source().file());
    for (const lang::Finding& finding : findings)
        say(describer.describe(finding.position, finding.message.text()));
    return findings.empty() ? Exit::Done : Exit::CartAtFault;
}

} // namespace cli
