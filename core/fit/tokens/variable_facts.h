#pragma once

#include "fit/tokens/round.h"

/// What may be done with a variable, and with the code that names it. Where in doubt, each says no.
namespace fit {

/// How often it is given a value, its declaration aside.
int assignmentsOf(const Symbol& symbol);
/// Whether it is a variable or a global that nothing but its name reaches.
bool hasUniqueName(const Symbol& symbol);
/// Whether a function other than the one that it belongs to sets it. A global belongs to the top level.
bool isSetElsewhere(const lang::Analysis& analysis, const Symbol& symbol);
bool isWithin(const Node& outer, uint32_t token);
bool hasLabel(const Round& round, const Node& block);
/// Whether its function returns as soon as the statement is done.
bool endsFunction(const Round& round, const Node& statement);

/// How many more locals the top level may declare for all of its length.
int freeTopLevelLocals(const Round& round);

/// Lua reads a local operand, and a table in a local or an upvalue, after what stands to its right. It reads any other
/// variable before. So where a call to the right may set the variable, it matters what kind it is.
enum class LateRead { None, AsOperand, AsTable };
/// What stands to the right in that sense, or null.
const Node* laterPartOf(const Round& round, const Node& name);
LateRead lateReadOf(const Round& round, const Node& name);
/// Whether that is so of any variable within the node.
bool hasLateRead(const Round& round, const Node& node);

/// A function that is put in a variable once, and only ever called.
struct KnownFunction {
    /// A FunctionStatement or a LocalFunction.
    const Node* definition = nullptr;
    const Node* function = nullptr;
    std::vector<const Node*> calls;
};

std::optional<KnownFunction> knownFunction(const Round& round, const Symbol& symbol);

/// Says whether two pieces of code may run in either order.
class OrderRules {
public:
    explicit OrderRules(const Round& round);

    bool maySwap(const lang::Effects& a, const lang::Effects& b) const { return !upsets(a, b) && !upsets(b, a); }

private:
    bool upsets(const lang::Effects& a, const lang::Effects& b) const;
    bool areAllPrivate(const std::unordered_set<std::string_view>& names) const;

    /// The names that no call can set, nor see set.
    std::unordered_set<std::string_view> m_private;
};

} // namespace fit
