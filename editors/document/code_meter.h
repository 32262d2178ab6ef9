#pragma once

#include "lang/syntax/measure.h"

#include <QThreadPool>
#include <QTimer>

namespace document {

class Document;

/// Measures the document's code on another thread, shortly after each change.
class CodeMeter : public QObject {
    Q_OBJECT

public:
    explicit CodeMeter(const Document& document, QObject* parent = nullptr);

    /// Also for when an included file may have changed.
    void refresh() { m_delay.start(); }

signals:
    /// Only ever about the code as it is now.
    void measured(const lang::CodeSize& size);

private:
    void measure();

    const Document& m_document;
    QTimer m_delay;
    int m_latest = 0;
    QThreadPool m_pool;
};

} // namespace document
