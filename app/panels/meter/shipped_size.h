#pragma once

#include "panels/meter/cost_report.h"

namespace meter {

/// Works out on another thread how small an export could make the code, once it has stayed the same for a moment.
class ShippedSize : public QObject {
    Q_OBJECT

public:
    explicit ShippedSize(QObject* parent);

    /// Drops the work on any code before. Null for no more than that.
    void measure(std::shared_ptr<const lang::Analysis> code);

signals:
    /// Empty for code that does not compile.
    void measured(const std::optional<lang::CodeSize>& size);

private:
    void start();

    std::shared_ptr<const lang::Analysis> m_code;
    QTimer m_pause;
    document::LatestJob m_job;
};

} // namespace meter
