#include "document/code_meter.h"

#include "document/document.h"
#include "platform/system.h"

namespace document {

CodeMeter::CodeMeter(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pool.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(15);
    connect(&m_delay, &QTimer::timeout, this, &CodeMeter::measure);
    connect(&document, &Document::sourceChanged, this, &CodeMeter::refresh);
}

void CodeMeter::measure() {
    m_pool.clear();
    m_pool.start([this, number = ++m_latest, code = m_document.cart().code, read = m_document.includeReader()] {
        platform::lowerThreadPriority();
        const lang::Source source(code, read);
        const lang::CodeSize measurement = lang::measure(source);
        QMetaObject::invokeMethod(this, [this, number, measurement] {
            if (number == m_latest && !m_delay.isActive())
                emit measured(measurement);
        });
    });
}

} // namespace document
