#include "panels/meter/shipped_size.h"

#include "fit/planning/fit.h"

namespace meter {

ShippedSize::ShippedSize(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &ShippedSize::start);
}

void ShippedSize::measure(std::shared_ptr<const lang::Analysis> code) {
    m_job.cancel();
    m_code = std::move(code);
    m_code ? m_pause.start() : m_pause.stop();
}

void ShippedSize::start() {
    const auto work = [analysis = m_code](const std::stop_token& stop) { return fit::estimateSize(*analysis, stop); };
    m_job.start(work, [this](const std::optional<lang::CodeSize>& size) { emit measured(size); });
}

} // namespace meter
