#include "meter/page.h"

namespace meter {

void Page::setSurvey(SharedSurvey survey) {
    m_latest = std::move(survey);
    if (isVisible())
        catchUp();
}

void Page::showEvent(QShowEvent*) {
    catchUp();
}

void Page::catchUp() {
    // The old survey lives until the page has let go of it.
    if (const SharedSurvey old = std::exchange(m_shown, m_latest); old != m_shown)
        rebuild();
}

} // namespace meter
