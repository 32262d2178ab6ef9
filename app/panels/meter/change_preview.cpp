#include "panels/meter/change_preview.h"

#include "common/glyph_font.h"
#include "common/theme.h"
#include "lang/analysis/tree_queries.h"
#include "panels/meter/meter_texts.h"

#include <QTextBlock>

namespace meter {
namespace {

using common::Theme;
using lang::Range;

constexpr int mostLines = 1500;
constexpr size_t longestLine = 2000;

QColor faded(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

/// The whole lines that an edit touches, with their line break.
Range linesOf(std::string_view code, Range range) {
    const uint32_t end = lang::lineAround(code, std::max(range.begin + 1, range.end) - 1).end;
    return {lang::lineAround(code, range.begin).begin, std::min<uint32_t>(end + 1, code.size())};
}

} // namespace

ChangePreview::ChangePreview() {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFont(common::codeFont());
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(tr("Preview of the change"));
}

void ChangePreview::showEdits(const lang::Analysis& analysis, std::span<const lang::TextEdit> edits) {
    clear();
    QTextCursor batch(document());
    batch.beginEditBlock();
    const std::string_view code = analysis.tree().code;
    while (!edits.empty() && blockCount() < mostLines) {
        Range lines = linesOf(code, edits[0].range);
        std::string after;
        std::vector<Range> removed;
        std::vector<Range> inserted;
        uint32_t at = lines.begin;
        for (; !edits.empty() && edits[0].range.begin < lines.end; edits = edits.subspan(1)) {
            const auto& [range, text] = edits[0];
            after += code.substr(at, range.begin - at);
            removed.push_back({range.begin - lines.begin, range.end - lines.begin});
            inserted.push_back(
                {static_cast<uint32_t>(after.size()), static_cast<uint32_t>(after.size() + text.size())});
            after += text;
            at = range.end;
            if (range.end > lines.end)
                lines.end = linesOf(code, range).end;
        }
        after += code.substr(at, lines.end - at);
        addNote(placeText(analysis.source(), lines.begin));
        addLines(analysis.tree().text(lines), removed, false);
        addLines(after, inserted, true);
    }
    if (!edits.empty())
        addNote(edits.size() == 1 ? tr("… and 1 more change") : tr("… and %1 more changes").arg(edits.size()));
    batch.endEditBlock();
    moveCursor(QTextCursor::Start);
}

QTextCursor ChangePreview::newLine(const QColor& background) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty())
        cursor.insertBlock();
    QTextBlockFormat format;
    format.setBackground(background);
    cursor.setBlockFormat(format);
    return cursor;
}

void ChangePreview::addNote(const QString& text) {
    QTextCharFormat format;
    format.setFont(QApplication::font());
    format.setForeground(Theme::current().muted);
    newLine(Qt::transparent).insertText(text, format);
}

void ChangePreview::addLines(std::string_view text, std::span<const Range> changes, bool isNew) {
    const QColor colour = isNew ? Theme::current().success : Theme::current().error;
    QTextCharFormat sign;
    sign.setForeground(colour);
    QTextCharFormat changed;
    changed.setBackground(faded(colour, 0.3F));
    for (size_t at = 0; at < text.size() && blockCount() <= mostLines;) {
        const size_t lineEnd = std::min(text.find('\n', at), text.size());
        const size_t end = std::min(lineEnd, at + longestLine);
        QTextCursor cursor = newLine(faded(colour, 0.08F));
        cursor.insertText(isNew ? "+ " : "- ", sign);
        const auto put = [&](size_t upTo, const QTextCharFormat& format) {
            upTo = std::clamp(upTo, at, end);
            cursor.insertText(shownCode(text.substr(at, upTo - at)).replace('\t', ' '), format);
            at = upTo;
        };
        for (const Range change : changes) {
            if (change.end > at && change.begin < end) {
                put(change.begin, {});
                put(change.end, changed);
            }
        }
        put(end, {});
        if (end < lineEnd)
            cursor.insertText(QStringLiteral("…"), sign);
        at = lineEnd + 1;
    }
}

} // namespace meter
