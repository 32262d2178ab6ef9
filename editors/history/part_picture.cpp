#include "history/part_picture.h"

#include "audio/synth/sound_data.h"
#include "cart/model/palette.h"
#include "cart/pictures/picture_text.h"
#include "cart/pictures/pictures.h"
#include "common/picture.h"

#include <QCoreApplication>
#include <QPainter>

namespace history {
namespace {

using cart::spriteSide;
using compare::screenSide;
using Kind = compare::Part::Kind;

struct PictureTexts {
    Q_DECLARE_TR_FUNCTIONS(history::PartPicture)
};

template <typename ColourAt>
QImage square(int side, ColourAt colourAt) {
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y, 0xff000000 | cart::palette[colourAt(x, y)]);
    }
    return image;
}

PartPicture sprite(const cart::Data& data, int number) {
    QStringList flags;
    for (int flag = 0; flag < 8; ++flag) {
        if (data[cart::layout::flags + number] >> flag & 1)
            flags << QString::number(flag);
    }
    const auto colourAt = [&](int x, int y) {
        return cart::sheetPixel(data, number % cart::spritesPerRow * spriteSide + x,
                                number / cart::spritesPerRow * spriteSide + y);
    };
    return {square(spriteSide, colourAt),
            {1, 1},
            flags.isEmpty() ? PictureTexts::tr("No flags") : PictureTexts::tr("Flags %1").arg(flags.join(", "))};
}

PartPicture screen(const cart::Data& data, int number) {
    const auto colourAt = [&](int x, int y) {
        const int tile = data[cart::mapAddress(number % compare::screensPerRow * screenSide + x / spriteSide,
                                               number / compare::screensPerRow * screenSide + y / spriteSide)];
        return cart::tilePixel(data, tile, x % spriteSide, y % spriteSide);
    };
    return {square(screenSide * spriteSide, colourAt), {spriteSide, spriteSide}, {}};
}

/// As PICO-8 draws it: a bar for each pitch, topped with its instrument's colour, over volume and effect.
PartPicture sfx(const cart::Data& data, int number) {
    constexpr QSize column(4, 84);
    const auto bytes = std::span(data).subspan(audio::Sfx::address(number), cart::layout::sfxSize);
    QImage image(column.width() * audio::rowCount, column.height(), QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    for (int row = 0; row < audio::rowCount; ++row) {
        const auto note = audio::Note::unpack(bytes[2 * row] | bytes[2 * row + 1] << 8);
        const auto bar = [&](int top, int height, int colour) {
            painter.fillRect(row * column.width() + 1, top, 2, height, QColor(cart::palette[colour]));
        };
        bar(66 - note.pitch, note.pitch, note.volume ? 1 : 17);
        bar(64 - note.pitch, 2, note.volume ? (note.custom ? 24 : 8) + note.waveform : 1);
        bar(78 - note.volume, note.volume, 14);
        bar(80, 2, static_cast<int>(note.effect));
    }
    painter.end();
    return {image, column,
            PictureTexts::tr("Speed %1, loop %2 to %3, filters %4")
                .arg(bytes[audio::Sfx::speedOffset])
                .arg(bytes[audio::Sfx::loopStartOffset])
                .arg(bytes[audio::Sfx::loopEndOffset])
                .arg(bytes[audio::Sfx::filtersOffset])};
}

std::optional<PartPicture> asset(const std::string& text) {
    const std::optional<cart::Bitmap> colours = cart::bitmapOfText(text);
    if (!colours)
        return std::nullopt;
    const QRect place(0, 0, colours->width, colours->height);
    const auto colourAt = [&](int x, int y) { return place.contains(x, y) ? colours->at(x, y) : 0; };
    return PartPicture{square(cart::layout::side, colourAt).copy(place), {spriteSide, spriteSide}, {}};
}

/// Its four channels' sounds.
PartPicture pattern(const cart::Data& data, int number) {
    const auto bytes = std::span(data).subspan(cart::layout::music + number * cart::layout::patternSize);
    const QStringList marks{PictureTexts::tr("loop start"), PictureTexts::tr("loop end"), PictureTexts::tr("stop"), {}};
    const QSize one = sfx(data, 0).image.size();
    QImage image(one * 2, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    QStringList channels;
    QStringList flags;
    for (int channel = 0; channel < audio::channelCount; ++channel) {
        const bool plays = !(bytes[channel] & 0x40);
        channels << (plays ? QString::number(bytes[channel] & 63) : QStringLiteral("–"));
        if (plays)
            painter.drawImage(channel % 2 * one.width(), channel / 2 * one.height(),
                              sfx(data, bytes[channel] & 63).image);
        if (bytes[channel] & 0x80)
            flags << marks[channel];
    }
    painter.end();
    return {image, one, (QStringList(PictureTexts::tr("SFX %1").arg(channels.join(' '))) + flags).join(", ")};
}

} // namespace

std::optional<PartPicture> pictureOf(const compare::Part& part, const compare::CartContent& content) {
    const cart::Cart& cart = content.cart;
    switch (part.kind) {
    case Kind::Sprite: return sprite(cart.data, part.number);
    case Kind::MapScreen: return screen(cart.data, part.number);
    case Kind::Sfx: return sfx(cart.data, part.number);
    case Kind::Pattern: return pattern(cart.data, part.number);
    case Kind::Include:
        return content.includes.contains(part.name) ? asset(content.includes.at(part.name)) : std::nullopt;
    case Kind::Label:
        return cart.label ? PartPicture{common::toImage(*cart.label), {}, {}}
                          : PartPicture{{}, {}, PictureTexts::tr("No label")};
    default: return std::nullopt;
    }
}

} // namespace history
