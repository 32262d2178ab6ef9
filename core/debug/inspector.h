#pragma once

#include "debug/heap_survey.h"
#include "debug/location.h"
#include "debug/place.h"
#include "vm/machine/machine.h"

#include <set>

namespace debug {

struct StackFrame {
    std::string function;
    Place place;
    /// The version of the code that `place` refers to.
    std::shared_ptr<const lang::Source> source;
    /// Of the function, in that code.
    lang::Range range;
    /// It is the outermost function of a coroutine.
    bool startsCoroutine = false;
};

/// The names from a group down to a variable.
using Path = std::vector<std::string>;

/// The names of the groups.
namespace group {
constexpr const char *watches = "watches", *locals = "locals", *upvalues = "upvalues", *topLevel = "top level",
                     *globals = "globals";
}

struct Variable {
    enum class Kind { Group, Nil, Number, Table, Function, Other, Error, Omitted };

    std::string name;
    Kind kind = Kind::Group;
    /// For Omitted, how many fields are left out.
    std::string value{};
    /// Code that reads it; empty if there is none.
    std::string expression{};
    bool canOpen = false;
    /// Filled only if it is open.
    std::vector<Variable> children{};
};

struct VariableQuery {
    /// Into Inspector::stack(). Past its end there are only globals.
    size_t level = 0;
    std::vector<std::string> watches{};
    std::set<Path> open{};
    bool inHex = false;
};

struct Answer {
    std::string text;
    std::optional<cart::Message> error{};
    /// Of the first value.
    Variable::Kind kind = Variable::Kind::Nil;
    double number = 0;
    /// Whether the machine may be different now.
    bool hasChanged = false;
};

/// Looks into a machine that is between two ticks, stopped by a Debugger, or has failed. All text is UTF-8. Only
/// execute(), assign(), move() and redraw() leave any trace in the machine.
class Inspector {
public:
    static constexpr size_t mostChildren = 500;

    explicit Inspector(vm::Runtime& runtime) : m_runtime(runtime) {}

    /// Innermost first. Empty between two frames of the main loop.
    std::vector<StackFrame> stack() const;
    /// The groups that have something in them.
    std::vector<Variable> variables(const VariableQuery& query) const;
    /// Expressions, whose effects are undone.
    Answer evaluate(std::string_view code, size_t level, bool inHex = false) const;
    /// Expressions or statements, as at a prompt. A "?" before expressions is left out.
    Answer execute(std::string_view code, size_t level, bool inHex = false);
    /// Gives a variable the value of an expression.
    Answer assign(const Path& path, std::string_view code, size_t level);
    /// The names that may follow `table` and a dot; or, if that is empty, all that are in sight. Sorted.
    std::vector<std::string> names(std::string_view table, size_t level) const;
    /// One of the shortest ways to that table from the globals or the top-level locals. Empty if there is none.
    Path pathTo(Serial table) const;
    /// Adds to the table's `x` and `y`. False if they are no numbers.
    bool move(Serial table, int across, int down);
    /// Leaves on the screen what _draw() would draw now, and undoes all else that it does.
    void redraw();

    console::Memory& memory();
    /// As HeapSurvey::look().
    std::shared_ptr<const lang::SeenHeap> show(HeapSurvey& survey) const;

private:
    bool hasCode() const;

    vm::Runtime& m_runtime;
};

} // namespace debug
