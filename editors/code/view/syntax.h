#pragma once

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
    /// The one that goes with the studio's theme now.
    KSyntaxHighlighting::Theme theme() const;

private:
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
};

} // namespace code
