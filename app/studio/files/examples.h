#pragma once

#include "cart/model/cart.h"

#include <QCoreApplication>
#include <QList>

namespace studio {

/// A game that comes with the studio, from resources/examples.
struct Example {
    QString id, title;
    /// What it shows.
    QString topic;
    /// Its cart. A game of several files is NAME/NAME.p8, and all else in that folder.
    QString file;

    bool isFolder() const { return file.contains('/'); }
    cart::Cart cart() const;
    /// Copies its folder into `parent`, under a new name if need be, and gives the path of the cart. Throws
    /// cart::Error.
    QString copyInto(const QString& parent) const;

    /// The two finished games, and then the starters.
    static QList<Example> all();

    Q_DECLARE_TR_FUNCTIONS(studio::Example)
};

} // namespace studio
