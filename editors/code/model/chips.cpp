#include "code/model/chips.h"

#include "cart/model/palette.h"
#include "common/theme.h"
#include "lang/analysis/value_flow.h"

#include <QPainter>

namespace code {
namespace {

std::optional<int> wholeValue(const lang::Argument* argument) {
    return argument && argument->constant ? std::optional(cart::fixed::toInt(*argument->constant)) : std::nullopt;
}

std::optional<Chip> colourChip(const lang::BuiltinCall& call, const lang::Argument& argument, int number) {
    const std::vector<lang::Argument>& all = call.arguments;
    const bool isPalValue = call.builtin->name == "pal" && &argument != &all.front();
    // In pal(table, 1) it is no colour.
    if (isPalValue && all.size() == 2 && !all[0].constant && number <= 2)
        return std::nullopt;
    const bool isOnDisplay = isPalValue && all.size() > 2 && wholeValue(&all[2]) == 1;
    return Chip{{}, Chip::Kind::Colour, number & (isOnDisplay ? 0x8f : 0x0f)};
}

std::optional<Chip> chipFor(const lang::BuiltinCall& call, const lang::Argument& argument) {
    using lang::Role;
    const Role role = argument.role;
    const std::optional<int> number = wholeValue(&argument);
    if (number && role == Role::Colour)
        return colourChip(call, argument, *number);
    if (!number || *number < 0)
        return std::nullopt;
    if ((role == Role::Sfx || role == Role::Pattern) && *number < cart::layout::sfxCount)
        return Chip{{}, role == Role::Sfx ? Chip::Kind::Sfx : Chip::Kind::Pattern, *number};
    if ((role != Role::Sprite && role != Role::Tile) || *number >= 256)
        return std::nullopt;
    return Chip{{},
                Chip::Kind::Sprite,
                *number,
                std::clamp(wholeValue(call.find(Role::SpritesWide)).value_or(1), 1, 16 - *number % 16),
                std::clamp(wholeValue(call.find(Role::SpritesHigh)).value_or(1), 1, 16 - *number / 16)};
}

void paintNote(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const qreal unit = cell.width() / 16;
    const auto at = [&](qreal x, qreal y) { return cell.topLeft() + QPointF(x, y) * unit; };
    painter.setPen(QPen(colour, 1.4 * unit));
    painter.drawPolyline(QPolygonF({at(8.5, 11), at(8.5, 3.5), at(12, 5.5)}));
    painter.setBrush(colour);
    painter.drawEllipse(at(6.5, 11), 1.8 * unit, 1.6 * unit);
}

} // namespace

QString Chip::name() const {
    switch (kind) {
    case Kind::Colour: return tr("Colour %1").arg(number);
    case Kind::Sprite: return tr("Sprite %1").arg(number);
    case Kind::Sfx: return tr("SFX %1").arg(number);
    default: return tr("Pattern %1").arg(number);
    }
}

QImage Chip::picture(const cart::Data& data) const {
    if (kind != Kind::Colour && kind != Kind::Sprite)
        return {};
    QImage image(8 * width, 8 * height, QImage::Format_RGB32);
    if (kind == Kind::Colour) {
        image.fill(QColor(cart::palette[(number & 15) + (number >= 128 ? 16 : 0)]));
        return image;
    }
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int pixel = (number / 16 * 8 + y) * cart::layout::side + number % 16 * 8 + x;
            image.setPixel(x, y, 0xff000000 | cart::palette[data[pixel / 2] >> (pixel % 2 * 4) & 15]);
        }
    }
    return image;
}

void Chip::paint(QPainter& painter, const QRectF& rect, const cart::Data& data) const {
    const auto theme = common::Theme::current();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (kind == Kind::Colour) {
        painter.setPen(theme.faint);
        painter.setBrush(picture(data).pixelColor(0, 0));
        painter.drawRoundedRect(rect.adjusted(2.5, 2.5, -2.5, -2.5), 2, 2);
    } else if (kind == Kind::Sprite) {
        const QImage image = picture(data);
        QRectF target({}, QSizeF(image.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        target.moveCenter(rect.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, image.width() > target.width());
        painter.drawImage(target.toRect(), image);
    } else {
        painter.setBrush(theme.hover);
        painter.drawRoundedRect(rect, 3, 3);
        const qreal side = rect.height();
        if (kind == Kind::Sfx) {
            painter.setBrush(theme.success);
            painter.drawPolygon(
                QPolygonF({QPointF(0.35, 0.22) * side, QPointF(0.82, 0.5) * side, QPointF(0.35, 0.78) * side})
                    .translated(rect.topLeft()));
        }
        paintNote(painter, QRectF(rect.right() - side, rect.top(), side, side), theme.muted);
    }
    painter.restore();
}

std::vector<Chip> findChips(const lang::Analysis& analysis) {
    std::vector<Chip> chips;
    for (const lang::BuiltinCall& call : lang::builtinCalls(analysis)) {
        if (call.certainty != lang::BuiltinCall::Certainty::Sure)
            continue;
        for (const lang::Argument& argument : call.arguments) {
            if (std::optional<Chip> chip = chipFor(call, argument)) {
                chip->span = spanOf(analysis.source(), analysis.tree().range(*argument.node));
                chips.push_back(std::move(*chip));
            }
        }
    }
    return chips;
}

} // namespace code
