#include "canvas/colours.h"
#include "code/model/chips.h"
#include "common/theme.h"

#include <QPainter>
#include <bit>

namespace code {
namespace {

void paintNote(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const qreal unit = cell.width() / 16;
    const auto at = [&](qreal x, qreal y) { return cell.topLeft() + QPointF(x, y) * unit; };
    painter.setPen(QPen(colour, 1.4 * unit));
    painter.drawPolyline(QPolygonF({at(8.5, 11), at(8.5, 3.5), at(12, 5.5)}));
    painter.setBrush(colour);
    painter.drawEllipse(at(6.5, 11), 1.8 * unit, 1.6 * unit);
}

/// A share of a disc for each.
void paintFlags(QPainter& painter, const QRectF& cell, unsigned flags, const QColor& rim) {
    constexpr int turn = 360 * 16;
    const QRectF disc = cell.adjusted(3, 3, -3, -3);
    for (int flag = 0, done = 0; flag < 8; ++flag) {
        painter.setBrush(canvas::Colours::ofFlag(flag));
        if (flags >> flag & 1)
            painter.drawPie(disc, turn * done++ / std::popcount(flags), turn / std::popcount(flags));
    }
    painter.setPen(rim);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(disc);
}

template <typename Source>
QImage pictureOf(QSize size, Source colourAt) {
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, 0xff000000 | cart::palette[colourAt(x, y)]);
    return image;
}

} // namespace

QString Chip::name() const {
    switch (kind) {
    case Kind::Colour: return tr("Colour %1").arg(number);
    case Kind::Sprite: return tr("Sprite %1").arg(number);
    case Kind::Sfx: return tr("SFX %1").arg(number);
    case Kind::Pattern: return tr("Pattern %1").arg(number);
    case Kind::Flag: return tr("Flag %1").arg(number);
    case Kind::Flags: return tr("Flags");
    case Kind::Fill: return tr("Fill pattern");
    case Kind::Palette: return isForScreen ? tr("Screen palette") : tr("Drawing palette");
    case Kind::Fade: return tr("Fade");
    case Kind::Text: return tr("Text");
    default: return tr("Font");
    }
}

QImage Chip::picture(const cart::Data& data, const cart::ColourTable& screen) const {
    const auto seen = [&](uint8_t colour) { return isForScreen ? colour : screen[colour & 15]; };
    switch (kind) {
    case Kind::Colour: return pictureOf({1, 1}, [&](int, int) { return seen(cart::colourIndex(number)); });
    case Kind::Sprite:
        return pictureOf({8 * width, 8 * height}, [&](int x, int y) {
            return seen(cart::sheetPixel(data, number % 16 * 8 + x, number / 16 * 8 + y));
        });
    case Kind::Fill:
        return pictureOf({8, 8}, [&](int x, int y) { return number >> (31 - y % 4 * 4 - x % 4) & 1 ? 1 : 6; });
    case Kind::Palette:
    case Kind::Fade: return pictureOf({8, 2}, [&](int x, int y) { return seen(colours[8 * y + x]); });
    default: return {};
    }
}

void Chip::paint(QPainter& painter, const QRectF& rect, const cart::Data& data, const cart::ColourTable& screen) const {
    const auto theme = common::Theme::current();
    const QImage image = picture(data, screen);
    const qreal side = rect.height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (kind == Kind::Colour) {
        painter.setPen(theme.faint);
        painter.setBrush(image.pixelColor(0, 0));
        painter.drawRoundedRect(rect.adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
    } else if (kind == Kind::Palette || kind == Kind::Fade) {
        painter.drawImage(rect.adjusted(0, 2, 0, -2).toRect(), image);
    } else if (!image.isNull()) {
        QRectF target({}, QSizeF(image.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        target.moveCenter(rect.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, image.width() > target.width());
        painter.drawImage(target.toRect(), image);
    } else if (kind == Kind::Flag || kind == Kind::Flags) {
        paintFlags(painter, rect, kind == Kind::Flag ? 1 << number : number, theme.faint);
    } else {
        painter.setBrush(theme.hover);
        painter.drawRoundedRect(rect, 3, 3);
        if (kind == Kind::Sfx) {
            painter.setBrush(theme.success);
            painter.drawPolygon(
                QPolygonF({QPointF(0.35, 0.22) * side, QPointF(0.82, 0.5) * side, QPointF(0.35, 0.78) * side})
                    .translated(rect.topLeft()));
        }
        if (kind == Kind::Sfx || kind == Kind::Pattern) {
            paintNote(painter, QRectF(rect.right() - side, rect.top(), side, side), theme.muted);
        } else {
            QFont letter = painter.font();
            letter.setPixelSize(qRound(side * 0.75));
            letter.setBold(true);
            painter.setFont(letter);
            painter.setPen(theme.accent);
            painter.drawText(rect, Qt::AlignCenter, kind == Kind::Font ? QStringLiteral("F") : QStringLiteral("T"));
        }
    }
    painter.restore();
}

} // namespace code
