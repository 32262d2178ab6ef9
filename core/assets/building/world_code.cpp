#include "assets/building/world_code.h"

#include "assets/building/table_code.h"
#include "cart/model/p8scii.h"
#include "lang/literals/spelling.h"

#include <algorithm>

namespace assets {
namespace {

using cart::LevelFields;
using cart::LiveLevel;
using std::to_string;
using Words = std::vector<std::string>;

std::string joinedBy(const Words& words, char separator) {
    std::string text;
    for (const std::string& word : words)
        text.append(word) += separator;
    return text.substr(0, text.size() - 1);
}

void addKeys(Words& keys, const LevelFields& fields) {
    for (const auto& [key, value] : fields) {
        if (std::ranges::count(keys, key) == 0)
            keys.push_back(key);
    }
}

void addKeys(Words& keys, const EntityKind& kind) {
    for (const KindField& field : kind.fields) {
        if (kind.tile >= 0 && std::ranges::count(keys, cart::toP8scii(field.name)) == 0)
            keys.push_back(cart::toP8scii(field.name));
    }
}

} // namespace

/// A level's record has rows: its name; one for each layer; one for each table; and its own fields. A table's cells are
/// its fields in the order of the keys, and then its items.
class PackedWorld::Records {
public:
    Records(const cart::LiveWorld& live, const World& world) {
        for (const auto& level : live.levels) {
            addKeys(levelKeys, level->fields);
            for (const LiveLevel::Entity& entity : level->entities)
                addKeys(tableKeys, entity.fields);
        }
        // Completion and the checks know a field before anything has it.
        addKeys(levelKeys, world.levelKind);
        for (const EntityKind& kind : world.kinds)
            addKeys(tableKeys, kind);
    }

    /// `layers` are the rows of those.
    void add(const LiveLevel& level, const std::vector<Words>& layers) {
        m_tables.assign(level.entities.size(), {});
        m_numbers.clear();
        for (int number = 1; const LiveLevel::Entity& entity : level.entities)
            m_numbers[entity.id] = number++;
        for (size_t index = 0; index < level.entities.size(); ++index) {
            Words cells = cellsOf(level.entities[index].fields, tableKeys);
            m_tables[index] = std::move(cells);
        }
        const Words own = cellsOf(level.fields, levelKeys);
        std::vector<Words>& rows = levels.emplace_back(std::vector<Words>{{level.name}});
        rows.insert(rows.end(), layers.begin(), layers.end());
        rows.insert(rows.end(), m_tables.begin(), m_tables.end());
        rows.push_back(own);
        hasTables |= !m_tables.empty();
        hasPoints |= m_tables.size() > level.entities.size();
    }

    Words levelKeys{"number", "name", "x", "y", "width", "height", "left", "right", "up", "down"};
    Words tableKeys{"x", "y", "kind", "w", "h", "sprite"};
    std::vector<std::vector<Words>> levels;
    bool hasTables = false, hasPoints = false;

private:
    Words cellsOf(const LevelFields& fields, const Words& keys) {
        Words cells;
        for (const std::string& key : keys)
            cells.push_back(fields.contains(key) ? cellOf(fields.at(key)) : "");
        while (cells.back().empty())
            cells.pop_back();
        return cells;
    }

    std::string tableOf(Words cells) {
        m_tables.push_back(std::move(cells));
        return '@' + to_string(m_tables.size());
    }

    std::string cellOf(const cart::LevelValue& value) {
        if (const auto* const number = std::get_if<cart::fixed::Raw>(&value))
            return lang::numeralLike("0", *number);
        if (const auto* const flag = std::get_if<bool>(&value))
            return *flag ? "t" : "f";
        if (const auto* const text = std::get_if<std::string>(&value))
            return '\'' + *text;
        if (const auto* const link = std::get_if<cart::EntityLink>(&value))
            return '@' + to_string(m_numbers.at(link->id));
        if (const auto* const point = std::get_if<cart::LevelPoint>(&value))
            return tableOf({cellOf(point->x), cellOf(point->y)});
        Words cells(tableKeys.size());
        for (const cart::LevelPoint& point : std::get<std::vector<cart::LevelPoint>>(value))
            cells.push_back(cellOf(point));
        return tableOf(std::move(cells));
    }

    /// Of the level that is being added; and the numbers of its entities among them, by id.
    std::vector<Words> m_tables;
    std::map<int, int> m_numbers;
};

PackedWorld::PackedWorld(const World& world, const project::Asset& asset, const PackedWorld* before)
    : m_name(asset.name), m_layers(GameLayers::of(world, asset)) {
    cart::LiveWorld live = liveWorldOf(world, m_layers, m_leftOut);
    std::vector<PackedLayers::Cells> cells;
    for (auto& level : live.levels) {
        if (const auto old = before ? before->m_live->find(level->name) : nullptr; old && *old == *level)
            level = old;
        for (const LiveLevel::Layer& layer : level->layers)
            cells.push_back({layer.cells, level->width});
    }
    m_tiles = PackedLayers::of(cells, asset.packing, before ? before->m_tiles : PackedLayers());
    m_tiles.checkSize(world.path);

    Records records(live, world);
    for (auto part = m_tiles.parts.begin(); const auto& level : live.levels) {
        LevelCost& cost = m_costs.emplace_back();
        std::vector<Words> rows;
        for (const LiveLevel::Layer& layer : level->layers) {
            Words row{to_string(layer.page), to_string(part->first), to_string(part->last), to_string(level->width)};
            if (level->layers.size() > 1)
                row.insert(row.end(), {layer.name,
                                       lang::numeralLike("0", std::get<cart::fixed::Raw>(level->fields.at("height")))});
            // The main layer comes last, and so stays on the map.
            rows.insert(layer.name == cart::toP8scii(m_layers.main) ? rows.end() : rows.begin(), std::move(row));
            cost.tileBytes += part->ownBytes();
            cost.cycles += part++->cycles;
        }
        records.add(*level, rows);
    }
    spell(records, world.path);
    m_live = std::make_shared<const cart::LiveWorld>(std::move(live));
}

void PackedWorld::spell(const Records& records, const std::string& file) {
    constexpr size_t longestText = 32767;
    UsedBytes used;
    for (const auto& rows : records.levels)
        for (const Words& row : rows)
            for (const char letter : joinedBy(row, '\0'))
                used.set(static_cast<uint8_t>(letter));
    const std::string separators = unusedBytes(used);
    if (separators.size() < 3)
        throw cart::Error(
            cart::Message::tr("%1: its texts use nearly every character, and leave none to part them").arg(file));
    Words texts;
    for (const auto& rows : records.levels) {
        Words lines;
        for (const Words& row : rows)
            lines.push_back(joinedBy(row, separators[0]));
        LevelCost& cost = m_costs[texts.size()];
        cost.textBytes = static_cast<int>(texts.emplace_back(joinedBy(lines, separators[1])).size()) + 1;
        cost.cycles += 22 * cost.textBytes;
    }
    const std::string text = joinedBy(texts, separators[2]);
    if (text.size() > longestText)
        throw cart::Error(
            cart::Message::tr("%1: its entities and fields take %2 characters, which is %3 more than a string holds. "
                              "Share the levels out among several worlds")
                .arg(file)
                .arg(text.size())
                .arg(text.size() - longestText),
            cart::Error::Kind::TooLarge);
    const auto argument = [&](int index) { return ',' + lang::stringLiteral(separators.substr(index, 1)); };
    m_records = lang::stringLiteral(text) + argument(2);
    m_rowArgument = argument(1);
    m_cellArgument = separators[0] == ',' ? "" : argument(0);
    m_levelKeys = joinedBy(records.levelKeys, ',');
    m_tableKeys = joinedBy(records.tableKeys, ',');
    m_hasTables = records.hasTables;
    m_hasPoints = records.hasPoints;
}

std::string PackedWorld::tablesCode(bool isNamed) const {
    if (!m_hasTables && !isNamed)
        return "";
    const std::string fill = std::string(cart::LiveWorld::fillerName) + '(';
    const std::string rest = ",row,split\"" + m_tableKeys + "\")\n";
    return "   for n in inext,rows do made[\"@\"..n]={} end\n"
           "   for n,row in inext,rows do\n" +
           (m_hasPoints
                ? "    local t=made[\"@\"..n]\n    " + fill + 't' + rest + "    if (t.kind) add(level.entities,t)\n"
                : "    " + fill + "add(level.entities,made[\"@\"..n])" + rest) +
           "   end\n";
}

std::string PackedWorld::helpersCode(const std::set<std::string>& helpers) const {
    const std::string choose = m_name + std::string(helperEndings[0]);
    const std::string draw = m_name + std::string(helperEndings[1]);
    const bool hasSeveral = m_layers.all.size() > 1;
    const std::string pages = m_name + "_pages";
    std::string code;
    if (helpers.contains(choose))
        code += "-- puts that layer on the map, or else the main one.\nfunction " + choose + "(name)\n" +
                (hasSeveral ? " poke(0x5f56," + pages + "[name or \"" + cart::toP8scii(m_layers.main) + "\"])\n" : "") +
                "end\n";
    if (helpers.contains(draw))
        code +=
            "-- draws those layers, such as \"a,b\", or else all.\nfunction " + draw + "(names)\n" +
            (!hasSeveral ? " map()\n"
                         : " local page=@0x5f56\n for name in all(split(names or \"" +
                               cart::toP8scii(joinedBy(m_layers.all, ',')) +
                               "\")) do\n"
                               "  poke(0x5f56," +
                               pages + "[name])\n  map(0,0,0,0,256," + m_name + "_rows)\n end\n poke(0x5f56,page)\n") +
            "end\n";
    return code;
}

std::string PackedWorld::code(const std::string& bytes, const std::set<std::string>& helpers) const {
    const std::string filler(cart::LiveWorld::fillerName);
    const size_t count = m_layers.all.size();
    const std::string row = "=unpack(split(deli(rows,1)" + m_cellArgument + "))\n";
    const std::string indent = count > 1 ? "    " : "   ";
    const std::string unpacking = indent + std::string(m_tiles.decoderName()) + "(sub(" + bytes +
                                  ",from,to),page*256)\n" + indent + "poke(0x5f56,page,width)\n";
    std::string code = count > 1 ? "local " + m_name + "_pages," + m_name + "_rows={}\n" : "";
    code += "-- enters a level, by its number or its name, and gives\n-- its fields. its tiles are then on the map.\n"
            "function " +
            m_name +
            "(which)\n"
            " for number,record in inext,split(" +
            m_records +
            ") do\n"
            "  local rows=split(record" +
            m_rowArgument +
            ",false)\n"
            "  if deli(rows,1)==which or number==which then\n"
            "   local level,made,fields={entities={}},{t=true},deli(rows)\n"
            "   local function " +
            filler +
            "(t,row,keys)\n"
            "    for i,v in inext,split(row" +
            m_cellArgument +
            ") do\n"
            "     if (v~=\"\") t[keys[i]" +
            (m_hasPoints ? " or #t+1" : "") +
            "]=tonum(v) or made[v] or v~=\"f\" and sub(v,2)\n"
            "    end\n"
            "   end\n";
    if (count > 1)
        code += "   for i=1," + to_string(count) + " do\n    local page,from,to,width,name,height" + row + unpacking +
                "    " + m_name + "_pages[name]," + m_name + "_rows=page,height\n   end\n";
    else if (count == 1)
        code += "   local page,from,to,width" + row + unpacking;
    return code + tablesCode(helpers.contains(std::string(entitiesField))) + "   " + filler + "(level,fields,split\"" +
           m_levelKeys + "\")\n   return level\n  end\n end\nend\n" + helpersCode(helpers);
}

std::string layersFunction(const std::string& name, const PackedLayers& layers, const std::vector<int>& counts,
                           int& indexBytes) {
    Words levels;
    for (auto part = layers.parts.begin(); const int count : counts) {
        Words places;
        for (const auto end = part + count; part != end; ++part)
            places.insert(places.end(), {to_string(part->first), to_string(part->last)});
        levels.push_back(joinedBy(places, ' '));
    }
    const std::string index = joinedBy(levels, ',');
    indexBytes = static_cast<int>(index.size());
    return "function " + name + "(address,level,layer)\n local from,to=unpack(split(split\"" + index +
           "\"[level or 1],\" \"),(layer or 1)*2-1)\n " + std::string(layers.decoderName()) + "(sub(" +
           lang::stringLiteral(layers.bytes) + ",from,to),address)\nend\n";
}

} // namespace assets
