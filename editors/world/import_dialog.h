#pragma once

#include "world/level_pictures.h"

#include <QDialog>

namespace world {

/// What an import would do, in one of two ways.
struct ImportOffer {
    QString title;
    /// Why it cannot be done this way. If there is none, the rest is set.
    QString refusal{};
    QImage picture{};
    QString summary{};
    QStringList leftOut{};
};

/// Shows what an import brings and what it leaves out, and asks where it goes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// There is no choice if the second has no title.
    ImportDialog(const std::array<ImportOffer, 2>& offers, int chosen, QWidget* parent);

    int chosen() const { return m_chosen; }

private:
    int m_chosen = 0;
};

/// Those levels of the world, from `first` on, as they lie.
QImage pictureOf(const canvas::ArtContext& context, const World& world, size_t first);

} // namespace world
