#pragma once

#include "canvas/notes.h"

#include <QWidget>

namespace canvas {
struct ArtContext;
class List;
class ArtPage;
} // namespace canvas

namespace map {

/// The stamps, scatters and terrains that are kept with the cart.
class StampStrip : public QWidget {
    Q_OBJECT

public:
    /// Adds its commands to `page`. `inHand` is what Keep Brush keeps.
    StampStrip(const canvas::ArtContext& context, canvas::ArtPage& page, const canvas::Stamp& inHand);

    /// The brush in hand is no longer the one chosen here.
    void release();

signals:
    void chosen(const canvas::Stamp& stamp);
    void currentChanged();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void keep(canvas::Stamp stamp);
    void rename();
    void choose(int number);
    void refresh();
    void showCurrent();

    const canvas::ArtContext& m_context;
    canvas::ArtPage& m_page;
    canvas::List* m_list;
    /// Of those in the list.
    QList<int> m_numbers;
    /// The number of the chosen one, or -1.
    int m_current = -1;
    bool m_isStale = false;
};

} // namespace map
