#pragma once

#include <QLabel>

namespace code {

class CodeView;

/// Rich text that floats over the code, inside its parent. It takes neither keys nor clicks.
class Card : public QLabel {
public:
    enum class Side { Above, Below };

    explicit Card(QWidget* parent);

    /// `anchor` is in the parent, and stays uncovered. Empty text hides the card.
    void showAt(const QString& html, const QRect& anchor, Side side);
};

/// Moves `widget` next to `anchor`, on the other side if only that has room, and shows it.
void floatAt(QWidget* widget, const QRect& anchor, Card::Side side);
/// The text cursor of `view`, in `ancestor`.
QRect cursorAnchor(const CodeView& view, const QWidget* ancestor);

/// Plain text as rich text.
QString plainHtml(const QString& text);
/// These take rich text.
QString codeHtml(const QString& html);
QString colouredHtml(const QString& html, const QColor& colour);
QString mutedHtml(const QString& html);
/// Empty ones are left out.
QString paragraphs(const QStringList& html);

} // namespace code
