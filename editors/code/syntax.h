#pragma once

#include <memory>

class QTextDocument;

namespace KSyntaxHighlighting {
class Repository;
}

namespace code {

/// Our PICO-8 definition and its two themes, loaded once for all editors.
class Syntax {
public:
    Syntax();
    ~Syntax();

    /// Colours `text` from now on, in the current theme. Call it again when the theme changes.
    void colour(QTextDocument* text) const;

private:
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
};

} // namespace code
