#pragma once

#include "code/model/search.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace code {

class CodePane;

/// Finds and replaces in all the carts and included files of the project, or in those of one cart.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(CodePane& pane);

    /// Starts from the selected text, or else from the last search.
    void open(bool withReplace);
    void dismiss();
    void findNext(bool backward);
    /// What the editors should mark; empty while the bar is closed.
    QRegularExpression pattern() const;

signals:
    void patternChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolButton* addOption(const QString& name, const QString& text, const QString& id, const QKeySequence& keys);
    Query query() const;
    void showScope();
    std::vector<EditorPage> pages() const;
    std::vector<Match> matches();
    QString giveUpText() const;
    void search();
    void select(bool backward, bool skipsSelection);
    void showCount(const std::vector<Match>& all);
    void replace();
    void replaceAll();
    void listAll();

    CodePane& m_pane;
    QLineEdit* m_field;
    QLineEdit* m_replacement;
    QToolButton* m_case;
    QToolButton* m_word;
    QToolButton* m_regular;
    QToolButton* m_oneCart;
    QToolButton* m_showReplace;
    QLabel* m_count;
    /// As the last search had it.
    std::optional<TextSpan> m_gaveUpAt;
    QTimer m_recount;
};

} // namespace code
