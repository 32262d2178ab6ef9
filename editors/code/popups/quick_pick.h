#pragma once

#include "code/popups/item_list.h"

class QLabel;
class QLineEdit;

namespace code {

/// A pop-up at the top of the window: a field, and under it what the text in it leads to. It deletes itself.
class QuickPick : public QFrame {
    Q_OBJECT

public:
    struct Answer {
        /// Enter does nothing while there are none.
        QList<Item> items{};
        /// Plain text.
        QString hint{};
        bool isError = false;
    };
    using Responder = std::function<Answer(const QString& text)>;
    /// Called once the pop-up has closed.
    using Acceptor = std::function<void(const Item& item, const QString& text)>;

    static void ask(QWidget* parent, const QString& placeholder, const QString& text, Responder respond,
                    Acceptor accept);
    /// Picks one of `items` by its text.
    static void pick(QWidget* parent, const QString& placeholder, const QList<Item>& items, const QString& noMatch,
                     const std::function<void(int id)>& accept);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QuickPick(QWidget* parent, Responder respond, Acceptor accept);

    QString text() const;
    void refresh();
    void choose(int row);

    Responder m_respond;
    Acceptor m_accept;
    QLineEdit* m_field;
    QLabel* m_hint;
    ItemList* m_list;
};

/// Lets a list in a pop-up show the pop-up's own colour.
void blendIn(ItemList* list);

} // namespace code
