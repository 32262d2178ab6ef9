#pragma once

#include "vm/runtime/interpreter.h"

#include <compare>
#include <optional>
#include <span>
#include <unordered_map>

namespace vm {

/// All that a cart's variables lead to, as a graph of its own, so that it can be kept and compared with another.
class HeapImage {
public:
    /// Equal values have equal bits in every image, but for objects, which are known by their numbers.
    class Value {
    public:
        enum class Kind : uint8_t { Number, Boolean, String, BuiltIn, Object, Special };

        constexpr Value() = default;
        constexpr Value(Kind kind, uint64_t content)
            : m_bits(static_cast<uint64_t>(kind) << kindShift | (content & contentMask)) {}
        /// These sort by size, and before all else.
        static constexpr Value number(fixed::Raw raw) { return {Kind::Number, static_cast<uint32_t>(raw) ^ signBit}; }
        static constexpr Value object(int index) { return {Kind::Object, static_cast<uint64_t>(index)}; }
        /// Keys that no cart can use: of a table's metatable; and of what a variable holds, the function that a
        /// coroutine has yet to start, or the root's globals.
        static constexpr Value metatableKey() { return {Kind::Special, 1}; }
        static constexpr Value contentKey() { return {Kind::Special, 2}; }

        Kind kind() const { return static_cast<Kind>(m_bits >> kindShift); }
        bool isNil() const { return *this == Value(); }
        bool isNumber() const { return kind() == Kind::Number; }
        bool isObject() const { return kind() == Kind::Object; }
        fixed::Raw raw() const { return static_cast<fixed::Raw>(m_bits ^ signBit); }
        int index() const { return static_cast<int>(content()); }
        uint64_t content() const { return m_bits & contentMask; }
        uint64_t bits() const { return m_bits; }

        auto operator<=>(const Value&) const = default;

    private:
        static constexpr int kindShift = 61;
        static constexpr uint64_t contentMask = (uint64_t{1} << kindShift) - 1;
        static constexpr uint32_t signBit = 0x8000'0000;

        uint64_t m_bits = static_cast<uint64_t>(Kind::Special) << kindShift;
    };

    struct Field {
        Value key, value;
    };

    struct Object {
        enum class Kind : uint8_t {
            /// Holds the globals, the callbacks of the pause menu by their keys in the registry, the top level's
            /// variables by theirs, and the variables of the calls that it is in.
            Root,
            Table,
            /// Holds its variables by name, but for those that the root has.
            Closure,
            Variable,
            /// Once it has begun, it holds the functions and variables of its calls.
            Coroutine,
            /// Such as the iterator of all().
            Other,
        };

        Kind kind = Kind::Other;
        /// 0 for the kinds that have none.
        uint32_t serial = 0;
        /// Of a closure, as in its prototype.
        int version = 0, routine = -1;
        /// How many fields hold it, and the one that is nearest to the root.
        int holders = 0;
        int parent = 0;
        Value keyInParent;
        /// Of what it holds, a few levels deep. It means the same in every image.
        uint64_t hash = 0;
        uint32_t firstField = 0, fieldCount = 0;
    };

    /// Where an object is in the heap. A variable has a slot, and an UpVal if a closure holds it.
    struct Address {
        GCObject* object = nullptr;
        TValue* slot = nullptr;
    };

    static constexpr int root = 0;

    HeapImage() = default;
    /// Of a paused cart. `addresses` gets one for each object.
    explicit HeapImage(const Interpreter& lua, std::vector<Address>* addresses = nullptr);

    /// Parents come before their children.
    int size() const { return static_cast<int>(m_objects.size()); }
    const Object& operator[](int index) const { return m_objects[index]; }
    /// In the order of their keys.
    std::span<const Field> fields(int index) const {
        return std::span(m_fields).subspan(m_objects[index].firstField, m_objects[index].fieldCount);
    }
    Value find(int index, Value key) const;
    /// The items of a table whose number keys are 1, 2, 3 and so on. Those up to `mayLack` may be missing, and are nil.
    std::optional<std::vector<Value>> items(int index, size_t mayLack = 0) const;
    /// Equal for values that look the same, whichever image they are in.
    uint64_t looks(Value value) const { return value.isObject() ? m_objects[value.index()].hash : value.bits(); }
    const std::string& text(Value string) const { return m_strings.at(string.content()); }
    const Program& programOf(const Object& closure) const { return *m_versions.at(closure.version); }
    /// The key of a variable of the top level that is in scope, as in lang::LocalVariable; otherwise empty.
    std::string_view topLevelKey(int index) const;
    size_t bytes() const;

private:
    class Builder;

    std::vector<Object> m_objects;
    std::vector<Field> m_fields;
    /// By their hashes, which stand for them.
    std::unordered_map<uint64_t, std::string> m_strings;
    std::map<int, std::shared_ptr<const Program>> m_versions;
};

} // namespace vm
