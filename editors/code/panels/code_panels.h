#pragma once

#include "code/pane/results.h"

#include <QTimer>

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

/// The last list of references, calls or matches.
class ResultsPanel : public PlaceList {
    Q_OBJECT

public:
    explicit ResultsPanel(CodePane& pane);

    void list(const Results& results);
};

} // namespace code
