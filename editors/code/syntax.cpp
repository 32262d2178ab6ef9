#include "code/syntax.h"

#include "common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

#include <QTextDocument>

namespace code {

Syntax::Syntax() : m_repository(std::make_unique<KSyntaxHighlighting::Repository>()) {}

Syntax::~Syntax() = default;

void Syntax::colour(QTextDocument* text) const {
    const bool dark = common::Theme::current().kind == common::Theme::Kind::Dark;
    const KSyntaxHighlighting::Theme theme = m_repository->theme(dark ? "Cartwright Dark" : "Cartwright Light");
    auto* highlighter = text->findChild<QSyntaxHighlighter*>();
    if (auto* existing = static_cast<KSyntaxHighlighting::SyntaxHighlighter*>(highlighter)) {
        if (existing->theme().name() != theme.name()) {
            existing->setTheme(theme);
            existing->rehighlight();
        }
        return;
    }
    auto* created = new KSyntaxHighlighting::SyntaxHighlighter(text);
    created->setTheme(theme);
    created->setDefinition(m_repository->definitionForName("PICO-8"));
}

} // namespace code
