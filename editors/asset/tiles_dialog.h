#pragma once

#include "assets/building/tiles.h"
#include "canvas/context.h"

#include <QDialog>

namespace asset {

/// Shows what cutting a picture into tiles would make of the sheet and the map.
class TilesDialog : public QDialog {
    Q_OBJECT

public:
    TilesDialog(const canvas::ArtContext& context, const cart::Bitmap& picture, QWidget* parent);

    const assets::TileCut& outcome() const { return m_cut; }
    /// Where on the map it goes.
    QRect cells() const { return {m_corner, QSize(m_cut.columns, m_cut.rows)}; }

private:
    QString summary() const;
    QString warning(const cart::Bitmap& picture) const;

    assets::TileCut m_cut;
    QPoint m_corner;
};

} // namespace asset
