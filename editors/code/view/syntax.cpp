#include "code/view/syntax.h"

#include "common/theme.h"
#include "lang/builtins/builtins.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

namespace code {

Syntax::Syntax() : m_repository(std::make_unique<KSyntaxHighlighting::Repository>()) {
    QStringList calls;
    for (const lang::Builtin& builtin : lang::builtins()) {
        if (builtin.hasHelp() && builtin.kind != lang::Builtin::Kind::Callback)
            calls << QString::fromLatin1(builtin.name);
    }
    definition().setKeywordList("api", calls);
}

Syntax::~Syntax() = default;

KSyntaxHighlighting::Definition Syntax::definition() const {
    return m_repository->definitionForName("PICO-8");
}

KSyntaxHighlighting::Definition Syntax::definitionFor(const QString& file) const {
    return m_repository->definitionForFileName(file);
}

KSyntaxHighlighting::Theme Syntax::theme() const {
    const bool isDark = common::Theme::current().kind == common::Theme::Kind::Dark;
    return m_repository->theme(isDark ? "Cartwright Dark" : "Cartwright Light");
}

} // namespace code
