#pragma once

#include <QWidget>

class QLineEdit;
class QTextBrowser;

namespace code {

class CodePane;
class ItemList;

/// The reference: a list to search, and the page of one call, address, `stat` number or control code.
class HelpPanel : public QWidget {
    Q_OBJECT

public:
    explicit HelpPanel(CodePane& pane);

    /// With no name, the keyboard goes to the search field.
    void showEntry(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void search();
    void showPage();

    CodePane& m_pane;
    QLineEdit* m_field;
    ItemList* m_list;
    QTextBrowser* m_page;
};

} // namespace code
