#include "lang/analysis/tree_queries.h"
#include "lang/shapes/inference.h"
#include "lang/shapes/key_idioms.h"
#include "lang/syntax/numerals.h"

#include <algorithm>

namespace lang {
namespace {

/// Past this many pieces from one `split`, they count as any string.
constexpr size_t mostPieces = 400;

/// The rules of the built-ins that take or give tables and functions.
class BuiltinFlow {
public:
    BuiltinFlow(Inference& inference, const CallFlow& call)
        : m_flow(inference), m_graph(inference.graph()), m_call(call), m_site(*call.site), m_first(argument(0)) {}

    void follow(std::string_view name) {
        using Rule = void (BuiltinFlow::*)();
        static constexpr auto rules = std::to_array<std::pair<std::string_view, Rule>>({
            {"add", &BuiltinFlow::add},
            {"all", &BuiltinFlow::all},
            {"assert", &BuiltinFlow::passAll},
            {"cocreate", &BuiltinFlow::cocreate},
            {"coresume", &BuiltinFlow::coresume},
            {"del", &BuiltinFlow::remove},
            {"deli", &BuiltinFlow::remove},
            {"foreach", &BuiltinFlow::forEach},
            {"getmetatable", &BuiltinFlow::getMetatable},
            {"inext", &BuiltinFlow::inext},
            {"ipairs", &BuiltinFlow::ipairs},
            {"ls", &BuiltinFlow::listFiles},
            {"menuitem", &BuiltinFlow::menuItem},
            {"next", &BuiltinFlow::next},
            {"pack", &BuiltinFlow::pack},
            {"pairs", &BuiltinFlow::pairs},
            {"rawget", &BuiltinFlow::rawGet},
            {"rawset", &BuiltinFlow::rawSet},
            {"rnd", &BuiltinFlow::random},
            {"select", &BuiltinFlow::select},
            {"setmetatable", &BuiltinFlow::setMetatable},
            {"split", &BuiltinFlow::split},
            {"unpack", &BuiltinFlow::unpack},
            {"yield", &BuiltinFlow::yield},
        });
        for (const auto& [builtin, rule] : rules) {
            if (builtin == name)
                (this->*rule)();
        }
    }

private:
    FlowCell argument(size_t index) const { return m_call.arguments.at(index); }
    FlowCell number() { return m_flow.cellOf(values::number); }
    FlowCell items() { return m_flow.read(m_first, keys::items); }
    void give(const CellList& list) { m_flow.connect(list, m_call.results); }
    void callBack(FlowCell callee, CellList arguments, CellList results = {}) {
        m_flow.call(callee, {&m_site, m_call.caller, std::move(arguments), std::move(results), m_call.remove + 1});
    }
    void giveIterator(CellList iterated) {
        give({{m_flow.cellOf(m_flow.addCallable({.iterated = std::move(iterated)}))}});
    }

    void add() {
        m_flow.write(m_first, keys::looseItems, argument(1));
        if (argument(2) != noCell)
            m_flow.shift(m_first);
        give({{argument(1)}});
    }
    void remove() {
        m_flow.shift(m_first);
        give({{items()}});
    }
    void all() { giveIterator({{items()}}); }
    void forEach() { callBack(argument(1), {{items()}}); }
    void inext() { give({{number(), items()}}); }
    void ipairs() {
        giveIterator({{number(), items()}});
        callBack(m_flow.metamethod(m_first, "__ipairs"), {{m_first}}, m_call.results);
    }
    void next() { give(m_flow.iterate(m_first, m_site)); }
    void pairs() {
        giveIterator(m_flow.iterate(m_first, m_site));
        callBack(m_flow.metamethod(m_first, "__pairs"), {{m_first}}, m_call.results);
    }
    void random() {
        const FlowCell result = m_call.results.at(0);
        m_graph.watch(m_first, [&flow = m_flow, result](ValueId value) {
            flow.graph().connect(flow.out().isTable(value) ? flow.read(flow.cellOf(value), keys::items)
                                                           : flow.cellOf(values::number),
                                 result);
        });
        if (m_first == noCell)
            give({{number()}});
    }

    void passAll() { give(m_call.arguments); }
    void select() { give({{}, m_flow.join(m_call.arguments)}); }
    void pack() {
        const ValueId table = m_flow.addTable(&m_site);
        m_flow.fill(table, m_call.arguments);
        m_flow.writeTo(table, m_flow.keyOf("n"), number());
        give({{m_flow.cellOf(table)}});
    }
    void unpack() {
        CellList given{{}, items()};
        const size_t wanted = argument(1) == noCell ? m_call.results.cells.size() : 0;
        for (KeyId index = 0; index < std::min<size_t>(wanted, keys::indexCount); ++index)
            given.cells.push_back(m_flow.read(m_first, keys::firstIndex + index));
        give(given);
    }
    void listFiles() {
        const ValueId table = m_flow.addTable(&m_site);
        m_flow.writeTo(table, keys::looseItems, m_flow.cellOf(values::anyString));
        give({{m_flow.cellOf(table)}});
    }

    void rawGet() { give({{m_flow.readComputed(m_first, argument(1), m_site)}}); }
    void rawSet() {
        m_flow.writeComputed(m_first, argument(1), argument(2), m_site);
        give({{m_first}});
    }
    void getMetatable() { give({{m_flow.metatablesOf(m_first)}}); }
    void setMetatable() {
        m_flow.setMetatable(m_first, argument(1), m_site);
        give({{m_first}});
    }

    void menuItem() { callBack(argument(2), {{number()}}); }
    void cocreate() {
        callBack(m_first, {}, {{}, m_flow.yielded()});
        give({{m_flow.cellOf(m_flow.addCoroutine(m_first))}});
    }
    void coresume() {
        const CellList passed = m_call.arguments.from(1);
        m_flow.connect(passed, {{}, m_flow.resumed()});
        give({{m_flow.cellOf(values::boolean)}, m_flow.yielded()});
        if (passed.cells.empty() && passed.rest == noCell)
            return;
        const FlowCell functions = m_graph.add();
        m_graph.watch(m_first, [&flow = m_flow, functions](ValueId value) {
            if (flow.out().kindOf(value) == Inferred::Kind::Coroutine)
                flow.graph().connect(flow.out().values[value].index, functions);
            else if (value == values::untracked)
                flow.graph().put(functions, value);
        });
        callBack(functions, passed, {{}, m_flow.yielded()});
    }
    void yield() {
        m_flow.connect(m_call.arguments, {{}, m_flow.yielded()});
        give({{}, m_flow.resumed()});
    }

    void split() {
        const ValueId table = m_flow.addTable(&m_site);
        give({{m_flow.cellOf(table)}});
        const auto cut = [&flow = m_flow, table, text = m_first](std::optional<char> separator) {
            flow.graph().watch(text, [&flow, table, separator, count = size_t{0}](ValueId string) mutable {
                const StringFacts* whole = flow.out().string(string);
                if (whole && whole->part == StringFacts::Part::Whole && separator && count < mostPieces &&
                    !flow.isRough()) {
                    CellList pieces;
                    for (const ValueId piece : flow.piecesOf(string, *separator))
                        pieces.cells.push_back(flow.cellOf(piece));
                    count += pieces.cells.size();
                    return flow.fill(table, pieces);
                }
                flow.writeTo(table, keys::looseItems, flow.cellOf(values::number));
                if ((whole && string != values::digits) || string == values::untracked)
                    flow.writeTo(table, keys::looseItems, flow.cellOf(values::anyString));
            });
        };
        if (argument(1) == noCell)
            return cut(',');
        m_graph.watch(argument(1), [&out = m_flow.out(), cut](ValueId value) {
            const StringFacts* separator = out.string(value);
            const bool isKnown = separator && separator->part == StringFacts::Part::Whole && !separator->text.empty();
            cut(isKnown ? std::optional(separator->text[0]) : std::nullopt);
        });
        // A variable may be nil.
        if (!m_graph.constantOf(argument(1)))
            cut(',');
    }

    Inference& m_flow;
    FlowGraph& m_graph;
    const CallFlow& m_call;
    const Node& m_site;
    FlowCell m_first;
};

} // namespace

const std::vector<ValueId>& Inference::piecesOf(ValueId string, char separator) {
    const auto [entry, isNew] = m_pieces.try_emplace(Inferred::pairOf(string, static_cast<uint8_t>(separator)));
    std::vector<ValueId>& pieces = entry->second;
    if (!isNew)
        return pieces;
    const StringFacts* whole = m_out.string(string);
    m_graph.charge(whole->text.size() / 4);
    const bool isSpelledOut = whole->range && whole->range->end - whole->range->begin == whole->text.size();
    for (size_t start = 0, end = 0; start <= whole->text.size(); start = end + 1) {
        end = std::min(whole->text.find(separator, start), whole->text.size());
        StringFacts piece{whole->text.substr(start, end - start), {}, whole->range};
        if (isSpelledOut)
            piece.range = Range(whole->range->begin + start, whole->range->begin + end);
        const ValueId value = parseNumber(piece.text)       ? values::number
                              : piece.text == whole->text   ? string
                              : pieces.size() >= mostPieces ? values::anyString
                                                            : addString(piece);
        if (pieces.size() <= keys::indexCount || value != pieces.back())
            pieces.push_back(value);
    }
    return pieces;
}

FlowCell plainResultOf(Inference& inference, const Builtin& builtin, const Node& site) {
    using enum Builtin::Gives;
    if (builtin.gives == Plain) {
        const SyntaxTree& tree = inference.analysis().tree();
        const auto first =
            site.kind == NodeKind::Call && site.childCount > 1 ? numberValue(tree, tree.child(site, 1)) : std::nullopt;
        constexpr std::array textStats{4, 6, 31, 100, 101, 102, 124};
        if (builtin.name == "stat" && first)
            return inference.cellOf(std::ranges::count(textStats, *first >> 16) > 0 ? values::anyString
                                                                                    : values::number);
        return inference.join({{inference.cellOf(values::number), inference.cellOf(values::boolean),
                                builtin.name == "stat" ? inference.cellOf(values::anyString) : noCell}});
    }
    return builtin.gives == Nothing ? noCell
                                    : inference.cellOf(builtin.gives == Number    ? values::number
                                                       : builtin.gives == Boolean ? values::boolean
                                                                                  : values::anyString);
}

void followBuiltin(Inference& inference, const Builtin& builtin, const CallFlow& call) {
    if (builtin.gives == Builtin::Gives::Objects)
        BuiltinFlow(inference, call).follow(builtin.name);
    else
        inference.connect({{}, plainResultOf(inference, builtin, *call.site)}, call.results);
}

} // namespace lang
