#pragma once

#include "debug/place.h"
#include "vm/lua/observer.h"
#include "vm/runtime/program.h"

#include <map>
#include <utility>

namespace playtest {

/// An instruction of one of the game's carts.
struct Reached {
    std::shared_ptr<const vm::Program> program;
    int routine = 0;
    int instruction = 0;
};

/// Notices each instruction the first time that it runs. After that the instruction costs next to nothing.
class CoverageObserver : public pico8::Observer {
public:
    /// By routine and instruction.
    using CartCounters = std::vector<std::vector<int64_t>>;

    /// One that `counts` notices nothing, but counts each run of each instruction.
    explicit CoverageObserver(bool counts = false) { isCounting = counts; }

    /// Empty for a cart that has not run.
    CartCounters& countersOfCart(const std::string& name) { return m_carts[name]; }

    /// Those since the last time.
    std::vector<Reached> take() { return std::exchange(m_reached, {}); }

    void beginSlice(vm::Runtime& runtime) override;
    void endSlice() override {}
    void finishFrame(const vm::FrameCost&) override {}
    size_t beginResume(lua_State*) override { return 0; }
    void endResume(lua_State*, size_t) override {}
    Counters execute(CallInfo* call) override { return countersOf(call); }
    Counters enter(CallInfo* call) override { return countersOf(call); }
    Counters leave(CallInfo* call) override;
    void callBuiltIn(lua_State*, const TValue*) override {}
    void returnTo(CallInfo* call) override { m_call = call; }
    void reach(const uint64_t* instruction) override;
    void surcharge(int64_t) override {}

private:
    Counters countersOf(CallInfo* call);

    /// By the name of the cart.
    std::map<std::string, CartCounters> m_carts;
    std::shared_ptr<const vm::Program> m_program;
    CartCounters* m_counters = nullptr;
    CallInfo* m_call = nullptr;
    std::vector<Reached> m_reached;
};

/// Lines in a row of which none has run.
struct CoverageGap {
    debug::Place place;
    /// Those with code. All are in the same tab or file.
    int lines = 0;
    /// UTF-8.
    std::string function, text;
};

struct LineCoverage {
    int reached = 0, all = 0;
    std::vector<CoverageGap> gaps;
    /// Of the carts that have run.
    debug::Sources sources;
};

/// All that has been reached.
class Coverage {
public:
    /// False if it was reached before.
    bool add(const Reached& reached);
    LineCoverage lines() const;

private:
    struct Cart {
        std::shared_ptr<const vm::Program> program;
        std::vector<std::vector<bool>> instructions;
    };

    std::map<std::string, Cart> m_carts;
};

} // namespace playtest
