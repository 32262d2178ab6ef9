#include "studio/shell/listed.h"

#include <QCoreApplication>

namespace studio {

QString listed(const QStringList& names) {
    constexpr qsizetype most = 6;
    const QString shown = names.mid(0, most).join(", ");
    return names.size() <= most ? shown
                                : QCoreApplication::translate("studio::Saver", "%1 and %2 more")
                                      .arg(shown, QString::number(names.size() - most));
}

} // namespace studio
