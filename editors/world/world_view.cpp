#include "world/world_view.h"

#include "common/enter_key.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace world {

QRect extentOf(const World& world) {
    QRect all;
    for (const assets::WorldLevel& entry : world.levels)
        all |= placeOf(entry);
    return all;
}

WorldView::WorldView(OpenWorld& world, LevelPictures& pictures, const Trails& trails)
    : m_world(world), m_pictures(pictures), m_trails(trails) {
    setAccessibleName(tr("World view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&world, &OpenWorld::changed, this, [this, count = size_t()]() mutable {
        const size_t now = m_world.world() ? m_world.world()->levels.size() : 0;
        if (std::exchange(count, now) != now && m_isFitted)
            fit();
        update();
    });
    connect(&world.document(), &document::Document::opened, this, &WorldView::fit);
    connect(&trails, &Trails::changed, this, qOverload<>(&QWidget::update));
}

QRectF WorldView::place(const QRectF& pixels) const {
    const auto at = [this](QPointF pixel) {
        return QPointF(((pixel - m_centre) * m_scale + QRectF(rect()).center()).toPoint());
    };
    return {at(pixels.topLeft()), at(pixels.bottomRight())};
}

void WorldView::fit() {
    const QRectF all = m_world.world() ? extentOf(*m_world.world()) : QRect();
    const QSizeF room = size().shrunkBy(QMargins() + 10 * common::grid).expandedTo({1, 1});
    m_scale =
        all.isEmpty() ? 1 : std::clamp(std::min(room.width() / all.width(), room.height() / all.height()), 1e-5, 2.0);
    m_centre = all.center();
    m_isFitted = true;
    update();
}

void WorldView::zoom(double steps) {
    const QPointF about = m_pointer.value_or(QRectF(rect()).center());
    const QPointF before = pixelAt(about);
    m_scale = std::clamp(m_scale * std::pow(1.25, steps), std::min(m_scale, 0.01), 8.0);
    m_centre += before - pixelAt(about);
    m_isFitted = false;
    update();
}

void WorldView::reveal() {
    if (m_isFitted)
        return fit();
    if (m_world.entry() && !QRectF(rect()).contains(place(placeOf(*m_world.entry())).center()))
        m_centre = QRectF(placeOf(*m_world.entry())).center();
    update();
}

void WorldView::setShowsTrails(bool showsTrails) {
    m_showsTrails = showsTrails;
    update();
}

void WorldView::setRunning(int index) {
    if (std::exchange(m_running, index) != index)
        update();
}

std::optional<std::pair<int, QPoint>> WorldView::pointed() const {
    const int index = m_pointer ? levelAt(*m_pointer) : -1;
    return index < 0 ? std::nullopt
                     : std::optional(std::pair(index, pixelAt(*m_pointer).toPoint() - placeOfLevel(index).topLeft()));
}

QRect WorldView::placeOfLevel(int index) const {
    const QRect pixels = placeOf(m_world.world()->levels[index]);
    return index == m_world.index() && m_dragged ? QRect(*m_dragged, pixels.size()) : pixels;
}

int WorldView::levelAt(QPointF position) const {
    int found = -1;
    for (int index = 0; m_world.world() && index < std::ssize(m_world.world()->levels); ++index) {
        if (place(placeOfLevel(index)).contains(position) && (found < 0 || found != m_world.index()))
            found = index;
    }
    return found;
}

QPoint WorldView::snapped(QRect place, int ignored) const {
    const double reach = 3 * common::grid / m_scale;
    const QRect near = place.marginsAdded(QMargins() + qCeil(reach));
    QPoint corner = (QPointF(place.topLeft()) / cart::spriteSide).toPoint() * cart::spriteSide;
    QPointF least(reach, reach);
    for (int index = 0; const assets::WorldLevel& entry : m_world.world()->levels) {
        const QRect other = placeOf(entry);
        if (index++ == ignored || !other.intersects(near))
            continue;
        const auto consider = [](int& result, qreal& best, int now, std::initializer_list<int> starts) {
            for (const int start : starts) {
                result = std::abs(start - now) < best ? start : result;
                best = std::min<qreal>(best, std::abs(start - now));
            }
        };
        consider(corner.rx(), least.rx(), place.x(),
                 {other.x(), other.right() + 1, other.x() - place.width(), other.right() + 1 - place.width()});
        consider(corner.ry(), least.ry(), place.y(),
                 {other.y(), other.bottom() + 1, other.y() - place.height(), other.bottom() + 1 - place.height()});
    }
    return corner;
}

void WorldView::moveLevel(QPoint corner) {
    m_world.edit(tr("Move Level"),
                 [&](WorldEditor& editor) { editor.moveLevel(m_world.index(), corner.x(), corner.y()); });
}

void WorldView::paintMarks(QPainter& painter, int index, const QRectF& box) const {
    const common::Theme theme = common::Theme::of(common::Theme::Kind::Dark);
    const assets::WorldLevel& entry = m_world.world()->levels[index];
    const bool isWrong = !entry.level || assets::excessOf(entry.size(), m_world.gameLayers().all.size());
    painter.setPen(isWrong ? theme.error : theme.faint);
    painter.drawRect(box.adjusted(0, 0, -1, -1));
    if (box.width() < 12 * common::grid || box.height() < 8 * common::grid)
        return;
    const QString text =
        fontMetrics().elidedText(QStringLiteral("%1  %2").arg(index + 1).arg(QString::fromStdString(entry.name)),
                                 Qt::ElideRight, qFloor(box.width()) - 3 * common::grid);
    const QRectF tag(box.topLeft() + QPointF(1, 1),
                     QSizeF(fontMetrics().horizontalAdvance(text) + 2 * common::grid, fontMetrics().height()));
    painter.fillRect(tag, index == m_world.index() ? theme.selection : theme.base);
    painter.setPen(isWrong ? theme.error : index == m_running ? theme.success : theme.text);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void WorldView::paintNeighbours(QPainter& painter) const {
    const common::Theme theme = common::Theme::current();
    const QRect own = placeOfLevel(m_world.index());
    painter.setPen(QPen(theme.accent, 2));
    painter.drawRect(place(own));
    for (int index = 0; index < std::ssize(m_world.world()->levels); ++index) {
        const QRect other = placeOfLevel(index);
        const QRect shared = own.adjusted(0, 0, 1, 1) & other.adjusted(0, 0, 1, 1);
        if (index != m_world.index() && (shared.width() == 1) != (shared.height() == 1))
            painter.fillRect(place(QRectF(shared.topLeft(), shared.bottomRight())).adjusted(-2, -2, 2, 2),
                             theme.success);
    }
}

void WorldView::paintEvent(QPaintEvent*) {
    const common::Theme theme = common::Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.stage);
    const World* const world = m_world.world().get();
    if (!world || world->levels.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         world ? tr("Double-click to add the first level.")
                               : tr("The world appears here once its file can be read."));
        return;
    }
    m_pictures.begin();
    // The open one comes last, in front.
    for (int turn = 1; turn <= std::ssize(world->levels); ++turn) {
        const int index = (m_world.index() + turn) % static_cast<int>(world->levels.size());
        const assets::WorldLevel& entry = world->levels[index];
        const QRectF box = place(placeOfLevel(index));
        if (!box.intersects(rect()))
            continue;
        m_pictures.draw(painter, *world, entry, box);
        if (m_showsTrails)
            m_trails.draw(painter, m_world.asset()->name, entry.name, placeOf(entry).size(), box);
        paintMarks(painter, index, box);
    }
    paintNeighbours(painter);
}

bool WorldView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const int index = levelAt(help->pos());
    if (index < 0) {
        QToolTip::showText(help->globalPos(), tr("Double-click to add a level here"), this);
        return true;
    }
    const World& world = *m_world.world();
    QStringList lines{QString::fromStdString(world.levels[index].path)};
    const QStringList sides{tr("Left: %1"), tr("Right: %1"), tr("Above: %1"), tr("Below: %1")};
    for (int side = 0; const int neighbour : assets::neighboursOf(world, index)) {
        if (const QString& text = sides[side++]; neighbour >= 0)
            lines << text.arg(QString::fromStdString(world.levels[neighbour].name));
    }
    QToolTip::showText(help->globalPos(),
                       common::plainTip((lines << tr("Drag to move it. A double click opens it")).join('\n')), this);
    return true;
}

void WorldView::resizeEvent(QResizeEvent*) {
    if (m_isFitted)
        fit();
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    m_pointer = m_pressed = event->position();
    const int index = event->button() == Qt::MiddleButton ? -1 : levelAt(m_pressed);
    m_drag = event->button() == Qt::RightButton ? Drag::None : index < 0 ? Drag::Pan : Drag::Level;
    if (index >= 0)
        m_world.openLevel(index);
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF way = event->position() - m_pointer.value_or(event->position());
    m_pointer = event->position();
    if (m_drag == Drag::Pan) {
        m_centre -= way / m_scale;
        m_isFitted = false;
    } else if (m_drag == Drag::Level && m_world.entry() &&
               (m_dragged || (*m_pointer - m_pressed).manhattanLength() >= QApplication::startDragDistance())) {
        m_dragged = snapped(placeOf(*m_world.entry()).translated(((*m_pointer - m_pressed) / m_scale).toPoint()),
                            m_world.index());
    } else {
        return;
    }
    update();
}

void WorldView::mouseReleaseEvent(QMouseEvent*) {
    m_drag = Drag::None;
    if (const std::optional<QPoint> corner = std::exchange(m_dragged, std::nullopt); corner && m_world.entry())
        moveLevel(*corner);
    update();
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_world.world())
        return;
    if (levelAt(event->position()) >= 0)
        return emit levelWanted();
    // It touches the level that the click is next to.
    const QSize size =
        m_world.level() ? placeOf(*m_world.entry()).size() : QSize(cart::layout::side, cart::layout::side);
    const QPoint pixel = pixelAt(event->position()).toPoint();
    for (const assets::WorldLevel& entry : m_world.world()->levels) {
        const QRect other = placeOf(entry);
        for (const QPoint way : {QPoint(other.width(), 0), QPoint(0, other.height()), QPoint(-size.width(), 0),
                                 QPoint(0, -size.height())}) {
            const QRect beside(other.topLeft() + way, size);
            if (beside.contains(pixel) && std::ranges::none_of(m_world.world()->levels, [&](const auto& one) {
                    return placeOf(one).intersects(beside);
                }))
                return emit newLevelWanted(beside.topLeft());
        }
    }
    emit newLevelWanted(snapped({pixel, size}, -1));
}

void WorldView::wheelEvent(QWheelEvent* event) {
    m_pointer = event->position();
    // Two fingers on a touchpad pan; a wheel zooms.
    const bool pans = event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier);
    m_centre -= pans ? QPointF(event->pixelDelta()) / m_scale : QPointF();
    zoom(pans ? 0 : 1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
}

void WorldView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && m_dragged) {
        m_drag = Drag::None;
        m_dragged.reset();
        update();
    } else if (common::isEnter(*event) || key == Qt::Key_Escape) {
        emit levelWanted();
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_world.entry()) {
        const QPoint way = std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}[key - Qt::Key_Left];
        moveLevel(placeOf(*m_world.entry()).topLeft() + way * cart::spriteSide);
    } else if (key == Qt::Key_0) {
        fit();
    } else if (const QString text = event->text(); !text.isEmpty() && QStringLiteral("<>+-=").contains(text)) {
        zoom(text == "<" || text == "-" ? -2 : 2);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace world
