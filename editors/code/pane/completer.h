#pragma once

#include "code/popups/item_list.h"
#include "lang/assist/assist.h"

#include <QTimer>

class QLabel;

namespace code {

class Card;
class CodePane;
class TabEditor;

/// Offers names as they are typed, and shows the parameters of the call that the cursor is in. Unless asked outright,
/// it waits for the analysis that runs on the other thread, so that typing never waits for it.
class Completer : public QObject {
    Q_OBJECT

public:
    explicit Completer(CodePane& pane);

    void attach(TabEditor* editor);
    void complete();
    void showParameters();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Want { Nothing, IfTyping, Outright };

    void noteTyping(const QString& shown);
    bool filterKey(const QKeyEvent& event);
    void refresh();
    void refreshNow();
    QList<Item> offers(const lang::Shapes& shapes, uint32_t offset, const std::optional<lang::CallSite>& call);
    /// The art and sound that have names, as numbers.
    QList<Item> thingOffers(const std::optional<lang::CallSite>& call);
    QList<Item> nameOffers(const lang::Shapes& shapes, uint32_t offset, const std::optional<lang::CallSite>& call);
    void showList(const QList<Item>& items);
    void showSignature(const std::optional<lang::CallSite>& call);
    void describe(int row);
    void accept(int row);
    void dismiss();

    CodePane& m_pane;
    QFrame* m_frame;
    ItemList* m_list;
    QLabel* m_about;
    Card* m_signature;
    QTimer m_soon;
    Want m_wanted = Want::Nothing;
    /// The line on which the parameters are wanted, or -1.
    int m_signatureLine = -1;
    /// What the chosen item replaces, as shown text.
    QString m_prefix;
};

} // namespace code
