#pragma once

#include "panels/manual/sections.h"

#include <QDialog>

class QLineEdit;

namespace code {
class ItemList;
}

namespace manual {

class PageView;

/// The manual, with its contents and a search. It stays open beside the studio.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow();

    /// `address` is as in a link between pages.
    void openAt(const QString& address);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList words() const;
    /// Every page and the sections of the one in view, or else the sections that the search finds.
    void list(const QString& currentAddress);
    void showRow(int row);

    QList<Section> m_sections = sections();
    QWidget* m_index;
    QLineEdit* m_search;
    code::ItemList* m_contents;
    PageView* m_view;
};

} // namespace manual
