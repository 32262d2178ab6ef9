#pragma once

#include "cart/model/fixed.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

struct CallInfo;
struct Table;
struct TValue;
struct UpVal;

namespace vm {
class Interpreter;
}

/// What holds a value, named in a way that is the same whenever the run is played again.
namespace debug {

/// Bytes of RAM.
struct AddressRange {
    int first = 0;
    int size = 1;

    bool operator==(const AddressRange&) const = default;
};

/// A table, function or coroutine.
struct Serial {
    uint32_t number = 0;

    bool operator==(const Serial&) const = default;
};

/// Strings are P8SCII.
using Key = std::variant<cart::fixed::Raw, std::string, bool, Serial>;

/// A global is a field of the table of globals.
struct Field {
    Serial table;
    Key key;

    bool operator==(const Field&) const = default;
};

/// A local variable, or a register that holds part of an expression. Addresses in the arena repeat in a replay.
struct Local {
    /// As routineNames() has it. Empty for any.
    std::string function;
    /// P8SCII. Empty for part of an expression.
    std::string name;
    /// With neither of these two, it is that variable in every call of the function.
    const CallInfo* call = nullptr;
    int reg = 0;
    /// Where closures keep it.
    const UpVal* cell = nullptr;

    bool operator==(const Local&) const = default;
};

/// Whatever a name, and the keys after it, mean at each moment.
struct Named {
    /// P8SCII.
    std::string name;
    std::vector<Key> keys{};

    bool operator==(const Named&) const = default;
};

using Location = std::variant<AddressRange, Field, Local, Named>;

/// For code such as `hero.items[1]`, as UTF-8. Empty if it is anything but a name and constant keys.
std::optional<Named> parseNamed(std::string_view code);

/// Empty for nil, and for a built-in.
std::optional<Key> keyOf(const TValue& value);
bool isKey(const TValue& value, const Key& key);

// These run no metamethod, and change nothing.

/// Nil if the owner is no table, or lacks it.
const TValue& rawField(const vm::Interpreter& lua, const TValue& owner, const Key& key);
/// Walks the heap. Null if it is garbage, or yet to be made.
Table* findTable(const vm::Interpreter& lua, Serial serial);

} // namespace debug
