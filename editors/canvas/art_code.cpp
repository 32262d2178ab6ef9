#include "canvas/art_code.h"

namespace canvas {
namespace {

/// In the middle of the screen.
QString drawingOf(const QString& sprite, QSize size) {
    const QSize corner = (QSize(1, 1) * cart::layout::side - size * cart::spriteSide) / 2;
    const QString place = QStringLiteral("%1,%2").arg(corner.width()).arg(corner.height());
    const QString more =
        size == QSize(1, 1) ? QString() : QStringLiteral(",%1,%2").arg(size.width()).arg(size.height());
    return "spr(" + sprite + ',' + place + more + ')';
}

} // namespace

ArtCode codeOfSprites(const QRect& sprites) {
    const QString number = QString::number(spriteAt(sprites.topLeft()));
    return {number, number, drawingOf(number, sprites.size())};
}

ArtCode codeOf(const Animation& animation) {
    QStringList sprites;
    for (const int frame : animation.beats())
        sprites << QString::number(animation.frames[frame]);
    const QString list = '{' + sprites.join(',') + '}';
    const QString now = sprites.size() < 2 ? sprites.value(0, "0")
                                           : '(' + list + ")[t()*" + QString::number(animation.speed) + "\\1%" +
                                                 QString::number(sprites.size()) + "+1]";
    return {now, list, drawingOf(now, animation.size)};
}

ArtCode codeOf(const Room& room) {
    const QString corner = QStringLiteral("%1,%2").arg(room.cells.x()).arg(room.cells.y());
    const QString size = QStringLiteral("%1,%2").arg(room.cells.width()).arg(room.cells.height());
    return {corner, corner, "map(" + corner + ",0,0," + size + ')'};
}

} // namespace canvas
