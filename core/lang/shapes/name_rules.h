#pragma once

#include "lang/analysis/shared_names.h"
#include "lang/shapes/field_uses.h"

#include <optional>

/// Whether a name may change, where, and to what. Renaming and minifying both go by this.
namespace lang {

struct Occurrence {
    Range range;
    Access access = Access::Read;
};

/// A place that may have to do with a name.
struct Doubt {
    /// The first four are places that spell it.
    enum class Kind { Unreached, Untracked, OtherTable, Spelled, ComputedKey, Loop, Tangled };

    Kind kind;
    Range range;

    static cart::Message reason(Kind kind);
    static bool isName(Kind kind) { return kind <= Kind::Spelled; }
    /// Whether the game is likelier to play the same if it gets the new name too.
    static bool isBestChanged(Kind kind) { return isName(kind) && kind != Kind::Unreached; }
};

/// The places that are one name: for a field, those that are about the same tables. Both lists are in the order of the
/// code. With no doubts, giving the sure ones a free name provably changes nothing.
struct NameReach {
    std::vector<Occurrence> sure;
    std::vector<Doubt> doubts;
    std::vector<const FieldSlot*> fieldSlots;
    /// Other tables than those of the slots may have it.
    bool isUnbounded = false;
    bool isGlobal = false;
};

class NameRules {
public:
    explicit NameRules(const Shapes& shapes) : m_shapes(&shapes), m_analysis(shapes.analysis()) {}
    /// For one who asks for the reach of no key.
    explicit NameRules(const Analysis& analysis) : m_analysis(analysis) {}

    /// From the use of the symbol at an offset; with none, from all its uses.
    NameReach reachOf(const Symbol& symbol, std::optional<uint32_t> offset = {}) const;
    /// Why the code would mean something else if the symbol had any other name. Empty if it need not.
    std::optional<cart::Message> obstacleTo(const Symbol& symbol, const NameReach& reach) const;
    /// Whether all of its uses can get another name, with no obstacle, no doubt, and no string to change.
    bool mayChange(const Symbol& symbol) const;
    /// Whether the console or a string has a claim on that name.
    bool isReserved(const Symbol& symbol, std::string_view name) const;
    /// The same, or a field, global or label has it. Variables that have it are the caller's concern.
    bool isTaken(const Symbol& symbol, const NameReach& reach, std::string_view name) const;

private:
    bool isPackSize(const Symbol& symbol, std::string_view name) const;

    const Shapes* m_shapes = nullptr;
    const Analysis& m_analysis;
};

} // namespace lang
