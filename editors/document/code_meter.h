#pragma once

#include "lang/syntax/measure.h"

#include <QThreadPool>
#include <QTimer>

namespace document {

class Document;

struct Measurement {
    lang::CodeSize size;
    /// Includes that could not be counted in.
    std::vector<lang::Diagnostic> problems;
};

/// Measures the document's code on another thread, shortly after each change.
class CodeMeter : public QObject {
    Q_OBJECT

public:
    explicit CodeMeter(const Document& document);

    /// Also for when an included file may have changed.
    void refresh() { m_delay.start(); }

signals:
    /// Only ever about the code as it is now.
    void measured(const document::Measurement& measurement);

private:
    void measure();

    const Document& m_document;
    QTimer m_delay;
    int m_latest = 0;
    QThreadPool m_pool;
};

} // namespace document
