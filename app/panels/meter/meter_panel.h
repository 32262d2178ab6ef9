#pragma once

#include "panels/meter/cost_report.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace document {
class Links;
}

namespace meter {

class OverviewPage;
class MeterPage;

/// The token meter: where the code's budget goes, and how to get some back.
class MeterPanel : public QWidget {
    Q_OBJECT

public:
    enum class View { Overview, Parts, Compression, Savings, Space };

    MeterPanel(document::Document& document, document::Links& links);

    const CostReporter& reporter() const { return m_reporter; }
    void showView(View view);
    void showSize(const lang::CodeSize& size);

signals:
    /// For the status bar.
    void noticed(const QString& text);

private:
    void addPage(MeterPage* page, const QString& name, const QString& purpose);
    void showReport();
    void apply(const CostReport& report, const lang::Combination& combination);

    document::Document& m_document;
    CostReporter m_reporter;
    QButtonGroup* m_buttons;
    QStackedWidget* m_tools;
    QStackedWidget* m_stack;
    OverviewPage* m_overview;
    QList<MeterPage*> m_pages;
};

} // namespace meter
