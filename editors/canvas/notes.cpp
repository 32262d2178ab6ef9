#include "canvas/notes.h"

namespace canvas {
namespace {

using document::Document;

/// Animations, stamps, rooms and named sprites are all spelled `detail;width;height;hex;name`. The detail of an
/// animation is its speed, or `speed:bounces:holds`; that of a room is `x:y`.
struct Record {
    QString detail;
    QSize size;
    std::vector<uint8_t> bytes;
    QString name;

    static Record read(const QString& text) {
        const auto field = [&](int index) { return text.section(';', index, index); };
        return {field(0),
                {field(1).toInt(), field(2).toInt()},
                fromHex(field(3)),
                text.section(';', 4).left(maxNameLength)};
    }
    QString text() const {
        return QStringList{detail, QString::number(size.width()), QString::number(size.height()), toHex(bytes), name}
            .join(';');
    }
    bool fitsIn(QSize room) const { return !size.isEmpty() && size.boundedTo(room) == size; }
};

QString keyOf(const char* word, int number) {
    return QStringLiteral("%1.%2").arg(QLatin1StringView(word)).arg(number);
}

QStringList kindWords() {
    return {"stamp", "scatter", "terrain"};
}

} // namespace

QString flagName(const Document& document, int flag) {
    return document::nameOf(document, document::NameKind::Flag, flag);
}

QMap<int, NamedSprite> namedSprites(const Document& document) {
    QMap<int, NamedSprite> found;
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        const Record record = Record::read(document.note(keyOf("sprite", sprite)));
        if (record.fitsIn({cart::spritesPerRow, cart::spritesPerRow}))
            found[sprite] = {record.name.simplified(), record.size};
    }
    return found;
}

void nameSprite(Document& document, int sprite, const NamedSprite& named, const QString& step) {
    document.setNote(keyOf("sprite", sprite),
                     named.name.isEmpty() ? QString() : Record{{}, named.size, {}, named.name}.text(), step);
}

std::vector<int> Animation::beats() const {
    const int count = static_cast<int>(frames.size());
    std::vector<int> all;
    for (int place = 0; place < (bounces ? std::max(2 * count - 2, count) : count); ++place) {
        const int frame = place < count ? place : 2 * count - 2 - place;
        all.insert(all.end(), holds[frame], frame);
    }
    return all;
}

QMap<int, Animation> animations(const Document& document) {
    QMap<int, Animation> found;
    for (int number = 0; number < maxKept; ++number) {
        const Record record = Record::read(document.note(keyOf("animation", number)));
        if (!record.fitsIn({cart::spritesPerRow, cart::spritesPerRow}) || record.bytes.size() > Animation::maxFrames)
            continue;
        const QStringList timing = record.detail.split(':');
        std::vector<uint8_t> holds = fromHex(timing.value(2));
        holds.resize(record.bytes.size());
        for (uint8_t& hold : holds)
            hold = std::clamp<int>(hold, 1, Animation::maxHold);
        found[number] = {record.name, std::clamp(timing[0].toInt(), 1, Animation::maxSpeed),
                         record.size, record.bytes,
                         holds,       timing.value(1) == "1"};
    }
    return found;
}

QMap<int, Stamp> stamps(const Document& document) {
    QMap<int, Stamp> found;
    for (int number = 0; number < maxKept; ++number) {
        const Record record = Record::read(document.note(keyOf("stamp", number)));
        const qsizetype kind = kindWords().indexOf(record.detail);
        if (kind < 0 || !record.fitsIn(extentOf(Surface::Map).size()))
            continue;
        Block tiles(record.size.width(), record.size.height());
        if (std::exchange(tiles.values, record.bytes).size() == record.bytes.size())
            found[number] = {record.name, static_cast<Stamp::Kind>(kind), tiles};
    }
    return found;
}

QMap<int, Room> rooms(const Document& document) {
    QMap<int, Room> found;
    for (int number = 0; number < maxKept; ++number) {
        const Record record = Record::read(document.note(keyOf("room", number)));
        const QPoint corner(record.detail.section(':', 0, 0).toShort(), record.detail.section(':', 1, 1).toShort());
        if (const QRect map = extentOf(Surface::Map);
            record.fitsIn(map.size()) && map.contains(QRect(corner, record.size)))
            found[number] = {record.name, {corner, record.size}};
    }
    return found;
}

void keepRoom(Document& document, int number, const Room* room, const QString& step) {
    const QString text = room ? Record{QStringLiteral("%1:%2").arg(room->cells.x()).arg(room->cells.y()),
                                       room->cells.size(),
                                       {},
                                       room->name}
                                    .text()
                              : QString();
    document.setNote(keyOf("room", number), text, step);
}

void keepAnimation(Document& document, int number, const Animation* animation, const QString& step) {
    QString text;
    if (animation) {
        QString timing = QString::number(animation->speed);
        if (animation->bounces || std::ranges::any_of(animation->holds, [](int hold) { return hold > 1; }))
            timing += (animation->bounces ? ":1:" : ":0:") + toHex(animation->holds);
        text = Record{timing, animation->size, animation->frames, animation->name}.text();
    }
    document.setNote(keyOf("animation", number), text, step);
}

void keepStamp(Document& document, int number, const Stamp* stamp, const QString& step) {
    const QString text = stamp ? Record{kindWords().at(static_cast<int>(stamp->kind)), sizeOf(stamp->tiles),
                                        stamp->tiles.values, stamp->name}
                                     .text()
                               : QString();
    document.setNote(keyOf("stamp", number), text, step);
}

void renumberNotes(Document& document, const Renumbering& numbers) {
    const QMap<int, NamedSprite> named = namedSprites(document);
    for (int sprite = 0; sprite < cart::spriteCount; ++sprite) {
        if (numbers[sprite] != sprite)
            nameSprite(document, numbers[sprite], named.value(sprite), {});
    }
    for (auto [number, animation] : animations(document).asKeyValueRange()) {
        for (uint8_t& frame : animation.frames)
            frame = numbers[frame];
        keepAnimation(document, number, &animation, {});
    }
    for (auto [number, stamp] : stamps(document).asKeyValueRange()) {
        for (uint8_t& tile : stamp.tiles.values)
            tile = tile ? numbers[tile] : 0;
        keepStamp(document, number, &stamp, {});
    }
}

QString toHex(std::span<const uint8_t> bytes) {
    return QString::fromLatin1(QByteArrayView(bytes).toByteArray().toHex());
}

std::vector<uint8_t> fromHex(const QString& text) {
    const QByteArray bytes = QByteArray::fromHex(text.toLatin1());
    return {bytes.begin(), bytes.end()};
}

void onNotesChanged(const Document& document, const QObject* receiver, const std::function<void()>& run) {
    QObject::connect(&document, &Document::noteChanged, receiver, run);
    QObject::connect(&document, &Document::cartReplaced, receiver, run);
    QObject::connect(&document, &Document::opened, receiver, run);
}

} // namespace canvas
