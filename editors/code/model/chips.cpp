#include "code/model/chips.h"

#include "cart/model/palette.h"
#include "common/theme.h"
#include "lang/assist/assist.h"

#include <QPainter>

namespace code {
namespace {

using Kind = Chip::Kind;

struct Rule {
    std::string_view function;
    size_t argument;
    Kind kind = Kind::Colour;
    /// If not 0, only for calls with this many arguments.
    size_t count = 0;
};

constexpr Rule rules[] = { // NOLINT(modernize-avoid-c-arrays): std::array cannot deduce braced elements
    {"cls", 0},
    {"color", 0},
    {"cursor", 2},
    {"pset", 2},
    {"sset", 2},
    {"circ", 3},
    {"circfill", 3},
    {"line", 2, Kind::Colour, 3},
    {"line", 4},
    {"rect", 4},
    {"rectfill", 4},
    {"oval", 4},
    {"ovalfill", 4},
    {"rrect", 5},
    {"rrectfill", 5},
    {"print", 1, Kind::Colour, 2},
    {"print", 3},
    {"pal", 0, Kind::Colour, 2},
    {"pal", 0, Kind::Colour, 3},
    {"pal", 1},
    {"palt", 0, Kind::Colour, 2},
    {"spr", 0, Kind::Sprite},
    {"fget", 0, Kind::Sprite},
    {"fset", 0, Kind::Sprite},
    {"mset", 2, Kind::Sprite},
    {"sfx", 0, Kind::Sfx},
    {"music", 0, Kind::Pattern}};

std::optional<int> wholeArgument(const lang::BuiltinCall& call, size_t index) {
    if (index >= call.arguments.size() || !call.arguments[index].value)
        return std::nullopt;
    return cart::fixed::toInt(*call.arguments[index].value);
}

std::optional<Chip> chipFor(const lang::BuiltinCall& call, const Rule& rule) {
    const std::optional<int> number = wholeArgument(call, rule.argument);
    if (!number || (rule.count != 0 && rule.count != call.arguments.size()))
        return std::nullopt;
    Chip chip{{}, rule.kind, *number};
    if (rule.kind == Kind::Colour) {
        // pal(table, 1): the second argument is no colour.
        if (call.name == "pal" && call.arguments.size() == 2 && !call.arguments[0].value && *number <= 2)
            return std::nullopt;
        const bool onDisplay = call.name == "pal" && rule.argument == 1 && wholeArgument(call, 2) == 1;
        chip.number &= onDisplay ? 0x8f : 0x0f;
    } else if (*number < 0 || *number >= (rule.kind == Kind::Sprite ? 256 : cart::layout::sfxCount)) {
        return std::nullopt;
    } else if (call.name == "spr") {
        chip.width = std::clamp(wholeArgument(call, 3).value_or(1), 1, 16 - *number % 16);
        chip.height = std::clamp(wholeArgument(call, 4).value_or(1), 1, 16 - *number / 16);
    }
    return chip;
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
        for (const Rule& rule : rules) {
            if (std::optional<Chip> chip = rule.function == call.name ? chipFor(call, rule) : std::nullopt) {
                chip->span = spanOf(analysis.source(), call.arguments[rule.argument].range);
                chips.push_back(std::move(*chip));
            }
        }
    }
    return chips;
}

} // namespace code
