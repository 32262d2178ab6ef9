#include "code/view/code_view.h"

#include "code/model/code_model.h"
#include "code/view/gutter.h"
#include "code/view/highlighter.h"
#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "document/document.h"

#include <QScopedValueRollback>

namespace code {
namespace {

constexpr int spacesPerTab = 2;
constexpr int chipMargin = 2;

struct Replacement {
    int from, to;
    QString shown;
};

/// The one replacement that makes `after` of `before`.
Replacement differenceOf(QStringView before, QStringView after) {
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    if (start > 0 && before[start - 1].isHighSurrogate())
        --start;
    before = before.sliced(start);
    after = after.sliced(start);
    qsizetype same =
        std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).in1 - before.rbegin();
    if (same > 0 && before[before.size() - same].isLowSurrogate())
        --same;
    return {static_cast<int>(start), static_cast<int>(start + before.size() - same), after.chopped(same).toString()};
}

} // namespace

CodeView::CodeView(CodeModel& model, const Syntax& syntax) : m_model(model) {
    m_gutter = new Gutter(*this);
    m_highlighter = new Highlighter(
        document(), syntax, [this](const QTextBlock& block) { return gapsIn(block); },
        std::bind_front(&CodeView::variablesIn, this));
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setCursorWidth(2);
    setPixelSize(common::codePixelSize);

    const auto repaint = [this] {
        viewport()->update();
        m_gutter->update();
    };
    connect(this, &CodeView::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &CodeView::updateRequest, m_gutter, [this](const QRect& rect, int scrolled) {
        if (scrolled != 0)
            m_gutter->update();
        else if (rect.width() > cursorWidth() * 8)
            m_gutter->update(0, rect.y(), m_gutter->width(), rect.height());
        if (scrolled != 0 || rect.height() >= viewport()->height())
            colourVariables();
    });
    connect(this, &CodeView::cursorPositionChanged, this, &CodeView::followCursor);
    connect(&model, &CodeModel::shapesFound, this, &CodeView::markRelatives);
    connect(&model, &CodeModel::checked, this, &CodeView::followLanguage);
    connect(&model, &CodeModel::checked, this, &CodeView::placeGaps);
    connect(&model, &CodeModel::checked, this, &CodeView::colourVariables);
    connect(&model, &CodeModel::checked, this, repaint);
    connect(&model, &CodeModel::marksChanged, this, repaint);
    connect(&model.document(), &document::Document::dataEdited, viewport(), qOverload<>(&QWidget::update));
}

void CodeView::follow(const EditorPage& page, const Tabs& tabs, const std::vector<lang::FileEdit>& edits) {
    const std::string_view bytes = tabs.text(page.tab);
    const bool isSame = bytes == m_text.bytes();
    std::vector<Replacement> replacements;
    for (const lang::FileEdit& edit : edits) {
        if (!isSame && edit.file == page.file && edit.offset >= m_start &&
            edit.offset + edit.removed <= m_start + m_text.bytes().size())
            replacements.push_back(
                {positionOf(edit.offset), positionOf(edit.offset + edit.removed), common::toShown(edit.inserted)});
    }
    // A whole page that is replaced is mostly the same again.
    if (replacements.size() == 1 && replacements[0].to - replacements[0].from == m_text.shown().size() &&
        !textCursor().hasSelection())
        replacements.clear();
    const bool isFirst = document()->isEmpty() && edits.empty();
    m_page = page;
    if (isFirst)
        followLanguage();
    const size_t startBefore = std::exchange(m_start, tabs.start(page.tab));
    m_partners.clear();
    m_uses.clear();
    if (isSame) {
        for (auto& [offset, cells] : m_gaps)
            offset = offset - startBefore + m_start;
        return placeGaps();
    }
    m_text.assign(bytes);
    m_gaps = wantedGaps();

    const QScopedValueRollback following(m_isFollowing, true);
    if (isFirst) {
        setPlainText(m_text.shown());
        return;
    }
    // Qt would repaint every line for any change of colours.
    for (QWidget* part : QList<QWidget*>{viewport(), m_gutter})
        part->setAttribute(Qt::WA_UpdatesDisabled);
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (const auto& [from, to, shown] : replacements)
        replaceShown(from, to, shown);
    // Bytes that an edit brings together may be one character, and a tab may have been split or joined.
    if (const QString now = document()->toRawText().replace(QChar::ParagraphSeparator, '\n'); now != m_text.shown()) {
        const auto [from, to, shown] = differenceOf(now, m_text.shown());
        replaceShown(from, to, shown);
    }
    batch.endEditBlock();
    for (QWidget* part : QList<QWidget*>{viewport(), m_gutter})
        part->setAttribute(Qt::WA_UpdatesDisabled, !updatesEnabled());
    repaintForCursor();
}

void CodeView::followLanguage() {
    m_highlighter->setOtherFile(m_model.document().isPico8Code(m_page.file) ? "" : QString::fromStdString(m_page.file));
}

bool CodeView::isPico8() const {
    return m_highlighter->isPico8();
}

std::string CodeView::commentMarker() const {
    return m_highlighter->commentMarker();
}

void CodeView::repaintForCursor() {
    const std::pair lines(textCursor().blockNumber(), blockCount());
    if (std::exchange(m_repaintedLines, lines) == lines && !m_model.isChecked() && m_others.isEmpty()) {
        viewport()->update(0, cursorRect().y(), viewport()->width(), cursorRect().height() + 1);
    } else {
        viewport()->update();
        m_gutter->update();
    }
}

void CodeView::replaceShown(int from, int to, const QString& shown) {
    const QTextBlock first = document()->findBlock(from);
    const QTextBlock last = document()->findBlock(to);
    if (first != last || shown.contains('\n')) {
        unfoldAt(first);
        unfoldAt(last);
    }
    QTextCursor cursor(document());
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    cursor.insertText(shown);
}

lang::Position CodeView::placeOf(int position) const {
    const QTextBlock block = document()->findBlock(position);
    const size_t start = m_text.offset(block.position());
    const std::string_view before = std::string_view(m_text.bytes()).substr(start, m_text.offset(position) - start);
    return {m_page.file, m_page.tab, block.blockNumber() + 1, countCharacters(before) + 1};
}

bool CodeView::shows(const TextSpan& span) const {
    return span.end >= m_start && span.begin <= m_start + m_text.bytes().size() && span.file == m_page.file;
}

void CodeView::setPixelSize(int size) {
    if (font().pixelSize() == size && testAttribute(Qt::WA_SetFont))
        return;
    setFont(common::codeFont(size));
    setTabStopDistance(spacesPerTab * QFontMetricsF(font()).horizontalAdvance(' '));
    layOutGutter();
    if (!m_gaps.empty())
        m_highlighter->rehighlight();
}

void CodeView::select(size_t anchor, size_t caret) {
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(anchor));
    cursor.setPosition(positionOf(caret), QTextCursor::KeepAnchor);
    const bool isInView = std::ranges::any_of(rows(), [&](const Row& row) {
        return row.block == cursor.block() && row.rect.bottom() <= viewport()->height();
    });
    setCursors({cursor});
    if (!isInView)
        centerCursor();
}

void CodeView::goTo(int line, int column) {
    const size_t offset = m_start + LineIndex(m_text.bytes(), "text").offset({{}, 0, line, column});
    select(offset, offset);
}

int CodeView::errorLine() const {
    for (const LineMark& mark : m_model.marks().all()) {
        if (mark.kind == LineMark::Kind::Error && shows(mark.span))
            return placeOf(positionOf(mark.span.begin)).line;
    }
    return 0;
}

void CodeView::markMatches(const QRegularExpression& pattern) {
    m_match = pattern;
    viewport()->update();
}

void CodeView::setCursors(const QList<QTextCursor>& cursors) {
    QList<QTextCursor> kept;
    std::map<int, int> taken;
    for (const QTextCursor& cursor : std::views::reverse(cursors)) {
        const auto after = taken.lower_bound(std::max(cursor.selectionEnd(), cursor.selectionStart() + 1));
        if (after != taken.begin() &&
            (std::prev(after)->second > cursor.selectionStart() || std::prev(after)->first == cursor.selectionStart()))
            continue;
        taken[cursor.selectionStart()] = cursor.selectionEnd();
        kept.prepend(cursor);
        if (!cursor.block().isVisible())
            unfoldAt(cursor.block());
    }
    const QTextCursor main = kept.takeLast();
    m_others = kept;
    setTextCursor(main);
    repaintForCursor();
}

void CodeView::followCursor() {
    if (m_isFollowing)
        return;
    if (!textCursor().block().isVisible())
        unfoldAt(textCursor().block());
    markRelatives();
}

void CodeView::markRelatives() {
    m_partners.clear();
    m_uses.clear();
    repaintForCursor();
    if (!m_model.hasShapes() || !isVisible() || textCursor().hasSelection())
        return;
    const auto analysis = m_model.analysis();
    const auto offset = analysis->source().offset(lang::Source::Origin{m_page.file, cursorOffset()});
    if (!offset)
        return;
    for (const lang::Range range : lang::matchingTokens(*analysis, *offset))
        m_partners.push_back(spanOf(analysis->source(), range));
    for (const lang::Occurrence& use : lang::references(*m_model.shapes(), *offset).sure)
        m_uses.push_back(spanOf(analysis->source(), use.range));
}

void CodeView::layOutGutter() {
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

/// A whole multiple of a sprite's eight pixels, if the line has room for one that is not much too small.
int CodeView::chipSide() const {
    const int height = fontMetrics().height();
    return height % 8 <= 3 ? height / 8 * 8 : height - 1;
}

std::vector<std::pair<size_t, int>> CodeView::wantedGaps() const {
    std::vector<std::pair<size_t, int>> gaps;
    for (const Chip& chip : m_model.annotations().chips) {
        if (shows(chip.span))
            gaps.emplace_back(chip.span.begin, chip.cells());
    }
    std::ranges::sort(gaps);
    return gaps;
}

void CodeView::placeGaps() {
    const auto before = std::exchange(m_gaps, wantedGaps());
    std::vector<std::pair<size_t, int>> changed;
    std::ranges::set_symmetric_difference(before, m_gaps, std::back_inserter(changed));
    QTextBlock done;
    for (const auto& [offset, cells] : changed) {
        if (const QTextBlock block = document()->findBlock(positionOf(offset)); std::exchange(done, block) != block)
            m_highlighter->rehighlightBlock(block);
    }
}

QList<Gap> CodeView::gapsIn(const QTextBlock& block) const {
    QList<Gap> gaps;
    const size_t end = offsetOf(block.position() + block.length() - 1);
    for (auto gap = std::ranges::lower_bound(m_gaps, std::pair(offsetOf(block.position()) + 1, 0));
         gap != m_gaps.end() && gap->first <= end; ++gap)
        gaps.append({positionOf(gap->first) - block.position(), gap->second * chipSide() + 2.0 * chipMargin});
    return gaps;
}

QList<VariableMark> CodeView::variablesIn(const QTextBlock& block, int from, int to) const {
    const auto& byFile = m_model.annotations().variables;
    const auto file = byFile.find(m_page.file);
    if (file == byFile.end())
        return {};
    QList<VariableMark> marks;
    const size_t end = offsetOf(block.position() + std::min(to, block.length() - 1));
    for (auto use =
             std::ranges::lower_bound(file->second, offsetOf(block.position() + from), {}, &lang::VariableUse::offset);
         use != file->second.end() && use->offset < end; ++use)
        marks.append({positionOf(use->offset) - block.position(), use->kind});
    return marks;
}

void CodeView::colourVariables() {
    if (m_isFollowing || m_isColouring || !m_model.isChecked())
        return;
    const QScopedValueRollback colouring(m_isColouring, true);
    int room = viewport()->height() / fontMetrics().lineSpacing() + 2;
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && room > 0; block = block.next()) {
        if (block.isVisible()) {
            m_highlighter->followVariables(block);
            --room;
        }
    }
}

QRectF CodeView::chipRect(const Chip& chip) const {
    const int position = positionOf(chip.span.begin);
    const QTextBlock block = document()->findBlock(position);
    if (position == block.position() || !block.isVisible())
        return {};
    const QRectF after = rectOf(block, position, position);
    const int side = chipSide();
    return QRect(qRound(after.left()) - chipMargin - side * chip.cells(), qRound(after.center().y() - side / 2.0),
                 side * chip.cells(), side);
}

std::pair<const Chip*, int> CodeView::chipAt(QPoint point) const {
    const int position = cursorForPosition(point).position();
    const TextSpan near{m_page.file, offsetOf(position), offsetOf(position + 1)};
    for (const Chip& chip : m_model.annotations().chips) {
        if (const QRectF rect = near.touches(chip.span.file, chip.span.begin) ? chipRect(chip) : QRectF();
            rect.contains(point))
            return {&chip, std::min(static_cast<int>((point.x() - rect.left()) / rect.height()), chip.cells() - 1)};
    }
    return {nullptr, 0};
}

std::optional<int> CodeView::characterAt(QPoint point) const {
    const QTextCursor cursor = cursorForPosition(point);
    const QTextBlock block = cursor.block();
    for (const int position : {cursor.position(), cursor.position() - 1}) {
        if (block.contains(position) && block.contains(position + 1) &&
            rectOf(block, position, position + 1).contains(point))
            return position;
    }
    return std::nullopt;
}

void CodeView::setLinesVisible(const QTextBlock& first, const QTextBlock& last, bool visible) {
    for (QTextBlock block = first; block.isValid() && block.position() <= last.position(); block = block.next()) {
        block.setVisible(visible);
        block.setLineCount(visible ? 1 : 0);
    }
    auto* layout = static_cast<QPlainTextDocumentLayout*>(document()->documentLayout());
    layout->requestUpdate();
    emit layout->documentSizeChanged(layout->documentSize());
    m_gutter->update();
}

void CodeView::hideLines(const TextSpan& fold) {
    const QTextBlock head = document()->findBlock(positionOf(fold.begin));
    const QTextBlock last = document()->findBlock(positionOf(fold.end));
    if (last == head)
        return;
    QTextCursor cursor = textCursor();
    if (cursor.block().position() > head.position() && cursor.block().position() <= last.position())
        cursor.setPosition(head.position() + head.length() - 1);
    setCursors({cursor});
    setLinesVisible(head.next(), last, false);
}

/// `block` is the line that stays in view, or one of those hidden.
void CodeView::unfoldAt(QTextBlock block) {
    while (!block.isVisible() && block.previous().isValid())
        block = block.previous();
    QTextBlock last = block;
    while (isFolded(last))
        last = last.next();
    if (last != block)
        setLinesVisible(block, last, true);
}

void CodeView::toggleFold(const QTextBlock& block) {
    if (isFolded(block))
        return unfoldAt(block);
    m_model.check();
    const TextSpan line{m_page.file, offsetOf(block.position()), offsetOf(block.position() + block.length() - 1)};
    for (const TextSpan& fold : m_model.annotations().folds) {
        if (line.touches(fold.file, fold.begin))
            hideLines(fold);
    }
}

void CodeView::fold() {
    m_model.check();
    const int line = textCursor().blockNumber();
    for (const TextSpan& fold : std::views::reverse(m_model.annotations().folds)) {
        if (!shows(fold))
            continue;
        const QTextBlock head = document()->findBlock(positionOf(fold.begin));
        if (head.blockNumber() <= line && line <= document()->findBlock(positionOf(fold.end)).blockNumber() &&
            !isFolded(head))
            return hideLines(fold);
    }
}

void CodeView::foldAll() {
    m_model.check();
    for (const TextSpan& fold : m_model.annotations().folds) {
        if (shows(fold) && document()->findBlock(positionOf(fold.begin)).isVisible())
            hideLines(fold);
    }
}

void CodeView::unfoldAll() {
    setLinesVisible(document()->firstBlock(), document()->lastBlock(), true);
    ensureCursorVisible();
}

void CodeView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    if (event->type() != QEvent::FontChange && event->type() != QEvent::ApplicationFontChange)
        return;
    // Shaping a line of data would take longer than a key may. Unshaped glyphs have no width without this flag.
    QTextOption option = document()->defaultTextOption();
    option.setFlags(option.flags() | QTextOption::ShowDefaultIgnorables);
    document()->setDefaultTextOption(option);
    QFont unshaped = font();
    unshaped.setStyleStrategy(QFont::PreferNoShaping);
    document()->setDefaultFont(unshaped);
#endif
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange && m_highlighter)
        m_highlighter->followTheme();
    // QPlainTextEdit would keep some of these for itself, but undo is the document's, and users may bind the others.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isLetter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
        if (key->modifiers() & Qt::ControlModifier && isLetter)
            return false;
    }
    return QPlainTextEdit::event(event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeView::wheelEvent(QWheelEvent* event) {
    if (!(event->modifiers() & Qt::ControlModifier)) {
        QPlainTextEdit::wheelEvent(event);
        return;
    }
    m_wheel += event->angleDelta().y();
    emit zoomRequested(m_wheel / QWheelEvent::DefaultDeltasPerStep);
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace code
