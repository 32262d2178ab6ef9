#pragma once

#include "panels/meter/cost_report.h"

namespace meter {

/// Minifies reported code on another thread to see how large it would ship, once it has stayed the same for a moment.
class ShippedSize : public QObject {
    Q_OBJECT

public:
    explicit ShippedSize(QObject* parent);

    /// Drops the work on any report before.
    void measure(SharedCostReport report);

signals:
    /// Empty for code that does not compile.
    void measured(const std::optional<lang::CodeSize>& size);

private:
    void start();

    SharedCostReport m_report;
    QTimer m_pause;
    document::LatestJob m_job;
};

} // namespace meter
