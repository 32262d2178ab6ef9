#pragma once

#include "debug/location.h"
#include "debug/tracer.h"

#include <span>

namespace debug {

struct Write {
    enum class Kind {
        /// An instruction stores its `operand` in a field or an upvalue.
        Store,
        /// It leaves its result in the register `operand`.
        Result,
        /// A call gives a function its parameter `operand`.
        Argument,
        /// A closure takes hold of the variable in the register `operand`.
        Capture,
        /// Such as add() or poke().
        BuiltIn,
        /// The table is made.
        Creation,
        /// The cart starts.
        Start,
        Edit,
        /// By a debugger.
        Change,
    };

    Kind kind = Kind::Store;
    Moment moment{};
    /// Nowhere for the last three kinds.
    Site site{};
    /// As UTF-8.
    std::string value{}, before{};
    bool isChange = false;
    /// For bytes, the address.
    int operand = 0;
};

/// Tells the writes to one Location from what a Tracer sees. Each hook gives the write that it has found, if any.
class WriteWatch {
public:
    using Found = std::optional<Write>;

    explicit WriteWatch(const Tracer& tracer) : m_tracer(tracer) {}
    virtual ~WriteWatch() = default;

    /// Traps the instructions that it must see.
    virtual void trap(Tracer::Version&) {}
    /// Something other than the cart may have changed the machine.
    virtual void refresh() {}
    /// The tracer goes on at another time.
    virtual void restart() {}
    virtual Found arrive(const Tracer::Routine&, int) { return {}; }
    virtual void callBuiltIn(const TValue*) {}
    virtual Found returnFromBuiltIn() { return {}; }
    /// Whether a write has begun that it can tell of only later.
    virtual bool isWaiting() const { return false; }

protected:
    /// At the tracer's moment and site.
    Write writeOf(Write::Kind kind, const TValue& value, const TValue* before, int operand) const;

    const Tracer& m_tracer;
};

/// `tracer` outlives them.
std::vector<std::unique_ptr<WriteWatch>> watchesFor(const Location& location, const Tracer& tracer);

// Its parts. A write to a variable is told with the value that `keys` lead to from it.
std::unique_ptr<WriteWatch> watchLocal(const Local& local, std::vector<Key> keys, const Tracer& tracer);
std::unique_ptr<WriteWatch> watchField(const Field& field, const Tracer& tracer);
std::unique_ptr<WriteWatch> watchField(const Named& named, const Tracer& tracer);
std::unique_ptr<WriteWatch> watchBytes(AddressRange range, const Tracer& tracer);

/// What those keys lead to, without metamethods.
const TValue& followKeys(const vm::Interpreter& lua, const TValue& start, std::span<const Key> keys);
bool isSameValue(const TValue& a, const TValue& b);
/// Such as "0x2a".
std::string hexText(int number, int digits);

} // namespace debug
