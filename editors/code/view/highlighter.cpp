#include "code/view/highlighter.h"

#include "code/view/syntax.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QTextDocument>

namespace code {
namespace {

using KSyntaxHighlighting::State;

struct LineState : QTextBlockUserData {
    /// Whether it ends inside a long string or comment.
    State state;
    QList<VariableMark> variables;
};

State stateBefore(const QTextBlock& block) {
    const auto* ending = static_cast<const LineState*>(block.previous().userData());
    return ending ? ending->state : State();
}

/// The view leaves text unshaped, which is right for ASCII and glyphs but not for accents or other scripts.
bool needsShaping(QChar character) {
    return character.unicode() >= 0x80 && character.category() != QChar::Other_PrivateUse;
}

/// Only the characters that can start or end a string or a comment, with one blank for each run of the others.
QString skeletonOf(QStringView text) {
    const std::u16string_view line(text.utf16(), text.size());
    QString kept;
    char16_t last = u' ';
    for (size_t at = 0; at < line.size(); ++at) {
        char16_t mark = line[at];
        switch (mark) {
        case u'"':
        case u'\'':
        case u'\\':
        case u'[':
        case u']': break;
        case u'-':
        case u'/': mark = last == mark || (at + 1 < line.size() && line[at + 1] == mark) ? mark : u' '; break;
        case u'=': mark = last == u'[' || last == u']' || last == u'=' ? mark : u' '; break;
        default: mark = u' ';
        }
        if (mark != u' ' || last != u' ')
            kept += mark;
        last = mark;
    }
    return kept;
}

} // namespace

class Highlighter::Colourer : public KSyntaxHighlighting::AbstractHighlighter {
public:
    /// Adds to `formats` those of the line from `start` on, counting from there. Returns the state at its end.
    State colour(const QString& line, int start, const State& state, Formats& formats) {
        m_line = line;
        m_start = start;
        m_formats = &formats;
        return highlightLine(line, state);
    }

    void setMarksCapitals(bool marks) { m_marksCapitals = marks; }

protected:
    /// Capitals are PICO-8's puny letters. They slant, as on its clipboard, and are marked where a player sees them.
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& style) override {
        const int from = std::max(offset, m_start);
        const int to = std::min<int>(offset + length, m_line.size());
        if (from >= to)
            return;
        QTextCharFormat format;
        // A definition's own colours may not go with our themes.
        if (const QRgb colour = theme().textColor(style.textStyle()))
            format.setForeground(QColor(colour));
        m_formats->append({from - m_start, to - from, format});
        for (int at = from; m_marksCapitals && at < to; ++at) {
            if (m_line[at] < u'A' || m_line[at] > u'Z')
                continue;
            format.setFontItalic(true);
            if (style.textStyle() == KSyntaxHighlighting::Theme::String)
                format.setUnderlineStyle(QTextCharFormat::DotLine);
            m_formats->append({at - m_start, 1, format});
        }
    }

private:
    QString m_line;
    int m_start = 0;
    Formats* m_formats = nullptr;
    bool m_marksCapitals = true;
};

Highlighter::Highlighter(QTextDocument* text, const Syntax& syntax, GapFinder gaps, VariableFinder variables)
    : QSyntaxHighlighter(text), m_syntax(syntax), m_gaps(std::move(gaps)), m_variables(std::move(variables)),
      m_colourer(std::make_unique<Colourer>()) {
    m_colourer->setTheme(syntax.theme());
    m_colourer->setDefinition(syntax.definition());
}

Highlighter::~Highlighter() = default;

void Highlighter::setOtherFile(const QString& file) {
    if (std::exchange(m_otherFile, file) == file)
        return;
    m_colourer->setDefinition(isPico8() ? m_syntax.definition() : m_syntax.definitionFor(file));
    m_colourer->setMarksCapitals(isPico8());
    rehighlight();
}

std::string Highlighter::commentMarker() const {
    return isPico8() ? "--" : m_colourer->definition().singleLineCommentMarker().toStdString();
}

void Highlighter::followTheme() {
    if (m_colourer->theme().name() == m_syntax.theme().name())
        return;
    m_colourer->setTheme(m_syntax.theme());
    rehighlight();
}

Highlighter::Formats Highlighter::spacingOf(const QTextBlock& block, int from, int to) const {
    Formats formats;
    for (const Gap& gap : m_gaps(block)) {
        if (gap.column <= from || gap.column > to)
            continue;
        formats.append({gap.column - 1 - from, 1, {}});
        formats.back().format.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        formats.back().format.setFontLetterSpacing(gap.width);
    }
    return formats;
}

Highlighter::Formats Highlighter::coloursOf(const QList<VariableMark>& variables, QStringView text, int from) const {
    using Style = KSyntaxHighlighting::Theme::TextStyle;
    // In the order of the kinds.
    constexpr std::array styles{Style::Variable, Style::Others, Style::Attribute};
    const auto isInName = [](QChar one) {
        return one.isLetterOrNumber() || one == u'_' || one.category() == QChar::Other_PrivateUse;
    };
    Formats formats;
    for (const auto& [column, kind] : variables) {
        const QStringView rest = text.mid(column);
        const int length = static_cast<int>(std::ranges::find_if_not(rest, isInName) - rest.begin());
        const int start = std::max(column, from);
        if (column + length <= start)
            continue;
        formats.append({start - from, column + length - start, {}});
        formats.back().format.setForeground(QColor(m_colourer->theme().textColor(styles[static_cast<int>(kind)])));
    }
    return formats;
}

void Highlighter::followVariables(const QTextBlock& block) {
    const auto* known = static_cast<const LineState*>(block.userData());
    if (known && !isTooLong(block) && known->variables != m_variables(block, 0, block.length()))
        rehighlightBlock(block);
}

Highlighter::Formats Highlighter::formatsOf(const QTextBlock& block, int from, int to) const {
    // A name or a number that reaches into view is coloured by all of it.
    constexpr int margin = 64;
    const QString text = block.text();
    const int start = std::max(0, from - margin);
    const QString before = skeletonOf(QStringView(text).first(start));
    Formats formats;
    m_colourer->colour(before + text.mid(start, to + margin - start), static_cast<int>(before.size()) + from - start,
                       stateBefore(block), formats);
    return formats + coloursOf(m_variables(block, start, to), text, from) + spacingOf(block, from, to);
}

void Highlighter::highlightBlock(const QString& text) {
    const QTextBlock block = currentBlock();
    const QString line = isTooLong(block) ? skeletonOf(text) : text;
    Formats formats;
    const State state =
        m_colourer->colour(line, isTooLong(block) ? static_cast<int>(line.size()) : 0, stateBefore(block), formats);
    if (!isTooLong(block) && std::ranges::any_of(text, needsShaping)) {
        QTextCharFormat shaped;
        shaped.setFontStyleStrategy(QFont::PreferDefault);
        setFormat(0, static_cast<int>(text.size()), shaped);
    }
    QList<VariableMark> variables = isTooLong(block) ? QList<VariableMark>() : m_variables(block, 0, block.length());
    for (const QTextLayout::FormatRange& range : formats + spacingOf(block, 0, static_cast<int>(text.size()))) {
        QTextCharFormat merged = format(range.start);
        merged.merge(range.format);
        setFormat(range.start, range.length, merged);
    }
    // Letter by letter, since capitals and gaps differ within a name.
    for (const QTextLayout::FormatRange& range : coloursOf(variables, text, 0)) {
        for (int at = range.start; at < range.start + range.length; ++at) {
            QTextCharFormat merged = format(at);
            merged.merge(range.format);
            setFormat(at, 1, merged);
        }
    }

    auto* ending = static_cast<LineState*>(currentBlockUserData());
    const bool isNew = !ending;
    if (isNew)
        setCurrentBlockUserData(ending = new LineState);
    ending->variables = std::move(variables);
    // One line at a time, so that opening a long comment does not hold up the key that did it.
    if (std::exchange(ending->state, state) != state && block.next().isValid() && (!isNew || block.next().userData()))
        QMetaObject::invokeMethod(
            this, [this, next = block.blockNumber() + 1] { rehighlightBlock(document()->findBlockByNumber(next)); },
            Qt::QueuedConnection);
}

} // namespace code
