#include "studio/game/place_finder.h"

#include "code/pane/code_pane.h"
#include "common/glyph_text.h"
#include "studio/shell/running_carts.h"

#include <QApplication>
#include <QStatusBar>

namespace studio {
namespace {

lang::Position positionIn(document::OpenCart* cart, const debug::Place& place, const lang::Source& from) {
    return cart ? debug::LineMap(from, *cart->source())(place.position) : lang::Position();
}

} // namespace

PlaceFinder::PlaceFinder(const Parts& parts) : QObject(&parts.workspace), m_parts(parts) {}

lang::Position PlaceFinder::find(const debug::Place& place, const lang::Source& from) {
    return positionIn(m_parts.runningCarts.cartNamed(place.cart), place, from);
}

void PlaceFinder::show(const debug::Place& place, const lang::Source& from) {
    showIn(m_parts.runningCarts.cartNamed(place.cart), place, from);
}

void PlaceFinder::showIn(document::OpenCart* cart, const debug::Place& place, const lang::Source& from) {
    const lang::Position position = positionIn(cart, place, from);
    if (position.line > 0) {
        QWidget* const focused = QApplication::focusWidget();
        m_parts.workspace.showEditor(&m_parts.code);
        m_parts.document.show(*cart);
        m_parts.code.reveal(position);
        if (focused && focused->isVisible() && !m_parts.code.isAncestorOf(focused))
            focused->setFocus();
    } else if (place.position.line > 0) {
        m_parts.statusBar.showMessage(
            cart ? tr("That line is no longer in the code.")
                 : tr("That line is in %1, which this cart has loaded.").arg(common::toShown(place.cart)),
            noticeMilliseconds);
    }
}

} // namespace studio
