#pragma once

#include "lang/assist/variable_uses.h"

#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QTextLayout>

#include <functional>
#include <memory>

namespace code {

class Syntax;

/// Room in a line, before the character in `column` (from 0).
struct Gap {
    int column = 0;
    qreal width = 0;
};

/// The name that starts in `column` is a variable.
struct VariableMark {
    int column = 0;
    lang::VariableUse::Kind kind{};

    bool operator==(const VariableMark&) const = default;
};

/// Colours a text, sets puny letters apart and leaves the gaps.
class Highlighter : public QSyntaxHighlighter {
public:
    using Formats = QList<QTextLayout::FormatRange>;
    using GapFinder = std::function<QList<Gap>(const QTextBlock&)>;
    /// Those between two columns.
    using VariableFinder = std::function<QList<VariableMark>(const QTextBlock&, int from, int to)>;

    /// `text` owns the result, and `syntax` outlives it.
    Highlighter(QTextDocument* text, const Syntax& syntax, GapFinder gaps, VariableFinder variables);
    ~Highlighter() override;

    /// Qt's work on a line grows with its colours, and a line of data has thousands. So such a line gets only its gaps,
    /// and whoever draws it asks formatsOf() for the part that is in view.
    static bool isTooLong(const QTextBlock& block) { return block.length() > 500; }
    /// They count from `from`, and later ones are laid over earlier ones.
    Formats formatsOf(const QTextBlock& block, int from, int to) const;

    /// Colours the line anew if its variables are not those that it was coloured by.
    void followVariables(const QTextBlock& block);

    /// Takes the language from a file's name. With none it is PICO-8's, as at first.
    void setOtherFile(const QString& file);
    bool isPico8() const { return m_otherFile.isEmpty(); }
    /// What starts a comment of one line. Empty if the language has none.
    std::string commentMarker() const;

    /// For when the theme may have changed.
    void followTheme();

protected:
    void highlightBlock(const QString& text) override;

private:
    class Colourer;

    Formats spacingOf(const QTextBlock& block, int from, int to) const;
    Formats coloursOf(const QList<VariableMark>& variables, QStringView text, int from) const;

    const Syntax& m_syntax;
    GapFinder m_gaps;
    VariableFinder m_variables;
    QString m_otherFile;
    std::unique_ptr<Colourer> m_colourer;
};

} // namespace code
