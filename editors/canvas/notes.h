#pragma once

#include "canvas/surface.h"
#include "document/names.h"

#include <QMap>

#include <span>

/// What the art editors keep in a cart's notes. A note that cannot be read is ignored, and left as it is.
namespace canvas {

struct Animation {
    static constexpr int maxFrames = 64;
    static constexpr int maxSpeed = 60;
    static constexpr int maxHold = 16;

    QString name;
    /// Beats a second.
    int speed = 8;
    /// Of each frame, in sprites.
    QSize size{1, 1};
    /// The sprite at the top left of each.
    std::vector<uint8_t> frames;
    /// For each frame, for how many of those beats it stays.
    std::vector<uint8_t> holds{};
    /// At the end it runs back to the start.
    bool bounces = false;

    /// The frame at each beat of one round.
    std::vector<int> beats() const;
};

/// A block of sprites that has a name.
struct NamedSprite {
    QString name;
    QSize size{1, 1};
};

/// A block of tiles, and the way that a brush lays them.
struct Stamp {
    enum class Kind { Stamp, Scatter, Terrain };
    static constexpr int maxKeptCells = 1024;

    QString name;
    Kind kind = Kind::Stamp;
    Block tiles{1, 1, 1};
};

/// A part of the cart's map that has a name.
struct Room {
    QString name;
    QRect cells;
};

using document::maxNameLength;
/// Animations, stamps and rooms are each numbered from 0 to below this.
constexpr int maxKept = 64;

/// Each sprite's new number.
using Renumbering = std::array<uint8_t, cart::spriteCount>;

QString flagName(const document::Document& document, int flag);
/// By the sprite at the top left.
QMap<int, NamedSprite> namedSprites(const document::Document& document);
/// An empty name removes it.
void nameSprite(document::Document& document, int sprite, const NamedSprite& named, const QString& step);

QMap<int, Animation> animations(const document::Document& document);
QMap<int, Stamp> stamps(const document::Document& document);
QMap<int, Room> rooms(const document::Document& document);
/// Null removes it.
void keepAnimation(document::Document& document, int number, const Animation* animation, const QString& step);
void keepStamp(document::Document& document, int number, const Stamp* stamp, const QString& step);
void keepRoom(document::Document& document, int number, const Room* room, const QString& step);
/// Makes names, animations and stamps follow sprites that were moved. Call it inside a macro.
void renumberNotes(document::Document& document, const Renumbering& numbers);

/// maxKept if all are taken.
template <typename Kept>
int freeNumber(const QMap<int, Kept>& kept) {
    int number = 0;
    while (kept.contains(number))
        ++number;
    return number;
}

QString toHex(std::span<const uint8_t> bytes);
std::vector<uint8_t> fromHex(const QString& text);

/// Calls `run` whenever any note may have changed.
void onNotesChanged(const document::Document& document, const QObject* receiver, const std::function<void()>& run);

} // namespace canvas
