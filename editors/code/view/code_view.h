#pragma once

#include "code/model/text_index.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextLayout>

namespace common {
struct Theme;
}

namespace code {

class CodeModel;
class Gutter;
class Highlighter;
class Syntax;
struct Chip;
struct Gap;
struct LineMark;
struct VariableMark;

/// Shows one page of the document, with its marks, problems, chips and folds. Its text changes only in follow().
/// Offsets are those of the page's file, and positions those of the shown text.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A line that is in view.
    struct Row {
        QTextBlock block;
        QRectF rect;
        size_t begin = 0, end = 0;
        /// What lies outside these is scrolled out of view.
        size_t seenBegin = 0, seenEnd = 0;
        std::vector<const LineMark*> marks{};
    };

    CodeView(CodeModel& model, const Syntax& syntax);

    CodeModel& model() const { return m_model; }
    const EditorPage& page() const { return m_page; }
    const PageText& text() const { return m_text; }
    /// Shows the page as it is now. Cursors and folds move with `edits`, or else stay as far as the text is the same.
    void follow(const EditorPage& page, const Tabs& tabs, const std::vector<lang::FileEdit>& edits);

    void follow(const document::Renames& renames) { followRenames(m_page, renames); }
    size_t offsetOf(int position) const { return m_start + m_text.offset(position); }
    int positionOf(size_t offset) const { return m_text.position(std::max(offset, m_start) - m_start); }
    size_t cursorOffset() const { return offsetOf(textCursor().position()); }
    lang::Position placeOf(int position) const;
    /// Whether any of it is on this page.
    bool shows(const TextSpan& span) const;
    /// The character under a point of the viewport.
    std::optional<int> characterAt(QPoint point) const;
    /// The chip under a point of the viewport, and which of its cells.
    std::pair<const Chip*, int> chipAt(QPoint point) const;
    QRectF chipRect(const Chip& chip) const;
    std::vector<Row> rows() const;

    void setPixelSize(int size);
    /// Selects from one offset to the other, and brings that into view.
    void select(size_t anchor, size_t caret);
    /// As in lang::Position. A place past the end of a line, or of the text, is that end.
    void goTo(int line, int column);
    /// 0 if there is no error mark.
    int errorLine() const;
    void markMatches(const QRegularExpression& pattern);

    /// The cursors besides textCursor().
    const QList<QTextCursor>& otherCursors() const { return m_others; }
    /// The last is the main one. Those that meet become one.
    void setCursors(const QList<QTextCursor>& cursors);

    static bool isFolded(const QTextBlock& block) { return block.next().isValid() && !block.next().isVisible(); }
    void toggleFold(const QTextBlock& block);
    /// Folds the innermost block that holds the cursor and is still open.
    void fold();
    void unfold() { unfoldAt(textCursor().block()); }
    /// Folds the outermost blocks.
    void foldAll();
    void unfoldAll();

signals:
    void zoomRequested(int steps);
    void gutterClicked(const lang::Position& line, Qt::MouseButton button, QPoint globalPosition);

protected:
    void changeEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    /// Opens a fold if its mark is under this point of the viewport.
    bool unfoldByMark(QPoint point);
    /// Otherwise it is notes or a script, in which PICO-8's spellings and Lua's blocks mean nothing.
    bool isPico8() const;
    std::string commentMarker() const;

private:
    void followLanguage();
    void replaceShown(int from, int to, const QString& shown);
    void followCursor();
    /// Typing within a line repaints only that line, since the check that follows repaints them all.
    void repaintForCursor();
    void markRelatives();
    void layOutGutter();
    int chipSide() const;
    std::vector<std::pair<size_t, int>> wantedGaps() const;
    void placeGaps();
    QList<Gap> gapsIn(const QTextBlock& block) const;
    QList<VariableMark> variablesIn(const QTextBlock& block, int from, int to) const;
    /// Only in the lines that are in view, as there may be thousands.
    void colourVariables();
    void hideLines(const TextSpan& fold);
    void unfoldAt(QTextBlock block);
    void setLinesVisible(const QTextBlock& first, const QTextBlock& last, bool visible);

    // In code_view_paint.cpp.
    QRectF rectOf(const QTextBlock& block, int from, int to) const;
    void forRects(const std::vector<Row>& rows, const TextSpan& span, const std::function<void(QRectF)>& paint) const;
    void paintBehind(QPainter& painter, const std::vector<Row>& rows, const common::Theme& theme) const;
    /// As QPlainTextEdit would, which can only draw lines whole.
    void paintText(QPainter& painter, const std::vector<Row>& rows) const;
    void paintSeenPart(QPainter& painter, const Row& row, const QList<QTextLayout::FormatRange>& selections) const;
    void paintProblems(QPainter& painter, const std::vector<Row>& rows, const common::Theme& theme) const;
    QString messageOn(const Row& row) const;
    QRectF spaceAfter(const Row& row) const;
    void paintTokenCounts(QPainter& painter, const std::vector<Row>& rows, const common::Theme& theme) const;
    void paintRun(QPainter& painter, const Row& row, const common::Theme& theme) const;
    void paintLineEnd(QPainter& painter, const Row& row, const common::Theme& theme) const;

    CodeModel& m_model;
    Gutter* m_gutter = nullptr;
    Highlighter* m_highlighter = nullptr;
    EditorPage m_page;
    size_t m_start = 0;
    PageText m_text;
    /// The chips that the highlighter leaves room for: their offsets, rising, and their cells.
    std::vector<std::pair<size_t, int>> m_gaps;
    QList<QTextCursor> m_others;
    /// The brackets or keywords that go with the one at the cursor, and the other uses of the name there.
    std::vector<TextSpan> m_partners, m_uses;
    QRegularExpression m_match;
    int m_wheel = 0;
    bool m_isFollowing = false, m_isColouring = false;
    /// The cursor's line, and how many there were, at the last repaintForCursor().
    std::pair<int, int> m_repaintedLines;
};

/// `colour`, letting through what is behind it.
QColor faded(QColor colour, int alpha);

} // namespace code
