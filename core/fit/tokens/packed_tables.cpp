#include "fit/tokens/passes.h"
#include "fit/tokens/variable_facts.h"
#include "lang/syntax/lexer.h"
#include "lang/syntax/measure.h"
#include "lang/syntax/numerals.h"
#include "minify/literals.h"

#include <ranges>

namespace fit {
namespace {

/// A table is the number of its entries, and then the key and value of each. An item has an empty key; and a table
/// within follows a `{`. It is all written from last to first, since `deli` takes from the end.
constexpr std::string_view readerStart = R"(function NAME(text,base)
 local list=split(text)
 local function read(table)
  for index=1,deli(list) do
   local key,value=deli(list),deli(list)
   if value=="{" then value=read({}) )";
constexpr std::string_view readerOfFlags = R"(elseif value=="true" or value=="false" then value=value=="true" )";
constexpr std::string_view readerEnd = R"(end
   table[key=="" and index or key]=value
  end
  return table
 end
 return read(base or {})
end)";

constexpr int cyclesPerTable = 40, cyclesPerEntry = 50;

class TablePacker {
public:
    TablePacker(Round& round, bool takesFlags) : m_round(round), m_takesFlags(takesFlags), m_holed(round.holedLists()) {
        lang::walk(round.tree, round.tree.root,
                   [this](const Node& node) { return node.kind != N::Table || !consider(node); });
    }

    int gain() const { return m_gain - lang::countTokens(reader("f")); }

    void offer() {
        const std::string name = m_round.freshName("table");
        std::vector<Replacement> edits{{{}, reader(name)}};
        for (const Packing& packing : m_packings) {
            const Node& table = *packing.table;
            std::string text;
            for (const std::string& field : packing.fields | std::views::reverse)
                text += field + ',';
            text.pop_back();
            const std::string call = name + "(" + minify::shortestString(text);
            if (packing.taken.empty()) {
                edits.push_back({m_round.tree.range(table), call + ")"});
                continue;
            }
            edits.push_back({m_round.at(table.firstToken), call + ",{"});
            for (const Node* item : packing.taken)
                edits.push_back(
                    {m_round.between(item->firstToken, std::min(item->endToken + 1, table.endToken - 1)), ""});
            edits.push_back({m_round.at(table.endToken - 1), "})"});
        }
        m_round.offer(std::move(edits));
    }

private:
    struct Packing {
        const Node* table;
        std::vector<std::string> fields{};
        /// The items that are packed, if others are not.
        std::vector<const Node*> taken{};
    };

    std::string reader(const std::string& name) const {
        std::string code = std::string(readerStart).append(m_takesFlags ? readerOfFlags : "").append(readerEnd);
        return (m_round.rules.hasPlainGlobals ? "" : "local ") + code.replace(code.find("NAME"), 4, name);
    }

    bool addValue(const Node& value, std::vector<std::string>& fields) const {
        if (value.kind == N::Table) {
            fields.emplace_back("{");
            return addTable(value, fields);
        }
        const std::optional<cart::fixed::Raw> number = lang::numberValue(m_round.tree, value);
        const std::string_view spelling = m_round.tree.spelling(value);
        fields.push_back(number                    ? lang::decimalNumeral(*number)
                         : value.kind == N::String ? lang::stringValue(spelling)
                                                   : std::string(spelling));
        if (value.kind != N::String)
            return number || (m_takesFlags && (value.kind == N::True || value.kind == N::False));
        const std::string& text = fields.back();
        return !lang::mayBeNumeral(text) && text.find_first_of(std::string_view(",\0", 2)) == std::string::npos &&
               text != "{" && text != "true" && text != "false";
    }

    bool addItem(const Node& item, std::vector<std::string>& fields) const {
        fields.emplace_back(item.kind == N::NamedItem ? m_round.tree.spelling(item) : "");
        return item.kind != N::KeyedItem && !lang::mayBeNumeral(fields.back()) &&
               addValue(item.kind == N::NamedItem ? m_round.child(item, 0) : item, fields);
    }

    bool addTable(const Node& table, std::vector<std::string>& fields) const {
        const auto items = m_round.tree.children(table);
        const auto isListed = [](const Node& item) { return item.kind != N::NamedItem; };
        const bool hasList = !items.empty() && isListed(items[0]);
        fields.push_back(std::to_string(items.size()));
        return std::ranges::is_partitioned(items, isListed) && !(hasList && m_holed.has(table)) &&
               std::ranges::all_of(items, [&](const Node& item) { return addItem(item, fields); });
    }

    /// What it would have once each plain list in it is a `split`.
    int tokensOf(const Node& node) const {
        int tokens = m_round.analysis.tokensIn(node);
        lang::walk(m_round.tree, node, [&](const Node& part) {
            const auto isPlain = [&](const Node& item) {
                return item.kind == N::String || lang::numberValue(m_round.tree, item);
            };
            if (part.kind == N::Table && std::ranges::all_of(m_round.tree.children(part), isPlain))
                tokens -= std::max(0, m_round.analysis.tokensIn(part) - 2);
            return true;
        });
        return tokens;
    }

    /// True if all of it is packed.
    bool consider(const Node& table) {
        Packing packing{&table};
        const bool isWhole = addTable(table, packing.fields);
        int gain = isWhole ? tokensOf(table) - 2 : -3;
        if (!isWhole) {
            packing.fields = {""};
            std::unordered_set<std::string_view> names;
            for (const Node& item : m_round.tree.children(table)) {
                if (item.kind != N::NamedItem || !names.insert(m_round.tree.spelling(item)).second)
                    return false;
                std::vector<std::string> fields;
                if (m_round.child(item, 0).kind == N::Table || !addItem(item, fields))
                    continue;
                packing.fields.insert(packing.fields.end(), fields.begin(), fields.end());
                packing.taken.push_back(&item);
                gain += 3;
            }
            packing.fields[0] = std::to_string(packing.taken.size());
        }
        // A table that is an argument of its own needs no brackets, and the call does.
        gain -= lang::isCall(m_round.parent(table)) && m_round.parent(table).childCount == 2 ? 1 : 0;
        if (gain <= 0 ||
            !m_round.mayCost(table, cyclesPerTable + cyclesPerEntry * static_cast<int>(packing.fields.size() / 2)))
            return false;
        m_gain += gain;
        m_packings.push_back(std::move(packing));
        return isWhole;
    }

    Round& m_round;
    bool m_takesFlags;
    lang::HoledLists m_holed;
    std::vector<Packing> m_packings;
    int m_gain = 0;
};

} // namespace

void packTables(Round& round) {
    for (const char* name : {"split", "deli", "_ENV"}) {
        if (round.analysis.symbols().setsGlobal(name))
            return;
    }
    const Symbol* twin = round.analysis.symbols().field("split");
    if (!round.rules.hasPlainGlobals && ((twin && twin->isSet) || freeTopLevelLocals(round) < 1))
        return;
    TablePacker plain(round, false);
    TablePacker full(round, true);
    if (TablePacker& better = full.gain() > plain.gain() ? full : plain; better.gain() > 0)
        better.offer();
}

} // namespace fit
