#include "panels/meter/shipped_size.h"

#include "cart/compression/compress.h"
#include "minify/minify.h"
#include "platform/system.h"

namespace meter {

ShippedSize::ShippedSize(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &ShippedSize::start);
}

ShippedSize::~ShippedSize() {
    m_stop.request_stop();
}

void ShippedSize::measure(SharedCostReport report) {
    m_stop.request_stop();
    m_stop = {};
    m_report = std::move(report);
    m_pause.start();
}

void ShippedSize::start() {
    m_pool.clear();
    m_pool.start([this, report = m_report, stop = m_stop.get_token()] {
        platform::lowerThreadPriority();
        const minify::Result result = minify::run(report->analysis, {}, stop);
        const std::string& code = result.text.code;
        std::optional<lang::CodeSize> size;
        if (!result.refusal && !stop.stop_requested())
            size = {lang::countTokens(code), static_cast<int>(code.size()),
                    static_cast<int>(cart::packCodeTightly(code).size())};
        QMetaObject::invokeMethod(this, [this, stop, size] {
            if (!stop.stop_requested())
                emit measured(size);
        });
    });
}

} // namespace meter
