#include "code/model/named_things.h"

#include "canvas/colours.h"
#include "code/model/chips.h"

namespace code {

bool NamedThing::serves(lang::Role role) const {
    using lang::Role;
    switch (kind) {
    case Kind::Flag: return role == Role::Flag || role == Role::Flags;
    case Kind::Sfx: return role == Role::Sfx;
    case Kind::Pattern: return role == Role::Pattern;
    case Kind::Room: return false;
    default: return role == Role::Sprite || role == Role::Tile;
    }
}

QString NamedThing::what() const {
    const std::array texts{tr("sprite %1"), tr("flag %1"), tr("SFX %1"), tr("pattern %1"), tr("room at %1")};
    return kind == Kind::Animation ? tr("animation") : texts[static_cast<int>(kind) - 1].arg(code.number);
}

std::vector<NamedThing> namedThings(const document::Document& document, const cart::ColourTable& screen) {
    using document::NameKind;
    using enum NamedThing::Kind;
    const auto pictureAt = [&](int sprite, QSize size) {
        const QPoint place = canvas::placeOf(sprite);
        size = size.boundedTo({cart::spritesPerRow - place.x(), cart::spritesPerRow - place.y()});
        return Chip{{}, Chip::Kind::Sprite, sprite, size.width(), size.height()}.picture(document.cart().data, screen);
    };
    std::vector<NamedThing> things;
    for (const canvas::Animation& animation : canvas::animations(document)) {
        if (!animation.frames.empty())
            things.push_back({Animation, animation.name.simplified(), canvas::codeOf(animation),
                              pictureAt(animation.frames.front(), animation.size)});
    }
    for (const auto& [sprite, named] : canvas::namedSprites(document).asKeyValueRange())
        things.push_back({Sprite, named.name, canvas::codeOfSprites({canvas::placeOf(sprite), named.size}),
                          pictureAt(sprite, named.size)});
    for (int flag = 0; flag < 8; ++flag) {
        QImage swatch(1, 1, QImage::Format_RGB32);
        swatch.fill(canvas::Colours::ofFlag(flag));
        const QString number = QString::number(flag);
        things.push_back({Flag,
                          document::nameOf(document, NameKind::Flag, flag),
                          {number, number, {}, QString::number(1 << flag)},
                          swatch});
    }
    for (const auto& [kind, named, call] :
         {std::tuple(Sfx, NameKind::Sfx, "sfx(%1)"), {Pattern, NameKind::Pattern, "music(%1)"}}) {
        for (int index = 0; index < cart::layout::sfxCount; ++index) {
            const QString number = QString::number(index);
            things.push_back(
                {kind, document::nameOf(document, named, index), {number, number, QString(call).arg(number)}});
        }
    }
    for (const canvas::Room& room : canvas::rooms(document)) {
        const canvas::Block tiles = canvas::DraftData{document.cart().data, canvas::Surface::Map}.read(room.cells);
        things.push_back({Room, room.name, canvas::codeOf(room), pictureAt(std::ranges::max(tiles.values), {1, 1})});
    }
    std::erase_if(things, [](const NamedThing& thing) { return thing.name.isEmpty(); });
    return things;
}

QString codeAs(const canvas::ArtCode& code, lang::Role role) {
    if (role == lang::Role::Flags && !code.bits.isEmpty())
        return code.bits;
    return role == lang::Role::Other ? code.value : code.number;
}

} // namespace code
