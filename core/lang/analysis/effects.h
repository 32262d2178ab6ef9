#pragma once

#include "lang/analysis/analysis.h"

#include <optional>

namespace lang {

/// What running a piece of code may do, as far as moving or dropping it goes. Where in doubt, it does.
struct Effects {
    /// It may run code of the cart, or a built-in that changes tables or lets time pass.
    bool runsCode = false;
    /// It draws, plays, or takes a random number: things that no variable shows.
    bool usesConsole = false;
    /// It reads memory with `@`, `%` or `$`.
    bool peeks = false;
    /// With a key that is worked out, or all of a table.
    bool readsAnyKey = false;
    bool writesAnyKey = false;
    /// Variables and fields, by name alone.
    std::unordered_set<std::string_view> reads;
    std::unordered_set<std::string_view> writes;

    bool isPure() const { return !runsCode && !usesConsole; }
    void add(const Effects& more);
};

class EffectFinder {
public:
    explicit EffectFinder(const Analysis& analysis);

    /// The bodies of functions that are only made, not called, do not count.
    Effects of(const Node& node) const;
    /// Whether an operator may run code of the cart.
    bool hasOperatorHooks() const { return m_hasOperatorHooks; }
    /// Whether reading or setting a field may.
    bool hasFieldHooks() const { return m_hasReadHooks || m_hasWriteHooks; }

private:
    void addCall(const Node& call, Effects& effects) const;
    void addName(const Node& node, Effects& effects) const;

    const Analysis& m_analysis;
    bool m_hasReadHooks = false;
    bool m_hasWriteHooks = false;
    bool m_hasOperatorHooks = false;
    bool m_hasTextHooks = false;
};

/// Whether the table of globals is at hand as a value, so that any key of it may be set or read.
bool isEnvironmentOpen(const Analysis& analysis);

/// Whether the cart has neither callbacks nor `flip`, so that every cycle shows in how fast it goes.
bool isPacedByCpu(const Analysis& analysis);

} // namespace lang
