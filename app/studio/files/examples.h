#pragma once

#include "cart/model/cart.h"

#include <QCoreApplication>
#include <QStringList>

namespace studio {

/// A game that comes with the studio, from resources/examples.
struct Example {
    QString id, title;
    /// What it shows.
    QString topic;
    /// It starts with the first.
    QStringList files;

    cart::Cart cart() const;
    /// Copies its carts into a new folder in `parent`, and gives the path of the first. Throws cart::Error.
    QString copyInto(const QString& parent) const;

    /// The finished game, and then the starters.
    static QList<Example> all();

    Q_DECLARE_TR_FUNCTIONS(studio::Example)
};

} // namespace studio
