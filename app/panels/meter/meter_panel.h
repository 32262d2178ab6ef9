#pragma once

#include "meter/survey.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace document {
class Links;
}

namespace meter {

class OverviewPage;
class Page;

/// The token meter: where the code's budget goes, and how to get some back.
class MeterPanel : public QWidget {
    Q_OBJECT

public:
    enum class View { Overview, Parts, Compression, Savings };

    MeterPanel(document::Document& document, document::Links& links);

    const Surveyor& surveyor() const { return m_surveyor; }
    void showView(View view);
    void showSize(const lang::CodeSize& size);

signals:
    /// For the status bar.
    void noticed(const QString& text);

private:
    void addPage(Page* page, const QString& name, const QString& purpose);
    void showSurvey();
    void apply(const Survey& survey, const lang::Combination& combination);

    document::Document& m_document;
    Surveyor m_surveyor;
    QButtonGroup* m_buttons;
    QStackedWidget* m_tools;
    QStackedWidget* m_stack;
    OverviewPage* m_overview;
    QList<Page*> m_pages;
};

} // namespace meter
