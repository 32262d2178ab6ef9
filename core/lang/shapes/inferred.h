#pragma once

#include "lang/analysis/analysis.h"
#include "lang/shapes/flow_graph.h"
#include "lang/shapes/seen_heap.h"

/// What the inference works on, and leaves behind. Each of its values stands for any number of those of a running game:
/// a table for all that one constructor makes, say.
namespace lang {

namespace values {
/// `untracked` is any value that the inference has lost sight of. It counts as a table.
constexpr ValueId number = 0, boolean = 1, untracked = 2, globals = 3, anyString = 4;
/// A string that has no letters, so that no part of it is a name.
constexpr ValueId digits = 5;
constexpr ValueId none = UINT32_MAX;
} // namespace values

/// The name of a field, or one of those below.
using KeyId = uint32_t;

namespace keys {
/// All that a table holds under keys that are not strings, and those of them that may be at any index.
constexpr KeyId items = 0, looseItems = 1;
/// What it holds under strings that are worked out as the game runs.
constexpr KeyId computed = 2;
/// The first few indexes are told apart.
constexpr KeyId firstIndex = 3, indexCount = 6, firstName = firstIndex + indexCount;
} // namespace keys

using SlotId = uint32_t;
constexpr SlotId noSlot = UINT32_MAX;

/// One key of one table. It is there as soon as anything asks for it.
struct FieldSlot {
    ValueId table;
    KeyId key;
    /// With what is inherited.
    FlowCell cell;
    /// Among those of its key.
    uint32_t place;
    /// By the code, or in the running game.
    bool isSet = false;
    bool isSetByCode = false;
    const SeenValues* seen = nullptr;
};

/// A string that is known, used as the key of a slot.
struct KeyUse {
    SlotId slot;
    ValueId string;
    bool isWrite;
};

struct KnownKey {
    std::string_view text;
    std::vector<SlotId> fieldSlots{};
    std::vector<KeyUse> uses{};
};

/// Code that may reach fields of a table without naming them.
struct BlindAccess {
    enum class Kind { Read, Write, Loop };

    Kind kind;
    const Node* node;
    /// What is known of the key.
    ValueId string = values::anyString;

    /// The list stays short: it keeps the first few of a kind and key, and takes any further key for any string.
    void addTo(std::vector<BlindAccess>& list) const;
};

struct TableFacts {
    /// The constructor or the call that makes it, if any.
    const Node* node = nullptr;
    /// The first of the cells below.
    FlowCell cells = noCell;
    /// Code that the inference cannot follow may have it.
    bool hasEscaped = false;
    bool isSeen = false;
    std::vector<BlindAccess> blindAccesses{};

    /// These two hold SlotIds.
    FlowCell allSlots() const { return cells; }
    FlowCell setSlots() const { return cells + 1; }
    /// Its keys, but for those that have slots.
    FlowCell otherKeys() const { return cells + 2; }
    FlowCell metatables() const { return cells + 3; }
    /// Where `__index` looks next, and the tables that look here, at any remove.
    FlowCell parents() const { return cells + 4; }
    FlowCell heirs() const { return cells + 5; }
    static constexpr size_t cellCount = 6;
};

struct StringFacts {
    /// How much of the string `text` is.
    enum class Part { Whole, Start, End, Within };

    std::string_view text{};
    Part part = Part::Whole;
    /// Where the code spells it, if it does.
    std::optional<Range> range{};
    /// For a key that `pairs` gives.
    SlotId origin = noSlot;
    /// For the key that a function in `__index` is given: the table that lacks it.
    ValueId asker = values::none;

    bool mayBe(std::string_view name) const;
};

/// Such as the arguments of a call.
struct CellList {
    std::vector<FlowCell> cells;
    /// For all that come after those.
    FlowCell rest = noCell;

    FlowCell at(size_t index) const { return index < cells.size() ? cells[index] : rest; }
    CellList from(size_t index) const;
    CellList after(FlowCell first) const;
};

/// A function of the cart, a built-in, or an iterator that one has made.
struct CallableFacts {
    /// In the FunctionList, and the activation that it was made in.
    int function = 0, maker = -1;
    const Builtin* builtin = nullptr;
    CellList iterated{};
    /// The activation that its calls share, unless they get their own.
    int shared = -1;
    /// The tables that its definition puts it in.
    FlowCell holders = noCell;
};

/// The variables of some of the calls of a function.
struct Activation {
    int function;
    /// That of the function around it.
    int outer;
    /// How many calls in a row, up to this one, have an activation of their own.
    int depth;
    FlowCell variables;
    CellList extraArguments, results;
};

/// A cell for each activation that a node is part of.
class CellsByNode {
public:
    explicit CellsByNode(const SyntaxTree& tree) : m_nodes(tree.nodes.data()), m_last(tree.nodes.size()) {
        m_entries.reserve(tree.nodes.size());
    }

    void add(const Node& node, FlowCell cell);
    std::vector<FlowCell> of(const Node& node) const;

private:
    const Node* m_nodes;
    std::vector<uint32_t> m_last;
    /// Each with the one before it.
    std::vector<std::pair<FlowCell, uint32_t>> m_entries{1};
};

struct Inferred {
    enum class Kind : uint8_t { Number, Boolean, Table, String, Function, Coroutine };
    struct Value {
        Kind kind;
        /// Among those of its kind. For a coroutine, the cell of its functions.
        uint32_t index;
    };

    explicit Inferred(const SyntaxTree& tree) : valueCells(tree), ownerCells(tree) {}

    Kind kindOf(ValueId value) const { return values[value].kind; }
    bool isTable(ValueId value) const { return kindOf(value) == Kind::Table; }
    const TableFacts& table(ValueId value) const { return tables[values[value].index]; }
    /// These give null for a value of another kind.
    const StringFacts* string(ValueId value) const;
    const CallableFacts* callable(ValueId value) const;
    /// Null if nothing has asked for it.
    const FieldSlot* slot(ValueId table, KeyId key) const;
    const FieldSlot* slot(ValueId table, std::string_view name) const;
    static uint64_t pairOf(uint32_t a, uint32_t b) { return uint64_t{a} << 32 | b; }

    FlowGraph graph;
    std::vector<Value> values;
    std::deque<TableFacts> tables;
    std::deque<StringFacts> strings;
    std::deque<CallableFacts> callables;
    std::deque<Activation> activations;
    std::vector<std::vector<int>> activationsByFunction;
    /// The table of globals, and whatever the top level puts in `_ENV`.
    FlowCell environment = noCell;
    std::vector<FieldSlot> fieldSlots;
    std::deque<KnownKey> keys = std::deque<KnownKey>(keys::firstName);
    std::unordered_map<std::string_view, KeyId> keysByText;
    std::unordered_map<uint64_t, SlotId> slotsByKey;
    /// The texts that are not in the code as they are.
    std::deque<std::string> texts;

    std::unordered_map<const Symbol*, const SeenValues*> seenVariables;

    /// What an expression may be; and the tables whose field a node names.
    CellsByNode valueCells, ownerCells;
    struct CallEdge {
        const Node* site;
        /// In the FunctionList.
        int function;
        /// A built-in makes it, as `foreach` does.
        bool isIndirect;

        auto operator<=>(const CallEdge&) const = default;
    };
    /// Sorted.
    std::vector<CallEdge> calls;
    /// By function: whether the top level or a callback leads to it.
    std::vector<bool> isCalled;
    /// False if the work was too much, so that values are missing.
    bool isComplete = false;
    /// As in Inference::Grain.
    bool isRough = false;
};

} // namespace lang
