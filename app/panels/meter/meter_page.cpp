#include "panels/meter/meter_page.h"

namespace meter {

void MeterPage::setReport(SharedCostReport report) {
    m_latest = std::move(report);
    if (isVisible())
        catchUp();
}

void MeterPage::showEvent(QShowEvent*) {
    catchUp();
}

void MeterPage::catchUp() {
    // The old report lives until the page has let go of it.
    if (const SharedCostReport old = std::exchange(m_shown, m_latest); old != m_shown)
        rebuild();
}

} // namespace meter
