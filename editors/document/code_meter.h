#pragma once

#include "document/latest_job.h"
#include "lang/syntax/measure.h"

#include <QTimer>

namespace document {

class Document;

/// Measures the document's code on another thread, shortly after each change.
class CodeMeter : public QObject {
    Q_OBJECT

public:
    explicit CodeMeter(const Document& document, QObject* parent = nullptr);

    /// Has measured() sent again.
    void refresh() { m_delay.start(); }

signals:
    /// Only ever about the code as it is now.
    void measured(const lang::CodeSize& size);

private:
    void measure();

    const Document& m_document;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace document
