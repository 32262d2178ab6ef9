#include "panels/meter/cost_label.h"

#include "common/theme.h"
#include "panels/meter/cost_report.h"
#include "panels/meter/meter_texts.h"

namespace meter {

CostLabel::CostLabel(const CostReporter& reporter) : m_reporter(reporter) {
    setIndent(2 * common::grid);
    setContentsMargins(0, 0, 2 * common::grid, 0);
    setMinimumWidth(1);
    setAccessibleName(tr("Cost of the selection or the last edit"));
    common::setLook(this, "tone", "muted");
    connect(&reporter, &CostReporter::reported, this, &CostLabel::refresh);
}

void CostLabel::showSize(const lang::CodeSize& size, int step) {
    if (size.isTooLong)
        return forget();
    if (m_size == size)
        return;
    if (step != m_step)
        m_before = m_size;
    m_step = m_size ? step : -1;
    m_size = size;
    refresh();
}

void CostLabel::forget() {
    m_size = m_before = std::nullopt;
    m_from = m_to = {};
    refresh();
}

void CostLabel::showSelection(const lang::Position& from, const lang::Position& to) {
    m_from = from;
    m_to = to;
    refresh();
}

std::optional<lang::CodeSize> CostLabel::selectedSize() const {
    if (m_from == m_to || !m_reporter.isCurrent())
        return std::nullopt;
    const CostReport& report = *m_reporter.report();
    // An #include line is not in the code, so an end that lies on one moves inwards.
    const auto offsetOf = [&](lang::Position position, int step) {
        auto offset = report.analysis.source().offset(position);
        for (int tries = 0; !offset && tries < std::min(m_to.line - m_from.line, 50); ++tries) {
            position = {position.file, position.tab, position.line + step, step > 0 ? 1 : INT_MAX};
            offset = report.analysis.source().offset(position);
        }
        return offset;
    };
    const auto from = offsetOf(m_from, 1);
    const auto to = offsetOf(m_to, -1);
    if (!from || !to)
        return std::nullopt;
    return report.budget.sizeOf(report.analysis, {std::min(*from, *to), std::max(*from, *to)});
}

void CostLabel::refresh() {
    if (const auto size = selectedSize()) {
        setText(tr("Selected: %1").arg(MeterTexts::amount(size->tokens, Measure::Tokens)));
        setToolTip(tr("The selection: %1").arg(MeterTexts::amounts(*size)));
    } else if (m_before) {
        const lang::CodeSize change{m_size->tokens - m_before->tokens, m_size->chars - m_before->chars,
                                    m_size->compressed - m_before->compressed};
        // A comment or a name costs no tokens, but it does cost bytes.
        const Measure measure = change.tokens != 0 ? Measure::Tokens : Measure::Bytes;
        setText(tr("Last edit: %1").arg(MeterTexts::amount(amountOf(change, measure), measure, true)));
        setToolTip(tr("The last edit: %1").arg(MeterTexts::amounts(change, true)));
    } else {
        clear();
        setToolTip({});
    }
}

} // namespace meter
