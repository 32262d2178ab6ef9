#pragma once

#include "ship/export_spec.h"

#include <QMap>
#include <QStringList>

class QSettings;

namespace shipping {

/// What the export dialog remembers for a cart. docs/shipping.md describes the keys, which are only ever added to.
struct Choices {
    ship::Target target = ship::Target::Page;
    /// Where each target was last exported to.
    QMap<ship::Target, QString> outs;
    /// Empty to follow the cart.
    QString title;
    ship::Shrink shrink = ship::Shrink::Safe;
    QString constants;
    bool writesMap = false;
    QString plate;
    /// Amendments to the carts that the code names.
    QStringList addedCarts, removedCarts;

    /// A cart without a path has none stored.
    static Choices load(QSettings& settings, const QString& cartPath);
    void save(QSettings& settings, const QString& cartPath) const;
};

} // namespace shipping
