#include "panels/manual/page_view.h"

#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "panels/manual/sections.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextTable>

namespace manual {
namespace {

using common::grid;
using common::Theme;

void styleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setNonBreakableLines(false);
        format.setLeftMargin(6 * grid);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(6 * grid);
        format.setBottomMargin(2 * grid);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(block.textList() ? grid : 3 * grid);
        format.setBottomMargin(block.textList() ? grid : 3 * grid);
    }
    const bool hasPicture = block.text().contains(QChar::ObjectReplacementCharacter);
    format.setLineHeight(hasPicture ? 100 : 115, QTextBlockFormat::ProportionalHeight);
    cursor.setBlockFormat(format);

    for (QTextLayout::FormatRange& range : block.textFormats()) {
        if (range.format.isImageFormat())
            range.format.setProperty(QTextFormat::ImageMaxWidth, QTextLength(QTextLength::PercentageLength, 100));
        if (range.format.isAnchor())
            range.format.setForeground(Theme::current().accent);
        if (range.format.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeFence))
            range.format.setFontFamilies(common::codeFont().families());
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(range.format);
    }
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Theme::current().border);
    format.setCellPadding(1.5 * grid);
    format.setTopMargin(2 * grid);
    format.setBottomMargin(2 * grid);
    table.setFormat(format);
}

} // namespace

PageView::PageView() {
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setSearchPaths({":/manual/docs"});
    document()->setDocumentMargin(6 * grid);
}

void PageView::showAt(const QString& address, const QStringList& words) {
    if (std::exchange(m_page, address.section('#', 0, 0)) != m_page)
        typeset();
    mark(words);
    const QString anchor = address.section('#', 1);
    qreal top = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QRectF place = document()->documentLayout()->blockBoundingRect(block);
        if (block.blockFormat().headingLevel() > 1 && anchorOf(block.text()) == anchor)
            top = place.top() - 2 * grid;
    }
    verticalScrollBar()->setValue(qRound(top));
}

void PageView::typeset() {
    setMarkdown(common::withButtonGlyphs(markdownOf(m_page)));
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    batch.endEditBlock();
    fitPictures();
}

/// Qt would shrink them without smoothing, which breaks the text in them.
void PageView::fitPictures() {
    const qreal room = viewport()->width() - 2 * document()->documentMargin();
    for (const QTextFormat& format : document()->allFormats()) {
        const QString name = format.toImageFormat().name();
        if (QImage picture = name.isEmpty() ? QImage() : QImage(":/manual/docs/" + name); !picture.isNull()) {
            const qreal width = std::clamp<qreal>(room, 1, picture.width());
            picture = picture.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
            document()->addResource(QTextDocument::ImageResource, name, picture);
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
}

void PageView::resizeEvent(QResizeEvent* event) {
    fitPictures();
    QTextBrowser::resizeEvent(event);
}

void PageView::mark(const QStringList& words) {
    QTextCharFormat marked;
    marked.setBackground(Theme::current().selection);
    QList<QTextEdit::ExtraSelection> found;
    for (const QString& word : words) {
        for (QTextCursor at = document()->find(word); !at.isNull(); at = document()->find(word, at))
            found.append({at, marked});
    }
    setExtraSelections(found);
}

void PageView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        typeset();
    QTextBrowser::changeEvent(event);
}

} // namespace manual
