#include "panels/meter/left_out_savings.h"

#include <map>

namespace meter {
namespace {

using lang::Saving;

/// Each list is in the order of the code.
std::map<std::pair<Saving::Kind, std::string>, std::vector<const Saving*>> likeSavings(const CostReport& report) {
    std::map<std::pair<Saving::Kind, std::string>, std::vector<const Saving*>> alike;
    for (const Saving& saving : report.savings)
        alike[{saving.kind, saving.subject}].push_back(&saving);
    for (auto& [key, savings] : alike)
        std::ranges::sort(savings, {}, [](const Saving* saving) { return saving->edits.front().range.begin; });
    return alike;
}

} // namespace

void LeftOutSavings::follow(SharedCostReport report) {
    // While a line is half typed there are no savings, and the choice must outlast that.
    if (!report->analysis.isWhole())
        return;
    std::set<const Saving*> found;
    if (!m_savings.empty() && m_report->analysis.source().file() == report->analysis.source().file()) {
        auto now = likeSavings(*report);
        for (const auto& [key, before] : likeSavings(*m_report)) {
            const std::vector<const Saving*>& after = now[key];
            // Once a group is applied, those that were left out are all that remain.
            const bool areAllLeftOut = after.size() <= before.size() - without(before).size();
            for (size_t at = 0; at < std::min(before.size(), after.size()); ++at) {
                if (areAllLeftOut || has(*before[at]))
                    found.insert(after[at]);
            }
        }
    }
    m_savings = std::move(found);
    m_report = std::move(report);
}

void LeftOutSavings::set(const Saving& saving, bool isLeftOut) {
    if (isLeftOut)
        m_savings.insert(&saving);
    else
        m_savings.erase(&saving);
}

std::vector<const Saving*> LeftOutSavings::without(std::vector<const Saving*> savings) const {
    std::erase_if(savings, [this](const Saving* saving) { return has(*saving); });
    return savings;
}

} // namespace meter
