#pragma once

#include "code/model/text_index.h"
#include "code/popups/item_list.h"

#include <QTimer>

class QLineEdit;
class QTextBrowser;

namespace code {

class CodePane;

/// A list whose rows lead to places in the code, which move with its edits.
class PlaceList : public ItemList {
    Q_OBJECT

public:
    PlaceList(CodePane& pane, const QString& accessibleName, const QString& emptyText);

    /// An item's id is its index in `places`, or -1.
    void setPlaces(QList<Item> items, std::vector<TextSpan> places);

signals:
    void titleChanged(const QString& title);

protected:
    /// Before the cursor goes to the place of that id.
    virtual void prepareJump(int) {}
    CodePane& pane() const { return m_pane; }
    const std::vector<TextSpan>& places() const { return m_places; }

private:
    CodePane& m_pane;
    std::vector<TextSpan> m_places;
};

/// Each tab and included file, with its functions and variables and what they cost. It follows the cursor.
class OutlinePanel : public PlaceList {
    Q_OBJECT

public:
    explicit OutlinePanel(CodePane& pane);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void followCursor();

    QTimer m_patience;
};

/// Those of the cart in front, and then those that only the other carts have.
class ProblemsPanel : public PlaceList {
    Q_OBJECT

public:
    explicit ProblemsPanel(CodePane& pane);

signals:
    void counted(int errors, int warnings);

protected:
    void prepareJump(int id) override;

private:
    void refresh();

    /// By id, a cart that has the problem.
    std::vector<std::string> m_carts;
};

/// The last list of references or matches.
class ResultsPanel : public PlaceList {
    Q_OBJECT

public:
    explicit ResultsPanel(CodePane& pane);

    void list(const QString& title, const std::vector<TextSpan>& found);
};

/// The API reference: a list to search, and the page of one call.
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
