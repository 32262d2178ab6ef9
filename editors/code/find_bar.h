#pragma once

#include <QList>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace code {

class TabEditor;

/// Finds plain text, in either case.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    /// Keeps the last search if `shown` is empty.
    void open(const QString& shown);
    /// As shown text.
    QString text() const;

    /// Selects the nearest match from the cursor of editors[current], and gives the index of its editor, or -1.
    int search(const QList<TabEditor*>& editors, int current, bool backward, bool skipSelection);

signals:
    void textEdited();
    void nextRequested(bool backward);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();

    QLineEdit* m_field;
    QLabel* m_count;
};

} // namespace code
