#pragma once

#include "code/model/text_index.h"
#include "document/rewrite.h"
#include "lang/assist/numbers.h"

#include <QObject>
#include <QRect>
#include <QStringList>

class QMouseEvent;

namespace code {

class Card;
class CodePane;
class TabEditor;

/// A number in the code while it is being changed by steps of its last digit, as one undo step.
class Scrub {
public:
    /// Empty if there is no number at that offset of the file.
    static std::optional<Scrub> start(CodePane& pane, const std::string& file, size_t offset);

    /// `steps` counts from the number as it was at the start.
    void setSteps(int steps);

private:
    Scrub(CodePane& pane, std::shared_ptr<const lang::Analysis> analysis, const lang::NumberLiteral& literal);

    CodePane* m_pane;
    std::shared_ptr<const lang::Analysis> m_analysis;
    lang::NumberLiteral m_literal;
    document::Rewrite m_rewrite;
    int m_steps = 0;
};

/// What the mouse does in the editors besides selecting: hovers, chips, Ctrl+click on a name, Ctrl+drag on a number.
class Pointer : public QObject {
public:
    explicit Pointer(CodePane& pane);

    void attach(TabEditor* editor);
    void addToHover(const QString& expression, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKeys(TabEditor& editor, const QEvent& event);
    void hover(TabEditor& editor, QPoint point);
    void showHover();
    void endHover();
    void showShape(TabEditor& editor, QPoint point, Qt::KeyboardModifiers modifiers);
    bool press(TabEditor& editor, const QMouseEvent& event);
    bool move(TabEditor& editor, const QMouseEvent& event);

    CodePane& m_pane;
    Card* m_card;
    /// What is hovered, in the pane; null if nothing is.
    QRect m_anchor;
    QStringList m_paragraphs;
    QString m_expression, m_value;
    std::optional<Scrub> m_scrub;
    qreal m_lastX = 0, m_steps = 0;
    /// The editor does not get the rest of a click that began as ours.
    bool m_ownsClick = false;
};

} // namespace code
