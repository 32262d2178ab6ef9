#pragma once

#include "lang/shapes/function_facts.h"
#include "lang/shapes/inferred.h"

#include <unordered_set>

namespace lang {

/// One call in one activation.
struct CallFlow {
    const Node* site;
    int caller;
    CellList arguments, results;
    /// How many built-ins or metamethods lie between the site and this.
    int remove = 0;
    bool needsOwnActivation = false;
};

/// Works out which values may reach each expression, as docs/architecture.md describes. What it says of one place holds
/// for the whole run, so each operation here is a standing rule. Only the files of this folder use it.
class Inference {
public:
    /// A rough one tells fewer things apart, and so gets to the end of code that is too tangled for a fine one.
    enum class Grain { Fine, Rough };

    Inference(const Analysis& analysis, const FunctionList& functions, Grain grain, Inferred& out);
    void run(const SeenHeap* seen);

    const Analysis& analysis() const { return m_analysis; }
    const FunctionList& functions() const { return m_functions; }
    bool isRough() const { return m_grain == Grain::Rough; }
    Inferred& out() { return m_out; }
    FlowGraph& graph() { return m_graph; }

    // Values, in inference.cpp

    FlowCell cellOf(ValueId value);
    ValueId addTable(const Node* node);
    ValueId addString(StringFacts string);
    ValueId addCallable(CallableFacts callable);
    ValueId addCoroutine(FlowCell functions) { return addValue(Inferred::Kind::Coroutine, functions); }
    ValueId addClosure(int function, int maker);
    /// That of a String node.
    ValueId literal(const Node& node);
    /// `text` must last as long as the result of the inference.
    KeyId keyOf(std::string_view text);
    /// A new cell with the values of all those.
    FlowCell join(const CellList& list);
    CellList addList(size_t count, bool hasRest);
    void connect(const CellList& from, const CellList& to);
    /// These flow into the variable in each activation; and these are the closures of a function.
    FlowCell seedOf(const Symbol& variable);
    FlowCell closuresOf(int function) const { return m_closures + function; }

    // Tables, in table_flow.cpp

    SlotId slotOf(ValueId table, KeyId key);
    /// By the code, unless it was seen.
    void markSet(SlotId slot, const SeenValues* seen = nullptr);
    FlowCell read(FlowCell object, KeyId key);
    /// An Update makes no field that was not there.
    void write(FlowCell object, KeyId key, FlowCell value, Access access = Access::Write);
    SlotId writeTo(ValueId table, KeyId key, FlowCell value, Access access = Access::Write);
    /// Makes those the items of a list.
    void fill(ValueId table, const CellList& items);
    /// Its items may be at other indexes from now on.
    void shift(FlowCell list);
    FlowCell readComputed(FlowCell object, FlowCell key, const Node& site);
    /// `isCopy`: the value is the one that `pairs` gave with the key.
    void writeComputed(FlowCell object, FlowCell key, FlowCell value, const Node& site, bool isCopy = false);
    /// The keys and the values that a loop gets.
    CellList iterate(FlowCell object, const Node& site);
    void escape(FlowCell cell) { m_graph.connect(cell, m_escaped); }

    // Metatables, in metatable_flow.cpp

    void setMetatable(FlowCell object, FlowCell metatable, const Node& site);
    FlowCell metatablesOf(FlowCell object);
    /// Whether the cart has that name anywhere.
    bool mayHave(std::string_view metamethod);
    FlowCell metamethod(FlowCell object, std::string_view name);

    // Calls, in call_flow.cpp

    void call(FlowCell callee, CallFlow call);
    /// Calls what `path` leads to from each of the objects, with just that object before the arguments.
    void callMethod(FlowCell object, std::vector<KeyId> path, CallFlow call);
    /// What `yield` is given, and what it gives.
    FlowCell yielded() const { return m_coroutineCells; }
    FlowCell resumed() const { return m_coroutineCells + 1; }
    /// The pieces that `split` makes of a string that is known. In builtin_flow.cpp.
    const std::vector<ValueId>& piecesOf(ValueId string, char separator);

private:
    ValueId addValue(Inferred::Kind kind, uint32_t index);
    TableFacts& table(ValueId value) { return m_out.tables[m_out.values[value].index]; }
    CallableFacts& callable(ValueId value) { return m_out.callables[m_out.values[value].index]; }
    void enterUncalled(size_t mostSteps);

    FlowCell readFrom(ValueId object, KeyId key);
    /// Calls `use` for each table in the cell.
    template <class Use>
    void forTables(FlowCell cell, Use use) {
        m_graph.watch(cell, [this, use = std::move(use)](ValueId value) {
            if (m_out.isTable(value))
                use(value);
        });
    }
    /// For each slot that has a name which `string` may be.
    void forNames(FlowCell fieldSlots, ValueId string, std::function<void(SlotId)> use);
    /// The key as it is taken: a string that is known, one that is not, or `values::number` for any other.
    void forKeys(FlowCell key, std::function<void(ValueId)> use);
    void noteBlindAccess(ValueId table, const BlindAccess& access);
    FlowCell readBlindly(ValueId table, ValueId string, const Node& site);
    void writeBlindly(ValueId table, ValueId string, FlowCell value, const Node& site);
    /// A cell with the same values; but if there are too many once all has settled, its objects escape instead.
    FlowCell unlessCrowded(FlowCell value, std::function<bool()> isCrowded);
    const CellList& contentsOf(ValueId table);
    /// A cell with the same plain values, and `untracked` for the objects, which escape.
    FlowCell blurred(FlowCell cell);
    void lose(ValueId value);
    void followMetatables(ValueId table, const Node& site);
    void followIndexFunction(ValueId table, ValueId function, const Node& site);

    void apply(ValueId callee, const CallFlow& call);
    bool deservesOwnActivation(const FunctionFacts& function, const CallFlow& call);
    bool isResultExtended(const CallFlow& call);
    int activate(ValueId closure, int depth);
    int sharedActivation(ValueId closure);
    void bind(int activation, const CellList& arguments);
    void guessReceiver(ValueId closure);

    const Analysis& m_analysis;
    const FunctionList& m_functions;
    Grain m_grain;
    Inferred& m_out;
    FlowGraph& m_graph;
    FlowCell m_escaped, m_coroutineCells, m_closures;
    /// By value.
    std::vector<FlowCell> m_constants;
    std::unordered_map<const Node*, ValueId> m_literals;
    std::unordered_map<const Symbol*, FlowCell> m_seeds;
    std::unordered_map<const Symbol*, bool> m_isExtended;
    /// By pairs of numbers, so that one rule serves all who ask the same.
    std::unordered_map<uint64_t, FlowCell> m_reads, m_blindReads, m_blindWrites;
    std::unordered_map<uint64_t, std::vector<ValueId>> m_pieces;
    std::unordered_map<FlowCell, FlowCell> m_blurred, m_metatables;
    std::unordered_map<ValueId, CellList> m_contents;
    std::unordered_map<std::string_view, bool> m_isHookUsed;
    std::unordered_set<ValueId> m_withMetatables, m_shifted;
    std::deque<CallFlow> m_calls;
    /// By function.
    std::vector<std::vector<int>> m_activations;
    /// How many more tokens may be followed a second time.
    ptrdiff_t m_spareTokens;
};

/// Adds the rules of an activation's code. In code_flow.cpp.
void followCode(Inference& inference, int activation);
/// In builtin_flow.cpp.
void followBuiltin(Inference& inference, const Builtin& builtin, const CallFlow& call);
/// What a call gives, unless that depends on its arguments.
FlowCell plainResultOf(Inference& inference, const Builtin& builtin, const Node& site);
/// Puts what was seen into the variables and globals. In seen_flow.cpp.
void followSeen(Inference& inference, const SeenHeap& seen);

} // namespace lang
