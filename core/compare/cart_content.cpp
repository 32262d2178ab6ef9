#include "compare/cart_content.h"

#include "cart/files/p8_text.h"
#include "cart/pictures/pictures.h"

namespace compare {
namespace {

namespace layout = cart::layout;
using cart::Message;
using Kind = Part::Kind;

constexpr int firstSharedSprite = 128;
constexpr int bytesOfNotes = 64;

bool sharedBytesAreMap(const cart::Data& data) {
    const auto map = std::span(data).subspan(layout::map, layout::flags - layout::map);
    return std::ranges::max(map) < firstSharedSprite && std::ranges::max(map.last(cart::mapWidth)) > 0;
}

void add(DataPart& part, int address, int mask) {
    part.fields.push_back({static_cast<uint16_t>(address), static_cast<uint16_t>(mask)});
}

DataPart sprite(int number, bool withPixels) {
    DataPart part{{Kind::Sprite, number}, {}};
    for (int pixel = 0; withPixels && pixel < cart::spriteSide * cart::spriteSide; ++pixel) {
        const int x = number % cart::spritesPerRow * cart::spriteSide + pixel % cart::spriteSide;
        const int y = number / cart::spritesPerRow * cart::spriteSide + pixel / cart::spriteSide;
        add(part, layout::sheet + (y * layout::side + x) / 2, x % 2 ? 0xf0 : 0x0f);
    }
    for (int flag = 0; flag < 8; ++flag)
        add(part, layout::flags + number, 1 << flag);
    return part;
}

DataPart screen(int number) {
    DataPart part{{Kind::MapScreen, number}, {}};
    for (int cell = 0; cell < screenSide * screenSide; ++cell)
        add(part,
            cart::mapAddress(number % screensPerRow * screenSide + cell % screenSide,
                             number / screensPerRow * screenSide + cell / screenSide),
            0xff);
    return part;
}

DataPart sfx(int number) {
    DataPart part{{Kind::Sfx, number}, {}};
    for (int at = 0; at < layout::sfxSize; at += at < bytesOfNotes ? 2 : 1)
        add(part, layout::sfx + number * layout::sfxSize + at, at < bytesOfNotes ? 0xffff : 0xff);
    return part;
}

DataPart pattern(int number) {
    DataPart part{{Kind::Pattern, number}, {}};
    for (int channel = 0; channel < layout::patternSize; ++channel) {
        for (const int mask : {0x7f, 0x80})
            add(part, layout::music + number * layout::patternSize + channel, mask);
    }
    return part;
}

bool isForeign(const cart::P8Origin::Section& section) {
    return !section.name.empty() && section.name != cart::p8::codeSection && section.name != cart::p8::notesSection &&
           !cart::p8::tableNamed(section.name);
}

} // namespace

bool isSame(const cart::Cart& one, const cart::Cart& other) {
    return one.code == other.code && one.data == other.data && one.label == other.label && one.notes == other.notes;
}

bool CartContent::operator==(const CartContent& other) const {
    return isSame(cart, other.cart) && includes == other.includes;
}

Message Part::title() const {
    switch (kind) {
    case Kind::Code: return Message::tr("Code");
    case Kind::Tab: return (name.empty() ? Message::tr("Tab %1") : Message::tr("Tab %1: %2")).arg(number).arg(name);
    case Kind::Include: return Message::verbatim(name);
    case Kind::Sprite: return Message::tr("Sprite %1").arg(number);
    case Kind::MapScreen:
        return Message::tr("Map at %1,%2")
            .arg(number % screensPerRow * screenSide)
            .arg(number / screensPerRow * screenSide);
    case Kind::Sfx: return Message::tr("SFX %1").arg(number);
    case Kind::Pattern: return Message::tr("Pattern %1").arg(number);
    case Kind::Label: return Message::tr("Label");
    case Kind::Note: return Message::tr("Studio note %1").arg(name);
    case Kind::Section: return Message::tr("Section __%1__").arg(name);
    }
    return {};
}

int DataField::in(const cart::Data& data) const {
    return (data[address] | (mask > 0xff ? data[address + 1] << 8 : 0)) & mask;
}

void DataField::copy(const cart::Data& from, cart::Data& to) const {
    to[address] = (to[address] & ~mask) | (from[address] & mask);
    if (mask > 0xff)
        to[address + 1] = from[address + 1];
}

std::vector<DataPart> partsOfData(const cart::Data& guide) {
    const bool isMap = sharedBytesAreMap(guide);
    std::vector<DataPart> parts;
    const auto addAll = [&parts](int count, const auto& make) {
        for (int number = 0; number < count; ++number)
            parts.push_back(make(number));
    };
    addAll(cart::spriteCount, [&](int number) { return sprite(number, !isMap || number < firstSharedSprite); });
    addAll((isMap ? cart::mapHeight : cart::firstSharedRow) / screenSide * screensPerRow, screen);
    addAll(layout::sfxCount, sfx);
    addAll(layout::patternCount, pattern);
    return parts;
}

std::map<std::string, std::string> foreignSections(const cart::Cart& cart) {
    std::map<std::string, std::string> bodies;
    for (size_t at = 0; cart.origin && at < cart.origin->sections.size(); ++at) {
        if (const cart::P8Origin::Section& section = cart.origin->sections[at]; isForeign(section))
            bodies[section.name] += section.body;
    }
    return bodies;
}

void setForeignSections(cart::Cart& cart, std::map<std::string, std::string> sections) {
    if (!cart.origin || sections == foreignSections(cart))
        return;
    cart::P8Origin origin{{}, cart.origin->cart, cart.origin->comments};
    for (cart::P8Origin::Section section : cart.origin->sections) {
        if (isForeign(section)) {
            auto wanted = sections.extract(section.name);
            if (!wanted)
                continue;
            section.body = wanted.mapped();
        }
        origin.sections.push_back(std::move(section));
    }
    for (const auto& [name, body] : sections)
        origin.sections.push_back({name, "__" + name + "__\n", body});
    cart.origin = std::make_shared<const cart::P8Origin>(std::move(origin));
}

} // namespace compare
