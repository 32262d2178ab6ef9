#include "panels/shipping/path_field.h"

#include "common/icons.h"

namespace shipping {

PathField::PathField(const char* id, std::function<QString()> choose) {
    setObjectName(id);
    QAction* browse = addAction(common::icon("open"), TrailingPosition);
    browse->setText(tr("Choose…"));
    browse->setToolTip(tr("Choose a file (Alt+Down)"));
    browse->setShortcut(QKeySequence("Alt+Down"));
    browse->setShortcutContext(Qt::WidgetShortcut);
    connect(browse, &QAction::triggered, this, [this, choose = std::move(choose)] {
        if (const QString path = choose(); !path.isEmpty())
            setText(path);
    });
}

} // namespace shipping
