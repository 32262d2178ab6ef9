#include "studio/files/version_keeper.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "history/history_dialog.h"
#include "studio/shell/settings.h"

namespace studio {

using compare::CartContent;
using document::Document;
using document::Occasion;

VersionKeeper::VersionKeeper(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_versions(studioFolder() + "/history") {
    connect(&document, &Document::opened, this, [this] {
        m_keptIncludes.clear();
        if (!m_document.path().isEmpty())
            keep(Occasion::Opened);
    });
    connect(&document, &Document::saved, this, [this] { keep(Occasion::Saved); });
}

void VersionKeeper::keep(Occasion occasion) {
    keep(m_document.path(), m_document.openCart().content(), occasion);
}

void VersionKeeper::keep(const QString& path, const CartContent& content, Occasion occasion) {
    try {
        m_versions.keep(path, content, occasion);
        for (const auto& [name, code] : content.includes)
            m_keptIncludes << qHash(code);
    } catch (const cart::Error& error) {
        emit warned(tr("This version is not in the cart's history. %1").arg(common::translated(error.message())));
    }
}

void VersionKeeper::keepReplaced(const document::SavePlan& plan) {
    const auto isNew = [&](const document::SavePlan::File& file) {
        const auto code = plan.replaced.includes.find(file.include);
        return file.before && code != plan.replaced.includes.end() && !m_keptIncludes.contains(qHash(code->second));
    };
    if (std::ranges::any_of(plan.files, &document::SavePlan::File::isForeign))
        m_versions.keep(plan.path, plan.replaced, Occasion::Overwritten);
    else if (std::ranges::any_of(plan.files, isNew))
        keep(plan.path, plan.replaced, Occasion::Overwritten);
}

void VersionKeeper::showHistory() {
    history::HistoryDialog(m_document, m_versions.of(m_document.path()), m_window).exec();
}

} // namespace studio
