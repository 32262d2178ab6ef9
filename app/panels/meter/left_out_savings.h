#pragma once

#include "panels/meter/cost_report.h"

#include <set>

namespace meter {

/// The savings that the user does not want, from one report to the next.
class LeftOutSavings {
public:
    /// Finds them again by their kind and subject, and among like ones by their order.
    void follow(SharedCostReport report);

    /// These take savings of the last report.
    bool has(const lang::Saving& saving) const { return m_savings.contains(&saving); }
    void set(const lang::Saving& saving, bool isLeftOut);
    std::vector<const lang::Saving*> without(std::vector<const lang::Saving*> savings) const;

private:
    SharedCostReport m_report;
    std::set<const lang::Saving*> m_savings;
};

} // namespace meter
