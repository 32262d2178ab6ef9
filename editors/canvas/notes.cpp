#include "canvas/notes.h"

namespace canvas {
namespace {

using document::Document;

/// Animations and stamps are both spelled `detail;width;height;hex;name`.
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
    return document.note(keyOf("flag", flag)).simplified().left(maxNameLength);
}

void setFlagName(Document& document, int flag, const QString& name, const QString& step) {
    document.setNote(keyOf("flag", flag), name.simplified(), step);
}

QMap<int, Animation> animations(const Document& document) {
    QMap<int, Animation> found;
    for (int number = 0; number < maxKept; ++number) {
        const Record record = Record::read(document.note(keyOf("animation", number)));
        if (record.fitsIn({cart::spritesPerRow, cart::spritesPerRow}) && record.bytes.size() <= Animation::maxFrames)
            found[number] = {record.name, std::clamp(record.detail.toInt(), 1, Animation::maxSpeed), record.size,
                             record.bytes};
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

void keepAnimation(Document& document, int number, const Animation* animation, const QString& step) {
    const QString text =
        animation
            ? Record{QString::number(animation->speed), animation->size, animation->frames, animation->name}.text()
            : QString();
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
