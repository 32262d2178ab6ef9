#pragma once

#include <QList>

#include <functional>
#include <memory>

class QSyntaxHighlighter;
class QTextBlock;
class QTextDocument;

namespace KSyntaxHighlighting {
class Repository;
}

namespace code {

/// Room in a line, before the character in `column` (from 0).
struct Gap {
    int column = 0;
    qreal width = 0;
};

/// Our PICO-8 definition and its two themes, loaded once for all editors.
class Syntax {
public:
    using GapFinder = std::function<QList<Gap>(const QTextBlock&)>;

    Syntax();
    ~Syntax();

    /// Colours `text` from now on, sets puny letters apart and leaves the gaps. `text` owns the result.
    QSyntaxHighlighter* colour(QTextDocument* text, GapFinder gaps) const;
    /// For a result of colour(), when the theme may have changed.
    void followTheme(QSyntaxHighlighter* highlighter) const;

private:
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
};

} // namespace code
