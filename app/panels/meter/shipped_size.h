#pragma once

#include "panels/meter/cost_report.h"

#include <stop_token>

namespace meter {

/// Minifies reported code on another thread to see how large it would ship, once it has stayed the same for a moment.
class ShippedSize : public QObject {
    Q_OBJECT

public:
    explicit ShippedSize(QObject* parent);
    ~ShippedSize() override;

    /// Drops the work on any report before.
    void measure(SharedCostReport report);

signals:
    /// Empty for code that does not compile.
    void measured(const std::optional<lang::CodeSize>& size);

private:
    void start();

    SharedCostReport m_report;
    std::stop_source m_stop;
    QTimer m_pause;
    /// Last, so that its work ends before the rest goes.
    QThreadPool m_pool;
};

} // namespace meter
