#pragma once

#include "canvas/context.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace asset {

class CostForm;

/// The column beside an asset: which one is open, what is wrong with it, what it costs, and the code that uses it.
class AssetForm : public QWidget {
    Q_OBJECT

public:
    explicit AssetForm(const canvas::ArtContext& context);

    /// An asset or a link of the cart in front, by the key of its note.
    void display(const std::string& key);
    /// Where the picture's page puts its colours.
    QBoxLayout* middle() const { return m_middle; }
    /// Gives that the room that is to spare.
    void letMiddleGrow();

signals:
    /// What the user is about to lose is worth keeping in the history.
    void aboutToReplace();

private:
    void showChoices();
    void showProblem();

    const canvas::ArtContext& m_context;
    std::string m_key;
    QComboBox* m_choice;
    QLabel* m_file;
    QLabel* m_problem;
    QPushButton* m_remedy;
    QBoxLayout* m_middle;
    CostForm* m_costs;
    QPushButton* m_uses;
    QAction* m_rename = nullptr;
};

} // namespace asset
