#include "assets/worlds/kinds.h"

#include "cart/model/lines.h"
#include "cart/model/p8scii.h"
#include "cart/pictures/pictures.h"
#include "project/asset_list.h"
#include "tiled/references.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace assets {
namespace {

using tiled::TiledProperty;
using tiled::XmlElement;

/// Tiled has no such types, so a second property says what a string is.
constexpr std::string_view hintEnding = ":type";
constexpr std::string_view choiceHint = "choice:";
constexpr std::array<std::pair<std::string_view, FieldType>, 3> typeHints{
    {{"point", FieldType::Point}, {"path", FieldType::Path}, {"level", FieldType::Level}}};
constexpr const char* playerMark = ":player";
/// "sprite,width,height". Before version 1.9, Tiled drops a tile's own place in its picture.
constexpr const char* looksMark = ":looks";

std::vector<std::string_view> partsOf(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) {
        if (const std::string_view word = cart::trimmed({part.begin(), part.end()}); !word.empty())
            parts.push_back(word);
    }
    return parts;
}

FieldType typeOf(const TiledProperty& property) {
    if (property.type == "int" || property.type == "float")
        return FieldType::Number;
    if (isLevelValue(property))
        return FieldType::Level;
    if (property.type == "path") // that of a polyline
        return FieldType::Path;
    return property.type == "bool" ? FieldType::Flag : property.type == "object" ? FieldType::Entity : FieldType::Text;
}

void takeHint(KindField& field, std::string_view hint) {
    for (const auto& [word, type] : typeHints)
        field.type = hint == word ? type : field.type;
    if (!hint.starts_with(choiceHint))
        return;
    field.type = FieldType::Choice;
    for (const std::string_view choice : partsOf(hint.substr(choiceHint.size()), ','))
        field.choices.emplace_back(choice);
}

/// Empty if Tiled's own type says it all.
std::string hintFor(const KindField& field) {
    std::string hint(field.type == FieldType::Choice ? choiceHint : "");
    for (const std::string& choice : hint.empty() ? std::vector<std::string>() : field.choices)
        hint.append(hint == choiceHint ? " " : ", ").append(choice);
    for (const auto& [word, type] : typeHints)
        hint += field.type == type ? word : "";
    return hint;
}

} // namespace

std::string KindField::tiledType() const {
    return type == FieldType::Number   ? "float"
           : type == FieldType::Flag   ? "bool"
           : type == FieldType::Entity ? "object"
           : type == FieldType::Level  ? "file"
                                       : "";
}

const KindField* EntityKind::find(std::string_view field) const {
    const auto found = std::ranges::find(fields, field, &KindField::name);
    return found == fields.end() ? nullptr : &*found;
}

std::string keyOf(std::string_view text, std::string_view otherwise) {
    const std::string name = project::luaNameFor(text);
    return name.empty() ? std::string(otherwise) : cart::toUtf8(name);
}

bool isBuiltInField(std::string_view name, bool isOfLevel) {
    using Names = std::initializer_list<std::string_view>;
    return isOfLevel ? std::ranges::count(Names{"number", "name", "x", "y", "width", "height", "left", "right", "up",
                                                "down", "entities"},
                                          name) > 0
                     : std::ranges::count(Names{"kind", "x", "y", "w", "h", "sprite"}, name) > 0;
}

FieldValues valuesOf(const XmlElement& owner, bool isOfLevel) {
    FieldValues values;
    for (TiledProperty& property : tiled::propertiesOf(owner)) {
        if (property.type == "class" || property.name.ends_with(hintEnding) || property.name == playerMark ||
            property.name == looksMark || values.size() > EntityKind::mostFields)
            continue;
        std::string key = keyOf(property.name, "field");
        while (isBuiltInField(key, isOfLevel) || values.contains(key))
            key += '_';
        values[key] = std::move(property);
    }
    return values;
}

bool isLevelValue(const TiledProperty& property) {
    return property.type == "file" && tiled::isMapName(property.value);
}

void resolveLevels(FieldValues& values, const std::string& owner) {
    for (auto& [name, property] : values)
        property.value = isLevelValue(property) ? tiled::pathFrom(owner, property.value) : property.value;
}

void addFieldsFor(EntityKind& kind, const FieldValues& values) {
    for (const auto& [name, property] : values) {
        if (kind.fields.size() <= EntityKind::mostFields && !kind.find(name))
            kind.fields.push_back({name, typeOf(property)});
    }
}

EntityKind kindOf(const XmlElement& tile) {
    constexpr int side = cart::layout::side;
    const auto place = [&](const char* axis) { return std::clamp(tile.whole(axis), 0, side - 1) / cart::spriteSide; };
    EntityKind kind{keyOf(tiled::classOf(tile), "thing"), place("y") * cart::spritesPerRow + place("x"),
                    std::clamp(tile.whole("width", side), 1, side), std::clamp(tile.whole("height", side), 1, side)};
    const FieldValues values = valuesOf(tile, kind.name == EntityKind::levelName);
    const std::vector<TiledProperty> all = tiled::propertiesOf(tile);
    if (const auto looks = std::ranges::find(all, looksMark, &TiledProperty::name);
        looks != all.end() && !tile.has("width")) {
        std::vector<std::string_view> numbers = partsOf(looks->value, ',');
        numbers.resize(3);
        kind.sprite = static_cast<int>(std::clamp<double>(tiled::numberIn(numbers[0]), 0, cart::spriteCount - 1));
        kind.width = static_cast<int>(std::clamp<double>(tiled::numberIn(numbers[1]), 1, side));
        kind.height = static_cast<int>(std::clamp<double>(tiled::numberIn(numbers[2]), 1, side));
    }
    addFieldsFor(kind, values);
    for (KindField& field : kind.fields) {
        const TiledProperty& property = values.at(field.name);
        field.usual = property.value;
        if (const auto hint = std::ranges::find(all, property.name + std::string(hintEnding), &TiledProperty::name);
            hint != all.end())
            takeHint(field, cart::trimmed(hint->value));
    }
    kind.isPlayer = std::ranges::count(all, TiledProperty{playerMark, "bool", "true"}) > 0;
    return kind;
}

void setKind(XmlElement& tile, const EntityKind& kind, const std::string& picture) {
    tile.set(tile.has("class") ? "class" : "type", kind.name);
    tile.set("x", kind.sprite % cart::spritesPerRow * cart::spriteSide);
    tile.set("y", std::floor(kind.sprite / double{cart::spritesPerRow}) * cart::spriteSide);
    tile.set("width", kind.width);
    tile.set("height", kind.height);
    std::vector<TiledProperty> wanted{
        {looksMark, "",
         std::to_string(kind.sprite) + ',' + std::to_string(kind.width) + ',' + std::to_string(kind.height)}};
    for (const KindField& field : kind.fields) {
        const bool isCounted = field.type == FieldType::Number || field.type == FieldType::Entity;
        const std::string blank = isCounted ? "0" : field.type == FieldType::Flag ? "false" : "";
        wanted.push_back({field.name, field.tiledType(), field.usual.value_or("").empty() ? blank : *field.usual});
        if (const std::string hint = hintFor(field); !hint.empty())
            wanted.push_back({field.name + std::string(hintEnding), "", hint});
    }
    if (kind.isPlayer)
        wanted.push_back({playerMark, "bool", "true"});
    for (const TiledProperty& property : wanted)
        tiled::setProperty(tile, property);
    for (const TiledProperty& property : tiled::propertiesOf(tile)) {
        if (property.type != "class" && std::ranges::count(wanted, property.name, &TiledProperty::name) == 0)
            tiled::removeProperty(tile, property.name);
    }
    if (!tile.child("image"))
        tile.add(XmlElement("image", {{"source", picture}, {"width", "128"}, {"height", "128"}}));
}

std::vector<FieldPoint> pointsIn(std::string_view text) {
    std::vector<FieldPoint> points;
    for (const std::string_view point : partsOf(text, ' ')) {
        const auto within = [](std::string_view number) { return std::clamp(tiled::numberIn(number), -1e6, 1e6); };
        if (const size_t comma = point.find(','); comma != std::string_view::npos)
            points.push_back({within(point.substr(0, comma)), within(point.substr(comma + 1))});
    }
    return points;
}

std::string pointsText(const std::vector<FieldPoint>& points) {
    std::string text;
    for (const auto& [x, y] : points)
        text += (text.empty() ? "" : " ") + tiled::numberText(x) + ',' + tiled::numberText(y);
    return text;
}

} // namespace assets
