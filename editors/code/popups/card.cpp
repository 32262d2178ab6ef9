#include "code/popups/card.h"

#include "code/view/code_view.h"
#include "common/glyph_font.h"
#include "common/theme.h"

namespace code {

using common::grid;

Card::Card(QWidget* parent) : QLabel(parent) {
    common::setLook(this, "surface", "popup");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setTextFormat(Qt::RichText);
    setAlignment(Qt::AlignTop | Qt::AlignLeft);
    setMargin(2 * grid);
    setIndent(0);
    hide();
}

void Card::showAt(const QString& html, const QRect& anchor, Side side) {
    if (html.isEmpty())
        return hide();
    ensurePolished();
    setText(html);
    setWordWrap(false);
    const int fitting = std::min({sizeHint().width() + 1, 120 * grid, parentWidget()->width() - 2 * grid});
    setWordWrap(true);
    resize(fitting, heightForWidth(fitting));
    floatAt(this, anchor, side);
}

void floatAt(QWidget* widget, const QRect& anchor, Card::Side side) {
    const QRect room = widget->parentWidget()->rect();
    const int roomAbove = anchor.top() - 2;
    const int roomBelow = room.bottom() - anchor.bottom() - 2;
    const bool isAbove = side == Card::Side::Above ? roomAbove >= std::min(widget->height(), roomBelow)
                                                   : roomBelow < std::min(widget->height(), roomAbove);
    widget->resize(widget->width(), std::min(widget->height(), isAbove ? roomAbove : roomBelow));
    widget->move(std::max(std::min(anchor.left(), room.right() - widget->width() - grid), 0),
                 isAbove ? roomAbove - widget->height() : anchor.bottom() + 3);
    widget->raise();
    widget->show();
}

QRect cursorAnchor(const CodeView& view, const QWidget* ancestor) {
    QRect rect = view.cursorRect();
    rect.moveTop(std::clamp(rect.top(), 0, std::max(view.viewport()->height() - rect.height(), 0)));
    return rect.translated(view.viewport()->mapTo(ancestor, QPoint()));
}

QString plainHtml(const QString& text) {
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString codeHtml(const QString& html) {
    return "<span style=\"white-space:pre-wrap; font-family:'" + common::codeFont().families().join("','") + "'\">" +
           html + "</span>";
}

QString colouredHtml(const QString& html, const QColor& colour) {
    return html.isEmpty() ? html : "<span style='color:" + colour.name() + "'>" + html + "</span>";
}

QString mutedHtml(const QString& html) {
    return colouredHtml(html, common::Theme::current().muted);
}

QString paragraphs(const QStringList& html) {
    QString joined;
    for (const QString& paragraph : html) {
        if (!paragraph.isEmpty())
            joined += (joined.isEmpty() ? "<div>" : "<div style='margin-top:6px'>") + paragraph + "</div>";
    }
    return joined;
}

} // namespace code
