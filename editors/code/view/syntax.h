#pragma once

#include <QString>

#include <memory>

namespace KSyntaxHighlighting {
class Definition;
class Repository;
class Theme;
} // namespace KSyntaxHighlighting

namespace code {

/// Our PICO-8 definition and its two themes, loaded once for all editors.
class Syntax {
public:
    Syntax();
    ~Syntax();

    KSyntaxHighlighting::Definition definition() const;
    /// For a file that is not PICO-8's. It colours nothing if the name says nothing.
    KSyntaxHighlighting::Definition definitionFor(const QString& file) const;
    /// The one that goes with the studio's theme now.
    KSyntaxHighlighting::Theme theme() const;

private:
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
};

} // namespace code
