#pragma once

#include "panels/meter/cost_report.h"

#include <QWidget>

namespace meter {

/// One view of a report.
class MeterPage : public QWidget {
    Q_OBJECT

public:
    /// A page that is out of sight takes it up when it is next shown.
    void setReport(SharedCostReport report);
    /// Controls for the panel's header, or null. The panel takes them over.
    virtual QWidget* tools() { return nullptr; }

signals:
    void codeChosen(const lang::Position& position);

protected:
    /// The one that is shown; not null once rebuild() has been called.
    const SharedCostReport& report() const { return m_shown; }
    virtual void rebuild() = 0;
    void choose(uint32_t offset) { emit codeChosen(m_shown->analysis.source().position(offset)); }
    void showEvent(QShowEvent* event) override;

private:
    void catchUp();

    SharedCostReport m_latest;
    SharedCostReport m_shown;
};

} // namespace meter
