#include "document/code_meter.h"

#include "document/document.h"

namespace document {

CodeMeter::CodeMeter(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(15);
    connect(&m_delay, &QTimer::timeout, this, &CodeMeter::measure);
    connect(&document, &Document::analysed, this, &CodeMeter::measure);
    connect(&document, &Document::sourceChanged, this, [this] {
        m_job.cancel();
        refresh();
    });
}

void CodeMeter::measure() {
    if (m_document.isAnalysed() && !m_delay.isActive())
        m_job.start([source = m_document.source()] { return lang::measure(*source); },
                    [this](const lang::CodeSize& size) { emit measured(size); });
}

} // namespace document
