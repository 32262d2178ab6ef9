#include "common/editor_tabs.h"

#include "common/theme.h"

namespace common {

QTabBar* editorTabs(const QString& accessibleName, const QStringList& pages, const QString& keys) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setFocusPolicy(Qt::NoFocus);
    tabs->setUsesScrollButtons(false);
    tabs->setExpanding(false);
    tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setLook(tabs, "pages", "true");
    for (const QString& page : pages)
        tabs->setTabToolTip(tabs->addTab(page), QStringLiteral("%1  (%2)").arg(page, keys));
    return tabs;
}

} // namespace common
