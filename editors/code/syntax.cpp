#include "code/syntax.h"

#include "common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QTextDocument>

namespace code {
namespace {

class Highlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    Highlighter(QTextDocument* text, Syntax::GapFinder gaps) : SyntaxHighlighter(text), m_gaps(std::move(gaps)) {}

protected:
    void highlightBlock(const QString& text) override {
        m_line = text;
        SyntaxHighlighter::highlightBlock(text);
        for (const Gap& gap : m_gaps(currentBlock())) {
            QTextCharFormat spaced = format(gap.column - 1);
            spaced.setFontLetterSpacingType(QFont::AbsoluteSpacing);
            spaced.setFontLetterSpacing(gap.width);
            setFormat(gap.column - 1, 1, spaced);
        }
    }

    /// Capitals are PICO-8's puny letters. They slant, as on its clipboard, and are marked where a player sees them.
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& style) override {
        SyntaxHighlighter::applyFormat(offset, length, style);
        for (int at = offset; at < std::min<int>(offset + length, m_line.size()); ++at) {
            if (m_line[at] < u'A' || m_line[at] > u'Z')
                continue;
            QTextCharFormat puny = format(at);
            puny.setFontItalic(true);
            if (style.textStyle() == KSyntaxHighlighting::Theme::String)
                puny.setUnderlineStyle(QTextCharFormat::DotLine);
            setFormat(at, 1, puny);
        }
    }

private:
    Syntax::GapFinder m_gaps;
    QString m_line;
};

QString themeName() {
    return common::Theme::current().kind == common::Theme::Kind::Dark ? "Cartwright Dark" : "Cartwright Light";
}

} // namespace

Syntax::Syntax() : m_repository(std::make_unique<KSyntaxHighlighting::Repository>()) {}

Syntax::~Syntax() = default;

QSyntaxHighlighter* Syntax::colour(QTextDocument* text, GapFinder gaps) const {
    auto* highlighter = new Highlighter(text, std::move(gaps));
    highlighter->setTheme(m_repository->theme(themeName()));
    highlighter->setDefinition(m_repository->definitionForName("PICO-8"));
    return highlighter;
}

void Syntax::followTheme(QSyntaxHighlighter* highlighter) const {
    auto* ours = static_cast<Highlighter*>(highlighter);
    if (ours->theme().name() == themeName())
        return;
    ours->setTheme(m_repository->theme(themeName()));
    ours->rehighlight();
}

} // namespace code
