#include "document/code_meter.h"

#include "document/document.h"
#include "document/paths.h"

namespace document {

CodeMeter::CodeMeter(const Document& document) : m_document(document) {
    m_pool.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    m_delay.setInterval(60);
    connect(&m_delay, &QTimer::timeout, this, &CodeMeter::measure);
    connect(&document, &Document::pathChanged, this, &CodeMeter::refresh);
    connect(&document, &Document::codeEdited, this, &CodeMeter::refresh);
    connect(&document, &Document::cartReplaced, this, &CodeMeter::refresh);
}

void CodeMeter::measure() {
    m_pool.clear();
    m_pool.start([this, number = ++m_latest, code = m_document.cart().code, folder = nativePath(m_document.folder())] {
        const lang::Source source(code, lang::includesFrom(folder));
        const Measurement measurement{lang::measure(source), source.problems()};
        QMetaObject::invokeMethod(this, [this, number, measurement] {
            if (number == m_latest && !m_delay.isActive())
                emit measured(measurement);
        });
    });
}

} // namespace document
