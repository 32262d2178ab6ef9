#include "panels/meter/shipped_size.h"

#include "cart/compression/compress.h"
#include "minify/minify.h"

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
    const auto work = [analysis = m_code](const std::stop_token& stop) -> std::optional<lang::CodeSize> {
        const minify::Result result = minify::run(*analysis, {}, stop);
        const std::string& code = result.text.code;
        if (result.refusal || stop.stop_requested())
            return std::nullopt;
        return lang::CodeSize{lang::countTokens(code), static_cast<int>(code.size()),
                              static_cast<int>(cart::packCodeTightly(code).size())};
    };
    m_job.start(work, [this](const std::optional<lang::CodeSize>& size) { emit measured(size); });
}

} // namespace meter
